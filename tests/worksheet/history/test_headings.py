"""A table's headings: what is above them is skipped, and what contradicts them is refused."""

import json

import pytest

from tests.support.data import DATA
from tests.worksheet.history.test_skipped_rows import LINE, TURN, summary
from xl_mastermind.worksheet import FUNCTIONS

FIRM = [
    *[("Guess", "Score", None), ("Guess", "Hits 0-4", "Near 0-4"), "Guess"],
    *[("Attempt", "Bulls", "Cows"), (None, "Black", "White"), ("Versuch", "Schwarz", "Weiss")],
    *[("3632", "# Bulls", "# Cows"), ("A B C D", "Right place", "Wrong place")],
]
WEAK = ("Attempt", "Score", None)
WITH_NO_CODE = ["Class 5B", "Game 2/5", "Pico Fermi Bagels", "One bull is a digit in place."]
WITH_A_CODE = ["Secret: 3632", 3632.0, "2445 Mastermind Club", "Game 2445: 1 bull wins"]
SETTINGS = [("Pegs", 4.0, None), ("Secret", "3632", None), ("Name:", "Sam", None)]


@pytest.mark.parametrize("headings", FIRM)
@pytest.mark.parametrize("title", [*WITH_NO_CODE, *WITH_A_CODE, *SETTINGS])
def test_any_title_above_firm_headings_is_skipped(title, headings):
    assert summary(title, headings, TURN).endswith("rows 1 and 2 (a heading). 182 codes fit.")


@pytest.mark.parametrize("title", WITH_NO_CODE)
def test_a_title_with_no_code_is_skipped_above_any_headings(title):
    assert "skipped rows 1 and 2 (a heading)" in summary(title, WEAK, LINE)


@pytest.mark.parametrize("title", WITH_A_CODE)
def test_a_code_above_weak_headings_may_be_a_guess_with_its_score_under_it(title):
    assert summary(title, WEAK, TURN).startswith("Row ")


@pytest.mark.parametrize(
    "turn",
    [TURN, LINE, ("112X", 1, 0), ("112X", "1 bull", None), ("1123", "close", None), "1123: XO"],
)
def test_a_turn_above_headings_is_never_skipped(turn):
    assert summary(turn, ("Guess", "Black", "White"), TURN).startswith("Row ")


@pytest.mark.parametrize("last", ["Your guess:", "Guess", ("Total", "n/a", "n/a"), WEAK])
def test_a_log_is_no_title_for_a_row_at_its_end(last):
    assert summary("Your guess: 1123", "1 bull", last).startswith("Row 2: ")


@pytest.mark.parametrize("last", ["Your guess:", ("Note", "oops", None)])
def test_nor_is_a_log_whose_symbols_were_forgotten(last):
    assert summary("RGBY: 1A1B", last, symbols=None).startswith("Row 1: ")


@pytest.mark.parametrize("score", [("B", "W"), ("●", "○"), ("Fermi", "Pico"), ("W", "B")])
def test_key_pegs_in_two_cells_are_no_headings(score):
    assert summary(("2445", *score), TURN).startswith("Row 1: The score cannot be read.")


@pytest.mark.parametrize("score", [("Bull", "Cow"), ("Black", "White")])
@pytest.mark.parametrize("headings", FIRM)
def test_under_headings_a_code_with_a_word_for_each_peg_is_no_heading(headings, score):
    said = summary(headings, ("2445", *score), TURN)
    assert said.startswith("Row 2: The score cannot be read.")


@pytest.mark.parametrize("above", [("Key", "Black", "White"), ("Crack the code", "Name", "Sam")])
def test_before_the_first_turn_a_second_row_of_headings_may_say_guess(above):
    assert summary(above, ("Guess", "Bulls", "Cows")).endswith(" 1,296 codes fit.")


@pytest.mark.parametrize(
    "score", [(None, "●", "○"), (None, "1 exact", "2 near"), ("Reply", "one exact", "two near")]
)
def test_a_score_in_two_cells_under_its_guess_is_no_headings(score):
    assert summary("2445", score, TURN).startswith("Row 2: ")


@pytest.mark.parametrize("guess", ["Guess", "Attempt", None])
@pytest.mark.parametrize(
    "names",
    [
        *[("Cows", "Bulls"), ("White pegs", "Black pegs"), ("Misplaced", "In place")],
        *[("W", "B"), ("○", "●"), ("Pico", "Fermi"), ("No. of cows", "No. of bulls")],
        *[("Cows (0-4)", "Bulls (0-4)"), ("Blows 0-4", "Hits 0-4"), ("pseudo_hits", "hits")],
        *[
            ("Misplaced", "Correct"),
            ("B", "A"),
            ("#B", "#S"),
            ("Near", "Exact"),
            ("Picas", "Fijas"),
        ],
        *[("Partial matches", "Full"), ("Cow count", "Bull count"), ("Total cows", "Total bulls")],
    ],
)
def test_headings_in_the_other_order_are_refused(guess, names):
    assert summary("My game", (guess, *names), TURN) == (
        f'Row 2: The heading "{names[0]}" does not suit the hits argument. Give the counts for the '
        "right place as hits, and those for the wrong place as pseudo_hits. A total less the hits "
        "gives the pseudo-hits. Leave the headings out if this game uses the words in another way."
    )
    assert summary((guess, *reversed(names)), TURN).startswith("Read 1 turn ")


@pytest.mark.parametrize("case", json.loads((DATA / "headings.json").read_text(encoding="utf-8")))
def test_recorded_headings(case):
    assert FUNCTIONS[case["function"]](*case["arguments"]) == case["result"]


@pytest.mark.parametrize(
    ("names", "said"),
    [
        (
            ("Correct digits", "Correct position"),
            '"Correct position" does not suit the pseudo_hits',
        ),
        (("Numbers", "Numbers in place"), '"Numbers in place" does not suit the pseudo_hits'),
        (("Black", "Total"), '"Total" does not suit the pseudo_hits'),
        (("Total correct", "Goed"), '"Total correct" does not suit the hits'),
    ],
)
@pytest.mark.parametrize("above", [[], [("Guess", "Score", None)]])
def test_one_heading_is_enough_and_is_named(above, names, said):
    assert said in summary(*above, (None, *names), TURN)


@pytest.mark.parametrize("heading", ["Pico", "Cows", "Total"])
def test_a_heading_over_whole_scores_contradicts_nothing(heading):
    rows = [("Guess", heading, None), ("1123", "Fermi", None), ("4455", 0, None)]
    assert summary(*rows).startswith("Read 2 turns ")
    assert f'"{heading}" does not suit' in summary(rows[0], rows[2])


@pytest.mark.parametrize("names", [("Bulls", "B"), ("W", "Goed"), ("Totally right", "Not exact")])
def test_a_letter_without_its_partner_is_an_unknown_word(names):
    assert summary(("Guess", *names), TURN).startswith("Read 1 turn ")


@pytest.mark.parametrize("title", [("Game 1", "Total guesses", None), ("Player", "Ann", "Black")])
def test_a_title_above_the_headings_contradicts_nothing(title):
    assert summary(title, ("Guess", "Hits", "Misplaced"), TURN).startswith("Read 1 turn ")


def test_the_upper_of_two_rows_of_headings_is_checked():
    assert "does not suit" in summary((None, "Near", "Exact"), ("Guess", "count", "count"), TURN)


def test_a_heading_over_an_empty_column_beside_whole_scores_changes_nothing():
    assert summary(("Guess", "Total", "Notes"), ("1123", "1A0B", None)).startswith("Read 1 turn ")


def test_exact_names_the_hits_only_if_little_follows_it():
    assert summary(("Guess", "Exact", "Exact colour, wrong place"), TURN).startswith("Read 1 turn ")


def test_the_words_of_headings_are_no_scores_and_may_be_a_note():
    assert "cannot be read" in summary(("1123", "Near: none", None))
    assert "cannot be read" in summary(("2445", "exact", "near"), TURN)
    assert summary(TURN, (None, "close", None)).startswith("Read 1 turn ")


@pytest.mark.parametrize("top", [[], [("Guess", "Score", None)]])
def test_with_no_turn_a_second_title_may_be_one(top):
    lines = ["RGBY: 1 exact, 1 near", "RRGG: 1 exact, 0 near"]
    said = summary(*top, *lines, symbols=None)
    assert said.startswith(f"Row {len(top) + 2}: This is not a turn")
    assert "set the symbols argument" in said


def test_on_letters_a_guess_such_as_word_does_not_hide_a_mistyped_turn():
    rows = [("LAMP", "Pcio", None), ("WORD", "Fermi", None), ("DOOR", "Pico", None)]
    assert summary(*rows, symbols="A-Z").startswith("Row 1: The score cannot be read.")
