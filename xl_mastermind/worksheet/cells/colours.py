"""The colours that a symbol can name, for reading codes and for drawing pegs."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence

from xl_mastermind.worksheet.cells.text import fold

COLOURS = {
    "RED": "#D62828",
    "GREEN": "#1B873F",
    "BLUE": "#1D5FD1",
    "YELLOW": "#FFD60A",
    "ORANGE": "#FB9A3C",
    "PURPLE": "#7E3FBF",
    "CYAN": "#6FDCEB",
    "PINK": "#F9A8D4",
    "BROWN": "#7C4A21",
    "BLACK": "#111111",
    "WHITE": "#F3F4F6",
    "GREY": "#9CA3AF",
    "GRAY": "#9CA3AF",
    "MAGENTA": "#D6249F",
    "VIOLET": "#B79CED",
}
# An initial stands for the first colour that has it. B is taken, so black is K and brown is N.
INITIALS = {name[0]: name for name in reversed(COLOURS)} | {"K": "BLACK", "N": "BROWN"}


def noun_for(symbols: Sequence[str]) -> str:
    """What a person would call one of these symbols."""

    def is_colour(symbol: str) -> bool:
        words = {symbol, *unicodedata.name(symbol[0], "").split()}  # such as LARGE RED CIRCLE
        return symbol in INITIALS or not words.isdisjoint(COLOURS)

    folded, are_single = [*map(fold, symbols)], max(map(len, symbols)) == 1
    if all(map(str.isdecimal, folded)):
        return "digit" if are_single else "number"
    if all(map(is_colour, folded)):
        return "colour"
    return "letter" if are_single and all(map(str.isalpha, folded)) else "symbol"
