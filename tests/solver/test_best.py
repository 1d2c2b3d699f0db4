"""The best strategy and its stored moves. The benchmarks play every secret of the large boards."""

import gc
import random
from functools import partial

import pytest

from tests.support.games import game_lengths, random_history
from tests.support.reference import all_codes, partition
from xl_mastermind.calc.extension import build_extension
from xl_mastermind.solver import Position, hints, openings
from xl_mastermind.solver.bounds import Bounds
from xl_mastermind.solver.optimal import Search
from xl_mastermind.solver.space import Space
from xl_mastermind.system.files import unzipped
from xl_mastermind.system.templates import text_of

DIGITS = "0123456789"


def total(symbols, history=(), repeats=True, strategy="best"):
    pegs = len(history[0][0]) if history else 4

    def hint(history):
        return Position(history, symbols=symbols, pegs=pegs, repeats=repeats).hint(strategy)

    return sum(game_lengths(hint, all_codes(symbols, pegs, repeats), history))


@pytest.mark.slow
@pytest.mark.parametrize(("symbols", "optimum"), [("RGBYOP", 5625), ("1234567", 11_228)])
def test_best_reaches_the_proved_optimum(symbols, optimum):
    assert total(symbols) == optimum


@pytest.mark.slow
@pytest.mark.parametrize(("repeats", "score"), [(True, (2, 0)), (False, (1, 1))])
def test_a_stored_move_beats_entropy_whatever_the_symbols_and_their_order(repeats, score):
    position = Position([("9572", score)], repeats=repeats)
    with pytest.raises(ValueError, match="too large"):
        position.hint("optimal")
    best = total(DIGITS, [("9572", score)], repeats)
    assert best == total("QRSTUVWXYZ", [("QRST", score)], repeats)
    assert best < total(DIGITS, [("9572", score)], repeats, "entropy")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("symbols", "repeats", "first", "guesses"),
    [
        (DIGITS, False, ("0123", (1, 2)), 1020),
        ("01234567", True, ("0123", (1, 2)), 955),
        ("01234567", True, ("00112", (2, 2)), 1298),
    ],
)
def test_part_of_each_boards_total(symbols, repeats, first, guesses):
    assert total(symbols, [first], repeats) == guesses


@pytest.mark.slow
def test_the_totals_of_a_lock_and_of_four_from_eight():
    assert total("01234567", repeats=False) == 7817
    lock = Space(10, 3, True)
    assert Search(lock, [*lock.codes()], []).best()[0] == 5242  # proved from nothing
    assert sum(len(Position(pegs=3).play(code, "best")) for code in all_codes(DIGITS, 3)) == 5242


def test_the_stored_moves_are_small_and_the_search_for_them_is_not_installed():
    assert len(text_of("solver/openings.txt")) < 50_000
    assert not any("search" in name for name in unzipped(build_extension()))


def test_a_stored_move_follows_the_names_and_the_places(monkeypatch):
    monkeypatch.setattr(openings, "stored_trees", lambda: openings.parse("4x10 0012\n 10 0331\n"))
    space = Space(10, 4, True)
    turn, look_up = ((7, 5, 5, 9), (1, 0)), partial(openings.look_up, must_be_proved=False)
    assert look_up(space, [turn]) == (0, 0, 5, 7)
    assert openings.look_up(space, [turn], must_be_proved=True) is None
    assert look_up(space, [((7, 5, 5, 9), (0, 1))]) is None
    assert look_up(space, [((7, 5, 4, 9), (1, 0))]) is None
    assert look_up(space._replace(hits_only=True), [((0, 0, 1, 2), (1, None))]) is None


@pytest.mark.slow
@pytest.mark.parametrize(
    ("history", "guess"),
    [
        ([("0123", (0, 1)), ("1456", (0, 1)), ("4278", (1, 0))], "9538"),
        ([("0123", (1, 0)), ("0456", (0, 2))], "7148"),
        ([("0123", (1, 0)), ("0456", (1, 1))], "0578"),
    ],
)
def test_optimal_proves_these_large_positions_unaided(history, guess):
    assert Position(history).hint("optimal") == tuple(guess)


@pytest.mark.slow
def test_best_needs_at_most_seven_guesses_where_the_least_total_would_take_eight():
    history = [("0123", (0, 1)), ("1456", (0, 1)), ("2768", (1, 1))]

    def longest(strategy):
        return max(
            game_lengths(
                lambda turns: Position(turns).hint(strategy), all_codes(DIGITS, 4), history
            )
        )

    assert longest("best") == 7
    assert longest("optimal") == 8


@pytest.mark.slow
def test_best_is_optimal_where_that_answers_and_answers_where_it_does_not(monkeypatch):
    monkeypatch.setattr(hints, "_OPTIMAL_WORK", 10**8)  # so that it gives up quickly
    monkeypatch.setattr("xl_mastermind.solver.position.next_guess", hints.next_guess.__wrapped__)
    rng, codes, proved = random.Random(5), all_codes(DIGITS, 4), set()
    for turns in [1, 2, 3, 4] * 4:
        position = Position(random_history(rng, codes, turns))
        hint = position.hint("best")
        assert position.remaining() == 1 or len(partition(position.candidates(9999), hint)) > 1
        try:
            assert hint == position.hint("optimal")
            proved.add(True)
        except ValueError:
            proved.add(False)
    assert proved == {True, False}


def test_the_example_in_the_search():
    doubles = [(n, n) for n in range(4)]
    total, guess = Search(Space(4, 2, True), doubles, []).best()
    assert total == 10
    assert guess == (0, 0)


def test_a_search_that_gives_up_frees_its_memory_without_the_collector(monkeypatch):
    monkeypatch.setattr(hints, "_OPTIMAL_WORK", 10**8)
    gc.collect()
    gc.disable()
    try:
        with pytest.raises(ValueError, match="too large"):
            Position([("0123", (1, 1)), ("0267", (0, 1))]).hint("optimal")
        assert not any(type(kept) in (Search, Bounds) for kept in gc.get_objects())
    finally:
        gc.enable()
