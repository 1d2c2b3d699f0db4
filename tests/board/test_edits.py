"""Each ordinary edit is prevented, keeps working, or makes the sheet ask for Undo."""

import pytest

from tests.support.board import Sheet, printed
from xl_mastermind.board.layout import GAME
from xl_mastermind.board.page import MOVED

SECRET = "3680"
STRUCTURAL = [
    ("DeleteRows", "5:5"),
    ("DeleteRows", "3:3"),
    ("DeleteRows", "8:8"),
    ("InsertRowsBefore", "2:2"),
    ("DeleteColumns", "B:B"),
    ("DeleteColumns", "D:D"),
    ("DeleteColumns", "J:J"),
    ("InsertColumnsBefore", "F:F"),
]


@pytest.fixture
def game(in_calc):
    game = in_calc()
    game.play("4567", "0123")
    return game


def move(calc, source, destination):
    calc.command("Cut", source)
    calc.command("Paste", destination)


def says_undo(calc, sheet="Game"):
    return any(MOVED in row for row in calc.values(f"{sheet}.A1:T14"))


def is_intact(game):
    return (game["status"], game.score(2), game["keys", 2]) == ("8 guesses left", [0, 2], "○○")


@pytest.mark.parametrize(
    ("source", "destination"),
    [("C2", "C3"), ("C1:C2", "C2"), ("C2", "T2"), ("B6", "T6"), ("A1", "T1")],
)
def test_a_moved_cell_asks_for_undo_and_undo_mends_it(game, tmp_path, source, destination):
    move(game.engine, source, destination)
    assert (game["status"], says_undo(game.engine), game["keys", 1]) == ("Press Undo", True, "")
    assert SECRET not in printed(game.engine, tmp_path)
    for _ in ("paste", "cut"):
        game.engine.command("Undo")
    assert is_intact(game)


def test_a_guess_that_is_cut_and_never_pasted_leaves_a_cell_to_type_in(game):
    game.engine.command("Cut", game.at("guess", 2))
    game.play("0123", first=2)
    assert is_intact(game)


def test_a_dragged_guess_asks_for_undo(game):
    game.engine.drag("C2", "C4")
    assert game["status"] == "Press Undo"


def test_a_moved_score_or_setting_asks_for_undo(game):
    game.breaker.enter(("0123", 0, 2))
    move(game.engine, game.breaker.at("hits", 1), game.breaker.at("hits", 2))
    assert (game.breaker["status"], game.breaker["hint"], is_intact(game)) == (
        "Press Undo",
        "",
        True,
    )
    move(game.engine, game.settings.at("pegs"), "Settings.R2")
    assert (game.settings["status"], game["status"]) == (MOVED, "Press Undo")


def test_protection_prevents_changes_to_rows_columns_and_formulas(game):
    game["help"] = "hint"
    hint = game["hint"]
    for command, cells in STRUCTURAL:
        game.engine.command(command, cells)
    game["hint"], game["hits", 2] = "0000", 4
    assert (is_intact(game), game["hint"]) == (True, hint)


def test_without_protection_they_ask_for_undo_and_keep_the_secret(game, tmp_path):
    game.engine.protect("Game", False)
    for command, cells in STRUCTURAL:
        game.engine.command(command, cells)
        assert says_undo(game.engine), (command, cells)
        assert SECRET not in printed(game.engine, tmp_path), (command, cells)
        game.engine.command("Undo")
        assert is_intact(game), (command, cells)


@pytest.mark.parametrize("protected", [True, False])
def test_sorted_guesses_keep_their_scores(game, protected):
    game.engine.protect("Game", protected)
    game.engine.command("SortAscending", game.turns("guess"))
    scores = {game["guess", turn]: game.score(turn) for turn in (1, 2)}
    assert (scores, game["status"]) == ({"0123": [0, 2], "4567": [0, 1]}, "8 guesses left")


def test_a_copy_of_the_game_sheet_is_a_game_of_its_own(game):
    game.engine.copy_sheet("Game", "Copy")
    copy = Sheet(game.engine, GAME._replace(sheet="Copy"))
    copy.play(SECRET, first=3)
    assert (copy["status"], copy.pegs(11)) == ("You won in 3 guesses!", [*SECRET])
    assert (is_intact(game), game.pegs(11)) == (True, [*"????"])


def test_whole_columns_can_be_cleared_and_the_headings_stay(game, tmp_path):
    game.breaker.enter(("0123", 0, 2))
    game.engine.command("ClearContents", "Game.C:C")
    game.engine.command("ClearContents", "Breaker.C:E")
    assert (game["status"], game.breaker["status"]) == ("10 guesses left", "10,000 codes fit")
    assert "Wrong" in printed(game.engine, tmp_path)


def test_the_cells_around_the_board_are_free(game):
    for cell in ("S1", "A20", "D11", "AZ40"):
        assert game.engine.result("=FINDMATCHWRONGPOS(A1;C2)", cell) == 2
