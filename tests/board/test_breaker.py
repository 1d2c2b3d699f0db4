"""The Breaker sheet."""

import pytest

from tests.support.board import printed
from tests.support.cells import columns
from tests.support.reference import all_codes, fitting, plain_score
from xl_mastermind.board.breaker import (
    CANDIDATES,
    CHOICE,
    HINT,
    LINES,
    PEGS,
    REPEATS,
    RULES,
    SECRET,
    STATUS,
    STRATEGY,
    SYMBOLS,
    VERDICT,
)
from xl_mastermind.udfs import FINDMATCHSTEPS

LOCK = [
    ("682", "One number is correct and well placed", None),
    ("614", "0A1B", None),
    ("206", 0, 2),
    ("738", "Nothing is correct", None),
    ("780", "1 cow", None),
]


@pytest.mark.parametrize("strategy", ["best", "knuth"])
def test_the_workbook_breaks_your_code(in_calc, strategy):
    breaker, secret, history = in_calc().breaker, "PBYR", []
    breaker[CHOICE], breaker[STRATEGY] = "Mastermind", strategy
    while len(left := fitting(all_codes("RGBYOP", 4), history)) > 1:
        assert breaker[STATUS] == f"{len(left):,} codes fit"
        more = f" and {len(left) - 12:,} more" if len(left) > 12 else ""
        assert breaker[CANDIDATES] == f"These fit: {', '.join(map(''.join, left[:12]))}{more}"
        guess = breaker[HINT].removeprefix("Try ")
        assert (breaker[VERDICT] == "It could be the code.") == (tuple(guess) in left)
        history.append((guess, plain_score(secret, guess)))
        breaker.enter(*[(guess, *score) for guess, score in history])
    assert breaker[STATUS] == "The code is PBYR"
    assert breaker.engine.errors() == []
    assert breaker[CANDIDATES] == "Only this fits: PBYR"
    hits, others = history[0][1]
    assert breaker.keys(2) == ("●" * hits + "○" * others).ljust(4, "·")


def test_a_lock_is_solved_and_explained_beside_a_game_in_progress(in_calc):
    game = in_calc()
    game.play("0123")
    breaker = game.breaker
    breaker.enter(*LOCK)
    assert breaker[VERDICT] == "Every clue has three digits. Pick the game Three-digit lock."
    breaker[CHOICE] = "Three-digit lock"
    steps = [line for (line,) in FINDMATCHSTEPS(*columns([None] * 3, *LOCK), None, 3)]
    assert steps[0].startswith("Row 5 (738) ")
    assert [breaker.keys(row) for row in range(2, 8)] == ["●··", "○··", "○○·", "···", "○··", ""]
    assert breaker.pegs(2) == [*"682"]
    assert breaker["note", 2] == "192 codes fit."
    assert breaker[STATUS] == "The code is 042"
    assert [breaker[LINES.at(row)] for row in LINES.rows[: len(steps) + 1]] == [*steps, ""]
    assert game.score(1) == [0, 2]
    assert game.prompt.startswith("9 guesses left")

    breaker["hits", 5] = "3 cows"
    assert breaker[STATUS] == "No code fits"
    assert breaker[VERDICT].startswith("No secret fits: check the score in row 5")
    breaker[SECRET] = "042"
    assert breaker.column("note", (4, 5)) == [
        "1 code fits.",
        "This score is wrong. It should be: No peg is right.",
    ]
    breaker["hits", 5] = "0"
    assert breaker[STATUS] == "The code is 042"
    assert breaker[VERDICT] == "Every score is right."
    breaker[SECRET] = "42"
    assert breaker[VERDICT] == "The secret is not a code of this game."


def test_the_breaker_says_why_a_row_is_ignored(in_calc):
    breaker = in_calc().breaker
    notes = {
        (None, 4, 0): "Ignored: this score has no guess.",
        (
            "45X7",
            1,
            1,
        ): "Ignored. The guess has 'X', which is not one of the symbols. Correct the guess.",
        ("456",): "Ignored. The guess has 3 pegs, but the board has 4. Correct the guess.",
        ("4567",): "Now type its score in D and E.",
        ("4567", 5, 0): "Ignored. A score must be two whole numbers from 0 to 4. Correct it.",
        ("4567", "at least one cow"): "Ignored. The score cannot be read.",
        ("4567", 0): f"{9**4:,} codes fit. One count is unknown. If it is 0, type two numbers.",
        ("4567", "Black", "White"): "Ignored. The score cannot be read.",
        ("4567", "cows", "bulls"): "Ignored. The score cannot be read.",
        ("Guess", "Cows", "Bulls"): "Ignored. The guess has 'G', which is not one of the symbols.",
        (None, "1 cow"): "Ignored: this score has no guess.",
        ("4567", "Misplaced", "B"): "Ignored. The score cannot be read.",
    }
    breaker.enter(*notes)
    for row, note in enumerate(notes.values(), 2):
        assert breaker["note", row].startswith(note)
        assert "argument" not in breaker["note", row]
    assert breaker[STATUS] == f"{9**4:,} codes fit"
    assert breaker.keys(8) == "????"
    breaker["hits", 8], breaker["pseudo_hits", 8] = "3", "1"
    assert breaker["note", 8] == "No code gives this score."
    assert breaker[STATUS] == "No code fits"
    assert breaker.engine.errors() == []


def test_the_custom_settings_show_only_while_they_apply(in_calc, tmp_path):
    breaker = in_calc().breaker

    def panel():
        breaker.engine.print_cells("Breaker.A10:B13", tmp_path / "panel.pdf")
        return " ".join(printed(breaker.engine, tmp_path, "panel.pdf").split())

    breaker[CHOICE] = "Three-digit lock"
    assert panel() == "For other rules, pick Custom."
    breaker[CHOICE] = "Custom"
    assert "Pegs 4" in panel()


def test_the_other_rows_decide_what_a_lone_zero_means(in_calc):
    breaker = in_calc().breaker
    breaker.enter(
        ("0123", "0"), ("oops",), ("4567", "1 bull and 1 cow"), ("4589", "1 bull and 1 cow")
    )
    assert [breaker.keys(row) for row in range(2, 6)] == ["····", "", "●○··", "●○··"]


def test_any_other_game_takes_its_own_symbols_pegs_and_repeats(in_calc):
    breaker = in_calc(symbols="1-6").breaker
    assert breaker[CHOICE] == "Custom"
    assert breaker[RULES] == "4 pegs of 123456"
    breaker[SYMBOLS], breaker[PEGS], breaker[REPEATS] = "red, cat, owl, elk", "3", "no"
    assert breaker[RULES] == "3 pegs of red cat owl elk, no repeats"
    breaker.enter(("Red cat owl", "1 bull, 2 cows"))
    assert breaker[STATUS] == "3 codes fit"
    assert breaker.pegs(2) == ["RED", "CAT", "OWL"]
    breaker[SYMBOLS] = "6"
    assert breaker[STATUS] == "This cannot be solved"
    assert breaker[VERDICT].startswith("The symbols are given as just 6")
    assert breaker.engine.errors() == []


def test_codes_in_words_are_listed_as_far_as_there_is_room(in_calc):
    breaker = in_calc(symbols="orange purple yellow", pegs=5).breaker
    listed, more = breaker[CANDIDATES].removeprefix("These fit: ").split(" and ")
    assert len(listed.split(", ")) == 4
    assert more == f"{3**5 - 4} more"


def test_five_pasted_lines_solve_the_lock(in_calc):
    breaker = in_calc().breaker
    breaker.enter(
        ["682: One digit is right and in its place"],
        ["614: One digit is right, but not in its place"],
        ["206: Two digits are right, but both are misplaced"],
        ["738: Nothing is correct"],
        ["780: One digit is corect"],
    )
    assert "Pick the game Three-digit lock" not in breaker[VERDICT]
    breaker["guess", 6] = "780: One digit is correct but misplaced"
    assert "Pick the game Three-digit lock" in breaker[VERDICT]
    breaker[CHOICE] = "Three-digit lock"
    assert breaker[STATUS] == "The code is 042"
    assert breaker.pegs(4) == [*"206"]
    assert breaker.keys(4) == "○○·"
    breaker["guess", 6] = "780: At least one is right"
    assert breaker["note", 6].startswith("Ignored. The score cannot be read.")


def test_a_lock_pasted_with_a_title_bullets_and_labels_is_solved(in_calc):
    breaker = in_calc(preset="lock").breaker
    breaker.enter(
        ["Can you open the lock?"],
        ["• 682 (One digit is right and in its place)"],
        ["2. 614 = One digit is right, but not in its place"],
        ["Hint 3: 2 0 6 Two digits are right, but both are misplaced"],
        ["- [7][3][8] None"],
        ["Clue 5 - 780: --"],
    )
    assert "'CAN', which is not one of the symbols" in breaker["note", 2]
    assert breaker["note", 7].startswith("Ignored. The score may mean nothing right, or")
    assert breaker[STATUS] == "The code is 042"
