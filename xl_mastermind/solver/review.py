"""Judge a guess against the secrets that fitted before it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from xl_mastermind.solver import greedy
from xl_mastermind.solver.hints import greedy_guess, sample
from xl_mastermind.solver.space import Code, Space, count_bits, scoring
from xl_mastermind.solver.splitter import Splitter

_CLEARLY_MORE, _AT_LEAST_MORE = 1.3, 0.7  # secrets left: as a factor, and as a number


class Judgement(NamedTuple):
    average: float
    least_average: float
    best_guess: Code
    clearly_beaten: bool


def judge(space: Space, fits: int, past: Sequence[Code], guess: Code) -> Judgement:
    size, secrets = count_bits(fits), sample(space, fits)
    splitter = Splitter(space, secrets)

    def sizes_after(guess: Code) -> list[int]:
        """Exact, even where the secrets are a sample. The win is last."""
        if len(secrets) == size:
            return [*map(count_bits, splitter.parts(guess))]
        counts = range(space.pegs + 1)
        hits = [fits & scoring(space, (guess, (n, None))) for n in counts]
        if space.hits_only:
            return [*map(count_bits, hits)]
        pseudo_hits = [scoring(space, (guess, (None, n))) for n in counts]
        return [count_bits(hits[h] & pseudo_hits[m - h]) for h, m in splitter.scores]

    # With the win left in, the order is the same: two sums of squares differ by 0, 2, 4, ...
    rival = greedy_guess(space, secrets, past, _squares)
    ours, theirs = sizes_after(guess), sizes_after(rival)
    if _squares(ours[:-1]) < _squares(theirs[:-1]):  # possible where hints are not exact
        rival, theirs = guess, ours
    average, least = (_squares(sizes[:-1]) / size for sizes in (ours, theirs))
    worse = average > max(_CLEARLY_MORE * least, least + _AT_LEAST_MORE)
    return Judgement(average, least, rival, worse and _loses_by_every_measure(ours, theirs))


def _squares(sizes: list[int]) -> int:
    return sum([size * size for size in sizes])


def _loses_by_every_measure(ours: list[int], theirs: list[int]) -> bool:
    """Then no strategy that looks one guess ahead would have picked ours."""
    return all(badness(ours) > badness(theirs) for badness in greedy.BADNESS.values())
