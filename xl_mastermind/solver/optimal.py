"""The guess that needs the fewest guesses in total, proved by branch and bound.

The total of a set of secrets is one guess for each, plus the totals of the parts that the best
guess leaves. Guesses are tried in the order of their bounds (bounds.py). A guess is dropped as
soon as its parts, some solved and the rest still bounded, add up to the best total so far. The
search ends when the next bound does.

Take the secrets 11, 22, 33 and 44. The guess 11 has the bound 4 + (1 + 2 + 2) = 9, and 12 has
4 + 3 + 3 = 10. So 11 comes first. Its one part, {22, 33, 44}, turns out to need 6, which makes 10.
No other bound is below that, so 10 is proved, and the tie goes to 11 as a possible secret.
"""

from __future__ import annotations

import math
import sys
from collections.abc import Iterator, Sequence

from xl_mastermind.solver.bounds import Bounds
from xl_mastermind.solver.space import Code, Space, count_bits
from xl_mastermind.solver.splitter import Splitter, possible_scores
from xl_mastermind.solver.symmetry import Symmetry

MOST_SECRETS = 2000
MOST_GUESSES = 120_000

_NEVER = sys.maxsize
# With fewer secrets, and fewer symbols never guessed, symmetry costs more than it saves.
_SYMMETRY_FROM, _SYMMETRY_FROM_UNGUESSED = 16, 5
_STEP = 1000  # the work of one operation on a set, in units of about a quarter of a nanosecond


class TooLarge(Exception):
    """The search has too many guesses to list, or has spent its work."""


class _Budget:
    """Apart from Search, so that Bounds can spend it without keeping a dead search in memory."""

    def __init__(self, work: float) -> None:
        self._left = work

    def spend(self, work: int) -> None:
        self._left -= work
        if self._left < 0:
            raise TooLarge


class Search:
    """One search. Sets of secrets are bits, and a total counts guesses over a whole set.

    Nothing is kept between searches, so whether the budget suffices never depends on the past.
    """

    def __init__(
        self, space: Space, secrets: Sequence[Code], past: Sequence[Code], budget: float = math.inf
    ) -> None:
        self._space, self._secrets, self._past = space, secrets, list(past)
        self._spend = _Budget(budget).spend
        alive = {symbol for secret in secrets for symbol in secret}
        # Later guesses tell fresh symbols apart, so here every live one counts as guessed.
        affordable = min(MOST_GUESSES, budget / (space.pegs * _STEP // 2))
        guesses = Symmetry(space, secrets, alive).distinct_guesses(int(affordable))
        if guesses is None:
            raise TooLarge
        self._spend(len(guesses) * space.pegs * _STEP // 2)
        self._scores = possible_scores(space)[:-1]
        self._splitter = Splitter(space, secrets)
        self._bounds = Bounds(space, secrets, guesses, self._spend)
        self._having = {symbol: self._splitter.having(symbol) for symbol in alive}
        self._splits: dict[Code, list[int]] = {}
        self._at_least: dict[int, int] = {}
        self._solved: set[int] = set()

    def best(self) -> tuple[int, Code]:
        """The least total and its guess. Ties go to a possible secret, and then to the first."""
        everyone, possible = self._splitter.everyone, set(self._secrets)
        best: tuple[int, bool, Code] = (_NEVER, False, ())
        for bound, guess in self._promising(everyone, self._past):
            if bound > best[0]:
                break
            tie_break = (guess not in possible, guess)
            limit = best[0] + (tie_break < best[1:])
            if bound < limit:
                best = min(
                    best, (self._total_after(everyone, guess, self._past, limit), *tie_break)
                )
        return best[0], best[2]

    def _total(self, secrets: int, past: list[Code], limit: int) -> int:
        """The least total if it is under the limit, and otherwise a bound that is not."""
        floor = self._look_ahead(secrets)
        if floor >= limit or secrets in self._solved:
            return floor
        best = limit
        for bound, guess in self._promising(secrets, past):
            if bound >= best or best == floor:
                break
            best = min(best, self._total_after(secrets, guess, past, best))
        self._at_least[secrets] = best
        if best < limit:
            self._solved.add(secrets)
        return best

    def _total_after(self, secrets: int, guess: Code, past: list[Code], limit: int) -> int:
        """The same for one first guess. Its parts' bounds are raised, the cheap way first."""
        parts = sorted(self._parts(secrets, guess), key=count_bits, reverse=True)
        if secrets in parts:
            return _NEVER
        floors = [self._at_least.get(p) or self._bounds.floor[count_bits(p)] for p in parts]
        total = count_bits(secrets) + sum(floors)
        for part, floor in zip(parts, floors):
            if total >= limit:
                return total
            total += self._look_ahead(part) - floor
        for part in parts:
            if total >= limit:
                return total
            others = total - self._look_ahead(part)
            total = others + self._total(part, [*past, guess], limit - others)
        return total

    def _look_ahead(self, secrets: int) -> int:
        """The best bound known for a set, which is at least that of its best first guess."""
        if secrets not in self._at_least:
            self._at_least[secrets] = self._easy_total(secrets) or self._bounds.least(
                indexes(secrets)
            )
        return self._at_least[secrets]

    def _easy_total(self, secrets: int) -> int | None:
        """The total where guessing a member leaves one pair at most, which nothing can beat."""
        size = count_bits(secrets)
        if size > len(self._scores) + 2:
            return None
        most = size - 1 if size <= 2 else 0
        for member in indexes(secrets):
            if most == size - 1:
                break
            most = max(most, len(self._parts(secrets, self._secrets[member])))
        if most < size - 2:
            return None
        self._solved.add(secrets)
        return 3 * size - 2 - most

    def _promising(self, secrets: int, past: list[Code]) -> Iterator[tuple[int, Code]]:
        """Each guess with a bound on its total, lowest first, leaving out equivalent ones."""
        bounded = self._bounds.by_guess(indexes(secrets))
        alive = {symbol for symbol, having in self._having.items() if having & secrets}
        self._spend(self._space.symbols * _STEP)
        many = count_bits(secrets) >= _SYMMETRY_FROM
        if not many and len(alive.difference(*past)) < _SYMMETRY_FROM_UNGUESSED:
            yield from bounded
            return
        symmetry = Symmetry(self._space, past, alive)
        seen: set[Code] = set()
        for bound, guess in bounded:
            self._spend(3 * _STEP)
            if guess not in seen and symmetry.is_earliest(guess):
                yield bound, guess
                if many and len(symmetry.shuffles) > 1:
                    self._spend(8 * _STEP * len(symmetry.shuffles))
                    seen.update(symmetry.equivalents(guess))

    def _parts(self, secrets: int, guess: Code) -> list[int]:
        """What each score but the win would leave."""
        if guess not in self._splits:
            self._spend(4 * len(self._scores) * _STEP)
            self._splits[guess] = [part for part in self._splitter.parts(guess)[:-1] if part]
        self._spend((len(self._splits[guess]) + 14) * _STEP)
        return [part for scoring in self._splits[guess] if (part := secrets & scoring)]


def indexes(bits: int) -> list[int]:
    found = []
    while bits:
        found.append(bits.bit_length() - 1)
        bits ^= 1 << found[-1]
    return found
