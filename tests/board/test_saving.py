"""What a file holds as it is written, saved and opened again."""

import shutil

import openpyxl
import pytest

from tests.support.board import Sheet, opened, printed, secret_of
from tests.support.data import DATA
from tests.support.reference import plain_score
from xl_mastermind.board.book import edition_of
from xl_mastermind.board.settings import FIRST_NUMBER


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
    """An empty one is calculated on opening, so the file as it is shows the same too."""
    path, shown = new_game(edition, **options), "Game.A1:U32"
    cached = openpyxl.load_workbook(path, data_only=True, read_only=True)["Game"]["A1:U32"]
    calc.open(path)
    as_opened = calc.values(shown)
    opened(calc, path)
    lambdas = ["Scorer.D1:I12"] if edition == "portable" else []  # which Calc does not have
    assert calc.errors() in ([], lambdas)
    assert calc.values(shown) == as_opened
    for cells, values in zip(cached, as_opened, strict=True):
        assert all(c.value in (None, "", value) for c, value in zip(cells, values, strict=True))


@pytest.mark.parametrize("suffix", ["xlsx", "ods"])
@pytest.mark.parametrize("edition", ["calc", "portable"])
def test_save_reopen_and_go_on(calc, new_game, tmp_path, edition, suffix):
    calc.open(new_game(edition))
    game, saved = Sheet(calc), tmp_path / f"saved.{suffix}"
    game.play("give up", "0123")
    calc.save(saved)
    calc.open(saved)
    calc.recalculate()
    secret = secret_of(game=2)
    assert secret not in printed(calc, tmp_path)
    assert not game.press(FIRST_NUMBER, 2)
    assert game.play(secret).startswith("You won in 2 guesses!")
    assert game.score(2) == list(plain_score(secret, "0123"))
    assert (game["grade", 2], edition_of(saved)) == ("Best" if edition == "calc" else "", edition)


@pytest.mark.parametrize("saved", sorted(DATA.glob("saved/*.xlsx")), ids=lambda path: path.name)
def test_a_game_saved_with_an_earlier_release_still_plays(calc, tmp_path, saved):
    """By addresses, since these files do not follow the layout."""
    calc.open(shutil.copy(saved, tmp_path / saved.name))
    calc.recalculate()
    calc.type("C2", "3680")
    assert calc.values("D1:E2") == [[0, 2], [4, 0]]
    if "format-3" in saved.name:
        assert calc.value("R2").startswith("You won in 2 guesses!")
        assert calc.value("P1") == (1896 if "calc" in saved.name else "")
    else:
        assert (calc.value("A3"), calc.errors()) == ("You won in 2 guesses!", [])


def test_the_formulas_read_plainly(in_calc):
    calc = in_calc().engine
    assert "FINDMATCHCORRECTPOS(Secret,C1)" in calc.formula("D1")
    assert "FINDMATCHWRONGPOS(Secret,C10)" in calc.formula("E10")
    assert calc.formula("Scorer.I2") == "=FINDMATCHITEM($A$1,C2,4)"
