"""Play the first sheet by typing, in each edition and engine that can be run here."""

import pytest

from tests.support.calc import VALUE
from tests.support.engines import IronCalc, spoiled
from tests.support.reference import plain_score
from xl_mastermind.board.dealing import dealt_secret
from xl_mastermind.board.design import PRESETS, make_design
from xl_mastermind.udfs import FINDMATCHCORRECTPOS, FINDMATCHITEM, FINDMATCHWRONGPOS

STATUS, GAME, REVEAL, DEBUG = "A3", "B4", "B5", "B6"


@pytest.fixture(params=["calc in Calc", "portable in Calc", "portable in IronCalc"])
def start(request, new_game):
    edition, _, name = request.param.split()
    engine = IronCalc() if name == "IronCalc" else request.getfixturevalue("calc")

    def open_new(*options):
        engine.open(spoiled(new_game(edition, *options)))
        engine.recalculate()
        return engine

    return open_new


def row(sheet, cells):
    return sheet.values(cells)[0]


def secret_of(preset, game):
    return "".join(dealt_secret(make_design(preset, game=game)))


@pytest.mark.parametrize("preset", PRESETS)
def test_a_win(start, preset):
    sheet, secret = start("--preset", preset), secret_of(preset, 1)
    assert (sheet.value("A1"), sheet.value(STATUS)) == (secret, "10 guesses left")

    opening = PRESETS[preset][:4]  # 0123 keeps its zero
    sheet.type("C1", opening.lower())
    hits, pseudo_hits = plain_score(secret, opening)
    keys = "●" * hits + "○" * pseudo_hits
    assert row(sheet, "D1:K1") == [hits, pseudo_hits, 1, *opening, f" {keys}"]

    sheet.type("C2", opening[:3])
    assert row(sheet, "D2:K2") == [VALUE, VALUE, 2, *"····", ""]
    assert " 4" in sheet.value("M2")
    assert sheet.value(STATUS) == "9 guesses left"
    assert row(sheet, "G11:J11") == list("????")

    sheet.type("C2", ", ".join(secret))
    assert row(sheet, "K2:K2") + row(sheet, "M2:M2") == [" ●●●●", ""]
    assert row(sheet, "G11:J11") == list(secret)
    sheet.type("C3", opening)
    assert (sheet.value(STATUS), sheet.value("M3")) == (
        "You won in 2 guesses!",
        "The game was already won.",
    )


@pytest.mark.parametrize("preset", PRESETS)
def test_a_loss_and_then_a_new_game(start, preset):
    sheet = start("--preset", preset)
    for turn in range(1, 11):
        assert sheet.value("G11") == "?"
        sheet.type(f"C{turn}", PRESETS[preset][:4])
    assert sheet.value(STATUS) == "You lost. No guesses left."
    assert row(sheet, "G11:J11") == list(secret_of(preset, 1))

    sheet.clear("C1:C10")
    for game in (2, 3, 0, 999_982, 20261225, 999_999_999):
        sheet.type(GAME, str(game))
        assert sheet.value("A1") == secret_of(preset, game)
    assert (sheet.value(STATUS), sheet.value("G11")) == ("10 guesses left", "?")
    sheet.type(GAME, "1.5")
    assert sheet.value(STATUS) == "Type a game number or a secret"


@pytest.mark.parametrize("preset", PRESETS)
def test_an_own_secret_with_reveal_and_debug(start, preset):
    sheet, (a, b, c, d, *_) = start("--preset", preset), PRESETS[preset]
    secret, guess = a + b + b + c, d + a + b + c
    sheet.type("A1", secret)
    sheet.type("C1", guess)
    assert row(sheet, "D1:E1") + row(sheet, "N1:Q1") == [2, 1, "", "", "", ""]
    sheet.type(DEBUG, "on")
    assert row(sheet, "N1:Q1") == [FINDMATCHITEM(secret, guess, item) for item in (1, 2, 3, 4)]
    assert sheet.value("G11") == "?"
    sheet.type(REVEAL, "on")
    assert row(sheet, "G11:J11") == list(secret)
    sheet.type("A1", secret[:3])
    assert sheet.value(STATUS) == "A1 needs 4 symbols"


def test_a_secret_of_other_symbols_is_scored_too(start):
    sheet = start()
    sheet.type("A1", "ABCD")
    sheet.type("C1", "aedd")
    assert row(sheet, "D1:E1") + row(sheet, "G1:J1") == [2, 0, *"AEDD"]


@pytest.mark.parametrize(
    ("symbols", "secret", "guesses"),
    [
        ("=1+2", "=1+1", ["1=1+", "=1+2", "++++"]),
        ("*?~A", "*?~*", ["~**?", "AAAA", "????", "a~*a"]),
        ("<>&@#$%^_\\!", "<&>\\", ["&<>#", "@$%^", "\\_!<"]),
        ("#NUL!", "#NULL!", ["!LLUN#", "#NULLL"]),
        ("🔴🟢⚪️👍👍🏽🇸🇪", "🔴👍🏽⚪👍", ["👍👍🏽🔴⚪️", "🇸🇪 🟢 🔴 🔴"]),
        ("éñø李", "ÉÑ李Ø", ["ñé李李", "øøøø"]),
        ("red green blue", "red red blue", ["Blue, red, GREEN", "green green green"]),
        ("1 2 10 11 12", "1 10 11 2 2 2 1 12", ["10 1 11 2 1 1 1 1", "12121212"]),
    ],
)
def test_awkward_symbols_stay_text_and_score_as_python_does(start, symbols, secret, guesses):
    sheet = start(f"--symbols={symbols}", f"--secret={secret}")
    assert FINDMATCHWRONGPOS(secret, sheet.value("A1")) == 0
    assert sheet.value(STATUS) == "10 guesses left"
    for turn, guess in enumerate(guesses, 1):
        sheet.type(f"C{turn}", guess)
        scored = [FINDMATCHCORRECTPOS(secret, guess), FINDMATCHWRONGPOS(secret, guess)]
        assert row(sheet, f"D{turn}:E{turn}") == scored
    sheet.type("C9", sheet.value("A1"))
    assert sheet.value(STATUS) == f"You won in {len(guesses) + 1} guesses!"


@pytest.mark.parametrize(("pegs", "turns"), [(3, 1), (8, 30)])
def test_the_smallest_and_the_largest_board(start, pegs, turns):
    sheet = start(f"--pegs={pegs}", f"--turns={turns}")
    sheet.type(f"C{turns}", "".join(dealt_secret(make_design(pegs=pegs))))
    assert sheet.value(STATUS) == "You won in 1 guess!"
