"""Read a board and its scored guesses from cells, and write codes back as text."""

from __future__ import annotations

from collections.abc import Sequence

from xl_mastermind.errors import InputError
from xl_mastermind.solver.position import MAX_PEGS, MAX_TURNS, Position
from xl_mastermind.worksheet.codes import (
    Digits,
    Pegs,
    gap_between,
    pegs_of,
    read_as_typed,
    read_code,
)
from xl_mastermind.worksheet.options import read_count, read_switch
from xl_mastermind.worksheet.text import fold, split_pegs
from xl_mastermind.worksheet.values import (
    ERROR_NUMBERS,
    ErrorInCell,
    Row,
    error_in,
    is_blank,
    rows_of,
    used_parts,
)

_USUAL_PEGS = 4


class History:
    """The six arguments that the code-breaking functions share."""

    def __init__(
        self,
        guesses: object,
        hits: object,
        pseudo_hits: object,
        symbols: object,
        pegs: object,
        repeats: object,
    ) -> None:
        scored = _scored_rows(guesses, hits, pseudo_hits)
        codes = [pegs_of(read_code(guess, "guess")) for guess, _, _ in scored.values()]
        length = read_count(pegs, "pegs", 1, MAX_PEGS) or _longest(codes)
        turns = [
            (code.zfill(length) if type(code) is Digits else code, (_count(right), _count(wrong)))
            for code, (_, right, wrong) in zip(codes, scored.values())
        ]
        typed = _read_symbols(symbols)
        folded = [fold(symbol) for symbol in typed]
        self.row_numbers = list(scored)
        self.position = Position(
            turns, symbols=folded, pegs=length, repeats=read_switch(repeats, "repeats")
        )
        self._spelling = dict(zip(folded, typed))
        self._gap = gap_between(typed)
        if self._gap and length == 1:
            raise InputError("A one-peg board needs symbols of one character.")

    def as_text(self, code: Pegs) -> str:
        """The code as a person would type it, with the symbols spelled as they were given."""
        text = self._gap.join([self._spelling[peg] for peg in code])
        return " ".join(text) if text in ERROR_NUMBERS else text  # or a host would make it one


def _scored_rows(*ranges: object) -> dict[int, tuple[Row, Row, Row]]:
    """The rows that have a guess and both counts, by their number within the ranges."""
    guesses, hits, pseudo_hits = used_parts(*map(rows_of, ranges))
    if not len(guesses) == len(hits) == len(pseudo_hits):
        raise InputError("The guesses, the hits and the pseudo-hits must be equally many rows.")
    scored: dict[int, tuple[Row, Row, Row]] = {}
    skipped = None
    for number, row in enumerate(zip(guesses, hits, pseudo_hits), 1):
        if row == skipped:  # long blank stretches go by quickly
            continue
        if len(row[1]) > 1 or len(row[2]) > 1:
            raise InputError("The hits and the pseudo-hits must be one column each.")
        error = error_in([*row[0], *row[1], *row[2]])
        if error:
            raise ErrorInCell(error)
        if any(all(map(is_blank, cells)) for cells in row):
            skipped = row
        elif len(scored) == MAX_TURNS:
            raise InputError(f"A history has at most {MAX_TURNS} guesses.")
        else:
            scored[number] = row
    return scored


def _count(cells: Row) -> int:
    return read_count(cells, "a score", 0, MAX_PEGS) or 0


def _longest(codes: Sequence[Pegs]) -> int:
    """The longest guess. Numbers may all have lost a zero, so they count as at least four."""
    least = _USUAL_PEGS if all(type(code) is Digits for code in codes) else 1
    return max([least, *map(len, codes)])


def _read_symbols(symbols: object) -> Pegs:
    rows = rows_of(symbols)
    if len(rows) > 1:
        raise InputError("Give the symbols in one cell, or in one row.")
    typed = pegs_of(read_as_typed(rows[0], "list of symbols")) or "0123456789"
    if any(split_pegs(f"{symbol} {symbol}") != [symbol, symbol] for symbol in typed):
        raise InputError("A symbol cannot hold a separator: no code could be written with it.")
    return typed
