"""Read a board and its scored guesses from cells, and write codes back as text."""

from __future__ import annotations

from contextlib import suppress

from xl_mastermind.errors import InputError
from xl_mastermind.solver.position import MAX_PEGS, Position
from xl_mastermind.solver.space import Counts
from xl_mastermind.worksheet.cells.codes import Digits, Pegs
from xl_mastermind.worksheet.cells.options import read_count, read_switch
from xl_mastermind.worksheet.cells.symbols import DIGITS, read_symbols
from xl_mastermind.worksheet.cells.text import fold
from xl_mastermind.worksheet.clues.lines import USUAL_PEGS
from xl_mastermind.worksheet.history.board import Board
from xl_mastermind.worksheet.history.turns import Turns

LOCK_PEGS, _CLUES_OF_A_LOCK = 3, 4
_GIVE_SYMBOLS = " If the game is not in digits, set the symbols argument."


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
        listed = read_symbols(symbols)
        self._symbols, self._advice = listed or DIGITS, "" if listed else _GIVE_SYMBOLS
        given, folded = read_count(pegs, "pegs", 1, MAX_PEGS), [*map(fold, self._symbols)]
        self._repeats = read_switch(repeats, "repeats")
        self.turns = Turns((guesses, hits, pseudo_hits), folded, given, self._advice)
        length = given or self._pegs_shown(has_zero="0" in folded)
        self.board = Board(self._symbols, length, self._repeats)
        self.position = self._position(self.board)

    def code(self, turn: int) -> Pegs:
        """The guess of a scored turn, with any lost zeros."""
        return _with_zeros(self.turns.scored[turn].guess, self.board)

    def guess(self, turn: int) -> str:
        return self.board.as_text(self.code(turn))

    def score(self, turn: int) -> Counts:
        """The counts of a scored turn."""
        return self.turns.scored[turn].score.counts(self.board.pegs)

    def _position(self, board: Board) -> Position:
        history, opening = [], board.after([])
        for number, _, _, guess, score, *_ in self.turns.scored:
            try:
                history.append((_with_zeros(guess, board), score.counts(board.pegs)))
                opening.checked_turn(*history[-1])
            except InputError as fault:
                advice = "" if set(guess) <= set(DIGITS) else self._advice
                raise self.turns.refusal(number, f"{fault}{advice}") from None
        return board.after(history)

    def _pegs_shown(self, has_zero: bool) -> int:
        """The length of the longest guess, unless it is a number that leaves room for doubt."""
        rows = self.turns.scored
        if not rows:
            return USUAL_PEGS
        number, _, _, longest, *_ = max(rows, key=lambda row: len(row.guess))
        as_long = [row.guess for row in rows if len(row.guess) == len(longest)]
        if not all(isinstance(guess, Digits) for guess in as_long):
            return len(longest)
        if len(longest) > USUAL_PEGS and 2 * len(as_long) < len(rows):
            fault = f"The guess has {len(longest)} digits, but most have fewer."
            raise self.turns.refusal(number, f"{fault} Correct it, or set the pegs argument.")
        if len(longest) >= USUAL_PEGS or not has_zero:
            return len(longest)
        with suppress(InputError):  # such as a score of 4
            lock = self._position(Board(self._symbols, LOCK_PEGS, self._repeats))
            if len(rows) >= _CLUES_OF_A_LOCK and lock.remaining() == 1:  # this is no coincidence
                return LOCK_PEGS
        raise InputError(
            f"Give pegs: {len(longest)} if {longest} is the whole guess, "
            f"or {USUAL_PEGS} if it was {longest:0>{USUAL_PEGS}}."
        )


def _with_zeros(guess: Pegs, board: Board) -> Pegs:
    return guess.zfill(board.pegs) if isinstance(guess, Digits) else guess
