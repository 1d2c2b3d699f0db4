"""Tell a column that is one code, a peg a cell, from a column of codes."""

from __future__ import annotations

from collections.abc import Sequence

from xl_mastermind.worksheet.codes import (
    LONGEST_CODE,
    PADDED_SECRET,
    WORD,
    Digits,
    is_code,
    read_code,
)
from xl_mastermind.worksheet.text import fold, pieces, width
from xl_mastermind.worksheet.values import Row, error_in, is_blank, transposed, whole_number

# Other words could as well be codes of letters, unless they face a code that is in words.
_COLOURS = frozenset(
    "RED GREEN BLUE YELLOW ORANGE PURPLE CYAN PINK BROWN BLACK WHITE GREY GRAY VIOLET".split()  # noqa: SIM905
)


def upright_codes_laid_flat(
    secrets: Sequence[Row], guesses: Sequence[Row]
) -> tuple[Sequence[Row], Sequence[Row]]:
    """Both arguments, with a column that is one code turned into a row."""
    if len(secrets) == 1:
        return secrets, transposed(guesses) if _matches(guesses, secrets[0]) else guesses
    if len(guesses) == 1:
        return transposed(secrets) if _matches(secrets, guesses[0]) else secrets, guesses
    if len(secrets) == len(guesses) and is_one_code(secrets) and is_one_code(guesses):
        return transposed(secrets), transposed(guesses)
    return secrets, guesses


def is_one_code(rows: Sequence[Row], widest: int = 1) -> bool:
    """Whether this is a column with some pegs, none wider than this, and nothing else."""
    if len(rows) > LONGEST_CODE or any(len(row) != 1 for row in rows):
        return False
    filled = [cell for (cell,) in rows if not is_blank(cell) and not error_in([cell])]
    return bool(filled) and all(_is_peg(cell, widest) for cell in filled)


def _matches(rows: Sequence[Row], other: Row) -> bool:
    """Whether the column is one code of the other's length and kind."""
    code = read_code(other, "code")
    if not is_code(code):
        return False
    lost_zeros = isinstance(code, Digits) and 1 < len(code) < len(rows) <= PADDED_SECRET
    widest = max(map(width, code))
    in_words = widest >= WORD and not any(peg.isdecimal() for peg in code)
    return (len(code) == len(rows) or lost_zeros) and is_one_code(
        rows, LONGEST_CODE if in_words else widest
    )


def _is_peg(cell: object, widest: int) -> bool:
    if not isinstance(cell, str):
        number = whole_number(cell)
        return number is not None and len(str(number)) <= widest
    found = pieces(cell)
    return len(found) == 1 and (width(found[0]) <= widest or fold(found[0]) in _COLOURS)
