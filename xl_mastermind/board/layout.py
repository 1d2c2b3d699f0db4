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

    @property
    def key_pegs(self) -> list[str]:
        return [name for name in self.pixels if name.startswith("key_")]


def _numbered(name: str, count: int, pixels: int) -> dict[str, int]:
    return {f"{name}_{number}": pixels for number in range(1, count + 1)}


def game_layout(design: Design) -> Layout:
    """A named game fits a window 1,366 pixels wide."""
    characters = len(design.gap.join([max(design.symbols, key=len)] * design.pegs))
    guess = 84 + min(12 * max(0, characters - 5), 110)  # longer codes shrink to fit
    return Layout(
        range(1, design.rows + 2),  # the last row only says that the sheet is full
        {
            **{"secret": 36, "game": 84, "guess": guess, "hits": 58, "pseudo_hits": 70},
            **_numbered("peg", design.pegs, min(21 + 9 * design.symbol_length, 72)),
            **_numbered("key", design.pegs, 28),
            **{"skill": 52, "note": 544},
        },
    )


BREAKER = Layout(
    range(2, 14),  # under a row of headings
    {
        **{"label": 64, "panel": 132, "guess": 164, "hits": 140, "pseudo_hits": 54},
        **_numbered("key", PEG_COUNTS[-1], 20),
        **_numbered("peg", PEG_COUNTS[-1], 20),
        "note": 350,
    },
)

SCORER = Layout(
    range(1, 201),
    {
        **{"secret": 112, "label": 92, "guess": 112, "right_place": 88, "wrong_place": 104},
        **{"item_1": 64, "item_2": 64, "item_3": 180, "item_4": 174, "reason": 236},
    },
)
