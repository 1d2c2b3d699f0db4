"""Read the symbols of a board: a code, a row, a column, or a span such as 1-6."""

from __future__ import annotations

import re
import string

from xl_mastermind.errors import InputError
from xl_mastermind.worksheet.cells.codes import LONGEST_CODE, Pegs, pegs_of, read_as_typed
from xl_mastermind.worksheet.cells.text import DASHES, fold, narrow, split_pegs
from xl_mastermind.worksheet.cells.values import is_blank, rows_of, used_parts

DIGITS = "0123456789"

_TO = rf"\s*(?:[{DASHES}…]|\.\.\.?|\sto\s)\s*"
_SPAN = rf"(\d{{1,3}}){_TO}(\d{{1,3}})(?!\d)|([^\W\d_]){_TO}([^\W\d_])"
# Spans may run together, and have single symbols after them: 0-9A-F, or 1-9,0, or 0-9XY.
_LIST_ITEM = re.compile(
    rf"[\s,;(\[]*(?:{_SPAN}|([^\s,;()\[\]{re.escape(DASHES)}….]+))[\s,;)\]]*", re.IGNORECASE
)
_LONGEST_SPANS = 60  # characters


def read_symbols(symbols: object) -> Pegs:
    """The symbols as they were spelled, or none for a blank."""
    (rows,) = used_parts(rows_of(symbols))
    if len(rows) > 1 and any(len(row) > 1 for row in rows):
        raise InputError("The symbols are in a block. Give them in one cell, row or column.")
    cells = [cell for row in rows for cell in row if not is_blank(cell)]
    text = narrow(cells[0][:LONGEST_CODE]) if len(cells) == 1 and isinstance(cells[0], str) else ""
    spanned = _spanned(text)
    if not spanned and re.search(r"\.\.|…", text):
        raise InputError("The symbols have dots in them. List them all, or give a span like 1-6.")
    typed = spanned or pegs_of(read_as_typed(cells, "list of symbols"))
    if len(typed) == 1 and fold(typed[0]).isdecimal():
        raise InputError(
            f"The symbols are given as just {typed[0]}, which does not say where they start. "
            "List them, or give a span such as 1-6 or 0-5."
        )
    # In =+-@ the dash is meant as a symbol. In #-?-~ it stands between the symbols.
    is_signs = set(text) <= set(string.punctuation + " ") and re.search("[-./:|]", text)
    if is_signs and not re.fullmatch(r"\W?\S( ?[-./:|] ?)\S(\1\S)+\W?", text):
        raise InputError("The symbols cannot include - . / : or |, which separate pegs.")
    if any(split_pegs(f"{symbol} {symbol}") != [symbol, symbol] for symbol in typed):
        raise InputError("A symbol cannot contain a space or a separator. Write it as one word.")
    return typed


def _spanned(text: str) -> list[str] | None:
    """The symbols of a list that has spans in it. None for any other text."""
    symbols: list[str] = []
    items = list(_LIST_ITEM.finditer(text[:_LONGEST_SPANS]))
    if "".join(item[0] for item in items) != text:
        return None
    for item in items:
        low, high, first, last, other = item.groups()
        if low and int(low) > int(high) + 1:
            raise InputError(f"The symbols {low}-{high} run backwards. Write {high}-{low}.")
        if other:
            found = split_pegs(other) if text[: item.start(5)][-1:].isalnum() else [other]
        else:
            found = (
                [str(n) for n in range(int(low), int(high) + 1)] if low else _letters(first, last)
            )
        if not found:  # such as R-G, which is two symbols
            return None
        symbols += found
    return None if all(item[5] for item in items) else symbols


def _letters(first: str, last: str) -> list[str]:
    last = (last.lower() if first.islower() else last.upper())[0]
    if ord(last) - ord(first) > 50:  # not of one alphabet
        return []
    letters = [chr(point) for point in range(ord(first), ord(last) + 1) if chr(point).isalpha()]
    return list({fold(letter): letter for letter in letters}.values())
