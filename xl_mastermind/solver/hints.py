"""Choose the next guess within a fixed amount of work, so that a cell never hangs."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from itertools import count, islice

from xl_mastermind.errors import InputError
from xl_mastermind.scoring import count_matches
from xl_mastermind.solver import greedy, optimal
from xl_mastermind.solver.opening import CLASSIC, stored_opening
from xl_mastermind.solver.space import Code, Space, count_bits
from xl_mastermind.solver.splitter import possible_scores
from xl_mastermind.solver.symmetry import Symmetry

STRATEGIES = (*greedy.BADNESS, "optimal")

_EXACT_CODES, _EXACT_PEGS = 32_768, 5  # up to these, every guess is tried against every secret
_GREEDY_WORK = 10**9  # past them: guesses x scores x (secrets + _GUESS_OVERHEAD)
_GUESS_OVERHEAD = 1000
_TWINS_FROM = 100  # with fewer secrets, trying a guess costs less than finding its twins
_OPTIMAL_WORK = 4 * 10**9


def next_guess(space: Space, fits: int, past: Sequence[Code], strategy: str) -> Code:
    """The best guess for the secrets that fit, of which there is at least one."""
    size = count_bits(fits)
    if strategy == "optimal" and space == CLASSIC and not past:
        return stored_opening()
    if strategy == "optimal" and size > optimal.MOST_SECRETS:
        raise InputError(optimal.TOO_LARGE)
    secrets = _spread(space.members(fits), size, _EXACT_CODES, space)
    decisive = _decisive_secret(secrets)
    if decisive:
        return decisive
    if strategy == "optimal":
        return optimal.Search(space, secrets, past, _OPTIMAL_WORK).best()[1]
    most = _most_guesses(space, len(secrets))
    symmetry = Symmetry(space, past, set().union(*secrets))
    guesses = symmetry.distinct_guesses(most)
    if guesses is None:
        guesses = _spread(secrets, len(secrets), most, space)
    elif len(secrets) >= _TWINS_FROM:
        guesses = symmetry.without_twins(guesses)
    return greedy.best_guess(secrets, guesses, greedy.BADNESS[strategy])


def _decisive_secret(secrets: Sequence[Code]) -> Code | None:
    """The first secret that tells all of them apart, which is best under every strategy."""
    if len(secrets) > len(possible_scores(len(secrets[0]))):
        return None
    texts = ["".join(map(chr, secret)) for secret in secrets]
    for secret, guess in zip(secrets, texts):
        if len({count_matches(text, guess) for text in texts}) == len(texts):
            return secret
    return None


def _most_guesses(space: Space, secrets: int) -> int:
    if space.size <= _EXACT_CODES and space.pegs <= _EXACT_PEGS:
        return space.size
    return _GREEDY_WORK // (len(possible_scores(space.pegs)) * (secrets + _GUESS_OVERHEAD))


def _spread(codes: Iterable[Code], size: int, most: int, space: Space) -> list[Code]:
    """Codes at even steps. The step is prime to the board, or the last peg would never vary."""
    steps = count(math.ceil(size / most))
    step = next(step for step in steps if math.gcd(step, 210 * space.symbols) == 1)
    return list(islice(codes, 0, size, step))
