"""One visible sheet, written by the names in its layout: cells, settings, rules, protection."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from xlsxwriter.utility import xl_cell_to_rowcol, xl_col_to_name

from xl_mastermind.board.design import Design
from xl_mastermind.board.editions import AddIn
from xl_mastermind.board.formulas import quoted, span
from xl_mastermind.board.layout import Layout
from xl_mastermind.board.working import Line, Working

ROW_PIXELS = 31
MOVED = "A cell was moved, or a row or column added or deleted. Press Undo (Ctrl+Z)."


def moved_note(turn: int) -> str:
    """A turn's note after a move. Only the first says it, in case the panel's rows are gone."""
    return quoted(MOVED if turn == 1 else "")


class Kit(NamedTuple):
    """All that a sheet is built with."""

    book: Any
    formats: dict[str, Any]
    design: Design
    addin: AddIn | None


class Page:
    def __init__(self, kit: Kit, layout: Layout, rows: int = 0, shared: bool = False) -> None:
        self.kit, self.layout = kit, layout
        self.sheet = sheet = kit.book.get_worksheet_by_name(layout.sheet)
        self.working = Working(sheet, kit.formats["working"], shared)
        self._rows = max(rows, sum(field.rows for field in layout.panel))
        self._columns = sum(column.repeated for column in layout.columns)
        for column in layout.columns:
            for nth in range(column.repeated):
                at = layout.column(column.name) + nth
                sheet.set_column_pixels(at, at, self.pixels(column.name, nth))
                for row in range(self._rows if column.ground else 0):
                    sheet.write_blank(row, at, "", kit.formats[column.ground])
        for row in range(self._rows):
            sheet.set_row_pixels(row, ROW_PIXELS)
        sheet.hide_gridlines(2)
        sheet.ignore_errors(dict.fromkeys(("number_stored_as_text", "eval_error"), "A1:Z99"))
        sheet.set_landscape()
        sheet.fit_to_pages(1, 1)
        sheet.protect(options={"format_columns": True, "format_rows": True})

    def pixels(self, name: str, nth: int = 0) -> int:
        design = self.kit.design
        column = next(column for column in self.layout.columns if column.name == name)
        if column.holds == "peg" and nth in design.slots:
            return max(column.pixels, 21 + 8 * design.symbol_length)
        growth = min(11 * max(0, design.code_length - 8), 130)  # longer ones shrink to fit
        return column.pixels + (growth if column.holds == "code" else 0)

    def fixed(self, name: str, turn: int | None = None, nth: int = 0) -> str:
        return self.layout.cell(name, turn, nth, fixed=True)

    def write(self, cell: str, value: str | int, style: str) -> None:
        """Text stays text, whatever it begins with."""
        sheet = self.sheet
        write = sheet.write_string if value else sheet.write_blank
        (sheet.write_number if isinstance(value, int) else write)(
            cell, value, self.kit.formats[style]
        )

    def formula(self, cell: str, formula: str, style: str, cached: str = "") -> None:
        """The cached value, for previews, is the result in a game that has no guesses yet."""
        self.sheet.write_formula(cell, f"={formula}", self.kit.formats[style], cached)

    def banner(self, name: str, style: str, formula: str = "", text: str = "") -> None:
        """Across the panel: plain text, or a formula that gives this text at first."""
        row, left = self.layout.place(name)
        bottom, right = row + self.layout.field(name).rows - 1, self.layout.column("setting")
        self.sheet.merge_range(row, left, bottom, right, "", self.kit.formats[style])
        self._line(self.fixed(name), style, formula, text)

    def _line(self, cell: str, style: str, formula: str, text: str) -> None:
        if formula:
            self.formula(cell, formula, style, text)
        else:
            self.write(cell, text, style)

    def setting(self, name: str, value: str | int, style: str = "setting") -> str:
        self.write(self.label(name), self.layout.field(name).label, "panel")
        self.write(self.fixed(name), value, style)
        return self.fixed(name)

    def label(self, name: str) -> str:
        return f"{xl_col_to_name(self.layout.column('label'))}{self.layout.place(name)[0] + 1}"

    def offer(self, name: str, options: Sequence[str], message: str) -> None:
        """A drop-down list, whose options are formulas."""
        line = self.working.line()
        source = self._local(span([line.formula("option", option) for option in options]))
        rule = {"validate": "list", "source": f"={source}", "error_message": message}
        self.sheet.data_validation(self.layout.cell(name), rule)

    def allow(self, cells: str, test: str, message: str) -> None:
        """Refuse what is typed unless the test, written for the first of the cells, holds."""
        rule = {"validate": "custom", "value": f"={self._local(test)}", "error_message": message}
        self.sheet.data_validation(cells.replace("$", ""), {**rule, "ignore_blank": False})

    def when(self, cells: str, test: str, **style: object) -> None:
        """Format the cells while the test, written for the first of them, holds."""
        rule = {"type": "formula", "criteria": f"={self._local(test)}", "stop_if_true": True}
        rule["format"] = self.kit.book.add_format(style)
        self.sheet.conditional_format(cells.replace("$", ""), rule)

    def unmoved(self, cells: Sequence[str]) -> str:
        """Whether these cells and the far corner are where they were put.

        A reference follows a cell that is cut, dragged or shifted, and the numbers here do not.
        """
        corner = f"${xl_col_to_name(self._columns - 1)}${self._rows}"
        tests = [
            f"ROW({cell})*100+COLUMN({cell})={100 * (row + 1) + column + 1}"
            for cell in (*cells, corner)
            for row, column in [xl_cell_to_rowcol(cell)]
        ]
        return f"IFERROR(AND({','.join(tests)}),FALSE)"

    def guard(self, line: Line, inputs: Sequence[str], settings_unmoved: str) -> str:
        """The cell that says whether both this sheet and the settings are as they were built."""
        unmoved = line.formula("unmoved", self.unmoved(inputs))
        return line.formula("both", f"IFERROR(AND({unmoved},{settings_unmoved}),FALSE)")

    def footer(self, *lines: tuple[str, str, str]) -> range:
        """The last rows of the page, each a style, a formula and its text, as for a banner.

        They overflow and are not merged, so that a whole column can be cleared.
        """
        rows = range(self._rows + 1, self._rows + 1 + len(lines))
        for row, (style, formula, text) in zip(rows, lines, strict=True):
            self._line(f"A{row}", style, formula, text)
            # Locked, or Enter on the last setting would lead here, and typing would hide the line.
            self.sheet.write_blank(
                row - 1, self.layout.column("setting"), "", self.kit.formats[style]
            )
            self.sheet.set_row_pixels(row - 1, 24 if style == "symbols" else 18)
        self.sheet.print_area(0, 0, rows[-1] - 1, self._columns - 1)
        return rows

    def _local(self, formula: str) -> str:
        """A rule may not name a sheet, not even its own."""
        return formula.replace(f"{self.layout.sheet}!", "")
