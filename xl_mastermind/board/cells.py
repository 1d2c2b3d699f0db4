"""Formulas with their cached values, and the hidden sheet that holds the working."""

from collections.abc import Sequence
from typing import Any

from xlsxwriter.utility import xl_rowcol_to_cell

Sheet = Any  # XlsxWriter has no type information
Value = str | int | bool

WORK = "Work"


def quoted(text: str) -> str:
    """Text as a formula's literal. Excel takes 255 characters in one, counting emoji twice."""
    chunks = [text[start : start + 120] for start in range(0, len(text), 120)] or [""]
    return "&".join('"' + chunk.replace('"', '""') + '"' for chunk in chunks)


def span(cells: Sequence[str]) -> str:
    """The range from the first of these cells to the last."""
    return f"{cells[0]}:{cells[-1].rpartition('!')[2]}"


def first_true(*cases: tuple[str, str], otherwise: str = '""') -> str:
    """Nested IFs: the result of the first condition that holds."""
    return "".join(f"IF({test},{result}," for test, result in cases) + otherwise + ")" * len(cases)


def counted(number: str, one: str, many: str) -> str:
    return f'{number}&IF({number}=1," {one}"," {many}")'


class Line:
    """A row of the hidden sheet, filled from the left. Each new cell gives back its address."""

    def __init__(self, sheet: Sheet, row: int, label_row: int) -> None:
        self._sheet, self._row, self._label_row, self._column = sheet, row, label_row, 0

    def formula(self, label: str, formula: str, cached: Value = "") -> str:
        """The cached value is the result in a game that has no guesses yet."""
        self._sheet.write_formula(self._row, self._column, f"={formula}", None, cached)
        return self._advance(label)

    def text(self, label: str, text: str) -> str:
        self._sheet.write_string(self._row, self._column, text)
        return self._advance(label)

    def _advance(self, label: str) -> str:
        self._sheet.write_string(self._label_row, self._column, label)
        self._column += 1
        return f"{WORK}!{xl_rowcol_to_cell(self._row, self._column - 1, True, True)}"


class Work:
    """The hidden sheet: blocks of lines, each under a row of labels."""

    def __init__(self, book: Any) -> None:
        self._book = book
        self._sheet = book.add_worksheet(WORK)
        self._sheet.hide()
        self._row = 0

    def lines(self, count: int) -> list[Line]:
        labels, self._row = self._row, self._row + count + 2
        return [Line(self._sheet, labels + 1 + n, labels) for n in range(count)]

    def line(self) -> Line:
        return self.lines(1)[0]

    def name(self, name: str, cells: str) -> str:
        """Validation and conditional formats can reach another sheet only through a name."""
        self._book.define_name(name, f"={cells}")
        return name
