"""A game as the code breaker sees it: a board, and the guesses with their scores."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property, reduce
from itertools import islice
from operator import and_

from xl_mastermind.errors import InputError
from xl_mastermind.solver.hints import STRATEGIES, next_guess
from xl_mastermind.solver.space import Code, Space, Turn, count_bits, fitting

MAX_CODES = 10_000_000
MAX_PEGS = 23
MAX_SYMBOLS = 1000
MAX_TURNS = 200
LARGE_BOARD, MAX_TURNS_IF_LARGE = 100_000, 32


class Position:
    """What the history leaves open. A history is (guess, (hits, pseudo_hits)) pairs."""

    def __init__(
        self,
        history: Iterable[tuple[Sequence[str], tuple[int, int]]] = (),
        *,
        symbols: Sequence[str] = "0123456789",
        pegs: int = 4,
        repeats: bool = True,
    ) -> None:
        self._symbols = tuple(symbols)
        self._numbers = {symbol: number for number, symbol in enumerate(self._symbols)}
        if len(self._numbers) < len(self._symbols):
            raise InputError("A symbol is listed twice.")
        self._space = _checked(Space(len(self._symbols), pegs, repeats))
        most = MAX_TURNS_IF_LARGE if self._space.size > LARGE_BOARD else MAX_TURNS
        self._turns = [self._turn(guess, score) for guess, score in islice(history, most + 1)]
        if len(self._turns) > most:
            raise InputError(f"A history on this board has at most {most} guesses.")

    def remaining(self) -> int:
        """How many secrets still fit."""
        return count_bits(self._fits)

    def candidates(self, limit: int = 100) -> list[tuple[str, ...]]:
        """The first secrets that still fit, in the order of the symbols."""
        if not isinstance(limit, int) or limit < 1:
            raise InputError("The limit must be a whole number from 1.")
        codes = islice(self._space.members(self._fits), min(limit, self.remaining()))
        return [self._spelled(code) for code in codes]

    def hint(self, strategy: str = "knuth") -> tuple[str, ...] | None:
        """The best next guess, or None if nothing fits."""
        if strategy not in STRATEGIES:
            raise InputError(f"The strategy must be one of {', '.join(STRATEGIES)}.")
        if not self._fits:
            return None
        past = [guess for guess, _ in self._turns]
        return self._spelled(next_guess(self._space, self._fits, past, strategy))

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
    def _fits(self) -> int:
        return reduce(and_, self._each_fits, self._everyone)

    def _turn(self, guess: Sequence[str], score: tuple[int, int]) -> Turn:
        pegs = self._space.pegs
        if len(guess) != pegs:
            raise InputError(f"A guess has {len(guess)} pegs, but the board has {pegs}.")
        for peg in guess:
            if peg not in self._numbers:
                raise InputError(f"A guess has {peg!r}, which is not one of the symbols.")
        if len(score) != 2 or not all(type(n) is int and 0 <= n <= pegs for n in score):
            raise InputError(f"A score must be two whole numbers from 0 to {pegs}.")
        return tuple(self._numbers[peg] for peg in guess), (score[0], score[1])

    def _spelled(self, code: Code) -> tuple[str, ...]:
        return tuple([self._symbols[number] for number in code])


def _checked(space: Space) -> Space:
    if not 1 <= space.symbols <= MAX_SYMBOLS:
        raise InputError(f"A board has from 1 to {MAX_SYMBOLS:,} symbols.")
    if type(space.pegs) is not int or not 1 <= space.pegs <= MAX_PEGS:
        raise InputError(f"A board has from 1 to {MAX_PEGS} pegs.")
    if not space.repeats and space.pegs > space.symbols:
        raise InputError("Without repeats, a board needs as many symbols as pegs.")
    if space.size > MAX_CODES:
        raise InputError(f"A board has at most {MAX_CODES:,} codes.")
    return space
