"""Cell values as the hosts pass them: blanks, errors, numbers, ranges."""

from __future__ import annotations

from collections.abc import Sequence
from decimal import Decimal
from typing import Union

from xl_mastermind.errors import InputError
from xl_mastermind.worksheet.cells.text import is_blank_text, narrow

Cells = Sequence[object]  # one row of a range
Answer = Union[int, float, str]
Result = Union[Answer, list[list[Answer]]]

CELL_CHARACTERS = 32_767
_RESULT_CHARACTERS = 30_000_000
_TO_THE_LAST_ROW = 1_000_001  # a range of this height stands for "all the way down"

# Excel's numbers for its errors, as VBA's CVErr takes them.
ERROR_NUMBERS = {
    "#NULL!": 2000,
    "#DIV/0!": 2007,
    "#VALUE!": 2015,
    "#REF!": 2023,
    "#NAME?": 2029,
    "#NUM!": 2036,
    "#N/A": 2042,
    "#GETTING_DATA": 2043,
    "#SPILL!": 2045,
    "#CONNECT!": 2046,
    "#BLOCKED!": 2047,
    "#UNKNOWN!": 2048,
    "#FIELD!": 2049,
    "#CALC!": 2050,
    "#BUSY!": 2051,
}
COM_ERROR_BASE = 0x800A0000 - 2**32  # an error cell comes over COM as this plus its number
_COM_ERRORS = {COM_ERROR_BASE + number: name for name, number in ERROR_NUMBERS.items()}


class CellError(str):
    """A spreadsheet error. Its text is its name, which each host turns into the real thing."""


class Refusal(CellError):
    """The #VALUE! that we return for bad input, with its reason."""

    reason: str

    def __new__(cls, reason: str) -> Refusal:
        refusal = super().__new__(cls, "#VALUE!")
        refusal.reason = reason
        return refusal


class ErrorInCell(Exception):
    """An argument holds an error, which becomes the result."""

    def __init__(self, error: CellError, place: str = "An argument") -> None:
        super().__init__(f"{place} holds the error {error}. Correct that cell.")
        self.error = error


def error_for(fault: InputError | ErrorInCell) -> CellError:
    """The spreadsheet error that stands for an exception."""
    return fault.error if isinstance(fault, ErrorInCell) else Refusal(str(fault))


def error_in(row: Cells) -> CellError | None:
    """The first error in a row of cells."""
    for cell in row:
        if isinstance(cell, CellError):
            return CellError(cell)
        if type(cell) is int and cell in _COM_ERRORS:
            return CellError(_COM_ERRORS[cell])
    return None


def is_blank(cell: object) -> bool:
    """Whether a cell looks empty."""
    return cell is None or (isinstance(cell, str) and is_blank_text(cell))


def whole_number(cell: object) -> int | None:
    """The cell's number, if it is whole, not negative, and exact: 15 digits at most."""
    if isinstance(cell, bool) or not isinstance(cell, (float, int, Decimal)):
        return None
    try:
        return int(cell) if 0 <= cell < 10**15 and cell == int(cell) else None
    except ArithmeticError:  # a Decimal NaN
        return None


def count_in(cell: object) -> int | None:
    """The cell's whole number, typed as a number or as text."""
    if isinstance(cell, str) and cell.strip().isdecimal() and len(cell) <= 15:
        return int(cell.strip())
    return whole_number(cell)


def text_in(cells: Cells) -> str:
    """The filled cells, with bars between them. A ? stands for a date, a fraction and the like."""
    filled = (c if isinstance(c, str) else whole_number(c) for c in cells if not is_blank(c))
    return " | ".join("?" if cell is None else narrow(str(cell)).strip() for cell in filled)


def require_room(rows: int, characters: int) -> None:
    """Refuse a result of so many rows, each of so many characters, before it is made."""
    if characters > CELL_CHARACTERS or rows * characters > _RESULT_CHARACTERS:
        raise InputError(
            "The result would be too large. Ask for fewer rows, or shorten the symbols."
        )


def transposed(rows: Sequence[Cells]) -> Sequence[Cells]:
    return list(zip(*rows)) or [()]


def rows_of(value: object) -> Sequence[Cells]:
    """Any argument as rows. A single cell is one row of one, and a flat list is one row."""
    if not isinstance(value, (list, tuple)):
        return ((value,),)
    row_kinds = [issubclass(kind, (list, tuple)) for kind in set(map(type, value))]
    if not any(row_kinds):
        return (value,)
    if not all(row_kinds):
        raise InputError("A range must be a list of rows.")
    return value


def used_parts(*ranges: Sequence[Cells]) -> list[Sequence[Cells]]:
    """Cut the ranges that run to the sheet's end, all at the last row that any of them uses."""
    # Keep two rows, because a single one would be scored against every row of the other range.
    unused = [
        len(rows) - max(2, _used_height(rows)) for rows in ranges if len(rows) >= _TO_THE_LAST_ROW
    ]
    return [
        rows[: len(rows) - min(unused)] if len(rows) >= _TO_THE_LAST_ROW else rows
        for rows in ranges
    ]


def _used_height(rows: Sequence[Cells]) -> int:
    height, last = len(rows), rows[-1]
    if all(map(is_blank, last)):
        while height and rows[height - 1] == last:
            height -= 1
    return height


def single_value(value: object, name: str) -> object:
    """The one value of an argument that takes no range, or None if it is blank."""
    rows = rows_of(value)
    if len(rows) != 1 or len(rows[0]) > 1:
        raise InputError(f"The {name} argument must be one value, not a range.")
    error = error_in(rows[0])
    if error:
        raise ErrorInCell(error)
    return None if all(map(is_blank, rows[0])) else rows[0][0]
