"""The Breaker sheet."""

import pytest

from tests.support.cells import columns
from tests.support.reference import all_codes, fitting, plain_score
from xl_mastermind.board.breaker import CHOICE, HINT, LINES, SECRET, STATUS, STRATEGY, VERDICT
from xl_mastermind.board.layout import BREAKER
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
        listed = [code for code in breaker.column("candidates", BREAKER.rows) if code]
        assert listed == (["".join(code) for code in left] if len(left) <= 12 else [])
        guess = breaker[HINT].removeprefix("Try ")
        assert (breaker[VERDICT] == "It could be the code.") == (tuple(guess) in left)
        history.append((guess, plain_score(secret, guess)))
        breaker.enter(*[(guess, *score) for guess, score in history])
    assert (breaker[STATUS], breaker.engine.errors()) == ("The code is PBYR", [])
    assert breaker.keys(2) == "●" * history[0][1][0] + "○" * history[0][1][1]


def test_a_lock_is_solved_and_explained_beside_a_game_in_progress(in_calc):
    game = in_calc()
    game.play("0123")
    breaker, breaker[CHOICE] = game.breaker, "Three-digit lock"
    breaker.enter(*LOCK)
    steps = [line for (line,) in FINDMATCHSTEPS(*columns(*LOCK), None, 3)]
    assert breaker[STATUS] == "The code is 042"
    assert [breaker[LINES.at(row)] for row in LINES.rows[:7]] == [*steps, ""]
    assert breaker[VERDICT] == "To start again, clear columns C, D and E, and the secret in A11."
    assert (game.score(1), game.prompt[:14]) == ([0, 2], "9 guesses left")

    breaker["hits", 5] = "3 cows"
    assert breaker[STATUS] == "No code fits"
    assert breaker[VERDICT].startswith("No secret fits: check the score in row 5")
    breaker[SECRET] = "042"
    assert breaker.column("note", (4, 5)) == ["", "This score is wrong. No peg is right."]
    breaker["hits", 5] = "0"
    assert (breaker[STATUS], breaker[VERDICT]) == ("The code is 042", "Every score is right.")
    breaker[SECRET] = "42"
    assert breaker[VERDICT] == "The secret is not valid: it needs 3 pegs."


def test_the_breaker_says_why_a_row_is_ignored(in_calc):
    breaker = in_calc().breaker
    notes = {
        (None, 4, 0): "Ignored: this score has no guess.",
        ("45X7", 1, 1): "Ignored: use only 0 1 2 3 4 5 6 7 8 9.",
        ("456", 1, 1): "Ignored: it needs 4 pegs.",
        ("4567",): "Now type its score in D and E.",
        ("4567", 5, 0): "Ignored: type two numbers, or a score like 1A2B.",
        ("4567", "at least one cow"): "Ignored: type two numbers, or a score like 1A2B.",
        ("4567", 0): "An empty count is unknown. For none, type 0.",
    }
    breaker.enter(*notes)
    assert breaker.column("note", range(2, 9)) == list(notes.values())
    assert breaker[STATUS] == f"{9**4:,} codes fit"
    breaker["hits", 8], breaker["pseudo-hits", 8] = "3", "1"
    assert (breaker["note", 8], breaker[STATUS]) == ("No code gives this score.", "No code fits")
    assert breaker.engine.errors() == []


def test_a_candidate_pasted_as_a_guess_harms_nothing(in_calc):
    breaker = in_calc(preset="lock").breaker
    breaker.enter(*LOCK[:4])
    calc, before = breaker.engine, breaker[STATUS]
    calc.command("Copy", breaker.at(("candidates", 3)))
    calc.command("Paste", breaker.at(("guess", 6)))
    assert (breaker[STATUS], calc.errors()) == (before, [])
    assert breaker["note", 6] == "Type the code, or paste only its value."
    assert breaker.press(("guess", 6), "042")
