"""What the two visible sheets share: a panel, guesses in column C, and a board of pegs."""

from dataclasses import dataclass
from typing import Any

from xlsxwriter.utility import xl_rowcol_to_cell

from xl_mastermind.board import look
from xl_mastermind.board.cells import Sheet, Value, Work, quoted
from xl_mastermind.board.design import Design
from xl_mastermind.board.editions import AddIn
from xl_mastermind.board.reader import ReadCode, Reader

LABEL, SETTING, GUESS, HITS, PSEUDO_HITS, TURN, PEGS = range(7)
LEAST_ROWS = 11
ROW_HEIGHT = 32  # pixels
NOT_RUNNING = "The add-in is not running"


@dataclass(frozen=True)
class Kit:
    """All that a sheet is built with."""

    book: Any
    formats: dict[str, Any]
    design: Design
    addin: AddIn | None
    work: Work
    reader: Reader


class Table:
    """One visible sheet, with `extra` columns for codes before the notes. Rows count from 0."""

    def __init__(self, kit: Kit, sheet: Sheet, first_row: int, extra: int = 0) -> None:
        self.kit, self.sheet, design = kit, sheet, kit.design
        self.rows = range(first_row, first_row + design.turns)
        self.height = max(LEAST_ROWS, design.turns + 1)
        self.keys = PEGS + design.pegs
        self.codes_left, self.note = self.keys + 1, self.keys + 2 + extra

        code = min(13 * design.code_length + 24, 240)  # longer ones shrink to fit
        counts = 12 + (88 if kit.addin and design.solvable else 0)
        widths = [max(140, code), 70, max(84, code), 86, 92, 32]
        widths += [26 + 8 * design.symbol_length] * design.pegs
        widths += [16 * design.pegs + 16, counts, *[max(110, code)] * extra, 220]
        for column, width in enumerate(widths):
            sheet.set_column_pixels(column, column, width)
        for row in range(self.height):
            sheet.set_row_pixels(row, ROW_HEIGHT)
            for column in (LABEL, SETTING, *range(TURN, self.note)):
                self.text(row, column, "", "panel" if column <= SETTING else "board")
        sheet.hide_gridlines(2)
        sheet.set_selection(first_row, GUESS, first_row, GUESS)
        sheet.ignore_errors({"number_stored_as_text": "A1:Z99"})
        sheet.set_landscape()
        sheet.fit_to_pages(1, 1)

    def cell(self, row: int, column: int) -> str:
        """A cell's address as the hidden sheet needs it."""
        return f"{self.sheet.name}!{xl_rowcol_to_cell(row, column, True, True)}"

    def text(self, row: int, column: int, text: str, style: str) -> None:
        write = self.sheet.write_string if text else self.sheet.write_blank
        write(row, column, text, self.kit.formats[style])

    def formula(self, row: int, column: int, formula: str, style: str, cached: Value = "") -> None:
        self.sheet.write_formula(row, column, f"={formula}", self.kit.formats[style], cached)

    def banner(
        self, row: int, style: str, formula: str = "", text: str = "", rows: int = 1
    ) -> None:
        """Across the panel: plain text, or a formula that gives this text at first."""
        self.sheet.merge_range(row, LABEL, row + rows - 1, SETTING, "", self.kit.formats[style])
        if formula:
            self.formula(row, LABEL, formula, style, text)
        else:
            self.text(row, LABEL, text, style)

    def choice(self, row: int, label: str, options: list[str]) -> str:
        """A drop-down list in the panel, set to its first option."""
        self.text(row, LABEL, label, "panel")
        self.text(row, SETTING, options[0], "setting")
        self.validate(row, SETTING, row, {"validate": "list", "source": options})
        return self.cell(row, SETTING)

    def validate(self, row: int, column: int, last_row: int, rule: dict[str, object]) -> None:
        self.sheet.data_validation(row, column, last_row, column, rule)

    def when(self, cells: tuple[int, int, int, int], test: str, **style: object) -> None:
        """Format the cells while the test, written for the first of them, holds."""
        rule = {"type": "formula", "criteria": f"={test}", "stop_if_true": True}
        self.sheet.conditional_format(*cells, {**rule, "format": self.kit.book.add_format(style)})

    def guess_cells(self, over: str, anything_goes: str = "FALSE") -> None:
        """Column C: the next cell is lit until the game is over, and a stray guess is queried."""
        top, bottom, design = self.rows[0], self.rows[-1], self.kit.design
        for row in self.rows:
            self.text(row, GUESS, "", "guess")
            self.sheet.write_number(row, TURN, row + 1, self.kit.formats["board"])
        typed, symbols = f"UPPER(C{top + 1})", self.kit.reader.symbols
        found = f'SUMPRODUCT((LEN({typed})-LEN(SUBSTITUTE({typed},{symbols},"")))/LEN({symbols}))'
        nested = any(a != b and a in b for a in design.symbols for b in design.symbols)
        rule: dict[str, object] = {
            "validate": "custom",
            "value": f"=OR({anything_goes},{found}{'>=' if nested else '='}{design.pegs})",
            "error_type": "warning",
            "error_title": "Check your guess",
            "error_message": f"A guess is {design.pegs} of the symbols listed below the board.",
        }
        self.validate(top, GUESS, bottom, rule)
        above = f"COUNTA(C${top + 1}:C{top + 1})=ROWS(C${top + 1}:C{top + 1})-1"
        self.when(
            (top, GUESS, bottom, GUESS),
            f'AND(C{top + 1}="",{above},NOT({over}))',
            bg_color=look.NEXT,
        )

    def draw_guess(self, row: int, code: ReadCode, shown: str, scored: str) -> None:
        """A row of the board: the coloured pegs, and the key pegs for columns D and E."""
        for place, peg in enumerate(code.pegs):
            self.formula(row, PEGS + place, f'IF(AND({shown},{peg}<>""),{peg},"·")', "hole", "·")
        hits, pseudo_hits = f"D{row + 1}", f"E{row + 1}"
        keys = f'" "&IF({hits}+{pseudo_hits}=0,"–",REPT("●",{hits})&REPT("○",{pseudo_hits}))'
        self.formula(row, self.keys, f'IF({scored},IFERROR({keys},""),"")', "keys")

    def colour_pegs(self, last_row: int) -> None:
        holes = (self.rows[0], PEGS, last_row, self.keys - 1)
        first, design = xl_rowcol_to_cell(*holes[:2]), self.kit.design
        self.when(holes, f'{first}="·"', font_color=look.HOLE_DOT)
        for symbol, (ground, ink) in zip(design.symbols, look.peg_colours(design), strict=True):
            self.when(holes, f"EXACT({first},{quoted(symbol)})", bg_color=ground, font_color=ink)
        self.when(holes, f'{first}<>""', bg_color=look.CURTAIN, font_color=look.WHITE)

    def instructions(self, *lines: str) -> None:
        """Under the board: the symbols, and then these lines."""
        design = self.kit.design
        symbols = list(design.symbols)
        if (names := look.colour_names(design)) and names != symbols:
            symbols = [f"{s} ({name.lower()})" for s, name in zip(symbols, names, strict=True)]
        for row, line in enumerate([f"Symbols:  {'   '.join(symbols)}", *lines], self.height):
            style, height = ("symbols", 28) if row == self.height else ("help", 19)
            self.sheet.merge_range(row, LABEL, row, self.note, "", self.kit.formats[style])
            self.text(row, LABEL, line, style)
            self.sheet.set_row_pixels(row, height + 19 * (len(line) // 150))
