"""The board with an add-in that answers wrongly on purpose and counts its calls, and with none."""

import random
import re
import shutil
from collections import Counter
from dataclasses import replace

import pytest

from tests.support.board import (
    Breaker,
    Game,
    assert_up_to_date,
    look_of,
    one_short_sheet,
    printed,
    secret_of,
)
from tests.support.calc import Calc
from tests.support.game_model import Model
from xl_mastermind import commands
from xl_mastermind.board import breaker
from xl_mastermind.board.look import INK
from xl_mastermind.calc.extension import build_extension
from xl_mastermind.cli import main
from xl_mastermind.system.files import replace_in, unzipped, zipped

CALLS = "pythonpath/xl_mastermind/calc/calls.py"
SPY = """import os
        with open(os.path.expanduser("~/calls"), "a") as log:
            print(function.name, file=log)
        if os.path.exists(os.path.expanduser("~/down")):
            return _ERRORS["#VALUE!"]
        lie = {"FINDMATCHCORRECTPOS": 4, "FINDMATCHWRONGPOS": 0}
        result = lie[function.name] if "9999" in values[1:2] and function.name in lie else function(*values)"""  # noqa: E501


@pytest.fixture(scope="module")
def spied(new_user):
    user, parts = new_user(), unzipped(build_extension())
    replace_in(parts, CALLS, r"result = function\(\*values\)", SPY)
    user.add_extension(zipped(parts))
    with Calc(user) as calc:
        yield calc, user.home / "calls"


def test_while_the_add_in_runs_its_answers_drive_the_board(spied, new_game):
    game = new_game(spied[0], "calc")
    assert game.play("9999").startswith("Digits game 1: won in 1.")


@pytest.mark.parametrize("earlier", [0, 178])
def test_a_typed_guess_makes_at_most_eight_calls(spied, new_game, earlier):
    calc, log = spied
    game = new_game(calc, "calc", rows=200, game=999_983 + 1 - earlier // 2)
    game.play(*["1234", "give up"] * (earlier // 2))
    for guess in ["0123", "12o4", "4567", "8899", "3608", "3680"]:
        calc.values("A1:DZ201")
        log.write_text("")
        calc.type(f"C{game.row}", guess)
        game.row += 1
        calc.values("A1:DZ201")
        assert 1 <= len(log.read_text().split()) <= 8, log.read_text()
    assert game["note", game.row - 1].startswith("Digits game 999984: won in 5.")


def test_reopening_asks_for_nothing_that_the_file_has(spied, new_workbook, tmp_path):
    """Beside the same workbook unplayed, since the Breaker makes its few calls on each opening."""
    (calc, log), designs = spied, one_short_sheet(200)

    def calls_on_reopening():
        calc.save(saved := tmp_path / f"{len([*tmp_path.iterdir()])}.xlsx")
        calc.close()
        log.write_text("")
        calc.open(saved)
        for title in ("Digits", "Record", "Breaker", "Scorer"):
            calc.values(f"{title}.A1:FZ201")
        return Counter(log.read_text().split())

    calc.open(new_workbook("calc", designs))
    unplayed, game = calls_on_reopening(), Game(calc, *designs)
    game.play("0123", "hint", "1045", "3680", *["?", "0123", "4567", "give up"] * 30)
    calc.put("Scorer.C4:C200", [["RGBY"]] * 197)
    assert calls_on_reopening() == unplayed
    assert unplayed.total() < 12
    assert game.column("skill", [1, 3, 4]) == [100, "Hinted", 99]


def test_an_empty_row_of_the_scorer_makes_no_call(spied, new_game):
    calc, log = spied
    new_game(calc, "calc")
    calc.values("Scorer.A1:FZ200")
    log.write_text("")
    calc.put("Scorer.A1", [["RGBY"]])
    calc.values("Scorer.A1:FZ200")
    assert len(log.read_text().split()) == 3 * 6


def test_after_calls_have_failed_the_next_entry_asks_again(spied, new_game):
    calc, log = spied
    log.with_name("down").touch()
    try:
        game = new_game(calc, "calc")
        assert game.play("0123") == ""
        assert game["note", 5].startswith("The add-in is missing")
        game.breaker.enter(("0123", 0, 2))
        assert game.breaker[breaker.STATUS] == "This needs the add-in"
    finally:
        log.with_name("down").unlink()
    assert game.score(1) == [0, 2]
    assert game.play("hint").startswith("Try 1045.")
    assert "missing" not in str(calc.values("A1:U12"))
    game.breaker.enter((), ("4567", 0, 0))
    assert game.breaker["note", 3].endswith(" codes fit.")


@pytest.fixture(scope="module")
def bare_calc(new_user):
    with Calc(new_user()) as calc:
        yield calc


@pytest.mark.parametrize("edition", ["calc", "excel"])
def test_it_plays_without_the_add_in(bare_calc, new_workbook, tmp_path, edition):
    bare_calc.open(new_workbook(edition, one_short_sheet()))
    game = Game(bare_calc, *one_short_sheet())
    assert game["note", 4].startswith("The add-in is missing")
    assert game.play("0123", "12o4", "3608", "?").startswith("The add-in is missing")
    assert [game.keys(row) for row in (1, 2, 3)] == ["○○··", "", "●●○○"]
    assert game.score(3) == [2, 2]
    assert game.prompt.startswith("8 guesses left.")
    assert "3680" not in printed(bare_calc, tmp_path)
    assert game.play("3680") == "Digits game 1: won in 3."
    assert game.play("0123", "give up").startswith("Digits game 2: gave up. The secret was")
    assert bare_calc.errors() == []


@pytest.mark.parametrize("edition", ["calc", "excel"])
def test_the_breaker_says_that_it_needs_the_add_in(bare_calc, new_workbook, edition):
    bare_calc.open(new_workbook(edition, one_short_sheet()))
    sheet = Breaker(bare_calc)
    assert sheet[breaker.STATUS] == "This needs the add-in"
    sheet.enter(("0123", 0, 2), ("4567",))
    sheet[breaker.SECRET] = "3680"
    assert sheet[breaker.STATUS] == "This needs the add-in"
    assert sheet.column("note", [2, 3, 4]) == ["", "", ""]
    assert bare_calc.errors() == []


@pytest.mark.parametrize("edition", ["calc", "excel"])
def test_the_scorer_says_so_in_one_line_and_shows_no_error(
    bare_calc, new_workbook, tmp_path, edition
):
    bare_calc.open(new_workbook(edition, one_short_sheet()))
    line = "This sheet needs the add-in. The games work without it."
    assert bare_calc.column("Scorer.J1:J200") == [line, *[""] * 199]
    assert INK not in look_of(bare_calc, "Scorer.D2:E4", tmp_path)["areas"]


ANSWERS = re.compile(r"Try \d+|\d+ codes? still|cut \d+ codes to \d+|computer needs \d")
ALL_CELLS = [f"{title}.A1:FZ45" for title in ("Digits", "Breaker", "Record", "Scorer")]


@pytest.mark.parametrize("seed", range(3))
def test_any_order_of_saves_with_and_without_it_equals_a_full_recalculation(
    bare_calc, calc, new_workbook, tmp_path, seed
):
    """Each visit adds rows, and some correct an old one. Only a copy is ever recalculated."""
    rng, designs = (
        random.Random(seed),
        (replace(*one_short_sheet(200, symbols="1-4", pegs=3), name="Digits"),),
    )
    saved, typed = new_workbook("calc", designs), []
    for visit, office in enumerate(rng.sample([calc, calc, bare_calc, bare_calc, bare_calc], 5)):
        office.open(saved)
        game, model = Game(office, *designs), Model(*designs)
        for row in [*rng.sample(range(len(typed)), visit % 3), *range(len(typed), len(typed) + 7)]:
            code = "".join(rng.choices("1234", k=3))
            typed[row : row + 1] = rng.choices([code, "hint", "give up"], [7, 2, 1])
            game["guess", row + 1] = typed[row]
        office.put(f"Scorer.C{rng.randint(1, 5)}", [[rng.choice(["RGBY", "RG"])]])
        game.breaker.enter(*[(code, "1 in place, 1 misplaced")] * visit)
        for entry in typed:
            model.enter(entry)
        assert office.values(f"D1:E{len(typed)}") == [row.score for row in model.rows]
        assert office.errors() == []
        skills, notes = game.column("skill", rows := range(1, 37)), game.column("note", rows)
        suffix = rng.choice([".xlsx", ".ods"]) if office is calc else saved.suffix
        office.save(saved := tmp_path / f"{visit}{suffix}")
        calc.open(shutil.copy(saved, saved.with_stem(f"copy {visit}")))
        assert_up_to_date(calc, *ALL_CELLS, when=f"after visit {visit}")
        true = Game(calc, *designs)
        for row, skill, note in zip(rows, skills, notes, strict=True):
            assert skill in ("", true["skill", row]) or true["skill", row] == "Hinted"
            assert all(part in true["note", row] for part in ANSWERS.findall(note))


def moved(first, second, new_workbook, saved):
    """Save games in one Calc and open them in another."""
    designs = one_short_sheet(200)  # Calc calculates columns of 100 cells in another way
    first.open(new_workbook("calc", designs))
    Game(first, *designs).play("0123", "hint", "1045", "3680", "0123", "?", "4567", "4567")
    first.save(saved)
    second.open(saved)
    return Game(second, *designs)


@pytest.mark.parametrize("suffix", ["xlsx", "ods"])
def test_a_game_played_without_it_comes_right_once_it_is_installed(
    bare_calc, calc, new_workbook, tmp_path, suffix
):
    game = moved(bare_calc, calc, new_workbook, tmp_path / f"saved.{suffix}")
    assert game["note", 2].startswith("Try 1045.")
    assert game.column("skill", [1, 3, 4]) == [100, "Hinted", 99]
    assert game["note", 4].startswith("Digits game 1: won in 3, with 1 hint. Skill 100.")
    assert game.record()[3] == 99.5
    assert "missing" not in str(calc.values("A1:U12"))
    assert game.breaker[breaker.STATUS] == "10,000 codes fit"
    assert calc.errors() == []
    assert_up_to_date(calc, *ALL_CELLS)


@pytest.mark.parametrize("suffix", ["xlsx", "ods"])
def test_a_game_played_with_it_goes_on_without_it(bare_calc, calc, new_workbook, tmp_path, suffix):
    game = moved(calc, bare_calc, new_workbook, tmp_path / f"saved.{suffix}")
    game.row = 9
    assert game.play(secret_of(game=2)) == "Digits game 2: won in 4, with 1 hint."


def test_an_xlsx_that_is_saved_without_it_keeps_its_skills(bare_calc, calc, new_workbook, tmp_path):
    game = moved(calc, bare_calc, new_workbook, tmp_path / "saved.xlsx")
    bare_calc.save(tmp_path / "again.xlsx")
    bare_calc.open(tmp_path / "again.xlsx")
    assert game.record()[3] == 99.5
    assert bare_calc.errors() == []


def test_an_xlsx_that_is_saved_without_it_as_an_ods_has_hints_after_play(
    bare_calc, calc, new_workbook, tmp_path, monkeypatch
):
    """Since 25.2, an .xlsx has only the functions' short names, which an .ods cannot use."""
    monkeypatch.setattr(commands, "HOSTS", {})
    monkeypatch.setattr(commands, "open_workbook", lambda path, *_, **__: calc.open(path) or True)
    moved(calc, bare_calc, new_workbook, tmp_path / "sent.xlsx")
    bare_calc.save(tmp_path / "back.ods")
    assert main(["play", str(tmp_path / "back.ods")]) == 0
    assert_up_to_date(calc, *ALL_CELLS)
    assert calc.value("O2").startswith("Try 1045.")
