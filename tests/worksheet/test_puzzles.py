import hashlib
import random

import pytest

from tests.support.cells import columns, down
from tests.support.games import random_history
from tests.support.reference import all_codes
from xl_mastermind.solver import Position
from xl_mastermind.udfs import FINDMATCHCANDIDATES, FINDMATCHPUZZLE, FINDMATCHSTEPS

BOARDS = [(None, 3, None), ("RGBYOP", 4, False), ("cat dog owl", 4, True), ("A-Z", 2, True)]


def test_the_items_of_a_puzzle():
    items = [FINDMATCHPUZZLE(1, None, None, None, item) for item in range(8)]
    assert FINDMATCHPUZZLE(1)[2:] == down(
        "704: Nothing is correct.", "104: One digit is correct and well placed."
    )
    assert items[1:4] == [down("078", "540", "704", "104"), down(0, 0, 0, 1), down(1, 1, 0, 0)]
    assert (items[0], items[5:]) == ("#VALUE!", ["185", 1, "#VALUE!"])
    assert [FINDMATCHPUZZLE(number) for number in (None, 1.5, -1)] == ["", "#VALUE!", "#VALUE!"]


def test_puzzle_numbers_keep_their_puzzles_for_good():
    made = [FINDMATCHPUZZLE(n, *board, i) for board in BOARDS for n in range(10) for i in (1, 5, 6)]
    assert hashlib.sha256(repr(made).encode()).hexdigest()[:16] == "5ecfeb5d2b8e2c17"


@pytest.mark.parametrize("board", BOARDS)
def test_the_clues_in_words_are_read_back_and_lead_to_the_answer(board):
    for number in range(10):
        codes, words, answer = (FINDMATCHPUZZLE(number, *board, item) for item in (1, 4, 5))
        assert FINDMATCHCANDIDATES(codes, words, "", *board) == [[answer]]
        assert FINDMATCHSTEPS(codes, words, "", *board)[-1] == [f"The code is {answer}."]


@pytest.mark.parametrize(
    ("symbols", "noun"),
    [
        ("1-6", "digit"),
        ("1-12", "number"),
        ("A-F", "letter"),
        ("RGBY", "colour"),
        ("🔴🟢🔵", "colour"),
        ("red blue pink", "colour"),
        ("cat dog owl", "symbol"),
    ],
)
def test_a_peg_is_called_what_it_is(symbols, noun):
    codes, words = (FINDMATCHPUZZLE(3, symbols, 3, None, item) for item in (1, 4))
    assert f" {noun}" in str(words)
    assert f" {noun}" in str(FINDMATCHSTEPS(codes, words, "", symbols))


def test_a_step_that_combines_clues_argues_by_contradiction():
    rows = columns(("970", 1, 0), ("049", 0, 1), ("769", 0, 2), ("193", 1, 0))
    assert FINDMATCHSTEPS(*rows)[2] == [
        "Suppose 6 is not in the code. Then clue 3 (769) means that 7 and 9 are in the code. "
        "But then clue 1 (970) would have too many correct digits. So 6 is in the code."
    ]


@pytest.mark.parametrize("board", [("01234", 3, True), ("01234", 4, False), ("012", 5, True)])
def test_any_history_gets_a_row_for_each_step_and_then_the_outcome(board):
    rng = random.Random(3)
    for turns in [1, 2, 3, 4, 6] * 8:
        history = random_history(rng, all_codes(*board), turns)
        history = [(g, rng.choice([s, (s[0], None), (None, s[1])])) for g, s in history]
        position = Position(history, symbols=board[0], pegs=board[1], repeats=board[2])
        *steps, (last,) = FINDMATCHSTEPS(*columns(*[("".join(g), *s) for g, s in history]), *board)
        assert len(steps) == len(position.steps())
        left = position.remaining()
        assert last.startswith("The code is" if left == 1 else f"{left} codes still fit")


def test_nothing_fits_and_the_limits():
    assert FINDMATCHSTEPS("1234", 3, 1) == "#N/A"
    assert FINDMATCHSTEPS("123456", 1, 1) == FINDMATCHPUZZLE(1, None, 6) == "#VALUE!"
    assert FINDMATCHSTEPS(*columns(*[("1234", 1, 1)] * 13)) == "#VALUE!"
    assert FINDMATCHPUZZLE(1, "A-Z", 1) == FINDMATCHPUZZLE(1, "A") == "#VALUE!"
