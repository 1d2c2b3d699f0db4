"""Judge a guess against the secrets that fitted before it."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from xl_mastermind.solver import greedy
from xl_mastermind.solver.bounds import floors
from xl_mastermind.solver.hints import greedy_guess, sample
from xl_mastermind.solver.space import Code, Space, count_bits, secrets_giving
from xl_mastermind.solver.splitter import Splitter, possible_scores

_LISTED = 3000  # past so many secrets, splitting the whole board is quicker than a list of them
# For up to so many secrets, a guess is beaten if it leaves so many times the least. Asking the
# search would take too long, and the widest margin is where its guesses look worst on average.
_MARGINS = ((12, 1.3), (150, 2.5), (math.inf, 1.6))
_AT_LEAST_MORE = 0.7  # secrets


class Judgement(NamedTuple):
    average: float
    least_average: float
    best_guess: Code
    clearly_beaten: bool


def judge(space: Space, fits: int, past: Sequence[Code], guess: Code) -> Judgement:
    size, secrets = count_bits(fits), sample(space, fits)
    splitter = Splitter(space, secrets) if len(secrets) == size <= _LISTED else None

    def sizes_after(guess: Code) -> list[int]:
        """Exact, even where the secrets are a sample. The win is last."""
        if splitter:
            return [*map(count_bits, splitter.parts(guess))]
        counts = range(space.pegs + 1)
        hits = [fits & secrets_giving(space, (guess, (n, None))) for n in counts]
        if space.hits_only:
            return [*map(count_bits, hits)]
        pseudo_hits = [secrets_giving(space, (guess, (None, n))) for n in counts]
        return [count_bits(hits[h] & pseudo_hits[m - h]) for h, m in possible_scores(space)]

    # With the win left in, the order is the same: two sums of squares differ by 0, 2, 4, ...
    rival = greedy_guess(space, secrets, past, _squares)
    ours, theirs = sizes_after(guess), sizes_after(rival)
    if _squares(ours[:-1]) < _squares(theirs[:-1]):  # possible where hints are not exact
        rival, theirs = guess, ours
    average, least = (_squares(sizes[:-1]) / size for sizes in (ours, theirs))
    margin = next(factor for most, factor in _MARGINS if size <= most)
    worse = average > max(margin * least, least + _AT_LEAST_MORE)
    return Judgement(average, least, rival, worse and _loses_by_every_measure(ours, theirs))


def _squares(sizes: list[int]) -> int:
    return sum([size * size for size in sizes])


def _loses_by_every_measure(ours: list[int], theirs: list[int]) -> bool:
    """Those of the strategies that look one guess ahead, and the bound of those that search."""
    floor = floors(min(sum(ours), _LISTED), len(ours) - 1)

    def bound(sizes: list[int]) -> int:
        return sum([floor[size] for size in sizes[:-1]])

    measures = [*greedy.BADNESS.values(), *[bound] * (sum(ours) <= _LISTED)]
    return all(badness(ours) > badness(theirs) for badness in measures)
