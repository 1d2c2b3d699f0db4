"""The table of rows that may be skipped. Every other row is a turn, or is refused."""

from itertools import chain

import pytest

from tests.support.cells import columns
from tests.worksheet.clues.test_score_words import READ
from xl_mastermind.udfs import FINDMATCHREMAINING, FINDMATCHSUMMARY

TURN, LINE, HEADINGS = ("1123", 1, 0), "1123: 1A0B", ("Guess", "Hits", "Near")


def ranges(*rows):
    """A row that is no tuple stands alone in the column of the guesses."""
    return columns(*[row if isinstance(row, tuple) else (row, None, None) for row in rows])


def summary(*rows, symbols="1-6", pegs=4):
    return FINDMATCHSUMMARY(*ranges(*rows), symbols, pegs)


@pytest.mark.parametrize(
    "guess", ["2445", 2445.0, "2 4 4 5", "- 2445", "Guess 2: 2445", "244", "24455"]
)
@pytest.mark.parametrize("turn", [TURN, LINE])
def test_a_guess_with_no_score(guess, turn):
    assert "skipped rows 1 and 3 (no score)" in summary(guess, turn, guess)


@pytest.mark.parametrize("cells", [(0, 0), ("well done", None)])
def test_numbers_or_a_note_with_no_guess_are_skipped_only_if_every_guess_has_a_score(cells):
    assert "skipped row 2 (no guess)" in summary(TURN, (None, *cells), TURN)
    assert summary(TURN, (None, *cells), "2445").startswith("Row 2: There is no guess beside")
    assert summary("2445", TURN, (None, *cells)).startswith("Row 3: There is no guess beside")


@pytest.mark.parametrize("score", ["1 cow", "one is correct and well placed", "●", "B", "-"])
def test_a_score_in_words_with_no_guess_may_be_the_rest_of_a_clue(score):
    assert summary(TURN, (None, score, None)).startswith("Row 2: There is no guess beside")


def test_words_with_no_guess_count_as_other_text_but_numbers_do_not():
    assert summary(TURN, *[(None, "?", None)] * 400).startswith("Row 401: A history has at most")
    assert summary(TURN, *[(None, 0, 0)] * 400).startswith("Read 1 turn ")


def test_a_number_that_lost_two_zeros_is_still_a_guess():
    assert "skipped rows 1 and 2 (no score)" in summary(1234.0, 56.0, symbols="0-9")


@pytest.mark.parametrize(
    "headings",
    [
        *[("Guess", *pair) for pair in (("B", "W"), ("+", "-"), ("B", None), ("Fermi", "Pico"))],
        *[("Guess", "#B", "#W"), ("Guess:", "B:", "W:"), ("Guess", "Result (B,W)", None)],
        ("Attempt", "Bulls (●)", "Cows (○)"),
        ("Your guess", "No. correct", "No of blows"),
        ("Guess (4 digits)", "Hits (0-4)", None),
    ],
)
def test_headings_are_skipped_only_above_the_first_guess(headings):
    assert "skipped row 1 (a heading)" in summary(headings, TURN)
    assert summary(TURN, headings).startswith("Row 2: ")


@pytest.mark.parametrize(
    "row",
    [
        ("112X", "1A0B", "my first"),
        ("112X", "It was ●○", None),
        ("Guess", "1123: 1,0", None),
        ("Guess 1123", "one close", None),
        ("Guess 1123", "one bull", None),
    ],
)
def test_a_row_that_holds_a_code_or_a_score_is_no_row_of_headings(row):
    assert summary(row, TURN).startswith("Row 1: ")


def test_a_mistyped_guess_beside_fermi_is_no_heading_if_it_has_one_of_the_symbols():
    turn = ("RGBY", "Pico", None)
    assert summary(("Gray", "Fermi", None), turn, symbols="RGBY").startswith("Row 1: ")
    assert "(a heading)" in summary(("Input", "Fermi", None), turn, symbols="RGBY")


def test_a_note_that_gives_only_the_hits_is_refused():
    assert summary(TURN, "I tried 2445, 1").startswith("Row 2: ")


@pytest.mark.parametrize("score", ["B", "Nothing is correct"])
def test_a_word_that_names_the_guesses_may_be_a_guess(score):
    assert summary(("WORD", score, None), symbols="A-Z").startswith("Read 1 turn ")


def test_under_a_turn_such_a_word_is_always_a_guess():
    rows = [("LAMP", "Pico", None), ("WORD", "Fermi", None)]
    assert summary(*rows, symbols="A-Z").startswith("Read 2 turns ")


@pytest.mark.parametrize(
    "title",
    [
        *("Game 3: Bulls and Cows", "Mastermind - game 3", "Game 1 - 4 pegs", "Colours 1-6"),
        *("Mastermind 4 x 6", "--- Mastermind ---", "Date: 2026-12-29", "Pegs: 4", "12o4", 1.5),
        *("O'Brien's game", "Name: ______", "_" * 10, "Played on 5/3/26", "Guess -> Result"),
    ],
)
@pytest.mark.parametrize("pegs", [4, None])
def test_a_title_with_no_code_is_skipped_only_above_the_first_guess(title, pegs):
    assert "skipped row 1 (a heading)" in summary(title, pegs=pegs)
    assert summary("1123", title, pegs=pegs).startswith("Row 2: ")


@pytest.mark.parametrize(
    "title", ["Game 2445", "Lock #2445 (hard)", "Try2445", "Game 2445: 4 pegs"]
)
def test_a_title_with_a_code_needs_headings_or_a_turn_after_it(title):
    assert summary(title).startswith("Row 1: ")
    assert summary(HEADINGS, title).startswith("Row 2: ")


def test_a_code_in_a_title_may_have_a_word_for_each_peg():
    assert summary("I tried cat, cat, dog, cat", symbols="cat dog").startswith("Row 1: ")


@pytest.mark.parametrize("after", [HEADINGS, TURN, LINE])
def test_with_one_of_them_it_is_skipped(after):
    assert "(a heading)" in summary("Game 2445", after)


def test_a_title_that_looks_like_a_guess_does_not_end_the_headings():
    assert summary("Game: 2445", "Name: Sam", HEADINGS, TURN).startswith("Read 1 turn ")


@pytest.mark.parametrize("note", ["I give up", "The secret was 3632", "3 left"])
def test_a_note_is_skipped_under_turns_but_not_under_whole_lines(note):
    assert "skipped row 2 (no score)" in summary(TURN, note)
    assert summary(LINE, note).startswith("Row 2: ")


@pytest.mark.parametrize("score", [*chain(*READ.values()), "1,0", "BW", "●", "-", "xo", "0 pegs"])
def test_text_with_a_score_anywhere_is_never_skipped(score):
    text = f"Then Sam said ({score}) again"
    assert summary(text, TURN).startswith("Row 1: ")
    assert summary(TURN, text).startswith("Row 2: ")


@pytest.mark.parametrize(
    ("rows", "symbols"),
    [
        (["RGBY", "BBW"], "RGBYW"),
        (["RGBY", "; W W W"], "RGBYW"),
        (["#1 2445", "Sam: B", LINE], "1-6"),
        (["RGBY", "Reply: BBWW"], "RGBYW"),
        (["1123", "Exact: 1"], "1-6"),
        ([1123.0, 1.0], "1-6"),
        ([TURN, "I tried 2445: 1"], "1-6"),
        ([TURN, "BW: 2445"], "1-6"),
        (["1123", ("Reply", "one close", None)], "1-6"),
    ],
)
def test_a_score_is_not_taken_for_a_guess_a_bullet_or_a_heading(rows, symbols):
    assert summary(*rows, symbols=symbols).startswith("Row 2: ")


@pytest.mark.parametrize("score", ["1 exact 0 near", "0 toros 1 vacas", "0🐂1🐄", "exact 1"])
def test_a_count_after_a_code_is_a_score_in_any_words(score):
    assert summary(f"I tried 2445: {score}", LINE).startswith("Row 1: ")
    assert summary(TURN, f"I tried 2445 -> {score}").startswith("Row 2: ")


def test_a_title_with_a_code_may_give_the_number_of_pegs():
    assert "(a heading)" in summary("Game 2445: 4 pegs", LINE)


@pytest.mark.parametrize(
    "line", ["1: 3 5 6 -> 0 pegs", "1: 3,5,4 Grade: W", "1: 3 5 6 -> 0A0B", ("1: 4-5-3", 1, 0)]
)
@pytest.mark.parametrize("pegs", [4, None])
def test_a_turns_number_is_no_peg(line, pegs):
    assert summary(line, pegs=pegs).startswith("Row 1: ")


@pytest.mark.parametrize("guess", ["112X", "RGBY"])
@pytest.mark.parametrize("score", ["B,W", "B, W"])
def test_a_mistyped_turn_with_key_pegs_is_no_row_of_headings(guess, score):
    assert summary((guess, score, None), TURN).startswith("Row 1: ")


def test_two_digits_that_begin_with_zero_are_not_taken_for_the_hits():
    assert summary(("2445", "01", None)).startswith("Row 1: The score may be one count or two.")
    assert summary(("2445", "01", "00")) == summary(("2445", 1, 0))


def test_a_line_without_pegs_may_have_two_pegs_but_not_one():
    assert summary("12 1A0B", pegs=None).startswith("Read 1 turn of 2 pegs")
    assert summary("1123", "1: 1 bull", pegs=None).startswith("Row 2: ")


def test_a_code_of_the_wrong_length_ends_where_the_longest_score_begins():
    assert summary("1 2 3 4 5 1 Pico").startswith(
        "Row 1: The guess has 5 pegs, but the board has 4"
    )


def test_a_score_is_found_at_the_end_of_a_long_note():
    assert summary(TURN, "so " * 300 + "2445 got 1 cow").startswith("Row 2: ")


@pytest.mark.parametrize("line", ["001 - (1, 0)", "[2][7][2]: -."])
def test_a_line_of_pegs_and_separators_is_not_one_guess(line):
    assert "skipped" not in summary(line, symbols="0-9", pegs=3)


@pytest.mark.parametrize("board", [("1-6", 4), ("rgby", 5), ("cat dog", 3), ("🔴🟢🔵", None)])
@pytest.mark.parametrize("fault", ["I got 1 bull", "{}: who knows"])
def test_a_refusal_shows_a_line_that_is_read(board, fault):
    def example(text):
        return FINDMATCHSUMMARY(text, "", "", *board).partition("looks like this: ")[2]

    code = example("I got 1 bull").partition(":")[0]
    line = example(fault.format(code))
    assert FINDMATCHREMAINING(line, "", "", *board) == FINDMATCHREMAINING(code, 1, 0, *board) > 0


def test_lines_in_other_symbols_ask_for_the_symbols_only_if_they_were_left_out():
    assert "set the symbols argument" in summary("RGBY: 1A1B", symbols=None)
    assert "argument" not in summary("RGBY: 1A1B")


@pytest.mark.parametrize(
    ("line", "symbols", "code"),
    [("Turn 1: Guess: 1123: 1A0B", "1-6", "1123"), ("Clue 1: WORD 2 bulls", "A-Z", "WORD")],
)
def test_a_second_label_is_taken_off_unless_it_is_the_code(line, symbols, code):
    assert FINDMATCHSUMMARY(line, "", "", symbols, item=1) == [[code]]
