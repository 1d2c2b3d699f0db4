"""References that know their sheet. In an f-string, each becomes its part of a formula."""

import re
from dataclasses import dataclass

from xlsxwriter.utility import xl_col_to_name

# Marks in a formula that is written once for a whole column. `placed` resolves them.
_THIS_ROW = "\0"
_ROW_ABOVE = re.compile("\1(.*?)\2(.*?)\3")


@dataclass(frozen=True)
class Cell:
    sheet: str
    row: int  # from 1, as on the sheet
    column: int  # from 0
    name: str = ""

    @property
    def a1(self) -> str:
        return f"{xl_col_to_name(self.column)}{self.row}"

    @property
    def address(self) -> str:
        return f"{self.sheet}!${xl_col_to_name(self.column)}${self.row}"

    def __str__(self) -> str:
        return self.name or self.address


@dataclass(frozen=True)
class Column:
    """A column of a table. In a formula, it stands for its cell in that formula's own row."""

    sheet: str
    index: int
    rows: range

    def __str__(self) -> str:
        return f"{self.sheet}!{xl_col_to_name(self.index)}{_THIS_ROW}"

    def above(self, at_the_top: object) -> str:
        """Its cell in the row above. The first row has none, and gets this value instead."""
        return f"\1{self.sheet}!{xl_col_to_name(self.index)}\2{at_the_top}\3"

    def at(self, row: int) -> Cell:
        return Cell(self.sheet, row, self.index)

    @property
    def whole(self) -> str:
        return span(self.at(self.rows[0]), self.at(self.rows[-1]))

    def across_to(self, last: "Column") -> str:
        return f"{self}:{xl_col_to_name(last.index)}{_THIS_ROW}"

    def since(self, row: object) -> str:
        """Its cells from that row down to the formula's own. Later rows do not affect it."""
        here = f"${xl_col_to_name(self.index)}{_THIS_ROW}"
        return f"INDEX({self.at(1)}:{here},{row}):{self.sheet}!{here}"


def span(first: Cell, last: Cell) -> str:
    return f"{first.address}:{last.address.partition('!')[2]}"


def placed(formula: str, row: int, is_top: bool) -> str:
    """A column's formula as it stands in one row."""
    above = r"\2" if is_top else rf"\g<1>{row - 1}"
    return _ROW_ABOVE.sub(above, formula).replace(_THIS_ROW, str(row))


def ungrouped(formula: str) -> str:
    """With a $ before one row number, so that no two rows have the same formula.

    Calc works out a run of equal formulas as one block. Where two columns take turns to depend on
    each other, version 25.2 can then report a circular reference that is not there.
    """
    return formula.replace(_THIS_ROW, f"${_THIS_ROW}", 1)


def anchored(formula: str) -> str:
    """With a $ before each column, for a rule or a name that serves several columns."""
    return re.sub(f"!([A-Z]+{_THIS_ROW})", r"!$\1", formula)


def seen_from(sheet: str, formula: str) -> str:
    """Without the sheet's own name, so that a copy of the sheet refers to itself."""
    return re.sub(rf'("[^"]*")|\b{sheet}!', r"\1", formula)
