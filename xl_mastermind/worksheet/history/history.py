"""Read a board and its scored guesses from cells, and write codes back as text."""

from __future__ import annotations

from xl_mastermind.errors import InputError
from xl_mastermind.solver.position import MAX_PEGS, Position
from xl_mastermind.solver.space import Clue
from xl_mastermind.worksheet.cells.codes import Digits
from xl_mastermind.worksheet.cells.options import read_count, read_switch
from xl_mastermind.worksheet.cells.symbols import DIGITS, read_symbols
from xl_mastermind.worksheet.cells.text import fold
from xl_mastermind.worksheet.history.board import Board
from xl_mastermind.worksheet.history.turns import Turns

USUAL_PEGS, LOCK_PEGS = 4, 3
_CLUES_OF_A_LOCK = 4


class History:
    """The six arguments that the code-breaking functions share."""

    def __init__(
        self,
        guesses: object,
        hits: object,
        pseudo_hits: object = None,
        symbols: object = None,
        pegs: object = None,
        repeats: object = None,
    ) -> None:
        self._symbols = read_symbols(symbols) or DIGITS
        self.turns = Turns(guesses, hits, pseudo_hits, set(map(fold, self._symbols)))
        given = read_count(pegs, "pegs", 1, MAX_PEGS)
        self._repeats = read_switch(repeats, "repeats")
        self.lengths_that_fit: list[int] | None = None  # of 3 and 4, where pegs had to be guessed
        self.board = Board(self._symbols, given or self._likeliest_pegs(), self._repeats)
        self.position = self._position(self.board.pegs)

    def guess(self, turn: int) -> str:
        """The guess of a scored turn, as text."""
        code = self.turns.scored[turn].guess
        return self.board.as_text(code.zfill(self.board.pegs) if isinstance(code, Digits) else code)

    def clue(self, turn: int) -> Clue:
        """The counts of a scored turn."""
        return self.turns.scored[turn].score.clue(self.board.pegs)

    def _position(self, pegs: int) -> Position:
        board, history = Board(self._symbols, pegs, self._repeats), []
        for number, guess, score in self.turns.scored:
            with self.turns.naming_row(number):
                code = guess.zfill(pegs) if isinstance(guess, Digits) else guess
                history.append((code, score.clue(pegs)))
                board.opening.checked_turn(*history[-1])
        return board.after(history)

    def _likeliest_pegs(self) -> int:
        """The length of the longest guess, unless numbers lost a zero or have a digit too many."""
        rows = self.turns.scored
        longest = max((len(row.guess) for row in rows), default=USUAL_PEGS)
        long_rows = [row for row in rows if len(row.guess) == longest]
        if not all(isinstance(row.guess, Digits) for row in long_rows):
            return longest
        if longest > USUAL_PEGS and 2 * len(long_rows) < len(rows):
            with self.turns.naming_row(long_rows[0].number):
                raise InputError(
                    f"The guess has {longest} digits, but most have fewer. "
                    "Correct the guess, or set the pegs argument."
                )
        if longest >= USUAL_PEGS or not all(isinstance(row.guess, Digits) for row in rows):
            return longest
        return LOCK_PEGS if self._is_a_lock() else USUAL_PEGS

    def _is_a_lock(self) -> bool:
        """Whether numbers under 1000 are clues to three digits, rather than four that lost a 0."""
        three, four = (self._fitting(pegs) for pegs in (LOCK_PEGS, USUAL_PEGS))
        self.lengths_that_fit = [n for n, fit in ((LOCK_PEGS, three), (USUAL_PEGS, four)) if fit]
        solved = three == 1 and len(self.turns.scored) >= _CLUES_OF_A_LOCK
        return solved or bool(three and not four) or (four is None and three is not None)

    def _fitting(self, pegs: int) -> int | None:
        try:
            return self._position(pegs).remaining()
        except InputError:  # such as a lost zero on a board that has no 0
            return None
