import hashlib

import pytest

from tests.support.cells import columns, down
from xl_mastermind.udfs import FINDMATCHCANDIDATES, FINDMATCHPUZZLE, FINDMATCHSTEPS

BOARDS = [(None, 3, None), ("RGBYOP", 4, False), ("cat dog owl", 4, True), ("A-Z", 2, True)]


def test_the_items_of_a_puzzle():
    items = [FINDMATCHPUZZLE(1, None, None, None, item) for item in range(8)]
    assert FINDMATCHPUZZLE(1)[2:] == down(
        "704: Nothing is correct.", "104: One digit is correct and well placed."
    )
    assert items[1:4] == [down("078", "540", "704", "104"), down(0, 0, 0, 1), down(1, 1, 0, 0)]
    assert items[0] == "#VALUE!"
    assert items[5:] == ["185", 1, "#VALUE!"]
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


def test_nothing_fits_and_the_limits():
    assert FINDMATCHSTEPS("1234", 3, 1) == "#N/A"
    assert FINDMATCHSTEPS("123456", 1, 1) == FINDMATCHPUZZLE(1, None, 6) == "#VALUE!"
    assert FINDMATCHSTEPS(*columns(*[("1234", 1, 1)] * 13)) == "#VALUE!"
    assert FINDMATCHPUZZLE(1, "A-Z", 1) == FINDMATCHPUZZLE(1, "A") == "#VALUE!"


@pytest.mark.parametrize(
    ("number", "board", "answer"),
    [(0, (), "531"), (16, (), "242"), (999_999_999, (), "110"), (7, ("RGBYOP", 4), "GRRG")],
)
def test_a_puzzle_number_keeps_its_answer(number, board, answer):
    assert FINDMATCHPUZZLE(number, *board, item=5) == answer
