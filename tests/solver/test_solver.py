import random
from string import ascii_uppercase

import pytest

from tests.support.games import game_lengths, random_history
from tests.support.reference import all_codes, fitting, partition, plain_hint, plain_score
from xl_mastermind.solver import Position, hints
from xl_mastermind.solver.space import Space


def total_and_worst(symbols, pegs, strategy):
    def hint(history):
        return Position(history, symbols=symbols, pegs=pegs).hint(strategy)

    lengths = game_lengths(hint, all_codes(symbols, pegs))
    assert len(lengths) == len(symbols) ** pegs
    return sum(lengths), max(lengths)


def test_knuth_on_the_classic_board():
    total, worst = total_and_worst("123456", 4, "knuth")
    assert total == 5801
    assert worst == 5


@pytest.mark.slow
def test_knuth_on_ten_symbols():
    total, worst = total_and_worst("0123456789", 4, "knuth")
    assert total == 58103
    assert worst == 7


@pytest.mark.slow
@pytest.mark.parametrize(
    ("symbols", "pegs", "strategy", "total"),
    [
        ("123456", 4, "parts", 5668),
        ("123456", 4, "optimal", 5625),
        ("123456789", 3, "optimal", 3596),
    ],
)
def test_published_totals(symbols, pegs, strategy, total):
    assert total_and_worst(symbols, pegs, strategy)[0] == total


@pytest.mark.slow
def test_entropy_is_within_the_published_range():
    assert 5719 <= total_and_worst("123456", 4, "entropy")[0] <= 5722


def test_knuths_example_game():
    history = []
    for guess, left in [("1122", 256), ("1344", 44), ("3526", 7), ("1462", 1)]:
        assert Position(history, symbols="123456").hint() == tuple(guess)
        history.append((guess, plain_score("3632", guess)))
        assert Position(history, symbols="123456").remaining() == left


@pytest.mark.parametrize("repeats", [True, False])
@pytest.mark.parametrize(("symbols", "pegs"), [("DBCAE", 4), ("ABCDEFG", 3), ("ABCD", 1)])
@pytest.mark.slow
def test_the_fast_solver_agrees_with_the_plain_one(symbols, pegs, repeats):
    rng, codes = random.Random(1), all_codes(symbols, pegs, repeats)
    for turns in [1, 1, 1, 2, 2, 2, 2, 3, 3, 4]:
        history = random_history(rng, codes, turns)
        position = Position(history, symbols=symbols, pegs=pegs, repeats=repeats)
        assert position.candidates(1000) == fitting(codes, history)
        for strategy in ("knuth", "parts", "entropy"):
            assert position.hint(strategy) == plain_hint(codes, history, strategy), history


@pytest.mark.parametrize(
    ("symbols", "pegs", "repeats"),
    [
        ("ABCD", 3, True),
        ("ABCDE", 3, False),
        ("ABCDEF", 2, True),
        ("AB", 6, True),
        ("ABC", 4, True),
    ],
)
@pytest.mark.slow
def test_optimal_agrees_with_an_exhaustive_search(symbols, pegs, repeats):
    rng, codes = random.Random(2), all_codes(symbols, pegs, repeats)
    for turns in [1] * 8 + [2] * 8:
        history = random_history(rng, codes, turns)
        position = Position(history, symbols=symbols, pegs=pegs, repeats=repeats)
        assert position.hint("optimal") == plain_hint(codes, history, "optimal"), history


@pytest.mark.slow
@pytest.mark.parametrize("guess", ["6666", "2333", "4545", "1621", "6143"])
def test_optimal_answers_after_any_kind_of_first_guess(guess):
    for score in partition(all_codes("123456", 4), guess):
        assert len(Position([(guess, score)], symbols="123456").hint("optimal")) == 4


@pytest.mark.slow
@pytest.mark.parametrize("history", [[], [("0123", (1, 1))]])
def test_optimal_refuses_what_it_cannot_prove(history):
    with pytest.raises(ValueError, match="too large"):
        Position(history).hint("optimal")


@pytest.mark.parametrize("repeats", [True, False])
def test_suspects_are_the_turns_without_which_something_fits(repeats):
    rng, codes = random.Random(3), all_codes("ABCDE", 3, repeats)
    sizes = set()
    for _ in range(150):
        history = [
            (guess, (rng.randrange(3), rng.randrange(3)) if rng.random() < 0.3 else score)
            for guess, score in random_history(rng, codes, rng.randint(1, 5))
        ]
        expected = [
            i for i in range(len(history)) if fitting(codes, history[:i] + history[i + 1 :])
        ]
        suspects = Position(history, symbols="ABCDE", pegs=3, repeats=repeats).suspects()
        assert suspects == ([] if fitting(codes, history) else expected)
        sizes.add(len(suspects))
    assert sizes >= {0, 1, 2}


@pytest.mark.parametrize(
    ("symbols", "pegs", "repeats", "most"),
    [("ABCDEFGHIJKLMNOPQRSTUV", 2, False, 22), ("ABCD", 8, True, 20), ("ABCDEFGH", 5, True, 25)],
)
@pytest.mark.slow
def test_optimal_answers_late_in_a_game(symbols, pegs, repeats, most):
    rng, asked = random.Random(4), 0
    draw = rng.choices if repeats else rng.sample
    while asked < 6:
        secret, history = draw(symbols, k=pegs), []
        position = Position(symbols=symbols, pegs=pegs, repeats=repeats)
        while position.remaining() > most:
            guess = draw(symbols, k=pegs)
            history.append((guess, plain_score(secret, guess)))
            position = Position(history, symbols=symbols, pegs=pegs, repeats=repeats)
        if position.remaining() >= 12:
            asked += 1
            assert len(partition(position.candidates(), position.hint("optimal"))) > 1


def test_counts_are_exact_on_the_largest_boards():
    assert Position([("0000000", (2, 0))], pegs=7).remaining() == 21 * 9**5
    assert (
        Position([("HELLO", (2, None))], symbols=ascii_uppercase, pegs=5).remaining() == 10 * 25**3
    )
    derangements = Position([("0123456789", (0, 10))], pegs=10, repeats=False)
    assert derangements.remaining() == 1_334_961


@pytest.mark.slow
def test_inexact_hints_are_repeatable_and_win():
    secret, history = tuple("9051742"), []
    while not history or history[-1][0] != secret:
        hint = Position(history, pegs=7).hint()
        history.append((hint, plain_score(secret, hint)))
        assert len(history) <= 10
    assert Position(history[:1], pegs=7).hint() == history[1][0]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"symbols": "1123"}, "twice"),
        ({"symbols": ""}, "symbols"),
        ({"pegs": 4.0}, "pegs"),
        ({"pegs": 8}, "12,000,000 codes"),
        ({"symbols": "123", "repeats": False}, "as many symbols as pegs"),
        ({"history": [("123X", (0, 0))]}, "'X'"),
        ({"history": [("123", (0, 0))]}, "3 pegs"),
        ({"history": [("1234", (5, 0))]}, "from 0 to 4"),
    ],
)
def test_a_bad_position_names_its_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        Position(**arguments)


def test_a_sample_is_even_and_varies_at_every_place():
    space = Space(10, 6, True)
    for last_pegs in ([*range(10)], [0, 5], [1, 2, 3]):
        fits = int("".join(str(int(n in last_pegs)) for n in reversed(range(10))) * 10**5, 2)
        sample = hints.sample(space, fits)
        assert 2**15 / 3 < len(sample) <= 2**15
        assert [sorted(set(column)) for column in zip(*sample, strict=True)] == [
            *[[*range(10)]] * 5,
            last_pegs,
        ]
