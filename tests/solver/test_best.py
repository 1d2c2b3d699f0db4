"""The best strategy and its stored moves. The benchmarks play every secret of the large boards."""

import random

import pytest

from tests.support.games import game_lengths, random_history
from tests.support.reference import all_codes, partition
from xl_mastermind.solver import Position, hints, openings
from xl_mastermind.solver.opening_search import moves_for
from xl_mastermind.solver.optimal import Search
from xl_mastermind.solver.space import Space

DIGITS = "0123456789"


def total(symbols, history=(), repeats=True, strategy="best"):
    def hint(history):
        return Position(history, symbols=symbols, repeats=repeats).hint(strategy)

    return sum(game_lengths(hint, all_codes(symbols, 4, repeats), history))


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
def test_the_stored_moves_of_the_classic_board_are_what_the_search_finds():
    stored = {key: move for key, move in openings.stored_moves().items() if key.startswith("6 ")}
    assert stored == moves_for(openings.BOARDS[0]) == {"6 repeats": "0012 proved"}
    assert openings.FILE.stat().st_size < 20_000


def test_a_stored_move_follows_the_names_and_the_places():
    space, moves = Space(10, 4, True), {}
    moves.update(
        [openings.entry(space, [((0, 0, 1, 2), (1, 0))], openings.Move((0, 3, 3, 1), False))]
    )
    assert openings.look_up(space, [((7, 5, 5, 9), (1, 0))], moves).guess == (0, 0, 5, 7)
    assert openings.look_up(space, [((7, 5, 5, 9), (0, 1))], moves) is None
    assert openings.look_up(space._replace(hits_only=True), [((0, 0, 1, 2), (1, 0))], moves) is None


def test_best_is_optimal_where_that_answers_and_answers_where_it_does_not(monkeypatch):
    monkeypatch.setattr(hints, "_OPTIMAL_WORK", 10**8)  # so that it gives up quickly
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
    assert Search(Space(4, 2, True), doubles, []).best() == (10, (0, 0))
