"""The board with an add-in that answers wrongly on purpose and counts its calls, and with none."""

import pytest

from tests.support.board import Sheet, look_of, opened, printed
from tests.support.calc import Calc
from xl_mastermind.board.layout import BREAKER, GAME
from xl_mastermind.calc.extension import build_extension
from xl_mastermind.files import replace_once, unzipped, zipped

CALLS = "pythonpath/xl_mastermind/calc/calls.py"
SPY = """import os
        with open(os.path.expanduser("~/calls"), "a") as log:
            print(function.name, file=log)
        lie = {"FINDMATCHCORRECTPOS": 4, "FINDMATCHWRONGPOS": 0}
        result = lie[function.name] if "9999" in values[1:2] and function.name in lie else function(*values)"""  # noqa: E501


@pytest.fixture(scope="module")
def spied(new_user):
    user, parts = new_user(), unzipped(build_extension())
    replace_once(parts, CALLS, "result = function(*values)", SPY)
    user.add_extension(zipped(parts))
    with Calc(user) as calc:
        yield calc, user.home / "calls"


def test_while_the_add_in_runs_its_answers_drive_the_board(spied, new_game):
    game = opened(spied[0], new_game("calc"))
    game.play("9999")
    assert (game["secret"], game["keys", 1], game["status"]) == (
        "3680",
        "●●●●",
        "You won in 1 guess!",
    )


@pytest.mark.parametrize("help", ["off", "places", "hint", "debug"])
def test_a_typed_guess_makes_at_most_eight_calls(spied, new_game, help):
    calc, log = spied
    game = opened(calc, new_game("calc"))
    game["help"] = help
    for turn, guess in enumerate(["0123", "12o4", "4567", "8899", "3608", "3680"], 1):
        calc.values("A1:R16")
        log.write_text("")
        game.play(guess, first=turn)
        calc.values("A1:R16")
        assert 2 <= len(log.read_text().split()) <= 8, log.read_text()
    assert game["status"] == "You won in 5 guesses!"


@pytest.fixture(scope="module")
def bare_calc(new_user):
    with Calc(new_user()) as calc:
        yield calc


@pytest.mark.parametrize("edition", ["calc", "excel"])
def test_it_plays_without_the_add_in(bare_calc, new_game, tmp_path, edition):
    bare_calc.open(new_game(edition))
    game = Sheet(bare_calc, GAME)
    assert game.footer().count("Playing without the add-in") == 1
    game["help"] = "hint"
    game.play("0123", "12o4", "3608")
    assert [game["keys", turn] for turn in (1, 2, 3)] == ["○○", "", "●●○○"]
    assert (game["status"], game["note", 1], game["hint"]) == ("8 guesses left", "", "")
    assert not any(look_of(bare_calc, game.at("hits", turn), tmp_path)["inked"] for turn in (1, 9))
    assert "3680" not in printed(bare_calc, tmp_path)
    game.play("3680", first=4)
    assert game["status"] == "You won in 3 guesses!"
    assert Sheet(bare_calc, BREAKER)["status"] == "This sheet needs the add-in"
    assert bare_calc.errors() == [game.turns("hits", to_column="pseudo-hits")]
