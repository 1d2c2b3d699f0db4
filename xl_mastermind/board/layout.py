"""The visible columns of a sheet: their names, their places and their widths."""

from dataclasses import dataclass

from xl_mastermind.board.design import PEG_COUNTS, Design
from xl_mastermind.board.references import Column


@dataclass(frozen=True)
class Layout:
    rows: range
    pixels: dict[str, int]  # the columns in order, with their widths

    def __call__(self, name: str) -> Column:
        return Column(list(self.pixels).index(name), self.rows)

    @property
    def pegs(self) -> list[str]:
        return [name for name in self.pixels if name.startswith("peg_")]


def _pegs(count: int, pixels: int) -> dict[str, int]:
    return {f"peg_{number}": pixels for number in range(1, count + 1)}


def game_layout(design: Design) -> Layout:
    """Calc may draw columns a tenth wider than this, and has 1,260 pixels on a screen of 1,366."""
    characters = len(design.gap.join([max(design.symbols, key=len)] * design.pegs))
    guess = 84 + min(12 * max(0, characters - 5), 110)  # longer codes shrink to fit
    keys = 11 * design.pegs + 6
    return Layout(
        range(1, design.rows + 2),  # the last row only says that the sheet is full
        {
            **{"secret": 36, "game": 84, "guess": guess, "hits": 58, "pseudo_hits": 70},
            **_pegs(design.pegs, min(21 + 9 * design.symbol_length, 72)),
            **{"black": keys, "white": keys, "skill": 52, "note": 484},
        },
    )


BREAKER = Layout(
    range(2, 14),  # under a row of headings
    {
        **{"label": 72, "panel": 132, "guess": 160, "hits": 150, "pseudo_hits": 52},
        **{"black": 44, "white": 44},
        **_pegs(PEG_COUNTS[-1], 26),
        **{"note": 276, "candidates": 76},
    },
)
