"""Whole games in pyOpenVBA's engine, which needs no host, and the same cells in Calc."""

import pytest

from tests.support.excel_engine import ExcelEngine
from xl_mastermind.board import breaker

EVENING = ["RRGG", "gopb", "RGB", "?", "BPRO", "RRGB", "RRRR", "YYYY", "yogg", "give up", "RGBY"]
SHOWN = ["Custom.A1:O18", "Record.B2:B21"]


def after_an_evening(new_game, engine, edition):
    game = new_game(engine, edition, preset="mastermind", game=7, turns=4, rows=20)
    game["secret", 11] = "YBGR"
    for row, entry in enumerate(EVENING, 1):
        game["guess", row] = entry
    if edition != "portable":
        game.breaker[breaker.CHOICE] = "Three-digit lock"
        game.breaker.enter(
            ("682", "1A0B"), ("614", 0, 1), ("206", "2 cows"), ("780", 0, 1), ("738", 0, 0)
        )
    return game


@pytest.fixture(scope="module")
def evenings():
    """By edition: the game in pyOpenVBA's engine, which is slow to open."""
    return {}


@pytest.fixture(params=["excel", pytest.param("portable", marks=pytest.mark.slow)])
def played(request, evenings, new_game):
    if request.param not in evenings:
        evenings[request.param] = after_an_evening(new_game, ExcelEngine(), request.param)
    return request.param, evenings[request.param]


def test_whole_games_in_the_engine_that_follows_excel(played):
    edition, game = played
    assert game["note", 5].startswith("Custom game 7: won in 3")
    assert (", with 1 hint." in game["note", 5]) == (edition == "excel")
    assert game["note", 9].startswith("Custom game 8: lost. The secret was YOYG.")
    assert game["note", 10].startswith("Custom game 9: gave up. The secret was YYBG.")
    assert game.score(11) == [0, 4]
    assert game.record()[:3] == [3, 1, 3]
    assert game["note", 11] == {"excel": "9 codes still fit.", "portable": ""}[edition]
    if edition == "excel":
        assert game["note", 4].startswith("Try BGYP.")
        assert game["skill", 1] == 95
        assert "The computer needs 5." in game["note", 5]
        assert game.breaker[breaker.STATUS] == "The code is 042"
        assert ["The code is 042."] in game.engine.values(
            f"Breaker.A{breaker.LINES.rows[0]}:A{breaker.LINES.rows[10]}"
        )
    scorer = [2, 1, 2, 1, "CORRECT CHECK: RG**,YR**", "WRONG CHECK: *G**,Y***"]
    assert game.engine.values("Scorer.D1:I1") == [scorer]  # the LAMBDAs, in the portable edition
    assert game.engine.values("Scorer.D4:I4") == [[""] * 6]


def test_calc_shows_the_same(played, calc, new_game):
    edition, game = played
    twin = {"excel": "calc", "portable": "portable"}[edition]
    after_an_evening(new_game, calc, twin)
    for cells in SHOWN + (["Scorer.A1:I12", "Breaker.A1:V24"] if edition == "excel" else []):
        assert game.engine.values(cells) == calc.values(cells)


def test_the_breaker_lists_the_codes_that_fit_and_a_hint_lasts_for_one_guess(evenings, new_game):
    game = evenings.get("excel") or after_an_evening(new_game, ExcelEngine(), "excel")
    evenings.pop("excel", None)  # this changes it
    del game.breaker["guess", 6], game.breaker["guess", 5], game.breaker["guess", 4]
    game.breaker.enter(("682", "2A0B"), ("614", 1, 1))
    assert game.breaker[breaker.STATUS] == "2 codes fit"
    assert game.breaker[breaker.CANDIDATES] == "These fit: 642, 681"
    game.row = 12
    hint = game.play("?").split()[1].rstrip(".")
    game.play("RRRR", hint, "give up")
    assert "Hinted" not in game.column("skill", (13, 14))
