"""What a file holds as it is written, saved and opened again."""

import shutil

import openpyxl
import pytest
from openxml_audit import OpenXmlValidator

from tests.support.board import (
    SHORT,
    Game,
    assert_up_to_date,
    look_of,
    one_short_sheet,
    opened,
    printed,
    secret_of,
)
from tests.support.data import DATA
from tests.support.reference import plain_score
from xl_mastermind.board.book import EDITIONS
from xl_mastermind.saved.file import SavedFile


@pytest.mark.parametrize("edition", ["calc", "portable"])
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"preset": "classic", "turns": 3, "repeats": False},
        {"symbols": "🔴🟢⚪", "secret": "🔴🟢⚪"},
        {"pegs": 8, "symbols": "cat dog owl", "turns": 1},
        {"secret": "3680"},
    ],
)
def test_every_cached_value_is_what_calc_calculates(calc, new_workbook, edition, options):
    """An empty one is calculated on opening, so the file as it is shows the same too."""
    designs, shown = one_short_sheet(**options), "A1:U32"
    path = new_workbook(edition, designs)
    cached = openpyxl.load_workbook(path, data_only=True).worksheets[0][shown]
    calc.open(path)
    as_opened = calc.values(shown)
    opened(calc, path, designs)
    assert calc.errors() == []
    assert calc.values(shown) == as_opened
    for cells, values in zip(cached, as_opened, strict=True):
        assert all(c.value in (None, "", value) for c, value in zip(cells, values, strict=True))


@pytest.mark.parametrize("edition", ["calc", "portable"])
def test_no_cached_value_outlives_the_first_entries(calc, new_workbook, edition):
    calc.open(new_workbook(edition, one_short_sheet()))
    calc.put("C1:C2", [["game 7"], ["0123"]])  # before anything else has been calculated
    assert calc.values("A1:B1") == [[secret_of(game=7), "Game 7"]]
    assert_up_to_date(calc, "A1:U12")


@pytest.mark.parametrize("suffix", ["xlsx", "ods"])
@pytest.mark.parametrize("edition", ["calc", "portable"])
def test_save_reopen_and_go_on(calc, new_workbook, tmp_path, edition, suffix):
    designs = one_short_sheet(200)  # Calc calculates columns of 100 cells in another way
    calc.open(new_workbook(edition, designs))
    game, saved = Game(calc, *designs), tmp_path / f"saved.{suffix}"
    game.play("give up", "0123")
    calc.save(saved)
    calc.open(saved)
    calc.recalculate()
    assert game.prompt.startswith("9 guesses left.")
    secret = secret_of(game=2)
    assert secret not in printed(calc, tmp_path)
    assert not game.press(("guess", 1), "1234")
    assert game.play(secret).startswith("Digits game 2: won in 2.")
    assert game.score(2) == list(plain_score(secret, "0123"))
    assert game["skill", 2] == (100 if edition == "calc" else "")
    assert SavedFile(saved).edition == edition


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_game_that_calc_saves_is_as_valid_as_a_blank_workbook(
    calc, new_workbook, tmp_path, edition
):
    """Calc 7.4 saves no theme in any workbook, and 26.8 adds a chart style that is not valid.

    The validator also wants a font's size before its colour. The standard allows any order.
    """

    def faults_once_saved(name):
        calc.save(tmp_path / name)
        faults = OpenXmlValidator().validate(tmp_path / name).errors
        said = [fault.description for fault in faults if fault.part_uri != "/xl/charts/style1.xml"]
        return [text for text in said if text != "Unexpected element 'sz' found"]

    calc.open()
    usual = faults_once_saved("blank.xlsx")
    calc.open(new_workbook(edition, one_short_sheet()))
    calc.type("C1", "0123")
    assert faults_once_saved("game.xlsx") == usual
    sheet = openpyxl.load_workbook(tmp_path / "game.xlsx")["Digits"]
    assert sheet["C1"].value == "0123"
    assert all(sheet.row_dimensions[row].hidden for row in range(SHORT + 2, SHORT + 50))


@pytest.mark.parametrize(
    "symbols", ["0-9", "ant bee cat dog elk fox gnu hen ibis jay kid lark owl"]
)
def test_a_reopened_game_has_every_value_that_it_was_saved_with(
    calc, new_workbook, tmp_path, symbols
):
    """Calc does not calculate its own file again, and 7.4 trims the spaces off a saved result."""
    designs = one_short_sheet(symbols=symbols, pegs=3)
    game = opened(calc, new_workbook("calc", designs), designs)
    guess = " ".join(designs[0].symbols[:3])
    game.play("hint", guess, "give up", "help", "game 1", guess, guess, f"{guess} {guess}", "hint")
    game.breaker.enter((guess, 1, 1), (guess, "Nothing is correct"), ("x", 1))
    hint = game["note", 9]
    sheets = [f"{title}.A1:FZ45" for title in (game.title, "Breaker", "Record")]
    before = [_texts(calc, cells) for cells in sheets]
    calc.save(tmp_path / "saved.xlsx")
    calc.open(tmp_path / "saved.xlsx")
    assert [_texts(calc, cells) for cells in sheets] == before
    game.play("give up")
    assert game["note", 9] == hint


def _texts(calc, cells):
    return [value for row in calc.values(cells) for value in row if isinstance(value, str)]


@pytest.mark.parametrize(
    "saved", sorted(DATA.glob("saved/format-[1-4]*")), ids=lambda path: path.name
)
def test_a_game_saved_with_an_earlier_release_still_plays(calc, tmp_path, saved):
    """By addresses, since these files do not follow the layout."""
    calc.open(shutil.copy(saved, tmp_path / saved.name))
    if "format-3" in saved.name:  # Calc 7.4 needs this, which is why `play` carries it over
        calc.recalculate()
    calc.type("C2", "3680")
    assert calc.values("D1:E2") == [[0, 2], [4, 0]]
    calc.recalculate()
    has_addin = "calc" in saved.name
    if "format-4" in saved.name:
        assert calc.value("M2").startswith("You won in 2 guesses!")
        assert calc.value("L2") == (98 if has_addin else "")
        assert calc.errors() == []
        assert calc.column("Record.B2:B4") == [1, 1, 2]
    elif "format-3" in saved.name:
        assert calc.value("R2").startswith("You won in 2 guesses!")
        assert calc.value("P1") == (1896 if has_addin else "")
    else:
        assert calc.value("A3") == "You won in 2 guesses!"
        assert calc.errors() == []


@pytest.mark.parametrize("edition", ["calc", "portable"])
def test_a_game_saved_in_format_5_goes_on_with_its_record(calc, tmp_path, edition):
    """It has ten earlier games, a won one, and a friend's game that is under way."""
    calc.open(shutil.copy(DATA / f"saved/format-5-{edition}.xlsx", tmp_path / "saved.xlsx"))
    calc.type("C4", "0975")
    for _ in ("as it opens", "calculated again"):
        assert calc.values("D1:E4") == [[0, 2], [4, 0], [2, 2], [4, 0]]
        assert calc.value("M4").startswith("Friend's game: won in 2.")
        assert ("The computer needs" in calc.value("M4")) == (edition == "calc")
        assert calc.column("Record.B2:B3") == [12, 9]
        assert calc.value("Record.B6") == 5
        calc.recalculate()
    assert calc.errors() == []


@pytest.mark.parametrize("edition", ["calc", "portable"])
def test_a_game_saved_in_format_6_goes_on_with_its_record_and_its_scorer(calc, tmp_path, edition):
    """It is the game of format 5, carried over, with a date that is not counted."""
    calc.open(shutil.copy(DATA / f"saved/format-6-{edition}.xlsx", tmp_path / "saved.xlsx"))
    calc.type("C5", "0975")
    assert calc.values("D1:E5") == [[0, 2], [4, 0], [2, 2], ["", ""], [4, 0]]
    assert calc.value("O5").startswith("Friend's game of Digits: won in 2.")
    assert ("The computer needs" in calc.value("O5")) == (edition == "calc")
    assert calc.column("Record.B2:B3") == [12, 9]
    assert calc.value("Scorer.C200") == "RRGG"
    assert_up_to_date(calc, "A1:U9", "Record.B2:B7")
    assert calc.errors() == []


def test_the_formulas_read_plainly(in_calc):
    calc = in_calc().engine
    assert calc.formula("D1") == "=IFERROR(CorrectPosCallInHiddenColumn,PlainHits)"
    assert calc.formula("E10") == "=IFERROR(WrongPosCallInHiddenColumn,PlainPseudoHits)"
    assert calc.formula("Scorer.I2") == '=IF(C2="","",FINDMATCHITEM($A$1,C2,4))'


def test_saved_as_an_ods_the_board_keeps_its_look(in_calc, tmp_path):
    game = in_calc()
    game.play("3608", "3680")
    calc, cells = game.engine, {"J1": "#000000", "C2": "#FFFFFF"}

    def ink():
        return [look_of(calc, cell, tmp_path)["areas"][colour] for cell, colour in cells.items()]

    before = ink()
    calc.save(tmp_path / "saved.ods")
    calc.open(tmp_path / "saved.ods")
    assert min(before) > 100
    assert ink() == pytest.approx(before, rel=0.2)
