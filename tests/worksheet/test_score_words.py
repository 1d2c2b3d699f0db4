"""Scores in words. Whatever is not matched in full is refused."""

import pytest

from tests.support.cells import columns
from xl_mastermind.udfs import FINDMATCHCANDIDATES, FINDMATCHEXPLAIN, FINDMATCHSUMMARY

READ = {
    (1, 2): [
        *("1 bull and 2 cows", "COWS: 2, bulls: 1", "one Bull, two Cows!", "2 white, 1 black"),
        *("1 black peg & 2 white pegs", "Hit = 1, Blow = 2", "1 hit, 2 pseudo-hits", "1H2B"),
        *("2B1H", "2 balls 1 strike", "1S 2B", "Pico Pico Fermi", "2W1B", "1 bull + 2 cows"),
        "in the right place: 1, in the wrong place: 2",
        "Two letters are right but misplaced, and one is in its correct position.",
    ],
    (0, 0): ["Bagels", "bagel", "Nothing is correct.", "no bulls", "All digits are wrong"],
    (1, 0): ["One number is correct and well placed", "1 correct digit in the right spot", "fermi"],
    (0, 2): ["Two digits are right but in the wrong position", "2 cows"],
    (0, 4): ["All numbers are correct but wrongly placed"],
    (4, 0): [FINDMATCHEXPLAIN("AB", "AB")],
    (2, None): ["2/4 correct", "2 / 4 Correct."],
}


@pytest.mark.parametrize(("score", "text"), [(s, t) for s, texts in READ.items() for t in texts])
def test_a_score_in_words_is_its_two_counts(score, text):
    clean = FINDMATCHCANDIDATES(123.0, *score, None, 4, None, 9999)
    assert FINDMATCHCANDIDATES(123.0, text, None, None, 4, None, 9999) == clean != "#N/A"


@pytest.mark.parametrize(
    "text",
    [
        *(
            "bulls",
            "1 bull 2",
            "1 bull, 1 bull",
            "1 bull, 2 white",
            "1H",
            "2S",
            "-1 bull",
            "1 bull -2 cows",
        ),
        *(
            "1+ bulls",
            ">1 cow",
            "1 bull?",
            "1.5 bulls",
            "1-2 cows",
            "1 bull or 2 cows",
            "not 1 bull",
        ),
        *(
            "pico bagels",
            "2/8 correct",
            "2 correct",
            "One number is correct",
            "Not nothing is correct",
        ),
        "Only one number is correct and well placed",
        "One number is correct but not well placed",
        "One number is not correct and well placed",
        "Two digits are correct, and one is well placed",
        "One is well placed and one is well placed",
    ],
)
def test_anything_else_is_refused_with_its_row(text):
    assert FINDMATCHSUMMARY("0123", text, None).startswith("Row 1: The score ")


def test_a_lone_zero_follows_the_other_rows():
    def codes(*rows):
        return FINDMATCHCANDIDATES(*columns(*rows), "1-6")

    assert codes(("1122", 0, None), ("3456", "1 cow", None)) == codes(
        ("1122", 0, 0), ("3456", 0, 1)
    )
    assert codes(("1122", 0, None), ("3456", "1/4 correct", None)) == codes(
        ("1122", 0, None), ("3456", 1, None)
    )
    assert codes(("1122", 0, None), ("3456", 1, 1)) != codes(("1122", 0, 0), ("3456", 1, 1))
