"""Play a game sheet, in each edition and engine that can be run here."""

import pytest

from tests.support.board import SHORT, secret_of
from tests.support.reference import plain_score
from xl_mastermind.udfs import FINDMATCHCORRECTPOS, FINDMATCHWRONGPOS


def test_a_win_a_loss_and_giving_up_each_start_the_next_game(start):
    game = start(preset="mastermind", game=7, turns=3)
    assert game["secret", 1] == "BPRO"
    assert game["game", 1] == "Game 7"
    assert game.pegs(1) == [*"····"]
    assert game.prompt.startswith("3 guesses left")
    game.play("rrgg")
    assert game.score(1) == [0, 1]
    assert game.pegs(1) == [*"RRGG"]
    assert game.keys(1) == "○···"
    assert game.play("B, P, R, O").startswith("Custom game 7: won in 2.")
    assert game.keys(2) == "●●●●"
    assert game["game", 3] == "Game 8"
    assert game.prompt[:14] == "3 guesses left"

    assert "lost" not in game.play("RRRR", "BBBB")
    assert game.keys(3) == "····"
    assert game.prompt[:12] == "1 guess left"
    assert game.play("YOGG").startswith("Custom game 8: lost. The secret was YOYG.")
    assert game.play("YYGB", " Give Up").startswith("Custom game 9: gave up. The secret was YYBG.")
    assert game.score(6) == [2, 2]
    assert game.score(7) == ["", ""]
    assert game.pegs(7) == [*"YYBG"]
    assert game.play("OGRP").startswith("Custom game 10: won in 1.")
    assert game.column("game", range(6, 11)) == ["Game 9", "", "Game 10", "Game 11", ""]
    assert game.record()[:3] + game.record()[4:] == [4, 2, 1.5, 1, 1]
    assert game.engine.values("Record.B10:B12") == [[1], [1], [0]]


def test_typos_hints_and_fillers_cost_no_turn_and_show_no_score(start):
    game = start()
    game.play("0123", "012", "12o4", "12345", "12 34", "----", "-", "0 – 1 – 2 – 3", "?")
    assert game.prompt.startswith("8 guesses left")
    needs_four = "Not counted: it needs 4 pegs."
    assert game.column("note", range(2, 8)) == [
        needs_four,
        "Not counted: use only 0 1 2 3 4 5 6 7 8 9.",
        needs_four,
        needs_four,
        needs_four,
        "",
    ]
    assert game["note", 8].endswith("This is the same guess as in row 1.")
    for row in (2, 3, 4, 5, 6, 7, 9):
        assert game.pegs(row) == []
        assert game.keys(row) == ""
        assert game.score(row) == ["", ""]


def test_a_friends_secret_starts_a_game_and_emptying_it_brings_the_dealt_one_back(start):
    game = start()
    game["secret", 1] = "0775"
    assert game["game", 1] == "Friend's game"
    assert "A1 sets the secret" in game.prompt
    game.play("5075")
    assert game.score(1) == [2, 1]
    del game["secret", 1]
    assert game["game", 1] == "Game 1"
    assert game.score(1) == [*plain_score(secret_of(), "5075")]

    game.play(secret_of())
    game["secret", 3] = "0042"
    assert game.play("0042").startswith("Friend's game of Digits: won in 1.")
    assert game.column("game", (3, 4)) == ["Friend's game", "Game 3"]
    del game["secret", 3]
    assert game["game", 3] == "Game 2"
    assert game.score(3) == [*plain_score(secret_of(game=2), "0042")]


def test_a_guess_typed_in_column_a_is_pointed_out_and_gives_no_secret_away(start):
    game = start()
    game.play("0123")
    game["secret", 2] = "4567"
    assert game.prompt == "A2 starts a new game. If you meant a guess, empty A2 and type it in C2."
    assert game["game", 2] == "Friend's game"
    assert secret_of() not in game["note", 1]
    game["secret", 3] = "8899"  # where Enter leads after a secret
    assert game["note", 3] == "A3 is not used. Empty it. Guesses go in column C."
    game.play(None, "8899")
    assert game.score(3) == [0, 0]

    game["secret", 2] = "456"
    invalid = "The secret in A2 is not valid: it needs 4 pegs. Type it again, or empty it."
    assert game.column("note", (2, 3)) == [invalid] * 2
    assert game.score(3) == ["", ""]
    del game["secret", 2], game["secret", 3]
    assert game.prompt.endswith("8 guesses left.")
    assert game["game", 2] == ""


@pytest.mark.slow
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
    assert f": won in {len(guesses) + 1}." in won


def test_a_game_starts_only_with_room_to_end_and_a_full_sheet_says_how_to_go_on(start):
    game = start(game=999_999_990)
    game.play(*["give up"] * (SHORT - 20))
    assert game["game", 21] == "Game 10"
    assert game.prompt[:15] == "10 guesses left"
    game.play(*["oops"] * 12)
    assert game.prompt.startswith("8 guesses left")
    assert game.play(secret_of(game=10)).startswith("Digits game 10: won in 1.")
    assert game["game", game.row] == ""
    assert game.pegs(game.row) == []
    assert game.prompt == (
        "The sheet is full. Save, close and run your xl-mastermind play command on this file.\n"
        "With no Python, keep this file, and go on in a new one: type game 11 there."
    )
    assert game.play("0123", "game 5", "give up") == "Not counted: the sheet is full."
    assert game.score(34) == ["", ""]
    assert game.record()[:2] == [21, 1]


def test_one_row_too_few_starts_no_game(start):
    game = start(turns=2, rows=7)
    assert game.play(*["give up"] * 4).startswith("Custom game 4: gave up.")
    assert game.prompt.endswith("type game 5 there.")
    assert game.play("0123") == "Not counted: the sheet is full."


def test_a_game_that_typos_push_off_the_sheet_is_not_lost(start):
    game = start()
    game.play(*["oops"] * (SHORT - 1), "0123")
    assert game.prompt.endswith("type game 2 there.")
    assert game.score(SHORT) == [0, 2]
    assert game.record()[0] == 0


def test_a_typed_game_number_starts_that_game_and_the_next_count_on(start):
    game = start()
    assert game.play("game 4711") == "A new game starts here."
    assert game["secret", 1] == secret_of(game=4711)
    assert game["game", 1] == "Game 4711"
    assert game.play(secret_of(game=4711)).startswith("Digits game 4711: won in 1.")
    game.play("0123", "Game 20261226", "give up")
    assert game.column("game", range(3, 7)) == ["Game 4712", "Game 20261226", "", "Game 20261227"]
    assert game.pegs(5) == [*secret_of(game=20261226)]
    assert game.record()[:2] == [2, 1]
    assert game.play("GAME4711").startswith("You have played this game before")
    for typo in ("game 1E3", "game 1234567890", "game five", "game 5%", "today", "New"):
        assert game.play(typo).startswith("Not counted. To start a game, type game and a number")
    assert game.column("game", range(6, 13)) == ["Replay 4711", *[""] * 6]


@pytest.mark.parametrize("number", [0, 999_982, 999_999_999])
def test_a_number_deals_the_secret_that_it_always_has(start, number):
    game = start(symbols="cat dog owl elk ant bee fox yak", pegs=8, repeats=False)
    game.play(f"game {number}")
    words = secret_of(symbols="cat dog owl elk ant bee fox yak", pegs=8, repeats=False, game=number)
    assert game["secret", 1] == words
    assert game.play("cat cat owl elk ant bee fox yak") == "Not counted: no symbol may repeat."
    assert game.play(words).startswith(f"Custom game {number}: won in 1.")
    assert game.pegs(3) == words.split()


def test_the_yellow_cells_row_says_all_that_is_needed_and_help_gives_the_rules(start):
    game = start(preset="super-mastermind")
    assert game.play("Help").startswith(
        "Black peg: right colour, right place. White peg: right colour, wrong place.\n"
        "Colours may repeat. Also type "
    )
    assert game["note", 1].endswith("give up, game 4711 or game 2026-12-29.")
    assert game.prompt.startswith("12 guesses left. Type 5 colours, such as RGBYO, or h")
    assert game.prompt.endswith(
        "help.\nR red, G green, B blue, Y yellow, O orange, P purple, W white, K black"
    )


def test_a_word_that_is_a_valid_guess_is_a_guess(start):
    game = start(secret="HELP")
    game.play("hint", "game", "give")
    assert game.score(1) == [1, 0]
    assert game.score(2) == [0, 1]
    assert game.score(3) == [0, 1]
    assert " rules.\n" in game.prompt
    assert game.play("rules").startswith("Black peg: right letter")
    assert game.play("help").startswith("Friend's game of Letters: won in 4.")


def test_a_days_game_has_its_date_and_then_the_sheet_goes_back_to_its_own_numbers(start):
    game = start(game=7)
    game.play("game 2026-12-29")
    assert game.play(secret_of(game=20261229)).startswith("Digits game 2026-12-29: won in 1.")
    game.play("0123", "Game 2027/1/5", "give up", "game 20261301", "give up")
    assert [label for label in game.column("game", range(1, 9)) if label] == [
        *("Game 2026-12-29", "Game 7", "Game 2027-01-05", "Game 20261301", "Game 20261302")
    ]
    del game["guess", 7], game["guess", 6]
    assert game["game", 6] == "Game 8"
    assert game.pegs(5) == [*secret_of(game=20270105)]


def test_digits_with_separators_are_not_counted_unless_the_year_comes_first(start):
    game = start()
    game.play("0123")
    for typed in ("game 2/1/2027", "Game12/31", "game 4 711", "game 2026-13-01", "game 1.5"):
        assert game.play(typed) == (
            "Not counted. To start a game, type game and a number, such as game 4711. "
            "For a day's game, put the year first, as in game 2026-12-29."
        )
    assert game.play(secret_of()).startswith("Digits game 1: won in 2.")
    for typed in ("game 2026.12.31", "game 31122025"):
        assert game.play(typed) == "A new game starts here."


def test_a_replay_is_labelled_and_is_not_counted(start):
    game = start()
    game.play("give up", "game 1")
    assert game.play(secret_of()).startswith("Digits replay 1: won in 1.")
    assert game["game", 2] == "Replay 1"
    assert game.record()[:2] == [1, 0]
    assert game.record()[4] == 0
    game.play("0123", "game 2", secret_of(game=2), secret_of(game=3))  # 2 was dropped
    assert game["game", 5] == "Replay 2"
    assert game.record()[:2] == [2, 1]


def test_only_an_entry_that_is_in_an_earlier_row_may_have_been_completed(start):
    game = start()
    assert "added the end" not in game.play("12345")
    assert "added the end" in game.play("12345")
