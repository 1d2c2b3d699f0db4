"""The strategies that look one guess ahead, and judge it by the sizes of the parts it leaves."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache

from xl_mastermind.solver.space import Code, Space, count_bits
from xl_mastermind.solver.splitter import Splitter, Tally, plus_one

Cost = Callable[[list[int]], int]
Anagrams = Mapping[Code, Iterable[Code]]  # guesses by their bag, which is their sorted pegs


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


def best_guess(space: Space, secrets: Sequence[Code], guesses: Anagrams, cost: Cost) -> Code:
    """The guess of least cost. Ties go to a possible secret, and then to the first."""
    splitter = Splitter(space, secrets)
    possible, possible_bags = set(secrets), {*map(tuple, map(sorted, secrets))}
    pegs, scores = space.pegs, splitter.scores

    @lru_cache(maxsize=2**28 // (pegs * (len(secrets) + 1024)))  # about 32 MB
    def hits_of(start: Code) -> Tally:
        if not start:
            return [splitter.everyone]
        return plus_one(hits_of(start[:-1]), splitter.placed[len(start) - 1][start[-1]])

    @cache
    def matches_of(bag: Code) -> Tally:
        if space.hits_only or not bag:
            return [splitter.everyone] * (len(bag) + 1)
        return plus_one(matches_of(bag[:-1]), splitter.more_than(bag[-1])[bag.count(bag[-1]) - 1])

    @cache
    def least_cost(*matching: int) -> float:
        """What no order of a bag can beat, given how many secrets match 0, 1, ... of its pegs."""
        return -math.inf if space.hits_only else cost(_evenest(matching))

    best: tuple[float, bool, Code] = (math.inf, True, ())
    bounds = [(least_cost(*map(count_bits, matches_of(bag))), bag) for bag in guesses]
    for bound, bag in sorted(bounds):
        if bound > best[0]:
            break
        if (bound, bag not in possible_bags, bag) > best:
            continue
        matches = matches_of(bag)
        parts = [(hits, matched) for hits, count in scores if (matched := matches[count])]
        for guess in guesses[bag]:
            cannot_win = guess not in possible
            if (bound, cannot_win, guess) < best:
                hits = plus_one(hits_of(guess[:-1]), splitter.placed[-1][guess[-1]])
                sizes = [count_bits(hits[count] & matched) for count, matched in parts]
                best = min(best, (cost(sizes), cannot_win, guess))
    hits_of.cache_clear()
    matches_of.cache_clear()
    return best[2]


def by_pegs(guesses: Iterable[Code]) -> Anagrams:
    groups = defaultdict(list)
    for guess in guesses:
        groups[tuple(sorted(guess))].append(guess)
    return groups


def _evenest(matches: Sequence[int]) -> list[int]:
    """The parts, if the hits split the secrets with each number of matches evenly."""
    sizes = []
    for ways, matched in enumerate(matches, 1):
        size, larger = divmod(matched, ways)
        sizes += [size + 1] * larger + [size] * (ways - larger)
    return sizes
