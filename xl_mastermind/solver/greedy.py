"""The strategies that look one guess ahead, and judge it by the sizes of the parts it leaves."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache

from xl_mastermind.solver.space import Code, Space, count_bits
from xl_mastermind.solver.splitter import Splitter, Tally, plus_one

Cost = Callable[[list[int]], int]


@lru_cache(maxsize=1 << 15)
def _log(number: int) -> int:
    """A fixed-point logarithm that is summed over prime factors, so that ties are exact."""
    for factor in range(2, math.isqrt(number) + 1):
        if number % factor == 0:
            return _log(factor) + _log(number // factor)
    return round(math.log(number) * 2**44)


# Lower is better. For each, evening out two parts never makes things worse.
COSTS: dict[str, Cost] = {
    "knuth": max,
    "parts": lambda sizes: sizes.count(0) - len(sizes),
    "entropy": lambda sizes: sum([size * _log(size) for size in sizes if size > 1]),
}


def best_guess(space: Space, secrets: Sequence[Code], guesses: Sequence[Code], cost: Cost) -> Code:
    """The guess of least cost. Ties go to a possible secret, and then to the first."""
    splitter = Splitter(space, secrets)
    possible = set(secrets)
    pegs, scores = space.pegs, splitter.scores

    @lru_cache(maxsize=2**28 // (pegs * (len(secrets) + 1024)))  # about 32 MB
    def hits_of(start: Code) -> Tally:
        if not start:
            return [splitter.everyone]
        return plus_one(hits_of(start[:-1]), splitter.placed[len(start) - 1][start[-1]])

    best: tuple[float, bool, Code] = (math.inf, True, ())
    groups = [(-math.inf, guesses)] if space.hits_only else _by_lower_bound(splitter, guesses, cost)
    for bound, anagrams in groups:
        if bound > best[0]:
            break
        matches = splitter.matches(anagrams[0])
        if space.hits_only:
            matches = [splitter.everyone] * (pegs + 1)
        parts = [(hits, matches[count]) for hits, count in scores if matches[count]]
        for guess in anagrams:
            cannot_win = guess not in possible
            if (bound, cannot_win, guess) < best:
                hits = plus_one(hits_of(guess[:-1]), splitter.placed[-1][guess[-1]])
                sizes = [count_bits(hits[count] & matched) for count, matched in parts]
                best = min(best, (cost(sizes), cannot_win, guess))
    hits_of.cache_clear()
    return best[2]


def _by_lower_bound(
    splitter: Splitter, guesses: Sequence[Code], cost: Cost
) -> list[tuple[int, list[Code]]]:
    """Guesses grouped by their pegs, each group with a cost that none of it can beat."""
    groups = defaultdict(list)
    for guess in guesses:
        groups[tuple(sorted(guess))].append(guess)
    return sorted((cost(_evenest(splitter.matches(pegs))), groups[pegs]) for pegs in groups)


def _evenest(matches: Tally) -> list[int]:
    """The parts, if the hits split the secrets with each number of matches evenly."""
    sizes = []
    for ways, matched in enumerate(matches, 1):
        size, larger = divmod(count_bits(matched), ways)
        sizes += [size + 1] * larger + [size] * (ways - larger)
    return sizes
