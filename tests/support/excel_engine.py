"""pyOpenVBA's formula engine, which its author measures against Excel, with our functions in it.

This also runs on the Windows Python under Wine, so it imports only what the project installs.
"""

import re
import tempfile
from pathlib import Path

from pyopenvba.apps.excel import ExcelApplication
from pyopenvba.formula._calc import registry, values
from pyopenvba.interpreter._values import EMPTY, VBAErrorValue

from xl_mastermind.system.files import unzipped, zipped
from xl_mastermind.worksheet import FUNCTIONS
from xl_mastermind.worksheet.cells.values import ERROR_NUMBERS, CellError

ERROR_NAMES = {number: name for name, number in ERROR_NUMBERS.items()}


def in_python(name, *arguments):
    return FUNCTIONS[name](*arguments)


def _register(name, addin):
    """The name has a prefix, so that it cannot hide the portable edition's LAMBDA."""

    def to_python(cell):
        if isinstance(cell, values.CellError):
            return CellError(cell.code)
        return None if isinstance(cell, values.Empty) else cell

    def to_engine(answer):
        if isinstance(answer, CellError):
            return values.CellError(str(answer))
        return answer if isinstance(answer, str) else float(answer)

    def call(context, *arguments):
        blocks = [[[*map(to_python, row)] for row in context.array_of(a).rows] for a in arguments]
        result = addin(name, *[b[0][0] if len(b) == len(b[0]) == 1 else b for b in blocks])
        if isinstance(result, list):
            return values.Array([[to_engine(answer)] for (answer,) in result])
        return to_engine(result)

    kinds = [registry.R] * len(FUNCTIONS[name].arguments)
    registry.function(f"ADDIN_{name}", *kinds, minimum=1)(call)


def _expand_relative_names(parts):
    """The engine has no names that follow the row, such as Secret, so write each one out."""
    relative = re.compile(
        rb'<definedName name="(\w+)" localSheetId="(\d)">([^<]*\$[A-Z]+1)</definedName>'
    )
    for name, sheet, reference in relative.findall(parts["xl/workbook.xml"]):

        def in_its_row(cell, name=name, reference=reference):
            here = re.sub(rb"(?<=[A-Z])1\b", cell[1], reference)
            return re.sub(rb"(?<=[(,])%s(?=[,)=&])" % name, here, cell[0])

        part = f"xl/worksheets/sheet{int(sheet) + 1}.xml"
        calls = rb'<c r="[A-Z]+(\d+)"[^>]*><f[^>]*>[^<]*(\[1]!|HiddenColumn)[^<]*'
        parts[part] = re.sub(calls, in_its_row, parts[part])
    parts["xl/workbook.xml"] = relative.sub(b"", parts["xl/workbook.xml"])


class ExcelEngine:
    """It has the manners of support.calc.Calc. `addin` answers the calls to the linked add-in."""

    def __init__(self, addin=in_python):
        self._addin = addin

    def open(self, path, first_sheet_only=False):
        """After each entry the engine searches every formula, so full sheets make it slow."""
        for name in FUNCTIONS:
            _register(name, self._addin)
        parts = unzipped(Path(path).read_bytes())
        _expand_relative_names(parts)
        for name in [name for name in parts if name.startswith("xl/worksheets/s")]:
            # The engine trusts a cached value, so take them all out.
            uncached = re.sub(rb"(</f>|<f [^>]*/>)<v>[^<]*</v>", rb"\1", parts[name])
            parts[name] = uncached.replace(b"[1]!", b"ADDIN_")
            if first_sheet_only and not name.endswith("sheet1.xml"):
                parts[name] = re.sub(rb"(?s)<row .*</row>", b"", parts[name])
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "game.xlsx").write_bytes(zipped(parts))
            self.app = ExcelApplication.open(Path(folder, "game.xlsx"), with_vba=False)

    def _at(self, address):
        sheet, _, cells = address.rpartition(".")
        return self.app.sheet(sheet or 1), cells

    def recalculate(self):
        pass

    def put(self, address, rows):
        sheet, cell = self._at(address)
        ((value,),) = rows
        is_text = isinstance(value, str)
        sheet.set_value(cell, f"'{value}" if is_text else EMPTY if value is None else value)

    def set_formula(self, address, formula):
        sheet, cell = self._at(address)
        sheet.set_value(cell, formula)

    def value(self, address):
        return self.values(address)[0][0]

    def values(self, address):
        sheet, cells = self._at(address)
        block = sheet.value(cells)
        return [[*map(_plain, row)] for row in (block if isinstance(block, list) else [[block]])]


def _plain(cell):
    if isinstance(cell, VBAErrorValue):
        return {"error": ERROR_NAMES[cell.number]}
    return "" if cell is None else cell
