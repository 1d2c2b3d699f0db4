"""Write one worksheet: values, formulas, hidden helper cells, names, formats and validation.

The files in formulas/ define names, and so can Python. A comment starts with an apostrophe.

    turn = ...      a formula for each row: in a column of the layout, or else in a hidden one
    listed = {...}  one array formula for a hidden column
    NextRow = ...   a hidden cell with a defined name
    Secret -> ...   a defined name that follows the row that uses it
    starts := ...   an abbreviation
"""

import re
import string
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, repeat
from typing import Any, NamedTuple

from xl_mastermind.board.layout import Layout
from xl_mastermind.board.patches import ANY_ROW, filled_down
from xl_mastermind.board.references import (
    Cell,
    Column,
    Meaning,
    names_in,
    on_sheet,
    quoted_title,
    resolved,
)
from xl_mastermind.system.templates import fill

NAMED_CELLS = 52  # column BA has their labels, BB has the cells, and helper columns follow

Rule = tuple[str, Mapping[str, object]]  # a condition, and the format while it holds
Typed = Mapping[Cell, str | float]  # what a person has entered


class NotationError(Exception):
    """A mistake in a file of formulas."""


def definitions(file: str, **values: object) -> Iterator[tuple[str, str, str, str]]:
    """Each name in a file of formulas, with its sign, its formula, and its file and line."""
    text = fill(f"board/formulas/{file}.txt", **values)
    for found in re.finditer(r"(?m)^[^'\n].*(?:\n +.*)*", text):
        line = text.count("\n", 0, found.start()) + 1
        if not (parts := re.fullmatch(r"(?s)(\w+) (=|->|:=) (.*)", found[0])):
            raise NotationError(f"{file}.txt, line {line}: write it as name = formula.")
        yield parts[1], parts[2], parts[3], f"{file}.txt, line {line}"


class Book(NamedTuple):
    """All that a sheet is built with. XlsxWriter's objects have no type information."""

    workbook: Any
    formats: dict[str, Any]
    edition: str
    prefix: str  # of a call to the add-in, or empty in an edition that has none
    typed: Mapping[str, Typed]  # by the sheet's title


class Sheet:
    """Helper cells and names stay on the sheet that uses them, so that a copy of it works."""

    def __init__(self, book: Book, title: str, layout: Layout, protect: bool = True) -> None:
        self.book, self.title, self.layout = book, title, layout
        self.names: dict[str, Meaning] = {name: layout(name) for name in layout.pixels}
        # This is 0. But on opening, Calc works out any formula with CELL and its dependents, so
        # they notice an add-in that was installed meanwhile. In Excel, CELL would be volatile.
        self.names["on_opening"] = 'IF(1, 0, CELL("row"))' if book.edition == "calc" else "0"
        self._formulas: dict[str, tuple[str, str]] = {}  # with their styles, until all are named
        self._origins: dict[str, str] = {}  # the formulas from files, by their files and lines
        self.typed = book.typed.get(title, {})
        self._named_cells = self._helper_columns = 0
        self.worksheet = worksheet = book.workbook.add_worksheet(title)
        for index, pixels in enumerate(layout.pixels.values()):
            worksheet.set_column_pixels(index, index, pixels)
        worksheet.ignore_errors({"number_stored_as_text": "A1:Z9999"})
        worksheet.fit_to_pages(1, 0)
        worksheet.hide_gridlines(2)
        if protect:
            worksheet.protect(options={"format_columns": True, "format_rows": True})

    def load(self, file: str) -> None:
        for name, sign, formula, origin in definitions(file):
            self._origins[origin] = formula
            if sign == "=":
                self.define(name, formula)
            else:
                self.names[name] = formula
            if sign == "->":
                self._formulas[name] = formula, "name"

    def define(self, name: str, formula: str, style: str = "", rows: range = range(0)) -> str:
        """A hidden column has its name under it, and a hidden cell has its name beside it."""
        place = self.names.get(name)
        self._formulas[name] = formula, style or (name if place else "helper")
        if name[0].isupper():
            self._named_cells += 1
            self.names[name] = Cell(self._named_cells, NAMED_CELLS + 1)
            self.write(Cell(self._named_cells, NAMED_CELLS), name, "helper")
        elif not place:
            self._helper_columns += 1
            column = Column(NAMED_CELLS + 1 + self._helper_columns, rows or self.layout.rows)
            self.names[name] = column
            self.write(column.at(column.rows.stop), name, "helper")
        return name

    def write_formulas(self, **cached: Sequence[str | int]) -> None:
        """Once all are defined. `cached` has what a preview shows of a name, from its top row."""
        for origin, formula in self._origins.items():
            if unknown := [name for name in names_in(formula) if name not in self.names]:
                raise NotationError(f"{origin}: {unknown[0]} is not defined.")
        self.hide(NAMED_CELLS, NAMED_CELLS + 1 + self._helper_columns)
        for name, (formula, style) in self._formulas.items():
            place, values = self.names.get(name), cached.get(name, ())
            if isinstance(place, Column):
                self._fill(place, formula, style, values)
                continue
            if isinstance(place, Cell):
                self.formula(place, formula, style, *values)
            target = resolved(name, self.names, 1, fixed=True)
            own_name = f"{quoted_title(self.title)}!{name}"
            self.book.workbook.define_name(own_name, on_sheet(self.title, target))

    def _fill(self, column: Column, formula: str, style: str, cached: Sequence[str | int]) -> None:
        cells, format = column.whole.replace("$", ""), self.book.formats[style]
        first = self._text(formula, column.rows[0])
        if formula.startswith("{"):
            self.worksheet.write_array_formula(cells, first, format, "")
            return
        texts = chain([first], filled_down(self._text(formula, ANY_ROW)))
        for row, text, value in zip(column.rows, texts, chain(cached, repeat("")), strict=False):
            self.worksheet.write_formula(row - 1, column.column, text, format, value)

    def formula(self, cell: Cell, formula: str, style: str, cached: str | int = "") -> None:
        """A preview shows the cached value. Every program calculates an empty one on opening."""
        text = self._text(formula, cell.row)
        self.worksheet.write_formula(cell.a1, text, self.book.formats[style], cached)

    def _text(self, formula: str, row: int) -> str:
        text = resolved(formula, self.names, row)
        return re.sub(r"\bFINDMATCH[A-Z]+\(", lambda call: self.book.prefix + call[0], text)

    def write(self, cells: Cell | Column, text: str, style: str) -> None:
        """A carried-over entry replaces the text. Text stays text, whatever it begins with."""
        for row in cells.rows if isinstance(cells, Column) else [cells.row]:
            value = self.typed.get(Cell(row, cells.column), text)
            is_text = isinstance(value, str) and value
            write = self.worksheet.write_string if is_text else self.worksheet.write
            write(row - 1, cells.column, value, self.book.formats[style])

    def set_heights(self, pixels_by_row: Mapping[int, int]) -> None:
        for row, pixels in pixels_by_row.items():
            self.worksheet.set_row_pixels(row - 1, pixels)

    def hide(self, first: int, last: int) -> None:
        self.worksheet.set_column(first, last, None, self.book.formats["helper"], {"hidden": True})

    def style_while(self, cells: str, usual: str, *rules: Rule) -> None:
        """Over cells such as "hits.whole", whose style is `usual`. The first true rule applies."""
        own = self.book.formats[usual]
        font = {"font_size": own.font_size, "font_color": own.font_color}
        for condition, style in rules:
            address, criteria = self._rule(cells, condition)
            options = {"type": "formula", "criteria": criteria, "stop_if_true": True}
            format = self.book.workbook.add_format({**font, **style})
            self.worksheet.conditional_format(address, {**options, "format": format})

    def validate(self, cells: str, condition: str, message: str, kind: str = "stop") -> None:
        """If the condition fails, "stop" refuses the entry and "warning" asks first."""
        address, value = self._rule(cells, condition)
        options = {"validate": "custom", "value": value, "ignore_blank": False, "error_type": kind}
        self.worksheet.data_validation(address, {**options, "error_message": message})

    def _rule(self, cells: str, condition: str) -> tuple[str, str]:
        """Google Sheets wants addresses in a rule, and no names."""
        first, *_, last = resolved(cells, self.names, 1).replace("$", "").split(":")
        top = int(first.lstrip(string.ascii_uppercase))
        return f"{first}:{last}", f"={resolved(condition, self.names, top, fixed=True)}"
