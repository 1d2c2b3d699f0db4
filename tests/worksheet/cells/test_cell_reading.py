import datetime as dt
from decimal import Decimal

import pytest

from tests.support.data import CELL_FORMS, expected_pair
from xl_mastermind.udfs import (
    FINDMATCHCORRECTPOS,
    FINDMATCHEXPLAIN,
    FINDMATCHITEM,
    FINDMATCHWRONGPOS,
)
from xl_mastermind.worksheet.cells.values import used_parts

NA, SPILL = -2146826246, -2146826243  # as COM delivers them
REFUSED = ["#VALUE!", "#VALUE!"]


def scored(secret, guess):
    return [FINDMATCHCORRECTPOS(secret, guess), FINDMATCHWRONGPOS(secret, guess)]


@pytest.mark.parametrize("case", CELL_FORMS, ids=lambda case: case["form"])
def test_recorded_forms(case):
    assert scored(case["secret"], case["guess"]) == expected_pair(case)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("RGGB", "\ufeffR\u200bG\u00adG\u200dB\u200e\x00"),
        ("RGGB", "\u00a0r\u00a0g\tg\r\nb"),
        ("RGGB", "R \u200b G G B"),
        ("RGGB", "['R', 'G', 'G', 'B']"),
        ("RGGB", "“R–G–G–B”"),
        ("RGGB", "（Ｒ，ｇ、Ｇ\u3000Ｂ）"),
        ("RGGB", '"RGGB".'),
        ("RGGB", ["r", " G ", "Ｇ", "B,"]),
        ("ÉAÑ", "e\u0301an\u0303"),
        ("ÉA", "e\u200b\u0301a"),
        ("ガギ", "ｶﾞｷﾞ"),
        ("ßΣ", "ẞς"),
        ("❤⚪", "❤\ufe0f⚪\ufe0e"),
        ("0012", Decimal("12.0000")),
        ("0012", 12),
        ("10 2", [[10.0, "2"]]),
        ("STRASSE WEG", "Straße weg"),
    ],
)
def test_an_ordinary_form_reads_as_the_clean_one(clean, typed):
    assert FINDMATCHEXPLAIN(clean, typed) == "Every peg is in the right place."


@pytest.mark.parametrize(
    "peg",
    [
        "👍🏽",
        "👩‍👩‍👧",
        "🇸🇪",
        "1️⃣",
        "❤️‍🔥",
        "ß",
        "½",
        "™",
        "ﬁ",
        "कि",
        "🏴\U000e0067\U000e0062\U000e007f",
    ],
)
def test_what_looks_like_one_character_is_one_peg(peg):
    assert scored(f"{peg}{peg}X", f"X{peg}{peg}") == [1, 2]


def test_pegs_that_look_different_are_different():
    assert scored("👍🏽🇸🇪é²", "👍🏿🇪🇸e2") == [0, 0]


@pytest.mark.parametrize(
    ("secret", "guess", "advice"),
    [
        ("7531", dt.datetime(2024, 1, 2), "date or a time. Enter it as text"),
        ("7531", dt.time(12, 34), "date or a time"),
        ("7531", False, "TRUE or FALSE"),
        ("7531", float("nan"), "a fraction, a negative"),
        ("7531", Decimal("NaN"), "a fraction, a negative"),
        ("7531", 10**15, "15 digits"),
        ("7531", "753", "3 pegs, but it needs 4"),
        ("7531", "----", "only separators"),
        ("7531", [[7.0, None, 3.0, 1.0]], "a peg in every cell"),
        (7531.0, "07531", "enter it as text"),
        ("RGGB", "red green green blue", "the same way"),
        ([["7531"]] * 2, [["7531"]] * 3, "differ in height"),
        ("7531", "1" * 1001, "at most 1,000 pegs"),
        ("7531", "1 " * 1001, "at most 1,000 pegs"),
        ("7531", [[1.0] * 1001], "at most 1,000 pegs"),
    ],
)
def test_a_refusal_is_explained_without_the_secret(secret, guess, advice):
    assert scored(secret, guess) == REFUSED
    assert advice in FINDMATCHEXPLAIN(secret, guess)
    assert "7531" not in FINDMATCHEXPLAIN(secret, guess)


def test_only_a_guess_is_padded_past_four_digits():
    assert scored("000012", 12.0) == [6, 0]
    assert scored(12.0, "0012") == [4, 0]
    assert scored(12.0, "00012") == REFUSED


def test_an_error_is_handed_on_even_beside_a_blank():
    assert scored(NA, "1234") == scored(None, NA) == ["#N/A", "#N/A"]
    assert FINDMATCHEXPLAIN("12", [[1.0, SPILL]]) == "#SPILL!"
    assert FINDMATCHWRONGPOS("12", "21", NA) == "#N/A"


def test_a_bad_row_fails_alone():
    guesses = [["YRGB"], [None], ["RG"], [NA], ["rggb"]]
    assert FINDMATCHCORRECTPOS("RGGB", guesses) == [[2], [""], ["#VALUE!"], ["#N/A"], [4]]
    assert FINDMATCHCORRECTPOS(guesses, "RGGB") == [[2], [""], ["#VALUE!"], ["#N/A"], [4]]


def test_rows_are_scored_against_rows():
    assert FINDMATCHWRONGPOS([["AB"], ["CD"]], [["B", "A"], ["C", "D"]]) == [[2], [0]]


def test_whole_columns_give_only_their_used_part_and_stay_in_step():
    def column(*used):
        return [(cell,) for cell in used] + [(None,)] * (2**20 - len(used))

    assert FINDMATCHCORRECTPOS("AB", column(None, "AB", "AC")) == [[""], [2], [1]]
    assert FINDMATCHCORRECTPOS(column("AB"), column("AB", "AB", "AB")) == [[2], [""], [""]]


def test_a_word_has_three_characters_or_more():
    assert scored("AB CD", "A C") == scored("A C", "AB CD") == [0, 0]
    assert scored("ABC DEF", "X Y") == scored("X Y", "ABC DEF") == REFUSED
    assert scored("ABC DE", "X Y") == scored("ABC DEF", "XY Z") == [0, 0]
    assert scored("ABC DE", "X A") == REFUSED


def test_a_whole_column_keeps_two_rows_and_a_filled_last_row():
    assert FINDMATCHCORRECTPOS("AB", [("AB",)] + [(None,)] * (2**20 - 1)) == [[2], [""]]
    (filled,) = used_parts([(None,)] * (2**20 - 2) + [("AB",)] * 2)
    (short,) = used_parts([(None,)] * 1_000_000)
    assert len(filled) == 2**20
    assert len(short) == 1_000_000


def test_rules():
    results = [FINDMATCHWRONGPOS("ABCD", "BBBA", rule) for rule in (None, "", " Tally", "MASK")]
    assert results == [1, 1, 2, 3]
    assert FINDMATCHWRONGPOS("ABCD", [["BBBA"], [None]], "lax") == [["#VALUE!"], [""]]


def test_items():
    assert [FINDMATCHITEM("rggb", "YRGB", item) for item in (1.0, 2, "3", 4.0)] == [
        2,
        1,
        "CORRECT CHECK: RG**,YR**",
        "WRONG CHECK: *G**,Y***",
    ]
    assert FINDMATCHITEM("10 2 3", "2 4 3", 4) == "WRONG CHECK: 10 * *,* 4 *"
    assert FINDMATCHITEM("👍🏽AB", "👍🏽BA", 3) == "CORRECT CHECK: *AB,*BA"


@pytest.mark.parametrize("item", [0.0, 5.0, 1.5, None, True, "x", [[1.0], [2.0]]])
def test_any_other_item_is_refused(item):
    assert FINDMATCHITEM("RGGB", "YRGB", item) == "#VALUE!"


def test_the_score_in_words():
    assert FINDMATCHEXPLAIN("RGGB", "YRGB") == "2 in the right place, 1 in the wrong place."
    assert FINDMATCHEXPLAIN("1234", "4321") == "0 in the right place, 4 in the wrong place."
    assert FINDMATCHEXPLAIN("1234", "1555") == "1 in the right place, 0 in the wrong place."
    assert FINDMATCHEXPLAIN("RGGB", [["YYYY"], [None]]) == [["No peg is right."], [""]]


def test_a_code_has_at_most_1000_pegs_in_any_form():
    assert scored([[1.0] * 1000], "1 " * 1000) == [1000, 0]
    assert "at most 1,000 pegs" in FINDMATCHEXPLAIN("1", " " * 32_768 + "1")
    assert FINDMATCHEXPLAIN("12", "1") == "The guess has 1 peg, but it needs 2."
    assert FINDMATCHEXPLAIN([[True], ["1"]], "1")[0][0].startswith("The secret is TRUE or FALSE")


def test_a_long_text_is_composed_like_a_short_one():
    one, other = "a\u0301\u0316b\u0301", "a\u0316\u0301b\u0301"
    assert scored(one * 20, other * 20) == [40, 0]
    assert scored("e\u0301\u0300" * 30, "e\u0300\u0301" * 30) == [0, 0]  # this order shows


def test_pegs_that_would_merge_are_kept_apart_in_a_trace():
    assert FINDMATCHITEM("🇸 🇪", "🇪 🇸", 3) == "CORRECT CHECK: 🇸 🇪,🇪 🇸"
    assert FINDMATCHITEM("a \u0301", "b c", 3) == "CORRECT CHECK: A \u0301,B C"
    assert FINDMATCHITEM("🇸🇪A", "A🇸🇪", 3) == "CORRECT CHECK: 🇸🇪A,A🇸🇪"


def test_tags_belong_to_a_black_flag_and_a_skin_tone_to_a_picture():
    assert scored("🏴\U000e0067", "🏴\U000e0062") == [0, 0]
    assert scored("A\U000e0067\u3164", "A") == [1, 0]
    assert scored("A🏽", "AB") == [1, 0]


def test_a_word_is_known_by_its_first_letter():
    assert scored("R2D2 X", "R Y") == REFUSED
    assert scored("2ND X", "2 Y") == [0, 0]
