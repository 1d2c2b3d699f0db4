"""EXCEL.EXE under Wine. It gets what Excel would: a command line and the XLSTART folder.

With a workbook it starts slowly, plays two games on the real sheet, and reports them. With
/automation it serves what doctor asks for. It never shows a workbook window, and stays until it
is ended.
"""

import ctypes
import json
import os
import posixpath
import re
import sys
import time
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pythoncom
import win32gui
from excel_engine import ERROR_NAMES, ExcelEngine
from real_machine import XLSTART, Machine
from vba import COM_ERROR, Excel, layout_as_cells
from win32com.server import factory, policy, util
from win32con import HWND_MESSAGE

from xl_mastermind.worksheet.cells.values import CellError

CLSID = "{00024500-0000-0000-C000-000000000046}"
REPORTS = Path("C:/reports")
SECONDS_TO_START = 12


class Game:
    """A workbook, calculated by the add-in that its link leads to."""

    def __init__(self, path, loaded):
        with zipfile.ZipFile(path) as package:
            self.parts = {n: ElementTree.fromstring(package.read(n)) for n in package.namelist()}
        self.addin = self.linked_file()
        assert self.addin in loaded, f"#NAME?: {self.addin} is not among {loaded}"
        self.path = path
        scorer = max(name for name in self.parts if name.startswith("xl/worksheets/sheet"))
        self.cells = {cell.get("r"): cell for cell in self.parts[scorer].iterfind(".//{*}c")}
        self.excel = Excel(self.addin, Machine())
        self.excel.put(A1=self.text("A1"))

    def target(self, part, element):
        folder, name = posixpath.split(part)
        (wanted,) = [value for key, value in element.items() if key.endswith("}id")]
        return next(r for r in self.parts[f"{folder}/_rels/{name}.rels"] if r.get("Id") == wanted)

    def linked_file(self):
        reference = self.parts["xl/workbook.xml"].find(".//{*}externalReference")
        part = "xl/" + self.target("xl/workbook.xml", reference).get("Target")
        self.names = {name.get("name") for name in self.parts[part].iterfind(".//{*}definedName")}
        link = self.target(part, self.parts[part].find("{*}externalBook"))
        assert link.get("Type").endswith("/xlStartup")
        return XLSTART / link.get("Target")

    def text(self, address):
        value = self.cells[address].findtext("{*}v")
        shared = self.cells[address].get("t") == "s"
        return self.parts["xl/sharedStrings.xml"][int(value)].findtext("{*}t") if shared else value

    def calculated(self, address):
        formula = self.cells[address].findtext("{*}f")
        name, arguments = re.fullmatch(r'IF\(C1="","",\[1\]!(\w+)(\(.*\))\)', formula).groups()
        assert name in self.names
        return self.excel.call(name + arguments.replace("$", ""))

    def through_the_addin(self, name, *arguments):
        assert name in self.names
        cells, formula = layout_as_cells({"function": name, "arguments": arguments}, rows_each=30)
        self.excel.put(**cells)
        result = self.excel.call(formula)
        return CellError(ERROR_NAMES[result["error"]]) if isinstance(result, dict) else result

    def play(self):
        """Go on by the hints to a win. In a new workbook, then guess twice and give up."""
        sheet, rows = ExcelEngine(self.through_the_addin), 0
        sheet.open(self.path, first_sheet_only=True)
        while sheet.value(f"C{rows + 1}"):
            rows += 1
        was_begun = rows > 0

        def enter(text):
            nonlocal rows
            rows += 1
            sheet.put(f"C{rows}", [[text]])
            return sheet.value(f"O{rows}")

        while ": won in" not in enter(enter("?")[4:8]) and rows < 30:
            pass
        for text in () if was_begun else ("0123", "4567", "give up"):
            enter(text)
        return [[*row[:4], *row[-2:]] for row in sheet.values(f"B1:O{rows}")]


class Automated:
    """Application, workbook, sheet and cell in one."""

    _public_methods_ = ("Open", "Worksheets", "Range", "Calculate", "Quit")
    _public_attrs_ = ("Hwnd", "DisplayAlerts", "Workbooks", "Value")

    def __init__(self):
        self.Hwnd = win32gui.CreateWindow("STATIC", "", 0, 0, 0, 0, 0, HWND_MESSAGE, 0, 0, None)
        self.loaded = []

    @property
    def Workbooks(self):
        return util.wrap(self)

    def Open(self, path, update_links=None):
        if (REPORTS / "hang").exists():
            time.sleep(600)
        if path.endswith(".xlam"):
            self.loaded.append(Path(path))
        else:
            self.game = Game(path, self.loaded)
        return util.wrap(self)

    def Worksheets(self, _):
        return util.wrap(self)

    def Range(self, address):
        self.address = address
        return util.wrap(self)

    @property
    def Value(self):
        value = self.game.calculated(self.address)
        return COM_ERROR + value["error"] if isinstance(value, dict) else value

    @Value.setter
    def Value(self, text):
        self.game.excel.put(**{self.address: text})

    def Calculate(self):
        pass

    def Quit(self):
        pass  # like an Excel that lingers


class Policy(policy.DesignatedWrapPolicy):
    def _CreateInstance_(self, clsid, iid):
        return util.wrap(Automated(), iid)


def main(arguments):
    for stream in (-10, -11, -12):  # a program with windows has no standard streams to hand on
        ctypes.windll.kernel32.SetStdHandle(stream, None)
    if "/automation" in arguments:
        policy.DefaultPolicy = Policy
        factory.RegisterClassFactories([CLSID], pythoncom.REGCLS_SINGLEUSE)
        pythoncom.PumpMessages()
    if arguments:
        time.sleep(SECONDS_TO_START)
        try:
            game = Game(arguments[-1], list(XLSTART.iterdir()))
            report = {"arguments": arguments, "rows": game.play()}
        except Exception as fault:
            report = {"fault": repr(fault)}
        (REPORTS / "draft").write_text(json.dumps(report))
        os.replace(REPORTS / "draft", REPORTS / "game.json")  # noqa: PTH105
    time.sleep(3600)


main(sys.argv[1:])
