"""The board with an add-in that answers wrongly on purpose and counts its calls, and with none."""

import shutil

import pytest

from tests.saved.workbooks import FULL
from tests.support.board import Breaker, Game, one_short_sheet, printed, secret_of
from tests.support.calc import Calc
from tests.support.data import DATA
from xl_mastermind import commands
from xl_mastermind.board import breaker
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
    assert bare_calc.errors() == ["Scorer.D1:I12"]


@pytest.mark.parametrize("edition", ["calc", "excel"])
def test_the_breaker_says_that_it_needs_the_add_in(bare_calc, new_workbook, edition):
    bare_calc.open(new_workbook(edition, one_short_sheet()))
    sheet = Breaker(bare_calc)
    assert sheet[breaker.STATUS] == "This needs the add-in"
    sheet.enter(("0123", 0, 2), ("4567",))
    sheet[breaker.SECRET] = "3680"
    assert sheet[breaker.STATUS] == "This needs the add-in"
    assert sheet.column("note", [2, 3, 4]) == ["", "", ""]
    assert bare_calc.errors() == ["Scorer.D1:I12"]


def moved(first, second, new_workbook, saved):
    """Save games in one Calc and open them in another, where no saved value may be out of date."""
    designs = one_short_sheet(200)  # Calc calculates columns of 100 cells in another way
    first.open(new_workbook("calc", designs))
    Game(first, *designs).play("0123", "hint", "1045", "3680", "0123", "?", "4567", "4567")
    first.save(saved)
    second.open(saved)
    sheets = [f"{title}.A1:FZ12" for title in ("Digits", "Breaker", "Record")]
    as_opened = [second.values(cells) for cells in sheets]
    second.recalculate()
    assert as_opened == [second.values(cells) for cells in sheets]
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


@pytest.mark.parametrize("suffix", ["xlsx", "ods"])
def test_a_game_played_with_it_goes_on_without_it(bare_calc, calc, new_workbook, tmp_path, suffix):
    game = moved(calc, bare_calc, new_workbook, tmp_path / f"saved.{suffix}")
    game.row = 9
    assert game.play(secret_of(game=2)) == "Digits game 2: won in 4."


@pytest.mark.parametrize("has_addin", [False, True])
def test_play_carries_over_an_earlier_game_that_was_saved_without_it(
    bare_calc, calc, tmp_path, capsys, monkeypatch, has_addin
):
    """Its own formulas would give a wrong average skill. The new ones need no second carrying."""
    monkeypatch.setattr(commands, "HOSTS", {})
    monkeypatch.setattr(commands, "open_workbook", lambda *_, **__: True)
    office, saved = calc if has_addin else bare_calc, tmp_path / "a.xlsx"
    shutil.copy(DATA / "saved/format-5-calc.xlsx", saved)
    for is_carried in (not has_addin, False):
        office.open(shutil.copy(saved, tmp_path / "open.xlsx"))
        office.recalculate()
        office.save(saved)
        main(["play", str(saved)])
        assert ("Carried your games over" in capsys.readouterr().out) == is_carried
    calc.open(saved)
    calc.type("C4", "0975")
    as_opened = calc.values("A1:U4"), calc.values("Record.B2:B7")
    calc.recalculate()
    assert as_opened == (calc.values("A1:U4"), calc.values("Record.B2:B7"))
    assert calc.column("Record.B2:B3") == [12, 9]


@pytest.mark.parametrize("has_addin", [False, True])
def test_carrying_over_says_if_the_skills_were_not_saved(
    bare_calc, calc, new_workbook, tmp_path, capsys, has_addin
):
    office, designs, saved = (
        calc if has_addin else bare_calc,
        one_short_sheet(),
        tmp_path / "a.xlsx",
    )
    office.open(new_workbook("calc", designs))
    Game(office, *designs).play(*FULL)
    office.save(saved)
    assert main(["new", f"{tmp_path / 'b'}", f"--from={saved}", "--edition=portable"]) == 0
    notice = "Digits was last saved without the add-in, so the Record lacks its skills."
    assert (notice in capsys.readouterr().out) != has_addin
