"""What only a real spreadsheet shows: the mask, the advice, the second sheet, saving."""

import shutil
import subprocess

import openpyxl
import pytest

from tests.support.data import DATA
from tests.support.engines import spoiled
from tests.support.reference import all_codes, fitting, plain_score
from xl_mastermind.board.book import edition_of

COULD_WIN = "It could be the secret."


def printed(calc, folder):
    if not shutil.which("pdftotext"):
        pytest.skip("needs Calc and pdftotext")
    calc.save(folder / "printed.pdf")
    return subprocess.check_output(["pdftotext", folder / "printed.pdf", "-"], text=True)


@pytest.mark.parametrize("edition", ["calc", "portable"])
@pytest.mark.parametrize(
    "options", [[], ["--preset=classic", "--turns=3"], ["--symbols=🔴🟢⚪", "--secret=🔴🟢⚪"]]
)
def test_every_cached_value_is_what_calc_calculates(calc, new_game, edition, options):
    game = new_game(edition, *options)
    cached = openpyxl.load_workbook(game, data_only=True)
    calc.open(spoiled(game))
    calc.recalculate()
    assert calc.errors() == []
    for sheet in cached:
        expected = [["" if cell is None else cell for cell in row] for row in sheet.values]
        assert calc.values(f"{sheet.title}.{sheet.dimensions}") == expected


@pytest.mark.parametrize("edition", ["calc", "portable"])
def test_the_secret_is_masked_until_it_is_revealed_or_lost(calc, new_game, tmp_path, edition):
    calc.open(new_game(edition, "--turns=1"))
    assert calc.value("A1") not in printed(calc, tmp_path)
    calc.type("A1", "0975")
    assert calc.value("A1") == "0975"
    assert "0975" not in printed(calc, tmp_path)
    calc.type("B5", "on")
    assert "0975" in printed(calc, tmp_path)
    calc.type("B5", "off")
    calc.type("C1", "1111")
    assert "0975" in printed(calc, tmp_path)


@pytest.mark.parametrize("suffix", ["xlsx", "ods"])
@pytest.mark.parametrize("edition", ["calc", "portable"])
def test_save_reopen_and_go_on(calc, new_game, tmp_path, edition, suffix):
    calc.open(new_game(edition))
    secret, saved = calc.value("A1"), tmp_path / f"saved.{suffix}"
    calc.type("C1", "0123")
    calc.save(saved)
    calc.open(saved)
    calc.recalculate()
    assert secret not in printed(calc, tmp_path)
    calc.type("C2", secret)
    assert calc.values("D1:E2") == [list(plain_score(secret, "0123")), [4, 0]]
    assert (calc.value("A3"), calc.errors()) == ("You won in 2 guesses!", [])
    assert edition_of(saved) == edition


@pytest.mark.parametrize("saved", sorted(DATA.glob("saved/*.xlsx")), ids=lambda path: path.name)
def test_a_game_saved_with_an_earlier_release_still_plays(calc, tmp_path, saved):
    calc.open(shutil.copy(saved, tmp_path / saved.name))
    calc.recalculate()
    calc.type("C2", "3680")
    assert calc.values("D1:E2") == [[0, 2], [4, 0]]
    assert (calc.value("A3"), calc.errors()) == ("You won in 2 guesses!", [])


def test_the_formulas_read_plainly(calc, new_game):
    calc.open(new_game("calc"))
    assert calc.formula("D1") == "=FINDMATCHCORRECTPOS($A$1,C1)"
    assert calc.formula("E10") == "=FINDMATCHWRONGPOS($A$1,C10)"


def test_following_the_hints_plays_knuths_game(calc, new_game):
    calc.open(spoiled(new_game("calc", "--symbols=123456", "--secret=3632")))
    calc.recalculate()
    assert calc.column("A8:A9") == ["", ""]
    calc.type("B7", "on")
    played = []
    for turn in range(1, 6):
        hint, kind = calc.column("A8:A9")
        calc.type(f"C{turn}", hint.removeprefix("Try "))
        played.append((hint, kind == COULD_WIN, calc.value(f"L{turn}")))
    assert played == [
        ("Try 1122", True, 256),
        ("Try 1344", True, 44),
        ("Try 3526", True, 7),
        ("Try 1462", False, 1),
        ("Try 3632", True, 1),
    ]
    assert calc.column("A8:A9") == ["", ""]


def test_a_refused_guess_does_not_stop_the_counts(calc, new_game):
    calc.open(new_game("calc", "--symbols=123456", "--secret=3632"))
    calc.type("C1", "11")
    calc.type("C2", "1122")
    assert calc.column("L1:L2") == ["", 256]


@pytest.mark.parametrize(("strategy", "repeats"), [("knuth", "yes"), ("optimal", "no")])
def test_the_workbook_breaks_your_code(calc, new_game, strategy, repeats):
    calc.open(spoiled(new_game("calc", "--preset=classic")))
    calc.recalculate()
    calc.type("Breaker.B5", strategy)
    calc.type("Breaker.B6", repeats)
    secret, history = "PBYR", []
    while calc.value("Breaker.A2") != "Broken!":
        left = fitting(all_codes("RGBYOP", 4, repeats == "yes"), history)
        assert calc.value("Breaker.A2").startswith(f"{len(left)} code")
        assert calc.column("Breaker.M2:M11") == ([*map("".join, left)] + [""] * 10)[:10]
        guess = calc.value("Breaker.A3").removeprefix("Try ")
        assert (calc.value("Breaker.A4") == COULD_WIN) == (tuple(guess) in left)
        history.append((guess, plain_score(secret, guess)))
        for column, typed in zip("CDE", [guess, *history[-1][1]], strict=True):
            calc.type(f"Breaker.{column}{len(history) + 1}", str(typed))
        assert len(history) <= 6
    assert (history[-1][0], calc.errors()) == (secret, [])


def test_the_breaker_points_at_mistakes(calc, new_game):
    calc.open(new_game("calc"))
    calc.type("Breaker.B5", "optimal")
    assert "Too many codes" in calc.value("Breaker.A4")
    calc.put("Breaker.C2:E3", [["0123", 1, 0], ["4567", 3, None]])
    assert calc.column("Breaker.N2:N3") == ["", "Type both numbers, 0 too."]
    calc.type("Breaker.E3", "1")
    assert calc.value("Breaker.A2") == "No code fits"
    assert calc.value("Breaker.A7") == "No secret fits: the score in row 3 is impossible."
    calc.type("Breaker.C3", "45X7")
    assert calc.value("Breaker.N3").startswith("Check this row")
    assert calc.value("Breaker.A2") == "Check what you typed"
    assert not any("Breaker" in cells for cells in calc.errors())
