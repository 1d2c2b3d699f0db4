"""Counts, hints, places and reviews on the Game sheet, and the Breaker sheet, in Calc."""

import pytest

from tests.support.board import look_of
from tests.support.reference import all_codes, fitting, plain_score
from xl_mastermind.solver import Position

COULD_WIN = "It could be the secret."
LOCK = [("682", 1, 0), ("614", 0, 1), ("206", 0, 2), ("738", 0, 0), ("780", 0, 1)]


def test_following_the_hints_plays_best_and_then_each_guess_is_reviewed(in_calc):
    game, history = in_calc(symbols="1-6", secret="3632"), []
    assert (game["hint"], game.pegs(12)) == ("", [])
    game["help"] = "hint"
    while game["hint"]:
        position, guess = Position(history, symbols="123456"), game["hint"].removeprefix("Try ")
        assert tuple(guess) == position.hint("best")
        assert (game["hint note"] == COULD_WIN) == (tuple(guess) in position.candidates(9999))
        assert game["note", 1] == ""
        history.append((guess, plain_score("3632", guess)))
        game.play(guess, first=len(history))
        assert game["codes left", len(history)] == Position(history, symbols="123456").remaining()
    assert game["status"] == f"You won in {len(history)} guesses!"
    assert game["note", 1] == "A top guess: it cut 1,296 codes to 222."
    assert all(game["note", turn + 1] for turn in range(len(history)))


def test_the_places_help_and_a_typo_that_stops_nothing(in_calc, tmp_path):
    game = in_calc(symbols="1-6", secret="3632")
    game["help"] = "places"
    assert game.pegs(12) == ["any"] * 4
    game.play("1122", "12o4", "1344", "３５２６")
    assert (game.pegs(12), game["hint"]) == (["3456", "456", "236", "235"], "")
    assert [game["codes left", turn] for turn in (1, 2, 3, 4)] == [256, "", 44, 7]
    inks = [look_of(game.engine, game.at("hits", turn), tmp_path)["inked"] for turn in (1, 2)]
    assert inks == [True, False]


def test_a_secret_of_other_symbols_is_still_scored_in_d_and_e(in_calc, tmp_path):
    game = in_calc()
    game["secret"] = "ABCD"
    game.play("aedd")
    assert (game.score(1), game["status"]) == ([2, 0], "Check the secret")
    assert look_of(game.engine, game.at("hits", 1), tmp_path)["inked"]


def test_the_largest_count_fits_and_past_it_the_sheets_say_so(in_calc):
    game = in_calc(secret="1111111")
    game.play("0000000")
    assert game.engine.shown(game.at("codes left", 1)) == "4,782,969 codes left"
    game.settings["pegs"] = 8
    assert "too many codes" in game.footer()
    assert "too many codes" in game.breaker["status"]


@pytest.mark.parametrize(("strategy", "repeats"), [("best", "yes"), ("knuth", "no")])
def test_the_workbook_breaks_your_code(in_calc, strategy, repeats):
    game = in_calc(preset="classic")
    breaker, secret, history = game.breaker, "PBYR", []
    breaker["strategy"], game.settings["repeats"] = strategy, repeats
    while breaker["status"] != "Broken!":
        left = fitting(all_codes("RGBYOP", 4, repeats == "yes"), history)
        assert breaker["status"].startswith(f"{len(left):,} code")
        listed = game.engine.column(breaker.turns("candidates"))
        assert listed == ([*map("".join, left)] + [""] * 10)[:10]
        guess = breaker["hint"].removeprefix("Try ")
        assert (breaker["hint note"] == COULD_WIN) == (tuple(guess) in left)
        history.append((guess, plain_score(secret, guess)))
        breaker.enter(*[()] * (len(history) - 1), (guess, *history[-1][1]))
        assert len(history) <= 6
    assert (history[-1][0], breaker["turn", 1], game.engine.errors()) == (secret, 1, [])


def test_a_lock_needs_no_new_file_and_the_secret_finds_the_wrong_score(in_calc):
    game = in_calc()
    breaker, game.settings["pegs"] = game.breaker, 3
    breaker.enter(*LOCK)
    assert (breaker["status"], breaker["hint"]) == ("1 code fits", "Try 042")
    breaker["pseudo-hits", 4] = 3
    assert breaker["status"] == "No code fits"
    assert breaker["verdict"].startswith("No secret fits: check the score in turn 4")
    breaker["secret"] = "042"
    assert breaker["verdict"] == "Turn 4 should be 0 right place, 0 wrong place."
    assert breaker["note", 4] == "This should be 0 right place, 0 wrong place."
    breaker["pseudo-hits", 4] = 0
    assert breaker["verdict"] == "Every score is right."
    breaker["secret"] = "42"
    assert breaker["verdict"] == "The secret is no code of this board: it needs 3 symbols."


def test_the_breaker_says_why_a_row_is_ignored(in_calc):
    breaker = in_calc().breaker
    notes = {
        (None, 4, 0): "Ignored: this score has no guess.",
        ("45X7", 1, 1): "Ignored: peg 3 is not one of the symbols.",
        ("456", 1, 1): "Ignored: it needs 4 symbols.",
        ("4567",): "Now type its score in D and E.",
        ("4567", 5, 0): "Ignored: a count is a whole number from 0 to 4.",
        ("4567", 0): "The empty count is unknown. For none, type 0.",
    }
    breaker.enter(*notes)
    assert [breaker["note", turn] for turn in range(1, 7)] == list(notes.values())
    assert breaker["status"] == f"{9**4:,} codes fit"
    assert not breaker.press(("pseudo-hits", 6), 5)
    breaker["hits", 6], breaker["pseudo-hits", 6] = 3, 1
    assert (breaker["note", 6], breaker["status"]) == ("No code gives this score.", "No code fits")
    assert breaker.engine.errors() == []
