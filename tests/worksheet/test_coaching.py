import pytest

from tests.support.cells import columns
from xl_mastermind.udfs import FINDMATCHPOSSIBLE, FINDMATCHREVIEW
from xl_mastermind.worksheet.coaching import _luck

KNUTH = [("1122", 1, 0), ("1344", 0, 1), ("3526", 1, 2), ("1462", 1, 1)]


def test_the_symbols_still_possible():
    history = (*columns(*KNUTH[:3]), "654321")
    assert FINDMATCHPOSSIBLE(*history) == [["6543"], ["654"], ["632"], ["532"]]
    assert FINDMATCHPOSSIBLE(*history, None, None, 4) == "532"
    assert FINDMATCHPOSSIBLE("red red", 0, 0, "red Green blue", None, None, 1) == "Green blue"
    assert FINDMATCHPOSSIBLE(*history, None, None, 5) == "#VALUE!"
    assert FINDMATCHPOSSIBLE(*history, None, None, 0) == "#VALUE!"
    assert FINDMATCHPOSSIBLE("1234", 3, 1) == "#N/A"


def test_the_items_of_a_review():
    items = [FINDMATCHREVIEW("1122", 1, 0, "1-6", None, None, item) for item in range(6)]
    near = [pytest.approx(figure, abs=0.05) for figure in (204.5, 185.3)]
    assert items == ["#VALUE!", *near, "1123", 1, "#VALUE!"]
    assert FINDMATCHREVIEW(*columns(*KNUTH), "1-6", None, None, 4) == 0


def test_a_review_needs_a_guess_and_something_that_fitted():
    assert FINDMATCHREVIEW("1122", None) == ""
    assert FINDMATCHREVIEW(*columns(("1234", 3, 1), KNUTH[0])) == "#N/A"


@pytest.mark.parametrize(
    ("rows", "sentence"),
    [
        ([("1123", 1, 0)], "A top guess: it cut 1,296 codes to 182."),
        ([("1123", 0, 1)], "A top guess, but unlucky: it left 276, where the average is 185."),
        ([("1123", 3, 0)], "A top guess, and lucky: it left 20, where the average is 185."),
        (KNUTH[:1], "A sound guess: it cut 1,296 codes to 256."),
        (KNUTH, "A top probe: it cut 7 codes to 1."),
        ([("1111", 2, 0)], "You were lucky, but 1123 was sharper: 185 left on average, not 512."),
        ([("1111", 0, 0)], "1123 was sharper: 185 left on average, not 512."),
        ([("1111", 1, 0)], "1123 was sharper: 185 left on average, not 512."),
        (
            [*KNUTH[:3], ("3344", 1, 1)],
            "Row 1 had ruled this out, and 1462 was sharper: 1 left on average, not 3.9.",
        ),
        ([*KNUTH[:1], ("3333", 1, 0)], "1344 was sharper: 32 left on average, not 96."),
        (KNUTH[:1] * 2, "It could tell you nothing new, and row 1 had ruled this out."),
        ([*KNUTH, ("3632", 4, 0)], "Well deduced: it was the only code left."),
        ([*KNUTH, ("3662", 3, 0)], "Only one code was left, and row 4 had ruled this out."),
        ([*KNUTH[:3], ("3632", 4, 0)], "A lucky hit: it was one of 7 codes that fitted."),
        (
            [("1123", 2, 2), ("1132", 1, 3), ("1213", 4, 0)],
            "A lucky hit: it was one of 4 codes that fitted.",
        ),
        ([("1234", 3, 1)], "No code that still fitted gives this score, so check the scores."),
        (
            [(None, None, None), *KNUTH[:3], ("1111", 0, 0)],
            "It could tell you nothing new, and row 2 had ruled this out.",
        ),
    ],
)
def test_a_review_in_words(rows, sentence):
    assert FINDMATCHREVIEW(*columns(*rows), "1-6") == sentence


def test_coaching_minds_the_pegs_and_the_repeats():
    assert FINDMATCHPOSSIBLE(12.0, 1, 0, "1-3", 2, False) == [["13"], ["23"]]
    assert FINDMATCHREVIEW(12.0, 1, 0, "1-3", 2, False, 1) == (2**2 + 2**2 + 1) / 6
    assert FINDMATCHPOSSIBLE(12.0, 0, 0, "0-3", 5, True, 5) == "3"


def said(*rows, symbols="ABC", repeats=True):
    return FINDMATCHREVIEW(*columns(*rows), symbols, None, repeats)


def test_a_win_among_three_codes_is_more_skill_than_luck():
    assert said(("AB", 2, 0), symbols="AB") == "A lucky hit: it was one of 4 codes that fitted."
    assert (
        said(("A", 1, 0)) == "Well played, with a little luck: it was one of 3 codes that fitted."
    )


def test_a_useless_guess_that_no_row_ruled_out():
    assert said(("AA", 1, 0), symbols="AB", repeats=False) == "It could tell you nothing new."


def test_a_guess_well_behind_the_best_but_within_the_margin_is_fair():
    sentence = FINDMATCHREVIEW(*columns(("0123", 0, 2), ("4567", 0, 2), ("3355", 0, 0)))
    assert sentence.startswith("A fair probe"), sentence


@pytest.mark.parametrize(
    ("left", "average", "luck"),
    [
        (5, 10, "lucky"),
        (6, 11, ""),
        (1, 2, "lucky"),
        (1, 1.9, ""),
        (13, 10, "unlucky"),
        (12, 10, ""),
        (2, 1, "unlucky"),
        (2, 1.1, ""),
    ],
)
def test_luck_is_half_the_average_or_a_third_more_and_at_least_one_code(left, average, luck):
    assert _luck(left, average) == luck
