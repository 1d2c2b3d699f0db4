"""Puzzles and their steps, against the plain reference."""

import random
from itertools import combinations, product

import pytest

from tests.support.games import random_history
from tests.support.reference import all_codes, fitting
from xl_mastermind.solver import Fact, Position, Step
from xl_mastermind.solver.puzzles import make_puzzle
from xl_mastermind.solver.space import Space

BOARDS = [("0123456789", 3, True), ("012345", 4, False), ("012", 4, True), ("0123", 1, True)]


def holds(fact, code):
    is_there = fact.symbol in code if fact.place is None else code[fact.place] == fact.symbol
    return is_there == fact.present


def check_steps(history, symbols, pegs, repeats):
    """Each step follows from what it cites, no fewer turns teach anything, and none is left."""
    known = all_codes(symbols, pegs, repeats)
    fits = [set(fitting(known, [turn])) for turn in history]
    facts = [Fact(*f) for f in product(symbols, [None, *range(pegs)], (True, False))]

    def true_of(turns):
        codes = [code for code in known if all(code in fits[turn] for turn in turns)]
        return {fact for fact in facts if all(holds(fact, code) for code in codes)}

    for step in Position(history, symbols=symbols, pegs=pegs, repeats=repeats).steps():
        assert step.facts
        assert set(step.facts) <= true_of(step.turns)
        for fewer in combinations(range(len(history)), len(step.turns) - 1):
            assert true_of(fewer) == true_of([])
        for fact in step.facts:
            before, known = known, [code for code in known if holds(fact, code)]
            assert known != before
    assert true_of(range(len(history))) == true_of([])
    return known


@pytest.mark.slow
@pytest.mark.parametrize(("symbols", "pegs", "repeats"), BOARDS)
def test_a_puzzle_has_one_answer_no_spare_clue_and_steps_that_reach_it(symbols, pegs, repeats):
    codes = all_codes(symbols, pegs, repeats)
    for number in range(25):
        answer, clues = make_puzzle(Space(len(symbols), pegs, repeats), number)
        answer, history = tuple(map(str, answer)), [(tuple(map(str, g)), s) for g, s in clues]
        assert fitting(codes, history) == [answer]
        assert all(guess in codes and guess != answer for guess, _ in history)
        for others in combinations(history, len(history) - 1):
            assert len(fitting(codes, others)) > 1
        assert check_steps(history, symbols, pegs, repeats) == [answer]


@pytest.mark.slow
@pytest.mark.parametrize("board", BOARDS)
def test_steps_with_unknown_counts_and_several_codes_left(board):
    rng = random.Random(17)
    for turns in [1, 2, 3, 4, 5] * 3:
        history = random_history(rng, all_codes(*board), turns)
        check_steps(
            [(g, rng.choice([s, s, (s[0], None), (None, s[1])])) for g, s in history], *board
        )


def test_the_best_known_lock_takes_five_steps_of_one_clue():
    scores = [(1, 0), (0, 1), (0, 2), (0, 0), (0, 1)]
    steps = Position(zip(["682", "614", "206", "738", "780"], scores, strict=True), pegs=3).steps()
    assert [step.turns for step in steps] == [(3,), (4,), (2,), (0,), (1,)]
    assert steps[1] == Step((4,), (Fact("0", None, True), Fact("0", 2, False)))
    assert steps[2].facts[0] == Fact("0", 0, True)


def test_there_are_no_steps_without_turns_or_when_nothing_fits():
    assert Position().steps() == Position([("1234", (3, 1))]).steps() == []


def test_what_several_turns_show_of_one_unguessed_symbol_holds_for_them_all():
    check_steps([("001", (1, 0)), ("010", (1, 0)), ("272", (0, 1))], "0123456789", 3, True)
