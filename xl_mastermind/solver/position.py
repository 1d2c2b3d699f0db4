"""A game as the code breaker sees it: a board, and the guesses with their scores."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property, reduce
from itertools import islice
from operator import and_
from typing import NamedTuple

from xl_mastermind.errors import InputError
from xl_mastermind.scoring import count_matches
from xl_mastermind.solver.hints import STRATEGIES, next_guess
from xl_mastermind.solver.review import judge
from xl_mastermind.solver.space import (
    Counts,
    Space,
    Turn,
    count_bits,
    fitting,
    symbols_by_place,
)
from xl_mastermind.solver.steps import Deduction, Step

MAX_CODES = 12_000_000  # five letters of A-Z are 11,881,376
MAX_PEGS = 23
MAX_SYMBOLS = 1000
MAX_TURNS = 200
MAX_CANDIDATES = 100_000
LARGE_BOARD, MAX_TURNS_IF_LARGE = 100_000, 32


class Review(NamedTuple):
    """A guess, judged against the secrets that fitted before it. An average is of secrets left."""

    average: float
    least_average: float
    best_guess: tuple[str, ...]
    could_win: bool
    fitted: int
    ruled_out_by: int | None  # the index of the first turn that it contradicts


class Position:
    """What the history leaves open. A history is (guess, (hits, pseudo_hits)) pairs.

    A count may be None, for unknown. With no pseudo-hits in any turn, it is a game of hits only.
    """

    def __init__(
        self,
        history: Iterable[tuple[Sequence[str], Counts]] = (),
        *,
        symbols: Sequence[str] = "0123456789",
        pegs: int = 4,
        repeats: bool = True,
    ) -> None:
        self._symbols = tuple(symbols)
        self._numbers = {symbol: number for number, symbol in enumerate(self._symbols)}
        self._space = checked_space(self._symbols, pegs, repeats)
        if self._space.size > MAX_CODES:
            raise InputError(f"A board has at most {MAX_CODES:,} codes. Use fewer pegs or symbols.")
        most = MAX_TURNS_IF_LARGE if self._space.size > LARGE_BOARD else MAX_TURNS
        self._turns = [
            self.checked_turn(guess, score) for guess, score in islice(history, most + 1)
        ]
        if len(self._turns) > most:
            raise InputError(f"A history on this board has at most {most} guesses. Use fewer.")
        self.hits_only = bool(self._turns) and all(score[1] is None for _, score in self._turns)
        self._space = self._space._replace(hits_only=self.hits_only)

    def remaining(self) -> int:
        """How many secrets still fit."""
        return count_bits(self._fits)

    def candidates(self, limit: int | None = None) -> list[tuple[str, ...]]:
        """The secrets that still fit, or the first few of them, in the order of the symbols."""
        if limit is None and self.remaining() > MAX_CANDIDATES:
            raise InputError(f"Over {MAX_CANDIDATES:,} codes fit. Give a limit.")
        if limit is not None and (not isinstance(limit, int) or limit < 1):
            raise InputError("The limit must be a whole number from 1.")
        codes = islice(self._space.members(self._fits), min(limit or MAX_CODES, self.remaining()))
        return [self._spelled(code) for code in codes]

    def hint(self, strategy: str = "knuth") -> tuple[str, ...] | None:
        """The best next guess, or None if nothing fits."""
        if strategy not in STRATEGIES:
            raise InputError(f"The strategy must be one of {', '.join(STRATEGIES)}.")
        if not self._fits:
            return None
        return self._spelled(next_guess(self._space, tuple(self._turns), strategy))

    def play(self, secret: Sequence[str], strategy: str) -> list[tuple[str, ...]]:
        """The hints from here on, each with the score that this secret gives it, up to the win."""
        code, turns = self.checked_turn(secret, (0, 0))[0], tuple(self._turns)
        if self._space.size > LARGE_BOARD or not _has(self._fits, self._space.bit_of(code)):
            raise InputError(f"The secret must be one of at most {LARGE_BOARD:,} codes that fit.")
        while not turns or turns[-1][0] != code:
            guess = next_guess(self._space, turns, strategy)
            turns += ((guess, count_matches(code, guess)),)
        return [self._spelled(guess) for guess, _ in turns[len(self._turns) :]]

    def possible(self) -> list[tuple[str, ...]]:
        """For each place, the symbols that some fitting secret has there."""
        return [self._spelled(symbols) for symbols in symbols_by_place(self._space, self._fits)]

    def review(self) -> Review | None:
        """How good the last guess was, or None if there is none or nothing fitted before it."""
        before = self._fitted_before
        if not self._turns or not before:
            return None
        *earlier, (guess, _) = self._turns
        average, least_average, best_guess = judge(self._space, tuple(earlier), guess)
        index = self._space.bit_of(guess)  # None for a guess with repeats, on a board without
        against = [n for n, fits in enumerate(self._each_fits[:-1]) if not _has(fits, index)]
        return Review(
            average=average,
            least_average=least_average,
            best_guess=self._spelled(best_guess),
            could_win=_has(before, index),
            fitted=count_bits(before),
            ruled_out_by=against[0] if against and index is not None else None,
        )

    def steps(self) -> list[Step]:
        """How a person would deduce what the history tells. Empty if nothing fits."""
        return self.deduction().steps()

    def deduction(self) -> Deduction:
        return Deduction(self._space, self._symbols, self._turns)

    def suspects(self) -> list[int]:
        """If nothing fits: the index of each turn without which something would."""
        misses_none, misses_one = self._everyone, 0
        for fits in self._each_fits:
            misses_none, misses_one = misses_none & fits, misses_one & fits | misses_none & ~fits
        if misses_none:
            return []
        return [index for index, fits in enumerate(self._each_fits) if misses_one & ~fits]

    def impossible(self) -> list[int]:
        """The index of each turn whose score no secret at all gives its guess."""
        return [index for index, fits in enumerate(self._each_fits) if not fits]

    @property
    def _everyone(self) -> int:
        return (1 << self._space.size) - 1

    @cached_property
    def _each_fits(self) -> list[int]:
        return [fitting(self._space, turn) for turn in self._turns]

    @cached_property
    def _fitted_before(self) -> int:
        return reduce(and_, self._each_fits[:-1], self._everyone)

    @cached_property
    def _fits(self) -> int:
        return reduce(and_, self._each_fits, self._everyone)

    def checked_turn(self, guess: Sequence[str], score: Counts) -> Turn:
        pegs = self._space.pegs
        for peg in guess:
            if peg not in self._numbers:
                fault = f"The guess has {peg!r:.30}, which is not one of the symbols."
                raise InputError(f"{fault} Correct the guess.")
        if len(guess) != pegs:
            fault = f"The guess has {len(guess)} pegs, but the board has {pegs}."
            raise InputError(f"{fault} Correct the guess.")
        known = [count for count in score if count is not None]
        if len(score) != 2 or not all(type(n) is int and 0 <= n <= pegs for n in known):
            raise InputError(f"A score must be two whole numbers from 0 to {pegs}. Correct it.")
        return tuple(self._numbers[peg] for peg in guess), (score[0], score[1])

    def _spelled(self, code: Iterable[int]) -> tuple[str, ...]:
        return tuple([self._symbols[number] for number in code])


def _has(codes: int, index: int | None) -> bool:
    return index is not None and bool(codes >> index & 1)


def checked_space(symbols: Sequence[str], pegs: int, repeats: bool) -> Space:
    if len(set(symbols)) < len(symbols):
        raise InputError("A symbol is listed twice. List each once.")
    if not 1 <= len(symbols) <= MAX_SYMBOLS:
        raise InputError(f"A board has from 1 to {MAX_SYMBOLS:,} symbols.")
    if type(pegs) is not int or not 1 <= pegs <= MAX_PEGS:
        raise InputError(f"A board has from 1 to {MAX_PEGS} pegs.")
    if not repeats and pegs > len(symbols):
        raise InputError("Without repeats, a board needs as many symbols as pegs.")
    return Space(len(symbols), pegs, repeats)
