"""Draw the board that the Game and Breaker sheets share: guess cells, coloured pegs, key pegs."""

from xl_mastermind.board import look
from xl_mastermind.board.design import PLACES
from xl_mastermind.board.formulas import first_true, span
from xl_mastermind.board.page import Page
from xl_mastermind.board.reader import Board, ReadCode

_EMPTY, _UNUSED, _MASKED = 0, -1, -2  # in a slot, in place of a symbol's number


class PegBoard:
    """There are eight slots a row, and a code stands in the middle ones."""

    def __init__(self, page: Page, board: Board, rows: int) -> None:
        self._page, self._board = page, board
        self._margin = page.working.line().formula("margin", f"INT(({len(PLACES)}-{board.pegs})/2)")
        self._lines = page.working.lines(rows)
        page.sheet.set_selection(page.layout.cell("guess", 1))

    def in_slot(self, slot: int, cells: list[str], unused: str) -> str:
        """The one of these cells, a row or a column by place, that belongs to a slot."""
        place = f"{slot + 1}-{self._margin}"
        return f"IF(OR({place}<1,{place}>{self._board.pegs}),{unused},INDEX({span(cells)},{place}))"

    def draw(self, turn: int, code: ReadCode, shown: str, masked: bool = False) -> None:
        page, board, line = self._page, self._board, self._lines[turn - 1]
        hidden, mark = (_MASKED, "?") if masked else (_EMPTY, "·")
        slots = []
        for slot in PLACES:
            number = self.in_slot(slot, code.numbers, str(_UNUSED))
            number = f"IF({shown},{number},IF({number}<0,{_UNUSED},{hidden}))"
            slots.append(line.formula("slot", f"IFERROR({number},{hidden})"))
        colours = [
            line.formula("colour", f"IF({n}>0,INDEX({board.colours},{n},1),{n})") for n in slots
        ]
        for slot, n in enumerate(slots):
            peg = first_true(
                (f"{n}>0", board.symbol(n)), (f"{n}={_UNUSED}", '""'), otherwise=f'"{mark}"'
            )
            cached = mark * (slot in page.kit.design.slots)
            page.formula(page.fixed("pegs", turn, slot), peg, "hole", cached)
        if turn == 1:
            self._colour_by(colours[0].replace("$", ""))

    def guess_row(self, turn: int, code: ReadCode, shown: str, score: tuple[str, str]) -> None:
        """A turn's guess cell, pegs and key pegs. A count is a number or empty."""
        page = self._page
        page.write(page.fixed("guess", turn), "", "guess")
        page.write(page.fixed("turn", turn), turn, "board")
        self.draw(turn, code, shown)
        hits, pseudo_hits = (f"SUM({count})" for count in score)
        keys = f'IF({hits}+{pseudo_hits}=0,"–",REPT("●",{hits})&REPT("○",{pseudo_hits}))'
        scored = f'AND({shown},{score[0]}&{score[1]}<>"")'
        page.formula(page.fixed("keys", turn), f'IFERROR(IF({scored},{keys},""),"")', "keys")

    def show_counts(self, counts: list[str], shown: str) -> None:
        for turn, count in enumerate(counts, 1):
            cell = self._page.fixed("codes left", turn)
            self._page.formula(cell, f'IFERROR(IF({shown},{count},""),"")', "codes left")

    def _colour_by(self, colour: str) -> None:
        page = self._page
        slots = span([page.fixed("pegs", 1), page.fixed("pegs", len(self._lines), PLACES[-1])])
        page.when(slots, f"{colour}={_UNUSED}", bg_color=look.BOARD)
        page.when(slots, f"{colour}={_EMPTY}", font_color=look.HOLE_DOT)
        page.when(slots, f"{colour}={_MASKED}", bg_color=look.CURTAIN, font_color=look.WHITE)
        for number, (ground, ink) in enumerate(look.COLOURS.values(), 1):
            page.when(slots, f"{colour}={number}", bg_color=ground, font_color=ink)
