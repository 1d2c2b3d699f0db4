"""A sheet's intermediate formulas, in hidden columns far to the right of it and below it.

They are on the sheet itself so that a copy of it works, and because some programs let no
conditional format look at another sheet. They have no cached values: every program works them out.
"""

from typing import Any

from xlsxwriter.utility import xl_rowcol_to_cell

from xl_mastermind.board.formulas import span

Sheet = Any  # XlsxWriter has no type information

_FIRST_COLUMN = 52  # BA
_FIRST_ROW = 50


class Line:
    """A row of the working, filled from the left. Each new cell gives back its address."""

    def __init__(self, working: "Working", row: int, label_row: int) -> None:
        self._working, self._row, self._label_row = working, row, label_row
        self._column = _FIRST_COLUMN

    def formula(self, label: str, formula: str) -> str:
        self._working.sheet.write_formula(
            self._row, self._column, f"={formula}", self._working.style, ""
        )
        return self.skip(label)

    def skip(self, label: str) -> str:
        sheet, column = self._working.sheet, self._column
        sheet.write_string(self._label_row, column, label, self._working.style)
        sheet.set_column(column, column, None, self._working.style, {"hidden": True})
        self._column += 1
        return self._working.prefix + str(xl_rowcol_to_cell(self._row, column, True, True))


class Working:
    """Blocks of lines, each under a row of labels. `shared` addresses serve other sheets too."""

    def __init__(self, sheet: Sheet, style: object, shared: bool = False) -> None:
        self.sheet, self.style, self.prefix = sheet, style, f"{sheet.name}!" * shared
        self._row = _FIRST_ROW

    def lines(self, count: int) -> list[Line]:
        labels, self._row = self._row, self._row + count + 1
        return [Line(self, labels + 1 + n, labels) for n in range(count)]

    def line(self) -> Line:
        return self.lines(1)[0]

    def column(self, label: str, formula: str, rows: int) -> list[str]:
        """One array formula, so that a whole column costs one call."""
        cells = [line.skip(label) for line in self.lines(rows)]
        self.sheet.write_array_formula(
            span(cells).replace("$", ""), f"{{={formula}}}", self.style, ""
        )
        return cells
