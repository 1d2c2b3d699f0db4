"""Drive Calc. This runs on LibreOffice's Python, and speaks JSON, a request a line."""

import json
import os
import queue
import subprocess
import sys
import time
import traceback
import uuid
from pathlib import Path

import uno
import unohelper
from com.sun.star.awt import KeyEvent, XCallback
from com.sun.star.awt.Key import DELETE, RETURN
from com.sun.star.awt.PosSize import POSSIZE
from com.sun.star.beans import PropertyValue
from com.sun.star.connection import NoConnectException
from com.sun.star.lang import DisposedException

BOOLEAN_FORMAT = 99  # all that makes a 1 into TRUE
FILTERS = {"xlsx": "Calc MS Excel 2007 XML", "ods": "calc8", "pdf": "calc_pdf_Export"}


def properties(**values):
    return tuple(PropertyValue(Name=name, Value=value) for name, value in values.items())


class Driver:
    def __init__(self, soffice):
        pipe = f"pipe,name=xlm{uuid.uuid4().hex};urp;"
        shown = ["--nologo", "--nodefault"] if os.environ["DISPLAY"] else ["--headless"]
        self.process = subprocess.Popen(
            [soffice, *shown, "--norestore", f"--accept={pipe}"],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
        )
        local = uno.getComponentContext()
        resolver = local.ServiceManager.createInstance("com.sun.star.bridge.UnoUrlResolver")
        for _ in range(600):
            try:
                context = resolver.resolve(f"uno:{pipe}StarOffice.ComponentContext")
                break
            except NoConnectException:
                time.sleep(0.1)
        self.create = context.ServiceManager.createInstance
        self.desktop = self.create("com.sun.star.frame.Desktop")
        self.dispatcher = self.create("com.sun.star.frame.DispatchHelper")
        self.document = None

    def open(self, url="private:factory/scalc"):
        self.close()
        macros = properties(MacroExecutionMode=4)
        self.document = self.desktop.loadComponentFromURL(url, "_blank", 0, macros)

    def fill_screen(self, width, height):
        window = self.document.CurrentController.Frame.ContainerWindow
        window.setPosSize(0, 0, width, height, POSSIZE)
        self.wait_until_idle()

    def wait_until_idle(self):
        self.create("com.sun.star.awt.Toolkit").processEventsToIdle()

    def cursor(self):
        return self.document.CurrentSelection.AbsoluteName

    def in_sight(self):
        """The last row and column that the window shows, counted from 1."""
        visible = self.document.CurrentController.VisibleRange
        return visible.EndRow + 1, visible.EndColumn + 1

    def close(self):
        if self.document:
            self.document.close(True)
        self.document = None

    def quit(self):
        self.close()
        try:  # noqa: SIM105
            self.desktop.terminate()
        except DisposedException:
            pass
        self.process.wait(60)

    def save(self, url):
        self.document.storeToURL(url, properties(FilterName=FILTERS[url.rpartition(".")[2]]))

    def print_headings(self):
        for style in self.document.StyleFamilies.getByName("PageStyles"):
            style.PrintHeaders = True

    def cells(self, address):
        sheet, _, cells = address.rpartition(".")
        return self.document.Sheets[sheet or 0].getCellRangeByName(cells)

    def command(self, name, address=None, **arguments):
        """Select the cells, and give a command of the menus. Any dialog is cancelled."""
        if address:
            sheet, _, cell = address.rpartition(".")
            self.command("GoToCell", ToPoint=f"$'{sheet or self.document.Sheets[0].Name}'.{cell}")
        frame = self.document.CurrentController.Frame
        self.dispatcher.executeDispatch(frame, f".uno:{name}", "", 0, properties(**arguments))

    def type(self, address, text):
        """Go to the cell and enter the text. Protection applies, but not validation."""
        self.command("EnterString", address, StringName=text)

    def press(self, address, text):
        """Go to the cell, and press a key for each character and Enter. Validation applies."""
        self.command("Deselect", address)
        window = self.document.CurrentController.ComponentWindow
        window.setFocus()
        for char in f"{text}\r":
            code = {"\r": RETURN, "\x7f": DELETE}.get(char, 0)
            key = KeyEvent(Source=window, KeyChar=uno.Char(char), KeyCode=code)
            window.Toolkit.keyPress(key)
            window.Toolkit.keyRelease(key)
        window.Toolkit.processEventsToIdle()

    def drag(self, source, destination):
        block = self.cells(source)
        block.Spreadsheet.moveRange(self.cells(destination).CellAddress, block.RangeAddress)

    def print_cells(self, address, url):
        only = uno.Any(
            "[]com.sun.star.beans.PropertyValue", properties(Selection=self.cells(address))
        )
        self.document.storeToURL(url, properties(FilterName=FILTERS["pdf"], FilterData=only))

    def replace_all(self, old, new):
        sheet = self.document.Sheets[0]
        search = sheet.createReplaceDescriptor()
        search.SearchString, search.ReplaceString = old, new
        sheet.replaceAll(search)

    def protect(self, sheet, on):
        (self.document.Sheets[sheet].protect if on else self.document.Sheets[sheet].unprotect)("")

    def copy_sheet(self, sheet, name):
        self.document.Sheets.copyByName(sheet, name, self.document.Sheets.Count)

    def put(self, address, rows):
        """Exact values, untouched by Calc's guessing. None leaves a cell empty."""
        block = self.cells(address)
        block.setDataArray(
            [["" if c is None or isinstance(c, bool) else c for c in row] for row in rows]
        )
        for r, row in enumerate(rows):
            for c, value in enumerate(row):
                if value is None:
                    block.getCellByPosition(c, r).setFormula("")
                elif isinstance(value, bool):
                    block.getCellByPosition(c, r).NumberFormat = BOOLEAN_FORMAT
                    block.getCellByPosition(c, r).Value = value + 0.0

    def clear(self, address):
        self.cells(address).clearContents(1 | 2 | 4 | 16)

    def array_formula(self, address, formula):
        self.cells(address).setArrayFormula(formula)

    def fill_down(self, address):
        self.cells(address).fillAuto(0, 1)

    def values(self, address):
        """An error comes as {"error": its text}, so that no text can pass for one."""
        block = self.cells(address)
        return [
            [
                {"error": block.getCellByPosition(c, r).String} if value is None else value
                for c, value in enumerate(row)
            ]
            for r, row in enumerate(block.getDataArray())
        ]

    def shown(self, address):
        return self.cells(address).String

    def formula(self, address):
        return self.cells(address).FormulaLocal

    def recalculate(self):
        """How many seconds a full recalculation takes."""
        start = time.perf_counter()
        self.document.calculateAll()
        return time.perf_counter() - start

    def errors(self):
        """Where formulas give errors, left of the hidden working. The Scorer's are meant."""
        found = [
            sheet["A1:AZ300"].queryFormulaCells(4).RangeAddressesAsString
            for sheet in self.document.Sheets
            if sheet.Name != "Scorer"
        ]
        return [cells for cells in found if cells]

    def add_basic(self, source):
        libraries = self.document.BasicLibraries
        if not libraries.hasByName("Standard"):
            libraries.createLibrary("Standard")
        libraries.getByName("Standard").insertByName("Macro", source)

    def call_from_a_macro(self, name, arguments):
        access = self.create("com.sun.star.sheet.FunctionAccess")
        return access.callFunction(name, arguments)

    def memory(self):
        """Calc's resident memory, in MB."""
        children = Path(f"/proc/{self.process.pid}/task").glob("*/children")
        (office,) = (pid for path in children for pid in path.read_text().split())
        pages = Path(f"/proc/{office}/statm").read_text().split()[1]
        return int(pages) * os.sysconf("SC_PAGE_SIZE") / 1e6

    def wizard(self):
        """The function wizard's entry for each of our functions."""
        functions = self.create("com.sun.star.sheet.FunctionDescriptions")
        entries = [{field.Name: field.Value for field in entry} for entry in functions]
        return {
            entry["Name"]: [
                entry["Description"],
                [[a.Name, a.Description] for a in entry["Arguments"]],
            ]
            for entry in entries
            if entry["Name"].startswith("FINDMATCH")
        }


class Errand(unohelper.Base, XCallback):
    """Work for Calc's main thread, where a person's typing is handled too."""

    def __init__(self, work, arguments):
        self.work, self.arguments, self.replies = work, arguments, queue.Queue()

    def notify(self, _):
        try:
            self.replies.put({"result": self.work(*self.arguments)})
        except Exception:
            self.replies.put({"failure": traceback.format_exc()})


if __name__ == "__main__":
    driver = Driver(sys.argv[1])
    main_thread = driver.create("com.sun.star.awt.AsyncCallback")
    for request in sys.stdin:
        name, *arguments = json.loads(request)
        errand = Errand(getattr(driver, name), arguments)
        main_thread.addCallback(errand, None)
        print(json.dumps(errand.replies.get(timeout=300)), flush=True)
    driver.quit()
