"""Scores in words. Whatever is not matched in full is refused."""

import pytest

from tests.support.cells import columns, down
from xl_mastermind.udfs import (
    FINDMATCHCANDIDATES,
    FINDMATCHEXPLAIN,
    FINDMATCHPUZZLE,
    FINDMATCHSUMMARY,
)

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
    (2, None): ["2/4 correct", "2 / 4 Correct.", "Exactly two digits are in the right place"],
    (0, None): ["No digit is well placed", "Nothing is in its place", "0 correct and well placed"],
    (None, 0): ["None is misplaced"],
    (0, 1): ["One number is correct but not well placed", "A peg is right, but it isn't in place"],
    (1, 1): [
        "Two digits are correct, and one is well placed",
        "Two symbols are right, but one is misplaced",
        "Two are right, one of them in the wrong spot",
        "Two are right: one is in its place, and the other is not",
        "One is well placed, and another is correct but misplaced",
    ],
    (1, 3): [
        "Everything is correct, but only one is in place",
        "All right: 1 in place, 3 misplaced",
    ],
    (2, 0): ["Only two are correct and well placed", "Two are in place, and the rest are wrong"],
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
        "One number is not correct and well placed",
        "One digit is not in the right place",
        "No digit is not well placed",
        "Digit 2 is correct and well placed",
        "One wrong digit in the right place",
        "2 correct, 1 misplaced",
        "2 correct, 1 correct but misplaced",
        "Two digits are correct, but one is correct and misplaced",
        "1 correct, 1 in the right place",
        "Two are correct, and one more is well placed",
        "One is correct and the other is misplaced",
        "Three are correct: one well placed, one misplaced",
        "All are correct: one well placed, two misplaced",
        "All three are correct, but none is in place",
        "Three are correct, but neither is well placed",
        "Two are correct, one is well placed, the other is not in the code",
        "All digits are correct, but some are in the wrong position",
        "Two digits are wrong",
        "Un chiffre est correct et bien placé",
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


@pytest.mark.parametrize("count", range(11))
def test_every_number_word_is_its_number(count):
    word = "zero one two three four five six seven eight nine ten".split()[count]  # noqa: SIM905
    for text in (f"{word} bulls", f"{word} well placed, none misplaced"):
        assert FINDMATCHSUMMARY("AB" * 5, text, None, "AB", None, None, 2) == [[count]]


def test_a_clue_that_denies_one_count_keeps_the_true_secret():
    clues = ["No digit is well placed", "Two are well placed", "One is well placed"]
    assert ["410"] in FINDMATCHCANDIDATES(down("905", "416", "260"), down(*clues), None)


def test_a_refused_sentence_is_answered_with_a_wording_that_works():
    _, _, example = FINDMATCHSUMMARY("123", "Some digits are right", None).rpartition(": ")
    assert FINDMATCHCANDIDATES("123", example, None) == FINDMATCHCANDIDATES("123", 1, 1)


@pytest.mark.parametrize("board", [(), ("RGBYOP", 4), ("cat dog owl elk", 3, False)])
def test_a_puzzle_is_read_back_from_its_whole_lines(board):
    symbols, pegs, repeats = (*board, None, None, None)[:3]
    for number in range(20):
        lines, answer = (FINDMATCHPUZZLE(number, symbols, pegs, repeats, i) for i in (None, 5))
        assert FINDMATCHCANDIDATES(lines, "", "", symbols, pegs, repeats) == [[answer]]


LINES = ["842 → 2A0B", "7,6,8 – Nothing is correct", "2-5-7: 1 bull"]


def test_whole_lines_go_with_headings_gaps_and_other_turns():
    rows = [("Crack the lock", None), ("Date: 12/3", None), *((line, None) for line in LINES[:2])]
    rows += [(None, None), ("1 - 2 - 3", None), ("257", "1 bull")]
    assert FINDMATCHCANDIDATES(*columns(*rows), None) == [["242"]]
    assert FINDMATCHCANDIDATES([LINES], "", "") == [["242"]]
    assert "skipped rows 1 and 2 (no score)" in FINDMATCHSUMMARY(down("842", "768"), "", "")


@pytest.mark.parametrize("place", [0, 1, 3])
@pytest.mark.parametrize(
    "line",
    ["614: Nothng correct", "614 ~ 1 bull", "6l4 1 bull", "6 1 4 1 0", "6l4: Nothing is correct"],
)
def test_a_line_that_cannot_be_read_is_never_skipped(line, place):
    lines = [*LINES[:place], line, *LINES[place:]]
    assert FINDMATCHSUMMARY(down(*lines), "", "").startswith(f"Row {place + 1}: ")


def test_a_single_line_that_cannot_be_read_is_no_heading():
    assert FINDMATCHSUMMARY("614: at least one is right", "", "").startswith("Row 1: The score ")


@pytest.mark.parametrize("text", ["⚫⚪⬜⬜", "●○□", "⚫⬜⬜⬜"])
def test_round_pegs_with_white_squares_are_refused(text):
    assert "a square may mean a miss" in FINDMATCHSUMMARY("1234", text, None)


@pytest.mark.parametrize(
    ("score", "one", "other"),
    [
        *[((d, None), "nothing right", "a misplaced peg") for d in ("--", "- - -", "Result: ––")],
        ((1, "--"), "nothing right", "a misplaced peg"),
        *[((t, None), "0 of 4 in place", "4 misplaced") for t in ("0/4", "(0 / 4)")],
        (("2 is in the right place", None), "the digit 2", "count digits"),
        (("0 is correct", None), "the digit 0", "count digits"),
        (("Two are correct but one isn't", None), "not correct", "not in place"),
    ],
)
def test_a_score_with_two_readings_is_refused_with_both(score, one, other):
    said = FINDMATCHSUMMARY("2461", *score)
    assert said[:7] == "Row 1: "
    assert one in said
    assert other in said


@pytest.mark.parametrize(
    "text",
    [
        *(
            "1 bull (s), 2 cow(s)",
            "Feedback: BWW",
            "Score 3 = 1,2",
            "(●○○)",
            "1A2B (1 bull, 2 cows)",
        ),
        "1 black (right colour, right place) and 2 white (right colour, wrong place)",
        "Bulls (right place): 1, cows (wrong place): 2",
        "Three are correct (only one is well placed)",
    ],
)
def test_wrappings_change_nothing(text):
    assert FINDMATCHCANDIDATES("0123", text, None) == FINDMATCHCANDIDATES("0123", 1, 2)


@pytest.mark.parametrize(
    "text", ["Near: none", "1 bull (wrong spot)", "1A2B (2 bulls)", "1 cow (?)"]
)
def test_a_label_or_a_gloss_that_could_change_the_meaning_is_refused(text):
    assert FINDMATCHSUMMARY("0123", text, None).startswith("Row 1: The score cannot be read")


@pytest.mark.parametrize(
    ("line", "board", "said"),
    [
        ("1 2 3 4: 1 0", (), "Read 1 turn of 4 pegs"),
        ("1. 5 9 0: 1 bull", (), "Read 1 turn of 3 pegs"),
        ("1. 5. 9. 0.: 1 bull", (), "Read 1 turn of 4 pegs"),
        ("Alice: 590 - 1 bull", (), "Read 1 turn of 3 pegs"),
        ("RGBY: B W", ("RGBYW",), "Read 1 turn of 4 pegs"),
        ("R G B Y B W", ("RGBYW", 4), "Read 1 turn of 4 pegs"),
        ("R G B Y B W", ("RGBYW",), "Row 1: It is not clear where the code ends"),
        ("R G B B", ("RGBYW",), "Read 0 turns"),
        ("590 1 0", (), "Row 1: What follows the code may be one more peg"),
        ("590 -", (None, 3), "Row 1: What follows the code may be one more peg"),
        ("590: --", (), "Row 1: The score may mean nothing right, or"),
        ("5901: 1 bull", (None, 3), "Row 1: The guess has 4 pegs"),
        ([[1, 2, 3, None]], (), "Read 0 turns"),
        ([[1, 2, 3, 4, 5]], (), "Read 0 turns"),
    ],
)
def test_where_the_code_of_a_line_ends(line, board, said):
    assert FINDMATCHSUMMARY(line, "", "", *board).startswith(said)


@pytest.mark.parametrize("symbols", [None, "A-Z"])
def test_rows_of_other_text_are_refused_past_their_limit(symbols):
    assert "400 rows of turns and other text" in FINDMATCHSUMMARY(
        down(*["é è"] * 401), "", "", symbols
    )


def test_a_score_that_a_decimal_comma_may_have_cut_short_is_refused():
    assert "decimal comma" in FINDMATCHSUMMARY(*columns(("0123", "1,2"), ("4567", "1")))
    assert "Read 2 turns" in FINDMATCHSUMMARY(*columns(("0123", "1,2"), ("4567", "0")))
