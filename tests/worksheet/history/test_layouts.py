"""Sheets as people lay them out give what a clean one gives, or a refusal that names the cause."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.cells import columns, down
from tests.support.data import LAYOUTS, as_recorded
from tests.support.reference import all_codes, fitting, plain_score
from xl_mastermind import udfs
from xl_mastermind.udfs import (
    FINDMATCHCANDIDATES,
    FINDMATCHCONFLICT,
    FINDMATCHCORRECTPOS,
    FINDMATCHEXPLAIN,
    FINDMATCHITEM,
    FINDMATCHREMAINING,
    FINDMATCHSUMMARY,
)

WIN = "Every peg is in the right place."
LOCK = [(682.0, 1, 0), (614.0, 0, 1), (206.0, 0, 2), (738.0, 0, 0), (780.0, 0, 1)]


@pytest.mark.parametrize("case", LAYOUTS, ids=lambda case: case["form"])
def test_recorded_layouts(case):
    assert as_recorded(getattr(udfs, case["function"])(*case["arguments"])) == case["result"]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("0129", "०१२९"),
        ("10 2 0", "🔟 2⃣ 00"),
        ("7 10 3", [["07", "١٠", 3.0]]),
        ("12345", "12.345"),
        ("1234567", "1,234,567"),
        ("1234", " 1'234 "),
        ("1234", "１，２３４"),
        ("100 200 300", "100,200,300"),
        ("1 234", [[1.0, 234.0]]),
        ("iı", "İI"),
        ("red green blue", down("Red", "GREEN ", "blue")),
        ("cat dog", down("Cat", "dog")),
        (down("red", "blue"), down("Red", "Blue")),
        ("10 2 11", down(10.0, 2.0, "11")),
        (123.0, down(0.0, 1.0, 2.0, 3.0)),
        ("🔴👍🏽", down("🔴", "👍🏽")),
        ("a red 100 1", "A RED 100 1"),
    ],
)
def test_two_spellings_of_one_code(one, other):
    assert FINDMATCHEXPLAIN(one, other) == FINDMATCHEXPLAIN(other, one) == WIN


@pytest.mark.parametrize(
    ("secret", "guesses", "hits"),
    [
        ("A", down("A", "B"), [1, 0]),
        (5.0, down(5.0, 6.0), [1, 0]),
        ("AB", down("AB", "A"), [2, "#VALUE!"]),
        ("AB", down(None, None), ["", ""]),
        (None, down("A", "B"), ["", ""]),
        ("0001", down(1.0, 2.0), [4, 3]),
        (123.0, down(1.0, 2.0, 3.0, 4.0, 5.0), [0, 0, 1, 0, 0]),
        ("1 2 10 11", down("1212", "1211", "2222", "1111"), [2, 2, 1, 1]),
        ("1 2 100", down("121", "222", "1 2 100"), [2, 1, 3]),
        (down("CAT", "DOG"), down("COT", "DOG"), [2, 3]),
        (down("A", "B"), down("A", "BB"), [1, "#VALUE!"]),
        (123.0, down(123.0, 132.0), [3, 1]),
        (123.0, down(123.0, "0456"), [4, 1]),
        (123.0, down(123.0, "Code"), [3, 0]),
        (123.0, down(123.0, 12345.0), [3, "#VALUE!"]),
        (down(123.0, 4567.0), 123.0, [4, 0]),
    ],
)
def test_a_column_of_codes_has_an_answer_a_row(secret, guesses, hits):
    assert FINDMATCHCORRECTPOS(secret, guesses) == down(*hits)


def test_a_code_down_a_column_is_refused_or_fails_whole():
    assert "empty cell" in FINDMATCHEXPLAIN("ABC", down("A", None, "C"))
    assert FINDMATCHCORRECTPOS("ABC", down("A", -2146826246, "C")) == "#N/A"


@pytest.mark.slow
def test_a_range_to_the_last_row_gives_its_used_part():
    def to_the_end(first_row, *used):
        return down(*used) + [[None]] * (2**20 - first_row + 1 - len(used))

    assert FINDMATCHCORRECTPOS("AB", to_the_end(2, "AC")) == down(1, "")
    assert FINDMATCHCORRECTPOS(to_the_end(1, "AB"), to_the_end(2, "AB")) == "#VALUE!"
    assert FINDMATCHREMAINING(None, None, None, to_the_end(2, *"ABC")) == 81


@pytest.mark.parametrize(
    ("symbols", "listed"),
    [
        ("1-6", "1 2 3 4 5 6"),
        (" 0 – 3 ", "0 1 2 3"),
        ("8..11", "8 9 10 11"),
        ("1 to 3", "1 2 3"),
        ("a-D", "a b c d"),
        ("A-c", "A B C"),
        ("8-9A-C", "8 9 A B C"),
        ("ρ-τ", "ρ σ τ"),
        ("R-G", "R G"),
        ("1-0", "1 0"),
        ("A-я", "A я"),
        ("1-3-5", "1 3 5"),
        ("red-blue", "red blue"),
        ("A", "A"),
        ("1-3,0", "1 2 3 0"),
        ("X, 1 to 3; Y", "X 1 2 3 Y"),
        ("0-2AB", "0 1 2 A B"),
        ("#-?-~", "# ? ~"),
        ("+ * =", "+ * ="),
        ("red-green", "red green"),
        (down("R", None, "G"), "R G"),
        ([["1-3", None]], "1 2 3"),
    ],
)
def test_symbols(symbols, listed):
    assert f" on the symbols {listed}. " in FINDMATCHSUMMARY(None, None, None, symbols)


@pytest.mark.parametrize(
    ("typed", "score"),
    [
        *[(t, (1, 2)) for t in ("1a2b", "１Ａ２Ｂ", "1 A, 2 B", "1B2W", "1B 2C", "1,2", "[1; 2]")],
        *[(t, (1, 2)) for t in ("1 2", "1/2", "1-2", "●○○", "⚫️ ⚪️ ⚪️", "w,b,w", "BWW-")],
        *[(t, (0, 0)) for t in ("-", " — ", "0A0B", "None.")],
    ],
)
def test_a_whole_score_in_one_cell(typed, score):
    clean = FINDMATCHCANDIDATES("1123", *score, "1-6")
    assert FINDMATCHCANDIDATES("1123", typed, None, "1-6") == clean


@pytest.mark.parametrize(
    "score",
    [
        *[(t, None) for t in ("2B", "1.2", 1.2, "-1", "01/02", "1,2,3", "BX", "B" * 5, True)],
        *[("1A2B", 0.0), ("B", "W"), (None, "WW"), (1.0, "none"), ("one", "two")],
    ],
)
def test_any_other_score_is_refused_in_the_first_row_too(score):
    assert FINDMATCHREMAINING("1123", *score) == "#VALUE!"
    assert FINDMATCHSUMMARY("1123", *score).startswith("Row 1: ")


def test_a_dash_is_a_zero_and_says_no_more_than_the_other_rows_do():
    def count(*rows):
        return FINDMATCHREMAINING(*columns(*rows), "1-6")

    assert count(("1122", 1, "-")) == count(("1122", 1, 0))
    assert count(("1122", "-", 1)) == count(("1122", 0, 1))
    assert count(("1122", "-", None), ("3456", 1, 1)) == count(("1122", 0, 0), ("3456", 1, 1))
    assert count(("1122", "-", ""), ("3456", 1, "")) == count(("1122", 0, ""), ("3456", 1, ""))


def test_headings_stand_above_the_turns_and_a_typo_is_no_heading():
    turn = ("HELLO", 5, 0)
    top = [("My game", None, None), (None, "Score", None), ("Guess", "●", "○")]
    assert FINDMATCHSUMMARY(*columns(*top, turn), "A-Z").endswith(
        "; skipped rows 1, 2 and 3 (a heading). 1 code fits: HELLO."
    )
    assert "row 4 is impossible" in FINDMATCHCONFLICT(*columns(*top, ("HELLO", 4, 1)), "A-Z")
    for rows in ([turn, top[2]], [("HELL0", "BW", None), turn], [("HELL0", "x", 1), turn]):
        assert FINDMATCHREMAINING(*columns(*rows), "A-Z") == "#VALUE!"


def test_the_best_known_lock():
    assert FINDMATCHCANDIDATES(*columns(*LOCK)) == [["042"]]
    assert FINDMATCHCANDIDATES(*columns(*LOCK), None, 4) == "#N/A"


def test_numbers_under_1000_need_pegs_unless_four_clues_leave_one_code_or_0_is_no_symbol():
    clues = [(892.0, 2, 0), (765.0, 1, 0), (958.0, 0, 3), (726.0, 0, 0)]
    assert FINDMATCHCANDIDATES(*columns(*clues)) == [["895"]]
    assert FINDMATCHCANDIDATES(*columns(*clues[:3]), None, 3) == [["895"]]
    assert FINDMATCHCANDIDATES(*columns(*clues[:3])) == "#VALUE!"
    assert FINDMATCHCANDIDATES(*columns(*[clues[0]] * 4)) == "#VALUE!"
    assert FINDMATCHCANDIDATES(123.0, 3, 0, "1-6") == [["123"]]
    assert FINDMATCHSUMMARY(12.0, 4, 0).endswith("2 if 12 is the whole guess, or 4 if it was 0012.")


def test_a_row_of_two_numbers_that_may_both_have_lost_a_zero_is_refused_with_the_reason():
    said = FINDMATCHEXPLAIN(down(5821.0, 472.0, "472"), down(5821.0, 479.0, 472.0))
    assert said[0] == [WIN]
    assert said[2] == [WIN]
    assert "may have lost a zero" in said[1][0]
    five_digits = down(12345.0, 2345.0, 54321.0)
    assert FINDMATCHCORRECTPOS(1234.0, five_digits) == down(*["#VALUE!"] * 3)
    assert FINDMATCHCORRECTPOS(five_digits, 1345.0) == down(3, 4, 1)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (
            (None, None),
            "Read 0 turns of 4 pegs on the symbols 0 1 2 3 4 5 6 7 8 9. 10,000 codes fit.",
        ),
        (
            (
                *columns(("AB", 0, None), ("BA", None, None), ("AC", 0, 1)),
                "A-C",
                2,
                0,
            ),
            "Read 2 turns of 2 pegs on the symbols A B C, without repeats; skipped row 2 "
            "(no score); row 1 has one count only. 1 code fits: BA.",
        ),
        (
            ([["AB", "AC"]], [[2, 2]], None, "ABC"),
            "Read 2 turns of 2 pegs on the symbols A B C, scored by hits only. "
            "No secret fits: check the score in column 1 or column 2.",
        ),
        (
            (123.0, 3, 0, "0-3"),
            "Give pegs: 3 if 123 is the whole guess, or 4 if it was 0123.",
        ),
        (
            (down(*["1"] * 14), down(*[None] * 14), None, "1-99", 1),
            "A one-peg board needs symbols of one character.",
        ),
        (
            (down(*["1"] * 14), down(*[None] * 14), None, "1-99", 2),
            "Read 0 turns of 2 pegs on 99 symbols; skipped rows 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, "
            "12 and 2 more (no score). 9,801 codes fit.",
        ),
    ],
)
def test_the_summary_says_how_the_history_was_read(arguments, said):
    assert FINDMATCHSUMMARY(*arguments) == said


@pytest.mark.parametrize(
    ("arguments", "cause", "remedy"),
    [
        (columns(("1234", 1, 1), ("12o4", 1, 1)), "Row 2: The guess has 'O'", "set the symbols"),
        (
            columns(("1234", 1, 1), ("123", 1, 1)),
            "Row 2: The guess has 3 pegs",
            "Correct the guess",
        ),
        (columns(("1234", 1, 1), ("1234", 5, 0)), "Row 2: A score must", "from 0 to 4"),
        (columns(("1234", 1, 1), (1.5, 1, 0)), "Row 2: The guess is a fraction", "as text"),
        (columns((1234.0, 1, 1), (12345.0, 1, 0), (56.0, 0, 0)), "Row 2: The guess has 5", "pegs"),
        (("1234", -2146826273, 1), "Row 1 holds the error #VALUE!", "Correct that cell"),
        (("12345678", 1, 1), "A board has at most 12,000,000 codes", "fewer pegs"),
        ((None, None, None, 6.0), "The symbols are given as just 6", "1-6 or 0-5"),
        ((None, None, None, "6-1"), "The symbols 6-1 run backwards", "Write 1-6"),
        ((None, None, None, [[1, 2], [3, 4]]), "The symbols are in a block", "one cell, row or"),
        ((down("12", "34"), 1, 1), "The guesses, the hits and the", "equal ranges"),
        ((down("12", "34"), [[1, 1], [0, 0]]), "Row 1: The hits and", "one column each"),
    ],
)
def test_the_summary_gives_the_cause_the_row_and_the_remedy(arguments, cause, remedy):
    assert FINDMATCHREMAINING(*arguments) == "#VALUE!"
    said = FINDMATCHSUMMARY(*arguments)
    assert said[: len(cause)] == cause
    assert remedy in said


def test_a_result_is_refused_before_it_outgrows_a_cell_or_memory():
    huge = f"{'A' * 16_000} {'B' * 16_000}"
    assert FINDMATCHCANDIDATES(None, None, None, huge, 17, True, 100_000) == "#VALUE!"
    assert FINDMATCHCANDIDATES(None, None, None, huge, 2, True, 1) == [[huge.replace("B", "A")]]
    assert FINDMATCHITEM(huge, down(*["AA BB"] * 1000), 3) == "#VALUE!"


CODES = all_codes("123456", 4)
SPELLINGS = [
    lambda code: ["".join(code)],
    lambda code: [float("".join(code))],
    lambda code: [f"{code[0]},{''.join(code[1:])}"],
    lambda code: [" ".join(f"0{peg}" for peg in code)],
    lambda code: ["".join(chr(0x660 + int(peg)) for peg in code)],
    lambda code: [float(peg) for peg in code],
]
NOTATIONS = [
    lambda hits, pseudo_hits: (float(hits), float(pseudo_hits)),
    lambda hits, pseudo_hits: (f" {hits}", str(pseudo_hits)),
    lambda hits, pseudo_hits: (f"{hits}A{pseudo_hits}B", None),
    lambda hits, pseudo_hits: (f"({hits}, {pseudo_hits})", ""),
    lambda hits, pseudo_hits: ("●" * hits + "○" * pseudo_hits or "-", None),
    lambda hits, pseudo_hits: ("w" * pseudo_hits + "b" * hits or "–", None),
]
SYMBOLS = ["123456", 123456.0, "1-6", [list("123456")], down(*"123456", None)]


@pytest.mark.slow
@settings(max_examples=200)
@given(st.data(), st.lists(st.sampled_from(CODES), min_size=2, max_size=6), st.booleans())
def test_a_history_gives_the_clean_count_in_every_layout_and_notation(data, codes, across):
    def one_of(choices):
        return data.draw(st.sampled_from(choices))

    history = [(guess, plain_score(codes[0], guess)) for guess in codes[1:]]
    spell = one_of(SPELLINGS)
    padding = [None] * (len(spell(codes[0])) - 1)
    rows = one_of(
        [[], [(["Guess", *padding], "Bulls", "Cows")], [(["Game", *padding], None, None)]]
    )
    for guess, score in history:
        rows.append((spell(guess), *one_of(NOTATIONS)(*score)))
        rows += one_of([[], [([None, *padding], None, "")]])
    guesses, hits, pseudo_hits = zip(*rows, strict=True)
    ranges = [list(guesses), down(*hits), down(*pseudo_hits)]
    if across:
        ranges = [list(zip(*cells, strict=True)) for cells in ranges]
    assert FINDMATCHREMAINING(*ranges, one_of(SYMBOLS)) == len(fitting(CODES, history))


def test_what_makes_a_column_one_code():
    assert FINDMATCHCORRECTPOS("cat dog", down("horse", "dog")) == 1
    assert FINDMATCHCORRECTPOS("100 200", down("1234", "200")) == down("#VALUE!", "#VALUE!")
    assert FINDMATCHCORRECTPOS(12.0, down(0.0, 1.0, 2.0)) == 3
    assert FINDMATCHCORRECTPOS("AB", [["A", "B"], ["B", "B"]]) == down(2, 1)
    assert FINDMATCHCANDIDATES(down("A", "B"), 2, 0, "AB") == [["AB"]]
    assert FINDMATCHREMAINING(down("AB", "BA"), 2, 0, "AB") == "#VALUE!"


def test_a_number_against_text_is_not_made_to_pad_the_text():
    assert FINDMATCHCORRECTPOS(123.0, down("123", 4567.0)) == down(3, 0)
    assert FINDMATCHCORRECTPOS(123.0, down("ABC", 12345.0)) == down(0, "#VALUE!")


def test_guesses_may_run_one_way_and_their_counts_the_other():
    assert FINDMATCHREMAINING([["1122", "1344"]], down(1, 0), down(0, 1), "1-6") == 44
    assert FINDMATCHREMAINING(down("1122", "1344"), [[1, 0]], [[0, 1]], "1-6") == 44
    assert FINDMATCHREMAINING([["A", "B"], ["B", "B"]], down(2, 1), down(0, 0), "AB") == 1


@pytest.mark.parametrize(
    ("hits", "guesses"),
    [(down(1, 0), ["AB", "CD"]), ([[1, 0]], ["AC", "BD"])],
    ids=["down", "across"],
)
def test_a_square_of_pegs_is_read_the_way_that_its_scores_run(hits, guesses):
    square = [["A", "B"], ["C", "D"]]
    assert FINDMATCHSUMMARY(square, hits, None, "A-D", item=1) == down(*guesses)


def test_counts_of_the_wrong_shape_are_refused_even_if_blank():
    assert FINDMATCHREMAINING(down("12", "34", "56"), down(1, 1, 1), down(None, None)) == "#VALUE!"
    assert FINDMATCHREMAINING(down("12", "34"), down(1, 1), [[0, 0], [0, 0]]) == "#VALUE!"


def test_a_dash_beside_a_count_keeps_that_count():
    rows = [("1122", "-", 1), ("3456", 1, None)]
    assert FINDMATCHREMAINING(*columns(*rows), "1-6") == len(
        fitting(CODES, [("1122", (0, 1)), ("3456", (1, None))])
    )


def test_only_a_long_number_among_shorter_ones_is_taken_for_a_typo():
    assert "of 4 pegs" in FINDMATCHSUMMARY(*columns((1234.0, 0, 0), (56.0, 0, 1), (78.0, 0, 1)))
    assert "of 5 pegs" in FINDMATCHSUMMARY(*columns(("12345", 0, 0), (67.0, 0, 1), (89.0, 0, 1)))


def test_the_summary_names_two_rows_in_the_plural():
    said = FINDMATCHSUMMARY(*columns(("12", 0, None), ("34", None, 0), ("56", 0, 0)))
    assert "rows 1 and 2 have one count only" in said


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (("12", "two"), "Row 1: The score cannot be read."),
        (("12", 1, 0, None, 0), "The pegs argument must be a whole number from 1 to 23."),
        (("12", 1, 0, None, [[2, 2]]), "The pegs argument must be one value, not a range."),
        (("12", 1, 0, None, 2, "maybe"), "The repeats argument must be one of true, false."),
        (("12", 1, 0, True), "The list of symbols is TRUE or FALSE"),
        (("12", 1, 0, -2146826246), "An argument holds the error #N/A."),
        (("12", 1, 0, [["a b", "c"]]), "A symbol cannot contain a space or a separator."),
        (("12", 1, 0, "3-1"), "The symbols 3-1 run backwards."),
        ((down(*["12"] * 201), down(*[0] * 201)), "Row 201: A history has at most 200 guesses."),
    ],
)
def test_the_summary_names_the_argument_at_fault(arguments, said):
    assert FINDMATCHSUMMARY(*arguments).startswith(said)


def test_spans_may_stand_in_brackets_and_in_a_list():
    assert FINDMATCHREMAINING(None, None, None, "[0-3, A-B]", 1) == 6


def test_only_traces_are_too_large_and_whichever_side_the_one_code_is_on():
    huge, many = f"{'A' * 16_000} {'B' * 16_000}", down(*["AA BB"] * 1000)
    assert FINDMATCHITEM(many, huge, 4) == "#VALUE!"
    assert FINDMATCHITEM(many, huge, 1) == down(*[0] * 1000)


@pytest.mark.parametrize("symbols", ["1,2,...,6", "A, B, …, F", "=+-@", "+-*/", "+ - * /"])
def test_symbols_that_would_lose_some_in_silence_are_refused(symbols):
    assert FINDMATCHSUMMARY(None, None, None, symbols).startswith("The symbols ")


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        ([("RGBY", "XO")], "Row 1: The score has marks that differ from game to game."),
        ([("🔴🟢🔵", "+-")], "Row 1: The score has marks that differ from game to game."),
        ([("Guess", "Score"), ("Red Red Blue", "exact")], "Row 2: This is not a turn"),
        ([("Red Red Blue", "Nothing is correct")], "Row 1: The guess has 'RED'"),
        ([("159 is wrong", None), ("716 is close", None)], "Row 1: The score cannot be read."),
        ([("159 (first)", "close"), ("716", "1 cow")], "Row 1: The score cannot be read."),
    ],
)
def test_turns_that_cannot_be_read_are_not_taken_for_headings(rows, said):
    assert FINDMATCHSUMMARY(*columns(*rows)).startswith(said)


@pytest.mark.parametrize(
    "rows",
    [
        [("Versuch", "●", "○")],
        [("GUESS", "B", "W")],
        [("MASTERMIND", None, None), ("Game 3", None, None), ("Guess", None, None)],
        [("推測", "ヒット", "ブロー")],
        [("Guess", "Bulls", None)],
        [("Name:", "Sam", None), ("My guess", "Bulls", "Cows")],
        [("Plan B", None, None), ("Repeats: none", None, None), ("Versuch", "●", "○")],
    ],
)
def test_headings_over_no_turns_leave_every_code(rows):
    assert FINDMATCHREMAINING(*columns(*rows)) == 10_000


@pytest.mark.slow
def test_a_million_unscored_guesses_are_refused_without_being_read():
    rows = down(*["1234"] * 2**20)
    assert FINDMATCHSUMMARY(rows, [[None]] * 2**20).startswith("Row 10201: Over 10,200 rows")


def test_digit_groups_are_a_number_only_among_single_digits():
    assert FINDMATCHCORRECTPOS("1,004,567", "1004567") == 7
    assert FINDMATCHCANDIDATES("1,004,567", 7, 0) == [["1004567"]]
    assert FINDMATCHCANDIDATES("5,100,200", 3, 0, "5 100 200") == [["5 100 200"]]


def test_a_secret_down_a_column_faces_any_number_of_whole_guesses():
    secret = down(1.0, 2.0, 3.0, 4.0)
    assert FINDMATCHCORRECTPOS(secret, down("1243", None, 234.0)) == down(2, "", 3)
    assert FINDMATCHCORRECTPOS(down(1243.0, 1234.0), secret) == down(2, 4)
    assert FINDMATCHCORRECTPOS("BLACK", down(*["BROWN"] * 5)) == down(*[1] * 5)


@pytest.mark.parametrize(
    "heading", [("Guess", "Fermi"), ("My try", "Pico"), ("code", "No. correct")]
)
def test_a_heading_may_read_like_a_score(heading):
    assert FINDMATCHREMAINING(*columns(heading, ("123", "Fermi")), None) == 192


@pytest.mark.parametrize("row", [("12o", "Fermi"), ("RGB", "Bagels"), ("Guess", "1 bull")])
def test_but_a_mistyped_first_turn_is_no_heading(row):
    assert FINDMATCHREMAINING(*columns(row, ("123", "Fermi")), None) == "#VALUE!"


def test_a_column_of_words_is_one_code_unless_it_could_be_the_initials_of_colours():
    assert FINDMATCHCORRECTPOS("cat cat dog", down("owl", "cow", "owl")) == 0
    assert FINDMATCHCORRECTPOS("red green blue pink", down("teal", "gold", "blue", "lime")) == 1
    for guesses in (["RGBP"] * 4, ["RGBP", "RRGG", "RGBX", "KWYO"]):
        assert FINDMATCHCORRECTPOS("red green blue pink", down(*guesses)) == down(*["#VALUE!"] * 4)


@pytest.mark.parametrize("guess", ["12X4", "123"])
def test_a_refusal_gives_no_advice_about_an_argument_that_was_given(guess):
    assert FINDMATCHSUMMARY(guess, 1, 0, "0-9", 4).endswith(". Correct the guess.")


def test_the_symbols_are_asked_for_only_if_a_guess_is_not_in_digits():
    assert FINDMATCHSUMMARY("RGBY", 1, 0).endswith("set the symbols argument.")
    assert "symbols" not in FINDMATCHSUMMARY("1234", 5, 0)
