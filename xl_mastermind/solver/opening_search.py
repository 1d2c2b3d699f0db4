"""Find the stored moves: follow `best` through a whole board, and search where it cannot."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from heapq import nsmallest
from itertools import islice

from xl_mastermind.solver import greedy, openings
from xl_mastermind.solver.hints import proved_guess
from xl_mastermind.solver.optimal import Search
from xl_mastermind.solver.space import Code, Space, Turn, count_bits
from xl_mastermind.solver.splitter import Splitter

# For up to so many secrets: how many guesses to try in the position itself, and in later ones.
_WIDTHS = ((400, 40, 4), (1500, 16, 8), (4000, 8, 2), (10_000, 5, 1))
_EXACT_UP_TO = {True: 24, False: 100}  # by whether symbols repeat, which makes proofs far harder
_QUICK = 0.6  # of a cell's share of work; a move that needs more is stored


class _NarrowSearch(Search):
    """Tries only the most informative and most promising guesses, so its total may be beaten."""

    def _promising(self, secrets: int, past: list[Code]) -> Iterator[tuple[int, Code]]:
        size, bounded = count_bits(secrets), super()._promising(secrets, past)
        if size <= _EXACT_UP_TO[self._space.repeats]:
            return bounded
        first, later = next(widths for most, *widths in _WIDTHS if len(self._secrets) <= most)

        def badness(choice: tuple[int, Code]) -> int:
            return greedy.BADNESS["entropy"]([*map(count_bits, self._parts(secrets, choice[1]))])

        width = first if size == len(self._secrets) else later
        pool = list(islice(bounded, 2 * size))
        return iter(sorted({*nsmallest(width, pool, key=badness), *pool[: width // 2]}))


def moves_for(space: Space) -> dict[str, str]:
    moves: dict[str, str] = {}
    _follow(space, list(space.codes()), [], moves)
    return moves


def _follow(
    space: Space, secrets: Sequence[Code], turns: list[Turn], moves: dict[str, str]
) -> None:
    past = [guess for guess, _ in turns]
    if openings.look_up(space, turns, moves) or (
        turns and proved_guess(space, secrets, past, _QUICK)
    ):
        return
    guess = proved_guess(space, secrets, past)
    proved = bool(guess) or space in openings.PROVED_BOARDS
    guess = guess or (Search if proved else _NarrowSearch)(space, secrets, past).best()[1]
    moves.update([openings.entry(space, turns, openings.Move(guess, proved))])
    guess, _ = openings.look_up(space, turns, moves) or (guess, proved)  # perhaps its twin
    splitter = Splitter(space, secrets)
    for (hits, matches), part in zip(splitter.scores[:-1], splitter.parts(guess)):
        if left := [secret for index, secret in enumerate(secrets) if part >> index & 1]:
            _follow(space, left, [*turns, (guess, (hits, matches - hits))], moves)
