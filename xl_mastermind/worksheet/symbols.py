"""Read the symbols of a board: a code, a row, a column, or a span such as 1-6."""

from __future__ import annotations

import re

from xl_mastermind.errors import InputError
from xl_mastermind.worksheet.codes import Pegs, pegs_of, read_as_typed
from xl_mastermind.worksheet.text import DASHES, fold, narrow, split_pegs
from xl_mastermind.worksheet.values import is_blank, rows_of, used_parts

DIGITS = "0123456789"

_TO = rf"\s*(?:[{DASHES}…]|\.\.\.?|\sto\s)\s*"
_SPAN = re.compile(rf"(\d{{1,3}}){_TO}(\d{{1,3}})|([^\W\d_]){_TO}([^\W\d_])", re.IGNORECASE)
_LONGEST_SPANS = 60  # characters


def read_symbols(symbols: object) -> Pegs:
    """The symbols as they were spelled, or none for a blank."""
    (rows,) = used_parts(rows_of(symbols))
    if len(rows) > 1 and any(len(row) > 1 for row in rows):
        raise InputError("The symbols are in a block. Give them in one cell, row or column.")
    cells = [cell for row in rows for cell in row if not is_blank(cell)]
    spanned = _spanned(cells[0]) if len(cells) == 1 and isinstance(cells[0], str) else None
    typed = spanned or pegs_of(read_as_typed(cells, "list of symbols"))
    if len(typed) == 1 and fold(typed[0]).isdecimal():
        raise InputError(
            f"The symbols are just {typed[0]}, and a count does not say where they start. "
            "List them, or give a span such as 1-6 or 0-5."
        )
    if any(split_pegs(f"{symbol} {symbol}") != [symbol, symbol] for symbol in typed):
        raise InputError("A symbol cannot hold a separator. Write it as one word.")
    return typed


def _spanned(text: str) -> list[str] | None:
    """The symbols of 1-6, or of 0-9A-F. None if the text is anything but spans."""
    text = narrow(text[: _LONGEST_SPANS + 1])
    if len(text) > _LONGEST_SPANS or _SPAN.sub("", text).strip(" ,;[]()\u00a0\t\r\n"):
        return None
    symbols = []
    for low, high, first, last in _SPAN.findall(text):
        if low and int(low) > int(high) + 1:
            raise InputError(f"The symbols {low}-{high} run backwards. Write {high}-{low}.")
        span = [str(n) for n in range(int(low), int(high) + 1)] if low else _letters(first, last)
        if not span:  # such as R-G, which is two symbols
            return None
        symbols += span
    return symbols


def _letters(first: str, last: str) -> list[str]:
    last = (last.lower() if first.islower() else last.upper())[0]
    if ord(last) - ord(first) > 50:  # not of one alphabet
        return []
    letters = [chr(point) for point in range(ord(first), ord(last) + 1) if chr(point).isalpha()]
    return list({fold(letter): letter for letter in letters}.values())
