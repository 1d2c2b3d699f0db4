"""A workbook with its cached values spoiled, and IronCalc with the manners of support.calc.Calc."""

import re

import ironcalc
import openpyxl
from openpyxl.utils import coordinate_to_tuple, rows_from_range

from xl_mastermind.files import unzipped, zipped


def spoiled(path):
    """The workbook, with a cached value in each formula that cannot pass for a result."""
    cached = re.compile(rb'(<c r="\w+"(?: s="\d+")?)(?: t="\w+")?(><f>[^<]*</f><v>)[^<]*')
    parts = unzipped(path.read_bytes())
    parts = {name: cached.sub(rb'\1 t="str"\2SPOILED', part) for name, part in parts.items()}
    sheet = parts["xl/worksheets/sheet1.xml"]
    assert sheet.count(b"SPOILED") == sheet.count(b"<f>") > 0
    path.write_bytes(zipped(parts))
    return path


class IronCalc:
    def open(self, path):
        self.model = ironcalc.load_from_xlsx(str(path), "en", "UTC")
        self._book = openpyxl.load_workbook(path)

    def _cells(self, address):
        """Rows of (sheet, row, column)."""
        sheet, _, cells = address.rpartition(".")
        index = self._book.sheetnames.index(sheet) if sheet else 0
        return [[(index, *coordinate_to_tuple(c)) for c in row] for row in rows_from_range(cells)]

    def recalculate(self):
        self.model.evaluate()

    def type(self, address, text):
        """IronCalc's own typing ignores the Text format."""
        ((place,),) = self._cells(address)
        as_text = self._book.worksheets[place[0]].cell(*place[1:]).number_format == "@"
        (self.model.update_cell_with_text if as_text else self.model.set_user_input)(*place, text)
        self.recalculate()

    def clear(self, address):
        for row in self._cells(address):
            for place in row:
                self.model.clear_cell_contents(*place)
        self.recalculate()

    def value(self, address):
        return self.values(address)[0][0]

    def values(self, address):
        return [list(map(self._value, row)) for row in self._cells(address)]

    def _value(self, place):
        value = self.model.get_cell_value(*place)
        if self.model.get_cell_type(*place) == ironcalc.CellType.ErrorValue:
            return {"error": value}
        return "" if value is None else value
