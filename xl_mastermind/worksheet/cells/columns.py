"""Decide whether a column is one code, with a peg in each cell, or a list of codes."""

from __future__ import annotations

from collections.abc import Sequence

from xl_mastermind.worksheet.cells.codes import (
    LONGEST_CODE,
    PADDED_SECRET,
    WORD,
    Digits,
    Pegs,
    is_code,
    read_code,
)
from xl_mastermind.worksheet.cells.colours import COLOURS, INITIALS
from xl_mastermind.worksheet.cells.text import fold, pieces, width
from xl_mastermind.worksheet.cells.values import Cells, error_in, is_blank, transposed, whole_number


def codes_as_rows(
    secrets: Sequence[Cells], guesses: Sequence[Cells]
) -> tuple[Sequence[Cells], Sequence[Cells]]:
    """Both arguments, with a column that is one code turned into a row."""
    if len(secrets) == len(guesses) > 1 and is_one_code(secrets) and is_one_code(guesses):
        return transposed(secrets), transposed(guesses)
    if _is_one_code_for(secrets, guesses):
        return transposed(secrets), guesses
    return secrets, transposed(guesses) if _is_one_code_for(guesses, secrets) else guesses


def is_one_code(rows: Sequence[Cells], widest: int = 1) -> bool:
    """Whether this is a column with some pegs, none wider than this, and nothing else."""
    pegs = _pegs_down(rows)
    return bool(pegs) and all(width(peg) <= widest or peg in COLOURS for peg in pegs)


def _is_one_code_for(rows: Sequence[Cells], others: Sequence[Cells]) -> bool:
    """Whether the column is one code of the length and kind that the other argument holds."""
    if len(rows) == 1 or not (pegs := _pegs_down(rows)):
        return False
    codes = list(filter(is_code, (read_code(row, "code") for row in others[:LONGEST_CODE])))
    if len(others) > 1:  # single characters, against a list of whole codes
        lengths = [len(code) for code in codes]
        return max(map(width, pegs)) == 1 and lengths.count(len(pegs)) > lengths.count(1)
    for code in codes:
        lost_zeros = isinstance(code, Digits) and 1 < len(code) < len(rows) <= PADDED_SECRET
        widest = max(map(width, code))
        in_words = widest >= WORD and not any(peg.isdecimal() for peg in code)
        if in_words and _could_be_initials(pegs, code):
            return False
        if not in_words and all(p.isalpha() and WORD <= len(p) == len(code) for p in pegs):
            return False  # GREEN is a code for BLACK, with a letter for each peg
        fits = is_one_code(rows, LONGEST_CODE if in_words else widest)
        return fits and (len(code) == len(rows) or lost_zeros)
    return False


def _could_be_initials(cells: list[str], code: Pegs) -> bool:
    """Whether a code in colours faces guesses in their initials: red green blue pink, and RGBP."""
    letters = {*INITIALS, *(peg[0] for peg in code)}
    guesses = [c for c in cells if len(c) == len(code) and c not in {*code, *COLOURS}]
    return 2 * sum(peg in COLOURS for peg in code) > len(code) and any(
        map(letters.issuperset, guesses)
    )


def _pegs_down(rows: Sequence[Cells]) -> list[str]:
    """The filled cells of a column, if each is one number or one word. Otherwise none."""
    if len(rows) > LONGEST_CODE or any(len(row) != 1 for row in rows):
        return []
    pegs = []
    for cell in (cell for (cell,) in rows if not is_blank(cell) and not error_in([cell])):
        found = pieces(cell) if isinstance(cell, str) else [str(whole_number(cell))]
        if len(found) != 1 or not (isinstance(cell, str) or found[0].isdecimal()):
            return []
        pegs.append(found[0] if found[0].isdecimal() else fold(found[0]))
    return pegs
