"""A workbook with its cached values spoiled, and IronCalc with the manners of support.calc.Calc."""

import re

import ironcalc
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

    def recalculate(self):
        self.model.evaluate()

    def type(self, address, text):
        """IronCalc's own typing ignores the Text format, which A1 and column C have."""
        as_text = address == "A1" or address.startswith("C")
        enter = self.model.update_cell_with_text if as_text else self.model.set_user_input
        enter(0, *coordinate_to_tuple(address), text)
        self.recalculate()

    def clear(self, address):
        for row in rows_from_range(address):
            for cell in row:
                self.model.clear_cell_contents(0, *coordinate_to_tuple(cell))
        self.recalculate()

    def value(self, address):
        place = (0, *coordinate_to_tuple(address))
        value = self.model.get_cell_value(*place)
        if self.model.get_cell_type(*place) == ironcalc.CellType.ErrorValue:
            return {"error": value}
        return "" if value is None else value

    def values(self, address):
        return [list(map(self.value, row)) for row in rows_from_range(address)]
