import random

import pytest

from tests.support.reference import partition
from xl_mastermind.solver.bounds import Bounds, floors
from xl_mastermind.solver.space import Space


def test_the_floor_finds_one_secret_first_then_one_for_each_branch():
    assert floors(8, 2)[:9] == [0, 1, 3, 5, 8, 11, 14, 17, 21]


def test_the_example_in_the_module():
    space = Space(4, 2, True)
    bounds = Bounds(space, [(1, 2), (1, 3), (2, 1), (3, 1)], list(space.codes()), lambda _: None)
    by_guess = {guess: bound for bound, guess in bounds.by_guess([0, 1, 2, 3])}
    assert by_guess[1, 2] == 7
    assert by_guess[1, 1] == 11


@pytest.mark.parametrize("size", [23, 60, 125])
def test_each_bound_is_the_secrets_plus_the_floors_of_the_parts(size):
    space = Space(5, 3, True)
    codes = list(space.codes())
    bounds, members = (
        Bounds(space, codes, codes, lambda _: None),
        random.Random(1).sample(range(125), size),
    )

    def plain(guess):
        parts = partition([codes[member] for member in members], guess)
        return size + sum(bounds.floor[len(p)] for score, p in parts.items() if score != (3, 0))

    assert list(bounds.by_guess(members)) == sorted((plain(guess), guess) for guess in codes)
