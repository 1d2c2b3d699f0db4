"""The sentences of a solution, which are what people read."""

import random
import re

import pytest

from tests.support.cells import columns
from tests.support.data import DATA
from tests.support.games import random_history
from tests.support.pupil import KINDS, Pupil
from tests.support.reference import all_codes
from xl_mastermind.udfs import FINDMATCHPUZZLE, FINDMATCHSTEPS

DIGITS = "0123456789"
PINNED = (DATA / "solutions.txt").read_text(encoding="utf-8").strip().split("\n\n")


def puzzle(number, *board):
    codes, hits, pseudo_hits = (FINDMATCHPUZZLE(number, *board, item) for item in (1, 2, 3))
    return [(c, (h, p)) for (c,), (h,), (p,) in zip(codes, hits, pseudo_hits, strict=True)]


def solution(history, *board):
    turns = columns(*[("".join(guess), *score) for guess, score in history])
    return [row for (row,) in FINDMATCHSTEPS(*turns, *board)]


def check(history, *board):
    pupil, rows = Pupil(history, *board), solution(history, *board)
    pupil.read(rows)
    assert max(map(len, rows)) <= 255
    return pupil.kinds_read


def pinned(text):
    """Its first line has the symbols, pegs and repeats, and then turns such as 257:10 or 257:1?."""
    first, *rows = text.split("\n")
    symbols, pegs, repeats, *turns = first.split()
    history = [(t[:-3], tuple(None if n == "?" else int(n) for n in t[-2:])) for t in turns]
    return history, (symbols, int(pegs), repeats == "repeats"), rows


def test_the_pinned_solutions_are_as_they_were_and_true_and_have_every_kind_of_sentence():
    kinds = set()
    for history, board, rows in map(pinned, PINNED):
        assert solution(history, *board) == rows
        kinds |= check(history, *board)
    assert kinds == set(KINDS)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("board", "count"),
    [((DIGITS, 3, True), 60), (("RGBYOP", 4, False), 60), (("RGBYOP", 4, True), 20)],
)
def test_every_sentence_about_a_puzzle_follows_from_what_its_step_cites(board, count):
    for number in range(count):
        check(puzzle(number, *board), *board)


@pytest.mark.slow
@pytest.mark.parametrize("board", [("01234", 3, True), ("01234", 4, False), ("012", 5, True)])
def test_so_does_every_sentence_about_any_history(board):
    rng = random.Random(3)
    for turns in [1, 2, 3, 4, 6] * 12:
        history = random_history(rng, all_codes(*board), turns)
        check([(g, rng.choice([s, s, (s[0], None), (None, s[1])])) for g, s in history], *board)


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("So 8 is not in the code", "So 8 is in the code"),
        ("two digits well", "two digits wrongly"),
        ("Clue 1 (257)", "Clue 2 (842)"),
        ("We know that 8 is not in the code. ", ""),
        ("second 2, in place 1", "second 2, in place 2"),
        ("there is a second 2, in place 1", "2 is in place 1"),
        ("The 2 of this", "The 5 of this"),
    ],
)
def test_the_pupil_notices_a_false_sentence_or_a_missing_reason(true, false):
    history = puzzle(16, DIGITS, 3, True)
    rows = [row.replace(true, false) for row in solution(history, DIGITS, 3, True)]
    with pytest.raises(AssertionError):
        Pupil(history, DIGITS, 3, True).read(rows)


def test_a_solution_stops_once_it_has_the_code():
    history = puzzle(26650, DIGITS, 3, True)
    *_, step, outcome = solution(history, DIGITS, 3, True)
    assert step.endswith("To fit this clue, the code must be 419.")
    assert outcome == "The code is 419."
    check(history, DIGITS, 3, True)


def test_a_long_step_goes_on_in_the_next_row_even_where_emoji_count_twice():
    board = (" ".join(chr(0x1F400 + n) * 30 for n in range(6)), 4, True)
    rows = solution(puzzle(1, *board), *board)
    assert max(len(row.encode("utf-16-le")) // 2 for row in rows) <= 255
    assert {len(word) for word in re.findall("[🐀-🐅]+", " ".join(rows))} == {30}


def test_where_rows_are_skipped_a_clue_goes_by_its_row():
    rows = columns(("Guess", "Score"), ("12", "0A0B"), (None, None), ("31", "1A0B"))
    assert [row[:10] for (row,) in FINDMATCHSTEPS(*rows, "", "1-4")[:2]] == [
        "Row 2 (12)",
        "Row 4 (31)",
    ]
