"""The Settings sheet changes the board of a file that is already written."""

import pytest

from tests.support.board import look_of
from xl_mastermind.board import look
from xl_mastermind.board.dealing import dealt_secret
from xl_mastermind.board.design import PRESETS, make_design


def type_own(settings, *symbols):
    for nth, symbol in enumerate(symbols):
        if symbol:
            settings["own", 1 + nth // 12, nth % 12] = symbol


def test_each_setting_gives_the_secret_that_the_command_would_and_a_game_to_win(start):
    game = start(game=7)
    boards = [(preset, 4, True) for preset in PRESETS]
    boards += [("digits", pegs, pegs % 2 == 0) for pegs in range(3, 9)] + [("colors", 4, False)]
    for preset, pegs, repeats in boards:
        game.settings["symbols"], game.settings["pegs"] = preset, pegs
        game.settings["repeats"] = "yes" if repeats else "no"
        design = make_design(preset, pegs=pegs, game=7, repeats=repeats)
        secret = dealt_secret(design)
        assert (game["secret"], look.legend(design) in game.footer()) == ("".join(secret), True)
        game.play("".join(secret))
        assert (game["status"], game.pegs(1)) == ("You won in 1 guess!", [*secret])
        del game["guess", 1]


def test_bulls_and_cows_takes_no_guess_with_repeats(start):
    game = start(repeats=False)
    game.play("1123")
    assert game["note", 1] == "Not counted: no symbol may repeat. Type over it."
    assert (game["status"], "No symbol repeats." in game.footer()) == ("10 guesses left", True)


def test_own_symbols_may_have_gaps_between_them(start):
    game = start()
    type_own(game.settings, "cat", "", " Dog", *[""] * 12, "owl")
    assert game.settings["status"] == "To play with your own symbols, choose own."
    game.settings["symbols"] = "own"
    assert game["secret"] == " ".join(dealt_secret(make_design(symbols="cat dog owl")))
    game.play("owl, dog, cat, cat")
    assert game.pegs(1) == ["OWL", "DOG", "CAT", "CAT"]


def test_a_board_that_cannot_be_is_explained_on_every_sheet(start):
    game = start(symbols="AB")
    for symbols, problem in [
        (["1-6", "7"], "Type one symbol a cell, with no separator."),
        (["a", "A"], "A symbol is listed twice."),
        (["a", "red"], "Do not mix words with single characters."),
        (["a", " "], "Choose a preset, or type two or more symbols."),
        (["a", "b"], "Without repeats, each peg needs a symbol."),
    ]:
        type_own(game.settings, *symbols)
        game.settings["repeats"] = "no"
        assert (game.settings["status"], game["prompt"], game["secret"]) == (problem, problem, "")
    game.settings["pegs"] = 9
    assert (game["status"], game["prompt"]) == ("Check the Settings sheet", "Choose 3 to 8 pegs.")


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
    grounds = [
        look_of(game.engine, game.at("pegs", 1, slot), tmp_path)["ground"] for slot in range(1, 6)
    ]
    assert grounds == [look.BOARD, *(look.COLOURS[name][0] for name in colours)]
