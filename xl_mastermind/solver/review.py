"""Judge a guess by how many of the secrets that fitted before it are left on average."""

from __future__ import annotations

from functools import lru_cache
from operator import mul

from xl_mastermind.solver.hints import greedy_guess, sample
from xl_mastermind.solver.space import Code, Space, Turn, count_bits, fitting_all, secrets_giving
from xl_mastermind.solver.splitter import possible_scores, whole_board

_LISTED = 100_000  # codes; a larger board is not listed


@lru_cache(maxsize=1024)  # callers ask about the same guess more than once
def judge(space: Space, turns: tuple[Turn, ...], guess: Code) -> tuple[float, float, Code]:
    """Its average, the least average and a guess that has it. Some secret must fit the turns."""
    fits, rival = fitting_all(space, turns), _rival(space, turns)
    average, least = (
        _squares([*map(count_bits, _parts(space, fits, code)[:-1])]) / count_bits(fits)
        for code in (guess, rival)
    )
    is_better = average < least and space.bit_of(guess) is not None  # where hints are not exact
    return (average, average, guess) if is_better else (average, least, rival)


@lru_cache(maxsize=256)  # every game starts from the same position
def _rival(space: Space, turns: tuple[Turn, ...]) -> Code:
    """The guess that leaves the fewest secrets on average.

    Counting the win as a part changes no ranking, as two sums of squares differ by 0, 2, 4, ...
    """
    secrets = sample(space, fitting_all(space, turns))
    return greedy_guess(space, secrets, [guess for guess, _ in turns], _squares)


def _parts(space: Space, fits: int, guess: Code) -> list[int]:
    """The secrets that give each score. The win is last."""
    if space.size <= _LISTED:
        return [fits & part for part in whole_board(space).parts(guess)]
    counts = range(space.pegs + 1)
    hits = [fits & secrets_giving(space, (guess, (n, None))) for n in counts]
    if space.hits_only:
        return hits
    pseudo_hits = [secrets_giving(space, (guess, (None, n))) for n in counts]
    return [hits[h] & pseudo_hits[m - h] for h, m in possible_scores(space)]


def _squares(sizes: list[int]) -> int:
    return sum(map(mul, sizes, sizes))
