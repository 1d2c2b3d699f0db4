"""Write one worksheet: values, formulas, hidden helper cells, names, formats and validation."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from xl_mastermind.board.design import Design
from xl_mastermind.board.editions import AddIn
from xl_mastermind.board.references import Cell, Column, anchored, placed, seen_from, ungrouped

_NAMED_CELLS = 52  # column BA has their labels, BB has the cells, and helper columns follow

Rule = tuple[str, Mapping[str, object]]  # a condition, and the format while it holds


class Book(NamedTuple):
    """All that a sheet is built with. XlsxWriter's objects have no type information."""

    workbook: Any
    formats: dict[str, Any]
    design: Design
    addin: AddIn | None


class Sheet:
    """Helper cells stay on the sheet that uses them, so that a copy of the sheet works."""

    def __init__(
        self,
        book: Book,
        title: str,
        widths: list[int],
        rows: range = range(0),
        protect: bool = True,
    ) -> None:
        """`rows` are the rows of its helper columns, unless one names its own."""
        self.book, self.title, self._rows = book, title, rows
        self.worksheet = worksheet = book.workbook.get_worksheet_by_name(title)
        self._named_cells = self._helper_columns = 0
        for index, pixels in enumerate(widths):
            worksheet.set_column_pixels(index, index, pixels)
        worksheet.ignore_errors({"number_stored_as_text": "A1:Z999"})
        worksheet.fit_to_pages(1, 0)
        if protect:
            worksheet.hide_gridlines(2)
            worksheet.protect(options={"format_columns": True, "format_rows": True})

    def set_heights(self, pixels_by_row: Mapping[int, int]) -> None:
        for row, pixels in pixels_by_row.items():
            self.worksheet.set_row_pixels(row - 1, pixels)

    def blank(self, column: Column, style: str) -> None:
        for row in column.rows:
            self.write(column.at(row), "", style)

    def cell(self, row: int, column: int) -> Cell:
        return Cell(self.title, row, column)

    def write(self, cell: Cell, value: str | int, style: str) -> Cell:
        """Text stays text, whatever it begins with."""
        place, format = (cell.row - 1, cell.column), self.book.formats[style]
        if isinstance(value, int):
            self.worksheet.write_number(*place, value, format)
        elif value:
            self.worksheet.write_string(*place, value, format)
        else:
            self.worksheet.write_blank(*place, "", format)
        return cell

    def formula(self, cell: Cell, formula: str, style: str = "helper", cached: str = "") -> Cell:
        """A preview shows the cached value. Every program calculates an empty one on opening."""
        text, format = "=" + seen_from(self.title, formula), self.book.formats[style]
        self.worksheet.write_formula(cell.row - 1, cell.column, text, format, cached)
        return cell

    def fill(
        self, column: Column, formula: str, style: str = "helper", cached: Sequence[str] = ()
    ) -> Column:
        """One formula down a whole column, with cached values for its first rows."""
        formula = ungrouped(formula) if self._rows else formula
        values = dict(zip(column.rows, cached, strict=False))
        for row in column.rows:
            in_row = placed(formula, row, row == column.rows[0])
            self.formula(column.at(row), in_row, style, values.get(row, ""))
        return column

    def helper(
        self, label: str, formula: str = "", rows: range = range(0), skip: int = 0
    ) -> Column:
        """A hidden column with its label under it. Without a formula, fill it later."""
        rows, self._helper_columns = rows or self._rows, self._helper_columns + skip
        column = Column(self.title, _NAMED_CELLS + 2 + self._helper_columns, rows)
        self._helper_columns += 1
        self._hide(column.index)
        self.write(column.at(rows.stop), label, "helper")
        return self.fill(column, formula) if formula else column

    def array(self, label: str, rows: range, formula: str) -> Column:
        """A hidden array formula, so that a whole column costs one call."""
        column, text = self.helper(label, rows=rows), seen_from(self.title, formula)
        cells = (rows[0] - 1, column.index, rows[-1] - 1, column.index)
        self.worksheet.write_array_formula(*cells, f"{{={text}}}", self.book.formats["helper"], "")
        return column

    def named_cell(self, name: str, formula: str) -> Cell:
        """A hidden cell with a defined name."""
        self._named_cells += 1
        self._hide(_NAMED_CELLS, _NAMED_CELLS + 1)
        self.write(self.cell(self._named_cells, _NAMED_CELLS), name, "helper")
        cell = Cell(self.title, self._named_cells, _NAMED_CELLS + 1, name)
        self.define(name, cell.address)
        return self.formula(cell, formula)

    def define(self, name: str, reference: object) -> str:
        """The Settings sheet's names serve every sheet. Other names are copied with their sheet."""
        scope = "" if self.title == "Settings" else f"{self.title}!"
        self.book.workbook.define_name(
            scope + name, "=" + placed(anchored(str(reference)), 1, True)
        )
        return name

    def conditional_format(self, first: Cell, last: Cell, *rules: Rule) -> None:
        """The first rule that holds applies. Google Sheets wants addresses here, not names."""
        for condition, style in rules:
            options = {"type": "formula", "criteria": self._rule(condition, first)}
            options |= {"format": self.book.workbook.add_format(style)}
            self.worksheet.conditional_format(
                f"{first.a1}:{last.a1}", {**options, "stop_if_true": True}
            )

    def validate(self, first: Cell, last: Cell, condition: str, message: str) -> None:
        options = {"validate": "custom", "value": self._rule(condition, first)}
        self.worksheet.data_validation(
            f"{first.a1}:{last.a1}", {**options, "error_message": message, "ignore_blank": False}
        )

    def dropdown(self, cell: Cell, choices: str | list[str], message: str) -> None:
        """The choices are a list of texts, or a formula that gives a range."""
        source = choices if isinstance(choices, list) else self._rule(choices, cell)
        options = {"validate": "list", "source": source, "error_message": message}
        self.worksheet.data_validation(cell.a1, options)

    def _rule(self, formula: str, first: Cell) -> str:
        return "=" + seen_from(self.title, placed(anchored(formula), first.row, True))

    def _hide(self, *columns: int) -> None:
        style = self.book.formats["helper"]
        self.worksheet.set_column(columns[0], columns[-1], None, style, {"hidden": True})
