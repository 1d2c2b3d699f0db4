"""Cells and columns, and how a formula that calls them by name gets their addresses.

A column's name stands for its cell in the formula's own row. It may be followed by:

    .above(0)   its cell in the row above, or this value in the top row
    .whole      all of its cells
    .so_far     its cells from row 1 down to the formula's own
    .first      its cell in row 1, and .last its last one

A cell above gets a $ before its row, so that no two rows have the same formula. Calc works out a
run of equal formulas as one block. Where two columns take turns to depend on each other, version
25.2 can then report a circular reference that is not there.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

from xlsxwriter.utility import xl_col_to_name

_TOKEN = re.compile(r"""("[^"]*"|'[^']*')|\s+|([^\W\d]\w*)(?:\.above\((.*?)\)|\.([a-z_]+))?""")


class Cell(NamedTuple):
    row: int  # from 1, as on the sheet
    column: int  # from 0

    @property
    def a1(self) -> str:
        return f"{xl_col_to_name(self.column)}{self.row}"

    @property
    def address(self) -> str:
        return f"${xl_col_to_name(self.column)}${self.row}"


class Column(NamedTuple):
    column: int
    rows: range

    def at(self, row: int) -> Cell:
        return Cell(row, self.column)

    @property
    def whole(self) -> str:
        return f"{self.at(self.rows[0]).address}:{self.at(self.rows[-1]).address}"


Meaning = Cell | Column | str  # text is an abbreviation, which is written out


def resolved(formula: str, names: Mapping[str, Meaning], row: int, fixed: bool = False) -> str:
    """As it stands in this row. For a rule or a name, it has fixed columns and no defined names."""

    def written_out(token: re.Match[str]) -> str:
        text, name, at_the_top, part = token.groups()
        if not name or name.isupper():  # a function or an address
            return text or name or ""
        meaning = names[name]
        if name[0].isupper() and not fixed:
            return name
        if isinstance(meaning, str):
            return resolved(meaning + token[0][len(name) :], names, row, fixed)
        if isinstance(meaning, Cell):
            return meaning.address
        here, top = "$" * fixed + meaning.at(row).a1, meaning.at(1).address
        if at_the_top:
            above = meaning.at(row - 1).address[1:]
            return above if row > 1 else resolved(at_the_top, names, row)
        last = meaning.at(meaning.rows[-1]).address
        parts = {"whole": meaning.whole, "so_far": f"{top}:{here}", "first": top, "last": last}
        return parts[part] if part else here

    return _TOKEN.sub(written_out, formula)


def names_in(formula: str) -> list[str]:
    parts = [(name, at_the_top) for _, name, at_the_top, _ in _TOKEN.findall(formula)]
    inner = [name for _, at_the_top in parts if at_the_top for name in names_in(at_the_top)]
    return [name for name, _ in parts if name and not name.isupper()] + inner


def quoted_title(title: str) -> str:
    return "'" + title.replace("'", "''") + "'"


def on_sheet(title: str, reference: str) -> str:
    """References with fixed columns, as another sheet or a defined name must write them."""
    return re.sub(
        r"\$[A-Z]+\$?\d+(:\$[A-Z]+\$?\d+)?",
        lambda cells: f"{quoted_title(title)}!{cells[0]}",
        reference,
    )
