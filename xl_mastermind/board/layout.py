"""Where the visible columns of the Game and Breaker sheets are, and how wide."""

from typing import NamedTuple

from xl_mastermind.board.design import PLACES, Design
from xl_mastermind.board.references import Column

PALETTE_COLUMNS = 3
_WIDE_PEGS = 5  # no named game has more, so the other columns of pegs start out narrow


class Layout(NamedTuple):
    sheet: str
    rows: range
    pixels: dict[str, int]  # the columns in order, with their usual widths

    def column(self, name: str) -> Column:
        return Column(self.sheet, list(self.pixels).index(name), self.rows)

    def columns(self, prefix: str) -> list[Column]:
        return [self.column(name) for name in self.pixels if name.startswith(f"{prefix} ")]

    def widths(self, design: Design) -> list[int]:
        """In pixels, with room for this design's symbols and codes."""
        widths, peg = dict(self.pixels), min(20 + 9 * design.symbol_length, 72)
        for name, usual in self.pixels.items():
            if name.startswith("peg ") and int(name[4:]) > max(_WIDE_PEGS, design.pegs):
                widths[name] = 15
            elif name.startswith(("peg ", "palette ")):
                widths[name] = max(usual, peg)
        for name in {"guess", "note", "candidates"} & set(widths):  # longer codes shrink to fit
            widths[name] += min(11 * max(0, design.code_length - 6), 110)
        return list(widths.values())


def _numbered(prefix: str, count: int, pixels: int) -> dict[str, int]:
    return {f"{prefix} {number}": pixels for number in range(1, count + 1)}


GAME_ROWS = 200
# Calc may draw columns a tenth wider than this, and a sheet then just fits 1366 pixels.
GAME = Layout(
    "Game",
    range(1, GAME_ROWS + 2),  # the last row only says that the sheet is full
    {
        **{"secret": 52, "game": 78, "guess": 88, "hits": 24, "pseudo-hits": 24},
        **_numbered("peg", len(PLACES), 38),
        **{"black": 50, "white": 50, "codes left": 58, "grade": 48, "note": 390},
        **_numbered("palette", PALETTE_COLUMNS, 30),
    },
)
BREAKER = Layout(
    "Breaker",
    range(2, 14),  # under a row of headings
    {
        **{"panel": 176, "turn": 24, "guess": 80, "hits": 124, "pseudo-hits": 56},
        **_numbered("peg", len(PLACES), 31),
        **{"black": 42, "white": 42, "codes left": 62, "note": 290, "gap": 8},
        "candidates": 80,
    },
)
