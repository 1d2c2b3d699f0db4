"""Line up the three ranges of a history, whether its turns run down or across."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import repeat

from xl_mastermind.errors import InputError
from xl_mastermind.worksheet.cells.columns import is_one_code
from xl_mastermind.worksheet.cells.values import Cells, is_blank, rows_of, transposed, used_parts

MAX_FILLED = 10_200  # rows
FilledRow = tuple[int, Cells, Cells, Cells]  # its number, guess, hits and pseudo-hits


def filled_rows(*ranges: object) -> tuple[str, list[FilledRow]]:
    """Whether a turn is a "row" or a "column", and the filled ones. The scores show which."""
    guesses, hits, pseudo_hits = used_parts(*map(rows_of, ranges))
    unit = "column" if any(len(r) == 1 < len(r[0]) for r in (hits, pseudo_hits)) else "row"
    across = len(hits) == 1 < len(hits[0])
    counts = [transposed(rows) if len(rows) == 1 else rows for rows in (hits, pseudo_hits)]
    if _is_left_out(counts[0]) and _is_left_out(counts[1]):  # each cell may be a whole line
        is_one_row = len(guesses) == 1 and not is_one_code(transposed(guesses))
        guesses = transposed(guesses) if is_one_row else guesses
        counts[0] = [()] * len(guesses)
    turns = len(counts[0])
    if turns == 1:
        guesses = transposed(guesses) if len(guesses) > 1 and is_one_code(guesses) else guesses
    elif len(guesses[0]) == turns and (across or len(guesses) == 1):
        guesses = transposed(guesses)
    if len(guesses) != turns or not (_is_left_out(counts[1]) or len(counts[1]) == turns):
        raise InputError(
            "The guesses, the hits and the pseudo-hits differ in size. Use equal ranges."
        )
    rows = zip(guesses, counts[0], repeat(()) if _is_left_out(counts[1]) else counts[1])
    blank, filled = None, []
    for number, cells in enumerate(rows, 1):
        if cells == blank or all(is_blank(cell) for part in cells for cell in part):
            blank = cells  # so that a run of them is skipped quickly
            continue
        filled.append((number, *cells))
        if len(filled) > MAX_FILLED:
            fault = f"Over {MAX_FILLED:,} rows are filled. Use fewer rows."
            raise InputError(f"{unit.title()} {number}: {fault}")
    return unit, filled


def _is_left_out(rows: Sequence[Cells]) -> bool:
    return len(rows) <= 1 and all(is_blank(cell) for row in rows for cell in row)
