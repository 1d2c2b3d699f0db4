"""Each ordinary edit is prevented, keeps working, or makes the sheet ask for Undo."""

import pytest

from tests.support.board import Game, printed, secret_of
from xl_mastermind.board import breaker
from xl_mastermind.board.drawing import MOVED
from xl_mastermind.solver import Position

SECRET = "3680"
STRUCTURAL = [
    ("DeleteRows", "1:1"),
    ("DeleteRows", "2:2"),
    ("DeleteRows", "30:30"),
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
    if destination.startswith("Scorer"):
        calc.clear(destination)  # or Calc would ask before it pastes
    calc.command("Cut", source)
    calc.command("Paste", destination)


def says_undo(calc):
    return all(MOVED in row for row in calc.values("Digits.A3:V9"))


def assert_intact(game, after=None):
    assert game.prompt.startswith("8 guesses left"), after
    assert game.score(2) == [0, 2], after
    assert game.keys(2) == "○○··", after


@pytest.mark.parametrize(
    ("source", "destination"),
    [
        ("C2", "C3"),
        ("C1:C2", "C2"),
        ("C2", "X2"),
        ("C2", "A2"),
        ("A1", "A5"),
        ("C2", "Scorer.C2"),
    ],
)
def test_a_moved_cell_asks_for_undo_and_undo_repairs_it(game, tmp_path, source, destination):
    move(game.engine, source, destination)
    assert says_undo(game.engine)
    assert game.keys(1) == ""
    assert game.record()[0] == "Undo"
    assert SECRET not in printed(game.engine, tmp_path)
    for _ in ("paste", "cut"):
        game.engine.command("Undo")
    assert_intact(game)
    assert game.engine.errors() == []


def test_a_guess_that_is_cut_and_never_pasted_leaves_a_cell_to_type_in(game):
    game.engine.command("Cut", "C2")
    game.engine.type("C2", "0123")
    assert_intact(game)


def test_a_dragged_guess_asks_for_undo(game):
    game.engine.drag("C2", "C4")
    assert says_undo(game.engine)


def test_a_moved_score_or_setting_asks_for_undo(game):
    game.breaker.enter(("0123", 0, 2))
    move(game.engine, "Breaker.D2", "Breaker.D3")
    assert game.breaker[breaker.STATUS] == "Press Undo"
    assert game.breaker[breaker.HINT] == ""
    assert_intact(game)
    for _ in ("paste", "cut"):
        game.engine.command("Undo")
    assert game.breaker[breaker.STATUS] == "1,896 codes fit"
    game.breaker[breaker.SECRET] = "3680"
    for cell in ("C2", "D2", "E2", "B5", "B7", "B8", "B11", "B12", "B13"):
        move(game.engine, f"Breaker.{cell}", f"Scorer.{cell}" if cell[0] != "B" else "Scorer.K5")
        assert game.breaker[breaker.STATUS] == "Press Undo"
        for _ in ("paste", "cut"):
            game.engine.command("Undo")
        said = [game.breaker[place] for place in (breaker.STATUS, breaker.HINT, breaker.VERDICT)]
        assert said == ["1,896 codes fit", "Try 1045", "Every score is right."]
        assert game.engine.errors() == []


def test_protection_prevents_changes_to_rows_columns_and_formulas(game):
    for command, cells in STRUCTURAL:
        game.engine.command(command, cells)
    game.engine.type("D2", "4")
    assert_intact(game)


def test_without_protection_they_ask_for_undo_and_keep_the_secret(game, tmp_path):
    game.engine.protect("Digits", False)
    for command, cells in STRUCTURAL:
        game.engine.command(command, cells)
        assert says_undo(game.engine), (command, cells)
        assert SECRET not in printed(game.engine, tmp_path), (command, cells)
        game.engine.command("Undo")
        assert_intact(game, (command, cells))


@pytest.mark.parametrize("protected", [True, False])
def test_sorted_guesses_keep_their_scores(game, protected):
    game.engine.protect("Digits", protected)
    game.engine.command("SortAscending", "C1:C10")
    scores = {game["guess", row]: game.score(row) for row in (1, 2)}
    assert scores == {"0123": [0, 2], "4567": [0, 1]}
    assert game.prompt.startswith("8 guesses left")


def test_a_copy_of_the_game_sheet_is_a_game_of_its_own(game):
    game.engine.copy_sheet("Digits", "Copy")
    copy = Game(game.engine, game.design)
    copy.title = "Copy"
    copy["secret", 1], copy.row = "0120", 3
    fitting = Position([("4567", (0, 0)), ("0123", (3, 0))]).remaining()
    assert copy.score(2) == [3, 0]
    assert copy["note", 2] == f"{fitting} codes still fit."
    assert copy.play("0120").startswith("Friend's game of Digits: won in 3.")
    assert_intact(game)
    assert game.record()[0] == 0


def test_whole_columns_can_be_cleared_and_the_headings_stay(game, tmp_path):
    game.breaker.enter(("0123", 0, 2))
    for cells in ("Digits.A:A", "Digits.C:C", "Breaker.C:E"):
        game.engine.command("ClearContents", cells)
    assert game["note", 1].startswith("10 guesses left")
    assert game.breaker[breaker.STATUS] == "10,000 codes fit"
    assert "Wrong" in printed(game.engine, tmp_path)


def test_only_the_secret_of_a_finished_game_is_ever_shown(game, tmp_path):
    game.play("give up", "?", "1111")
    shown = str(game.engine.values("B1:U201"))
    assert [secret_of(game=number) in shown for number in (1, 2, 3)] == [True, False, False]
    game["secret", 6] = "0975"
    game.engine.print_cells("A1:U12", tmp_path / "screen.pdf")
    assert "0975" not in printed(game.engine, tmp_path, "screen.pdf")


def test_a_guess_that_the_formulas_have_not_seen_says_that_calculation_is_manual(game, tmp_path):
    """Calc stops conditional formats too while calculation is manual, so freeze one helper."""
    assert "Calculation is set to manual" not in printed(game.engine, tmp_path)
    assert game.engine.value("BC42") == "guess_typed"
    game.engine.protect("Digits", False)
    game.engine.put("BC3", [[None]])
    game.play("8899")
    assert "Calculation is set to manual" in printed(game.engine, tmp_path)


def test_a_full_recalculation_between_guesses_brings_no_circular_reference(game):
    for row, guess in enumerate(["8899", "give up", "1234"], 3):
        game.engine.recalculate()
        game.engine.type(f"C{row}", guess)
        assert game.engine.errors() == []
    assert game["note", 4].startswith(f"Digits game 1: gave up. The secret was {SECRET}.")


def test_the_cells_around_the_board_are_free(game):
    for cell in ("W1", "D420", "AZ40"):
        assert game.engine.result("=FINDMATCHWRONGPOS(A1;C2)", cell) == 2
