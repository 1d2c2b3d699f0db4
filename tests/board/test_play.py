"""Play the Game sheet, in each edition and engine that can be run here."""

import pytest

from tests.support.board import secret_of
from tests.support.reference import plain_score
from xl_mastermind.board.layout import GAME_ROWS
from xl_mastermind.udfs import FINDMATCHCORRECTPOS, FINDMATCHWRONGPOS


def test_a_win_a_loss_and_giving_up_each_start_the_next_game(start):
    game = start(preset="mastermind", game=7, turns=3)
    assert (game["secret", 1], game["game", 1], game.pegs(3)) == ("BPRO", "Game 7", [*"····"])
    assert game.prompt.startswith("3 guesses left")
    game.play("rrgg")
    assert (game.score(1), game.pegs(1), game.keys(1)) == ([0, 1], [*"RRGG"], "○")
    assert game.play("B, P, R, O").startswith("You won in 2 guesses! The secret was BPRO.")
    assert (game.keys(2), game["game", 3], game.prompt[:14]) == ("●●●●", "Game 8", "3 guesses left")

    assert game.play("RRRR", "BBBB") == ""
    assert (game.keys(3), game.prompt[:12]) == ("–", "1 guess left")
    assert game.play("YOGG").startswith("You lost: that was your last guess. The secret was YOYG.")
    assert game.play("YYGB", " Give Up") == "You gave up. The secret was YYBG."
    assert (game.score(6), game.score(7), game.pegs(7)) == ([2, 2], ["", ""], [*"YYBG"])
    assert game.play("OGRP").startswith("You won in 1 guess!")
    assert game.column("game", range(6, 11)) == ["Game 9", "", "Game 10", "Game 11", ""]
    assert game.record() == [4, 2, 1.5, 1, 1]
    assert game.engine.values("Record.B10:B12") == [[1], [1], [0]]


def test_typos_hints_and_gaps_cost_no_turn_and_show_no_score(start):
    game = start()
    game.play("0123", "012", "12o4", "12345", "12 34", "----", None, "0 1 2 3", "?")
    assert game.prompt.startswith("8 guesses left")
    assert game.column("note", range(1, 9)) == [
        "",
        "Not counted: it needs 4 pegs.",
        "Not counted: use only 0 1 2 3 4 5 6 7 8 9.",
        *["Not counted: it needs 4 pegs."] * 3,
        "",
        "This is the same guess as in row 1.",
    ]
    for row in (2, 3, 4, 5, 6, 7, 9):
        assert (game.pegs(row), game.keys(row), game.score(row)) == ([], "", ["", ""])


def test_a_friends_secret_starts_a_game_and_emptying_it_brings_the_dealt_one_back(start):
    game = start()
    game["secret", 1] = "0775"
    assert (game["game", 1], "A1 sets the secret" in game.prompt) == ("Friend's game", True)
    game.play("5075")
    assert game.score(1) == [2, 1]
    del game["secret", 1]
    assert (game["game", 1], game.score(1)) == ("Game 1", [*plain_score(secret_of(), "5075")])

    game.play(secret_of())
    game["secret", 3] = "0042"
    assert game.play("0042").startswith("You won in 1 guess! The secret was 0042.")
    assert game.column("game", (3, 4)) == ["Friend's game", "Game 3"]
    del game["secret", 3]
    assert (game["game", 3], game.score(3)) == ("Game 2", [*plain_score(secret_of(game=2), "0042")])


def test_a_guess_typed_in_column_a_is_pointed_out_and_gives_no_secret_away(start):
    game = start()
    game.play("0123")
    game["secret", 2] = "4567"
    assert game.prompt == "A2 starts a new game. If you meant a guess, empty A2 and type it in C2."
    assert (game["game", 2], secret_of() in game["note", 1]) == ("Friend's game", False)
    game["secret", 3] = "8899"  # where Enter leads after a secret
    assert game["note", 3] == "A3 is not used. Empty it. Guesses go in column C."
    game.play(None, "8899")
    assert game.score(3) == [0, 0]

    game["secret", 2] = "456"
    invalid = "The secret in A2 is not valid: it needs 4 pegs. Type it again, or empty it."
    assert (game.column("note", (2, 3)), game.score(3)) == ([invalid] * 2, ["", ""])
    del game["secret", 2], game["secret", 3]
    assert game.prompt.startswith("8 guesses left")


@pytest.mark.parametrize(
    ("symbols", "secret", "guesses"),
    [
        ("=1+2", "=1+1", ["1=1+", "=1+2", "++++"]),
        ("*?~A", "*?~*", ["~**?", "AAAA", "????", "a~*a"]),
        ("#NUL!<>&_\\", "#NULL!", ["!LLUN#", "#NULLL", "<&>\\__"]),
        ("🔴🟢⚪️👍👍🏽🇸🇪", "🔴👍🏽⚪👍", ["👍👍🏽🔴⚪️", "🇸🇪 🟢 🔴 🔴"]),
        ("éñø李i", "ÉÑ李Ø", ["ñé李李", "øøii"]),
        ("red green blue", "red red blue", ["Blue, red, GREEN", "green green green"]),
        ("1 2 10 11 12", "1 10 11 2 2 2 1 12", ["10 1 11 2 1 1 1 1", "12 1 2 1 2 1 2 12"]),
    ],
)
def test_awkward_symbols_stay_text_and_score_as_python_does(start, symbols, secret, guesses):
    game = start(symbols=symbols, secret=secret)
    won = game.play(*guesses, secret)
    for row, guess in enumerate(guesses, 1):
        assert game.score(row) == [
            f(secret, guess) for f in (FINDMATCHCORRECTPOS, FINDMATCHWRONGPOS)
        ]
    assert won.startswith(f"You won in {len(guesses) + 1} guesses!")


def test_a_full_sheet_says_how_to_go_on(start):
    game = start(game=999_999_900)
    game.play(*["give up"] * (GAME_ROWS - 2))
    assert game["note", GAME_ROWS].startswith("The sheet is nearly full.")
    last = secret_of(game=999_999_900 - 999_983 + GAME_ROWS - 2)  # secrets repeat after so many
    assert game.play("0000", last).startswith("You won in 2 guesses!")
    assert game.prompt.startswith("The sheet is full. To go on, clear column C")
    assert game.record() == [GAME_ROWS - 1, 1, 2, 1, 1]


@pytest.mark.parametrize("preset", ["mastermind", "letters"])
def test_the_whole_palette_is_in_any_thirteen_rows(start, preset):
    game, count = start(preset=preset), {"mastermind": 6, "letters": 26}[preset]
    for top in (1, 77, 188):
        shown = {peg for row in range(top, top + 13) for peg in game.pegs(row, "palette")}
        assert len(shown) == count
