"""What a file holds as it is written, saved and opened again."""

import shutil

import openpyxl
import pytest

from tests.support.board import Sheet, opened, printed
from tests.support.data import DATA
from tests.support.reference import plain_score
from xl_mastermind.board.book import edition_of
from xl_mastermind.board.layout import GAME


@pytest.mark.parametrize("edition", ["calc", "portable"])
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"preset": "classic", "turns": 3, "repeats": False},
        {"symbols": "🔴🟢⚪", "secret": "🔴🟢⚪"},
        {"pegs": 8},
    ],
)
def test_every_cached_value_is_what_calc_calculates(calc, new_game, edition, options):
    path = new_game(edition, **options)
    cached = openpyxl.load_workbook(path, data_only=True)
    opened(calc, path)
    assert calc.errors() == []
    for sheet in cached:
        expected = [
            ["" if cell.value is None else cell.value for cell in row] for row in sheet["A1:T20"]
        ]
        calculated = calc.values(f"{sheet.title}.A1:T20")
        if sheet.title != "Breaker":  # which is worked out on opening
            assert calculated == expected


@pytest.mark.parametrize("suffix", ["xlsx", "ods"])
@pytest.mark.parametrize("edition", ["calc", "portable"])
def test_save_reopen_and_go_on(calc, new_game, tmp_path, edition, suffix):
    calc.open(new_game(edition))
    game, saved = Sheet(calc, GAME), tmp_path / f"saved.{suffix}"
    secret = game["secret"]
    game.play("0123")
    calc.save(saved)
    calc.open(saved)
    calc.recalculate()
    assert secret not in printed(calc, tmp_path)
    assert not game.press("number", 2)
    game.play(secret, first=2)
    assert [game.score(1), game.score(2)] == [list(plain_score(secret, "0123")), [4, 0]]
    assert (game["status"], calc.errors()) == ("You won in 2 guesses!", [])
    assert edition_of(saved) == edition


@pytest.mark.parametrize("saved", sorted(DATA.glob("saved/*.xlsx")), ids=lambda path: path.name)
def test_a_game_saved_with_an_earlier_release_still_plays(calc, tmp_path, saved):
    """By addresses, since these files do not follow the layout."""
    calc.open(shutil.copy(saved, tmp_path / saved.name))
    calc.recalculate()
    calc.type("C2", "3680")
    assert calc.values("D1:E2") == [[0, 2], [4, 0]]
    assert (calc.value("A3"), calc.errors()) == ("You won in 2 guesses!", [])


def test_the_formulas_read_plainly(in_calc):
    game = in_calc()
    assert game.engine.formula(game.at("hits", 1)) == "=FINDMATCHCORRECTPOS($A$1,C1)"
    assert game.engine.formula(game.at("pseudo-hits", 10)) == "=FINDMATCHWRONGPOS($A$1,C10)"
