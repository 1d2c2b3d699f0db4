"""The Settings sheet changes the game of a file that is already written."""

import re

import pytest

from tests.support.board import look_of, secret_of
from xl_mastermind.board import look
from xl_mastermind.board.design import PRESETS
from xl_mastermind.board.settings import (
    CHOICE,
    CUSTOM_PEGS,
    CUSTOM_REPEATS,
    CUSTOM_SYMBOLS,
    CUSTOM_TURNS,
    FIRST_NUMBER,
    STATUS,
)


def test_each_named_game_is_one_pick_and_has_a_first_number_of_its_own(start):
    game, numbers = start(game=7), {}
    for preset, named in PRESETS.items():
        game[CHOICE] = named.title
        number = numbers[named.title] = int(game["game", 1].removeprefix("Game "))
        secret = secret_of(preset=preset, game=number)
        assert (game["secret", 1], game.prompt.split()[0]) == (secret, str(named.turns))
        game["guess", 1] = secret
        assert (game["note", 1][:19], game.pegs(1)) == ("You won in 1 guess!", [*secret])
        del game["guess", 1]
    ordered = sorted(numbers.values())
    assert numbers["Digits"] == 7
    assert min(b - a for a, b in zip(ordered, ordered[1:], strict=False)) > 200  # noqa: RUF007


def test_a_typed_number_deals_the_secret_that_it_always_has(start):
    game = start()
    for number in (2, 0, 999_982, 20261225, 999_999_999):
        game[FIRST_NUMBER] = number
        assert game["secret", 1] == secret_of(game=number)
    game[FIRST_NUMBER] = 1.5
    assert game["secret", 1] == ""
    assert game.prompt.startswith("Check the Settings sheet. Type a whole number")


def test_a_custom_game(start):
    game = start()
    game[CHOICE], game[FIRST_NUMBER], game[CUSTOM_TURNS] = "Custom", 5, 30
    game[CUSTOM_SYMBOLS], game[CUSTOM_REPEATS] = " cat,  Dog owl 1 2 3 4 5", "no"
    for pegs in (8, 3):
        game[CUSTOM_PEGS] = pegs
        listed = {"symbols": "cat dog owl 11 22 33 44 55", "pegs": pegs, "repeats": False}
        assert game["secret", 1] == re.sub(r"(\d)\d", r"\1", secret_of(game=5, **listed))
    assert game.play("owl cat cat") == "Not counted: no symbol may repeat."
    game.play("owl, dog, cat")
    assert (game.pegs(2), game.prompt[:15]) == (["OWL", "DOG", "CAT"], "29 guesses left")


def test_settings_that_cannot_be_are_explained_on_both_sheets(start):
    game = start(symbols="ABC")
    for cell, value, problem in [
        (CUSTOM_REPEATS, "no", "Without repeats, each peg needs its own symbol."),
        (CUSTOM_SYMBOLS, "a b A", "A symbol is listed twice."),
        (CUSTOM_SYMBOLS, "1-6", "Put a space between the symbols."),
        (CUSTOM_SYMBOLS, "ABCDEF", "Put a space between the symbols."),
        (CUSTOM_SYMBOLS, " ".join(map(str, range(37))), "Use at most 36 symbols."),
        (CUSTOM_TURNS, 0, "Choose 1 to 30 turns."),
        (CUSTOM_REPEATS, "maybe", "Choose yes or no for the repeats."),
        (CUSTOM_PEGS, 9, "Choose 3 to 8 pegs."),
        (CHOICE, "Chess", "Pick a game from the list."),
    ]:
        game[cell] = value
        assert (game[STATUS], game["secret", 1]) == (problem, "")
        assert game.prompt == f"Check the Settings sheet. {problem}"
    assert game.play("give up") == "Not counted: see Settings."


def test_the_game_cannot_be_changed_under_guesses_that_were_played(in_calc):
    game = in_calc(symbols="1-6")
    game.play("1234")
    assert "first clear column C" in game[STATUS]
    changes = {CUSTOM_PEGS: 5, CUSTOM_TURNS: 1, CUSTOM_SYMBOLS: "1 2 3 4", CUSTOM_REPEATS: "no"}
    changes |= {FIRST_NUMBER: 2, CHOICE: "Digits"}
    assert not any(game.press(cell, value) for cell, value in changes.items())
    game.engine.command("ClearContents", "Game.C:C")
    assert all(game.press(cell, value) for cell, value in changes.items())


@pytest.mark.parametrize(
    ("symbols", "colours"),
    [
        ("RWKY", ["RED", "WHITE", "BLACK", "YELLOW"]),
        ("pink gray black xyz", ["PINK", "GREY", "BLACK", "GREY"]),
        ("ABCD", ["RED", "GREEN", "BLUE", "YELLOW"]),
    ],
)
def test_pegs_have_the_colours_that_they_name(in_calc, tmp_path, symbols, colours):
    game = in_calc(symbols=symbols)
    game.play(symbols)
    cells = [game.at((f"peg {n}", 1)) for n in range(1, 5)] + [game.at(("palette 1", 3))]
    grounds = [look_of(game.engine, cell, tmp_path)["ground"] for cell in cells]
    assert grounds == [look.COLOURS[name][0] for name in [*colours, colours[2]]]
