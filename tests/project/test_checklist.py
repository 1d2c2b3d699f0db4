"""Follow docs/excel-checklist.md in Calc, and find each value that it says to expect."""

import re

import pytest

from tests.support.cells import columns
from tests.support.data import ROOT
from tests.support.engines import IronCalc
from xl_mastermind.board import breaker
from xl_mastermind.lite.calls import lite_call

PAGE = (ROOT / "docs/excel-checklist.md").read_text(encoding="utf-8")
STEPS = {
    int(number): [re.findall("`(.+?)`", column) for column in (step, expect)]
    for number, step, expect in re.findall(r"(?m)^\| (\d+)\. (.*?) \| (.*?) \|", PAGE)
}


def typed(step):
    return STEPS[step][0]


def expect(step, *seen):
    """A number must be the whole of what was seen, and a text may be a part."""
    for value, shown in zip(STEPS[step][1], seen, strict=True):
        assert value == shown if value.isdigit() else value in shown, step


def test_the_steps_without_values_are_the_known_ones():
    assert list(STEPS) == list(range(1, 24))
    assert [step for step, (_, values) in STEPS.items() if not values] == [9, 16, 17, 18, 19, 20]


@pytest.mark.one_calc
def test_the_steps_for_windows(calc, new_game):
    game = new_game(calc, "calc", game=int(typed(1)[0].split()[-1]))

    def shown(*cells):
        return map(calc.shown, cells)

    expect(1, *shown("B1"))
    game.play(typed(2)[0])
    expect(2, *shown("D1", "E1", "O1"))
    expect(3, game.play(typed(3)[0]))
    expect(4, game.play(typed(4)[1]), *shown("N1", "B4"))
    calc.type("Scorer.C2", typed(5)[0])
    expect(5, *shown("Scorer.D1", "Scorer.I1", "Scorer.J2"))
    game["secret", 4] = typed(6)[0]
    expect(6, *shown("B4"))
    for row, text in zip((1, 4, 5), typed(7), strict=True):
        game.press(("guess", row), text)
    expect(7, *shown("C1", "C5"))
    calc.command("Cut", "C4")
    calc.command("Paste", "Scorer.C4")
    expect(8, *shown("O1"))
    for _ in ("paste", "cut"):
        calc.command("Undo")
    for step, column in ((10, "K"), (11, "L")):
        formula = typed(step)[0].replace(";", "|").replace(",", ";")
        calc.array_formula(f"Scorer.{column}1:{column}2", formula)
    expect(10, *shown("Scorer.K1", "Scorer.K2"))
    expect(11, *shown("Scorer.L2"))
    game.breaker[breaker.CHOICE] = "Three-digit lock"
    game.breaker.enter(*zip(typed(12)[:3], typed(12)[3:], strict=True))
    expect(12, game.breaker[breaker.STATUS])
    calc.command("ClearContents", "Breaker.C1:E13")
    game.breaker.enter(*zip(typed(13)))
    expect(13, [*filter(None, calc.column(f"Breaker.{breaker.LINES.whole}"))][-1])
    won = calc.shown("Record.B3")
    game.press(("guess", 6), typed(14)[0])
    expect(14, won, *shown("B6"))
    # Calc passes no formats. tests/excel/test_vba.py has the add-in put these zeros back.
    calc.result('=FINDMATCHCORRECTPOS(TEXT(123;"0000");TEXT(132;"0000"))', "Scorer.M1")
    expect(15, *shown("Scorer.M1"))


def test_the_steps_for_the_mac_and_the_web(new_game):
    game = new_game(IronCalc(), "portable")
    game.play(typed(21)[1])
    expect(21, *(f"{count:g}" for count in [*game.score(1), game.engine.value("Scorer.E1")]))
    expect(22, lite_call("FINDMATCHHINT", "0123", 0, 2, "0-9", 4, True, "best"))
    histories = [columns((1122, 1, 0), (empty, empty, empty)) for empty in ("", 0)]
    expect(23, *(lite_call("FINDMATCHSUMMARY", *history, "1-6", 4) for history in histories))
