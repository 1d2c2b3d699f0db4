"""Choose the next guess within a fixed amount of work, so that a hint never hangs."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import count, islice

from xl_mastermind.errors import InputError
from xl_mastermind.solver.greedy import COSTS, Anagrams, Cost, best_guess, by_pegs
from xl_mastermind.solver.openings import look_up
from xl_mastermind.solver.optimal import MOST_SECRETS, Search, TooLarge
from xl_mastermind.solver.space import Code, Space, Turn, count_bits, fitting_all
from xl_mastermind.solver.splitter import Splitter, possible_scores
from xl_mastermind.solver.symmetry import Symmetry

STRATEGIES = (*COSTS, "optimal", "best")

_EXACT_CODES, _EXACT_PEGS = 32_768, 5  # up to these, every guess is tried against every secret
_GREEDY_WORK = 10**9  # past them: guesses x scores x (secrets + _GUESS_OVERHEAD)
_GUESS_OVERHEAD = 1000
_OPTIMAL_WORK = 4 * 10**9
_SHORT_CYCLES = 2 * 3 * 5 * 7  # see _evenly


@lru_cache(maxsize=4096)  # games against many secrets share their first moves
def next_guess(space: Space, turns: tuple[Turn, ...], strategy: str) -> Code:
    """The best guess for the secrets that fit, of which there is at least one."""
    if strategy not in COSTS and (guess := look_up(space, turns, strategy == "optimal")):
        return guess
    past, fits = [guess for guess, _ in turns], fitting_all(space, turns)
    if strategy in COSTS:
        return greedy_guess(space, sample(space, fits), past, COSTS[strategy])
    searchable = count_bits(fits) <= MOST_SECRETS
    secrets = sample(space, fits) if searchable or strategy == "best" else []
    if searchable and (guess := proved_guess(space, secrets, past)):
        return guess
    if strategy == "optimal":
        raise InputError("This position is too large for the optimal strategy. Use best instead.")
    return greedy_guess(space, secrets, past, COSTS["entropy"])


def sample(space: Space, fits: int) -> list[Code]:
    """The secrets that fit, or an even sample if they are too many."""
    return _evenly(space.members(fits), count_bits(fits), _EXACT_CODES, space)


def proved_guess(
    space: Space, secrets: Sequence[Code], past: Sequence[Code], share: float = 1
) -> Code | None:
    """The optimal guess, if this share of the work that one hint may do can prove it."""
    if len(secrets) > MOST_SECRETS:
        return None
    # A secret that leaves one pair costs 2n guesses in total, which no other guess can beat.
    if easy := _secret_leaving(space, secrets, pairs=0) or _secret_leaving(space, secrets, pairs=1):
        return easy
    try:
        return Search(space, secrets, past, share * _OPTIMAL_WORK).best()[1]
    except TooLarge:
        return None


def greedy_guess(space: Space, secrets: Sequence[Code], past: Sequence[Code], cost: Cost) -> Code:
    if decisive := _secret_leaving(space, secrets, pairs=0):  # best by every measure
        return decisive
    symmetry = Symmetry(space, past, set().union(*secrets))
    most = _GREEDY_WORK // (len(possible_scores(space)) * (len(secrets) + _GUESS_OVERHEAD))
    guesses: Anagrams
    if space.size <= _EXACT_CODES and space.pegs <= _EXACT_PEGS:
        guesses = symmetry.firsts_of_each(symmetry.anagrams())
    elif distinct := symmetry.distinct_guesses(most):
        guesses = symmetry.firsts_of_each(by_pegs(distinct))
    else:
        guesses = by_pegs(_evenly(secrets, len(secrets), most, space))
    return best_guess(space, secrets, guesses, cost)


def _secret_leaving(space: Space, secrets: Sequence[Code], pairs: int) -> Code | None:
    """The first secret that, as a guess, tells all of them apart but for no pair, or for one."""
    parts = len(secrets) - pairs
    if parts > len(possible_scores(space)):
        return None
    splitter = Splitter(space, secrets)
    return next((s for s in secrets if sum(map(bool, splitter.parts(s))) == parts), None)


def _evenly(codes: Iterable[Code], size: int, most: int, space: Space) -> list[Code]:
    """At most so many of the codes, at even steps.

    In a list of codes the last peg runs in cycles: through all the symbols, or through the few
    that the scores allow. Every 10th of 0000-9999 would end in 0, and every 11th does not. So the
    step shares no factor with the number of symbols, nor with any cycle of up to ten.
    """
    steps = count(math.ceil(size / most))
    step = next(step for step in steps if math.gcd(step, _SHORT_CYCLES * space.symbols) == 1)
    return list(islice(codes, 0, size, step))
