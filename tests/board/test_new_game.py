"""An evening at the keyboard, where validation applies: no step shows the next secret."""

from itertools import permutations

import pytest

from tests.support.board import opened, printed
from xl_mastermind.board.dealing import dealt_secret
from xl_mastermind.board.design import make_design


def secret_of(number):
    return "".join(dealt_secret(make_design(game=number)))


@pytest.mark.parametrize("edition", ["calc", "portable"])
def test_three_games_in_a_row(calc, new_game, tmp_path, edition):
    game = opened(calc, new_game(edition, turns=2))
    assert game.press(("guess", 1), secret_of(1))
    assert (game["status"], game.press("number", 2)) == ("You won in 1 guess!", False)
    calc.command("ClearContents", "C:C")
    assert game.press("number", 2)

    assert game.press(("guess", 1), "0000") and game.press(("guess", 2), "1111")
    assert not game.press(("guess", 3), "2222")
    assert secret_of(2) not in printed(calc, tmp_path)
    assert game.press("reveal", "on")
    assert secret_of(2) in printed(calc, tmp_path)
    calc.command("ClearContents", "C:C")
    assert not any([game.press("number", 3), game.press("second player", "0975")])
    assert not any([game.press("secret", "0975"), game.settings.press("pegs", 5)])
    assert game.press("reveal", "off") and game.press("second player", "0975")

    assert "0975" not in printed(calc, tmp_path)
    assert game.press(("guess", 1), "9075") and game.press(("guess", 2), "0975")
    assert (game.score(1), game["status"]) == ([2, 2], "You won in 2 guesses!")
    assert game.settings.press("pegs", 5)


def test_no_order_of_the_steps_shows_a_new_secret(in_calc):
    game = in_calc(turns=1)
    steps = {
        "clear": lambda: game.engine.command("ClearContents", "C:C"),
        "close": lambda: game.press("reveal", "off"),
        "empty": lambda: game.engine.command("ClearContents", game.at("second player")),
        "number": lambda: game.press("number", 2),
    }
    for order in permutations(steps):
        game["number"], game["second player"], game["guess", 1] = 1, "0975", "1111"
        game["reveal"] = "show"
        assert game.pegs(2) == [*"0975"]
        for step in order:
            steps[step]()
            assert game.pegs(2) in ([*"0975"], [*"????"]), order
        assert (game["number"] == 2) == (
            order.index("number") > max(map(order.index, ("clear", "close")))
        )


def test_a_pasted_number_gets_past_validation_but_shows_no_secret(in_calc, tmp_path):
    game = in_calc(turns=1)
    game.play("0000")
    game["number"] = 2
    assert secret_of(2) not in printed(game.engine, tmp_path)
