"""Make "crack the lock" puzzles. People share their numbers, so never change what one makes."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Iterator
from functools import reduce
from itertools import count, islice
from operator import and_
from typing import NamedTuple

from xl_mastermind.errors import InputError
from xl_mastermind.scoring import count_matches
from xl_mastermind.solver.space import Code, Space, count_bits, secrets_giving
from xl_mastermind.solver.steps import MAX_CLUES, require_small

PUZZLE_NUMBERS = range(1_000_000_000)
_ATTEMPTS = 20  # at a puzzle that has few enough clues
_TRIES = 10  # at a random clue that rules something out

Draw = Callable[[int], int]  # gives a number from 0 up to, but not including, its argument


class Puzzle(NamedTuple):
    answer: Code
    clues: list[tuple[Code, tuple[int, int]]]


def make_puzzle(space: Space, number: int) -> Puzzle:
    """Exactly one code fits, no clue can be dropped, and no clue is the answer."""
    require_small(space)
    # Python's own random numbers may change from one version to the next. A hash does not.
    digests = (hashlib.sha256(f"{number} {n}".encode()).digest() for n in count())

    def draw(below: int) -> int:
        return int.from_bytes(next(digests)[:8], "big") % below

    is_possible = space.size > 1 and (space.pegs > 1 or space.symbols <= MAX_CLUES + 1)
    for _ in range(_ATTEMPTS if is_possible else 0):
        answer = next(islice(space.codes(), draw(space.size), None))
        clues = dict(_clues(space, answer, draw))
        for guess in list(clues):
            others = [fits for other, fits in clues.items() if other != guess]
            if others and count_bits(reduce(and_, others)) == 1:
                del clues[guess]
        if len(clues) <= MAX_CLUES:
            return Puzzle(answer, [(guess, count_matches(answer, guess)) for guess in clues])
    raise InputError(
        f"This board has no puzzle of 1 to {MAX_CLUES} clues. Use more pegs or other symbols."
    )


def _clues(space: Space, answer: Code, draw: Draw) -> Iterator[tuple[Code, int]]:
    """Guesses, each with the codes that share the answer's score, until only the answer is left."""
    left, misses = (1 << space.size) - 1, 0
    while count_bits(left) > 1:
        if misses < _TRIES:
            guess = _random_guess(space, answer, draw)
        else:  # a code that still fits always rules something out: itself
            guess = next(code for code in space.members(left) if code != answer)
        fits = secrets_giving(space, (guess, count_matches(answer, guess)))
        if guess == answer or left & fits == left:
            misses += 1
        else:
            left, misses = left & fits, 0
            yield guess, fits


def _random_guess(space: Space, answer: Code, draw: Draw) -> Code:
    """A clue is easiest to read without repeats. Among many symbols, it leans to the answer's."""
    guess: list[int] = []
    for _ in range(space.pegs):
        distinct = space.symbols > space.pegs or not space.repeats
        free = [s for s in range(space.symbols) if s not in guess or not distinct]
        leaning = [s for s in free if s in answer and space.symbols > 10 and not draw(3)]
        choices = leaning or free
        guess.append(choices[draw(len(choices))])
    return tuple(guess)
