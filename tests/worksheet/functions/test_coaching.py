import random

import pytest

from tests.support.cells import columns
from tests.support.games import random_history
from tests.support.reference import all_codes
from xl_mastermind.udfs import FINDMATCHPOSSIBLE, FINDMATCHREVIEW
from xl_mastermind.worksheet.sentences.review import _luck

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
    items = [FINDMATCHREVIEW("1122", 1, 0, "1-6", None, None, item) for item in range(8)]
    near = [pytest.approx(figure, abs=0.05) for figure in (204.5, 185.3)]
    assert items == ["#VALUE!", *near, "1123", 1, "Good", 95, "#VALUE!"]
    assert FINDMATCHREVIEW(*columns(*KNUTH), "1-6", None, None, 4) == 0


def skill(*rows, repeats=True):
    return FINDMATCHREVIEW(*columns(*rows), None, 4, repeats, 6)


def test_skill_measures_a_guess_whatever_its_score():
    openings = ("0000", "1122", "0012", "0123")
    assert [skill((guess, 1, 0)) for guess in openings] == [39, 79, 94, 100]
    assert skill(("1122", 4, 0)) == 79


def test_skill_runs_from_0_to_100():
    assert skill(("0123", 1, 1), ("0123", 1, 1)) == 0
    assert [skill(("0123", 4, 0), last) for last in (("0123", 4, 0), ("0124", 3, 0))] == [100, 0]
    illegal = ("1135", 1, 2, "1-6", 4, False)
    assert FINDMATCHREVIEW(*illegal, 1) < FINDMATCHREVIEW(*illegal, 2)
    assert FINDMATCHREVIEW(*illegal, 6) == 100


def test_a_review_needs_a_guess_and_something_that_fitted():
    assert FINDMATCHREVIEW("1122", None) == ""
    assert FINDMATCHREVIEW(*columns(("1234", 3, 1), KNUTH[0])) == "#N/A"


@pytest.mark.parametrize(
    ("rows", "sentence"),
    [
        ([("1123", 1, 0)], "One of the best guesses: it cut 1,296 codes to 182."),
        (
            [("1123", 0, 1)],
            "One of the best guesses, but unlucky: it left 276, "
            "and usually leaves about 185 codes.",
        ),
        (
            [("1122", 3, 0)],
            "A good guess, and lucky: it left 20, and usually leaves about 205 codes.",
        ),
        (KNUTH, "One of the best guesses: it cut 7 codes to 1."),
        (
            [("1111", 2, 0)],
            "1123 would have told you more. Your guess usually leaves about 512 codes.",
        ),
        (
            [("1123", 0, 1), ("1144", 0, 1)],
            "2445 would have told you more. "
            "Your guess could not have won, given the score of 1123.",
        ),
        (
            [*KNUTH[:3], ("3344", 1, 1)],
            "1462 would have told you more. "
            "Your guess could not have won, given the score of 1122.",
        ),
        (
            KNUTH[:1] * 2,
            "You learned nothing new. Your guess could not have won, given the score of 1122.",
        ),
        ([KNUTH[0], ("1344", None, 1)], "One of the best guesses: it cut 256 codes to 99."),
        ([*KNUTH, ("3632", 4, 0)], "Well deduced: it was the only code left."),
        (
            [*KNUTH, ("3662", 3, 0)],
            "Only one code was left. Your guess could not have won, given the score of 1462.",
        ),
        ([*KNUTH[:3], ("3632", 4, 0)], "A lucky hit: it was one of 7 codes that fitted."),
        (
            [("1123", 2, 2), ("1132", 1, 3), ("1213", 4, 0)],
            "A lucky hit: it was one of 4 codes that fitted.",
        ),
        ([("1234", 3, 1)], "No code gives all of these scores, so check them."),
        (
            [(None, None, None), *KNUTH[:3], ("1111", 0, 0)],
            "You learned nothing new. Your guess could not have won, given the score of 1122.",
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
    assert said(("A", 1, 0)) == "Well played, with a little luck: 3 codes still fitted."


def test_a_useless_guess_that_no_row_ruled_out():
    assert said(("AA", 1, 0), symbols="AB", repeats=False) == "You learned nothing new."


@pytest.mark.parametrize(
    ("guess", "grade", "least", "most"),
    [
        ("0123", "Best", 100, 100),
        ("0012", "Good", 90, 99),
        ("1122", "Fair", 70, 89),
        ("0000", "Weak", 0, 69),
    ],
)
def test_a_grade_is_a_name_for_a_band_of_skill(guess, grade, least, most):
    assert FINDMATCHREVIEW(guess, 1, 0, item=5) == grade
    assert least <= FINDMATCHREVIEW(guess, 1, 0, item=6) <= most


def test_the_bands_end_at_90_and_at_70():
    rng, codes, grades = random.Random(2), all_codes("123456", 4), {}
    for _ in range(400):
        history = columns(*[("".join(g), *score) for g, score in random_history(rng, codes, 3)])
        skill, grade = (FINDMATCHREVIEW(*history, "1-6", item=item) for item in (6, 5))
        grades[skill] = grade if history[1][-1] != [4] else grades.get(skill)
    assert [grades[skill] for skill in (69, 70, 89, 90)] == ["Weak", "Fair", "Fair", "Good"]


def test_there_is_no_grade_where_no_code_fits():
    assert FINDMATCHREVIEW("1234", 3, 1, item=5) == "#N/A"


def test_a_review_recommends_only_a_legal_guess():
    assert len(set(FINDMATCHREVIEW("1135", 1, 2, "1-6", 4, False, 3))) == 4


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
