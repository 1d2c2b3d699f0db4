"""Formula engines with the manners of support.calc.Calc, and a workbook with spoiled caches."""

import re

import pytest
from openpyxl.utils import coordinate_to_tuple, rows_from_range

from xl_mastermind.system.files import unzipped, zipped


def spoiled(path):
    """The workbook, with a cached value in each formula that cannot pass for a result."""
    cached = re.compile(
        rb'(<c r="\w+"(?: s="\d+")?)(?: t="\w+")?'
        rb'(><f(?! t="array")(?:[^>]*/>|[^>]*>[^<]*</f>)<v>)[^<]*'
    )
    parts = unzipped(path.read_bytes())
    parts = {name: cached.sub(rb'\1 t="str"\2SPOILED', part) for name, part in parts.items()}
    sheet = parts["xl/worksheets/sheet1.xml"]
    assert sheet.count(b"SPOILED") == sheet.count(b"<f>") + sheet.count(b"<f ") > 0
    path.write_bytes(zipped(parts))
    return path


class IronCalc:
    def __init__(self):
        reason = "needs ironcalc, which has no wheel for Python 3.15 on Windows"
        self._library = pytest.importorskip("ironcalc", reason=reason)

    def open(self, path):
        self.model = self._library.load_from_xlsx(str(path), "en", "UTC")
        workbook = unzipped(path.read_bytes())["xl/workbook.xml"].decode()
        self._sheets, self._stale = re.findall(r'<sheet name="([^"]+)"', workbook), True

    def _cells(self, address):
        """Rows of (sheet, row, column)."""
        sheet, _, cells = address.rpartition(".")
        index = self._sheets.index(sheet) if sheet else 0
        return [[(index, *coordinate_to_tuple(c)) for c in row] for row in rows_from_range(cells)]

    def recalculate(self):
        self._stale = True

    def put(self, address, rows):
        for places, row in zip(self._cells(address), rows, strict=True):
            for place, value in zip(places, row, strict=True):
                if value is None:
                    self.model.clear_cell_contents(*place)
                else:
                    kind = {str: "text", bool: "bool"}.get(type(value), "number")
                    getattr(self.model, f"update_cell_with_{kind}")(*place, value)
        self._stale = True

    def set_formula(self, address, formula):
        self.model.set_user_input(*self._cells(address)[0][0], formula)
        self._stale = True

    def value(self, address):
        return self.values(address)[0][0]

    def values(self, address):
        if self._stale:
            self.model.evaluate()
        self._stale = False
        return [list(map(self._value, row)) for row in self._cells(address)]

    def _value(self, place):
        value = self.model.get_cell_value(*place)
        if self.model.get_cell_type(*place) == self._library.CellType.ErrorValue:
            return {"error": value}
        return "" if value is None else value
