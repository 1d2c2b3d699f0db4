"""A board: its symbols, its number of pegs, and whether a symbol may repeat."""

from __future__ import annotations

from collections.abc import Iterable

from xl_mastermind.errors import InputError
from xl_mastermind.solver.position import MAX_PEGS, Position, checked_space
from xl_mastermind.solver.space import Code, Counts
from xl_mastermind.worksheet.cells.codes import Pegs, gap_between
from xl_mastermind.worksheet.cells.options import read_count, read_switch
from xl_mastermind.worksheet.cells.symbols import DIGITS, read_symbols
from xl_mastermind.worksheet.cells.text import fold
from xl_mastermind.worksheet.cells.values import ERROR_NUMBERS, require_room


class Board:
    def __init__(self, symbols: Pegs, pegs: int, repeats: bool) -> None:
        self.symbols, self.pegs, self.repeats = symbols, pegs, repeats
        self.folded, self.gap = [*map(fold, symbols)], gap_between(symbols)
        self.space = checked_space(self.folded, pegs, repeats)
        self._spelling = dict(zip(self.folded, symbols))
        if self.gap and pegs == 1:
            raise InputError("A one-peg board needs symbols of one character.")

    def after(self, turns: Iterable[tuple[Pegs, Counts]]) -> Position:
        return Position(turns, symbols=self.folded, pegs=self.pegs, repeats=self.repeats)

    def spelled(self, code: Code) -> str:
        """A code of symbols' numbers, as text."""
        return self.as_text([self.folded[peg] for peg in code])

    def as_text(self, code: Pegs) -> str:
        """The code as a person would type it, with the symbols spelled as they were given."""
        text = self.gap.join([self._spelling[peg] for peg in code])
        require_room(1, len(text))
        return " ".join(text) if text in ERROR_NUMBERS else text  # or #NULL! would be an error

    @property
    def longest_text(self) -> int:
        return self.pegs * (max(map(len, self.symbols)) + len(self.gap)) - len(self.gap)


def read_board(symbols: object, pegs: object, repeats: object, usual_pegs: int) -> Board:
    length = read_count(pegs, "pegs", 1, MAX_PEGS) or usual_pegs
    return Board(read_symbols(symbols) or DIGITS, length, read_switch(repeats, "repeats"))
