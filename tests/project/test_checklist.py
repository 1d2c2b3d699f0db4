"""Follow docs/excel-checklist.md in Calc, and find each value that it says to expect."""

import re

from tests.support.board import opened
from tests.support.cells import columns
from tests.support.data import ROOT
from tests.support.engines import IronCalc
from xl_mastermind.board import breaker, settings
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
    assert list(STEPS) == list(range(1, 20))
    assert [step for step, (_, values) in STEPS.items() if not values] == [8, 14, 15, 16]


def test_the_steps_for_windows(calc, new_game):
    game = opened(calc, new_game("calc", game=int(typed(1)[0].split()[-1])))

    def shown(*cells):
        return map(calc.shown, cells)

    expect(1, *shown("B1"))
    game.play(typed(2)[0])
    expect(2, *shown("D1", "E1", "P1"))
    expect(3, game.play(typed(3)[0]))
    expect(4, game.play(typed(4)[1]), *shown("Q1", "B4"))
    expect(5, *shown("Scorer.D1", "Scorer.I1"))
    game["secret", 4] = typed(6)[0]
    expect(6, *shown("B4"))
    calc.command("Cut", "C1")
    calc.command("Paste", "C5")
    expect(7, *shown("R1"))
    for _ in ("paste", "cut"):
        calc.command("Undo")
    for step, column in ((9, "K"), (10, "L")):
        formula = typed(step)[0].replace(";", "|").replace(",", ";")
        calc.array_formula(f"Scorer.{column}1:{column}2", formula)
    expect(9, *shown("Scorer.K1", "Scorer.K2"))
    expect(10, *shown("Scorer.L2"))
    game.breaker[breaker.CHOICE] = "Three-digit lock"
    game.breaker.enter(*zip(typed(11)[:3], typed(11)[3:], strict=True))
    expect(11, game[breaker.STATUS])
    won = calc.shown("Record.B4")
    for cells in ("A:A", "C:C"):
        calc.command("ClearContents", cells)
    assert game.press(settings.CHOICE, "Mastermind")
    expect(12, won, *shown("S1"))
    # Calc passes no formats. tests/excel/test_vba.py has the add-in put these zeros back.
    calc.result('=FINDMATCHCORRECTPOS(TEXT(123;"0000");TEXT(132;"0000"))', "Scorer.M1")
    expect(13, *shown("Scorer.M1"))


def test_the_steps_for_the_mac_and_the_web(new_game):
    game = opened(IronCalc(), new_game("portable"))
    game.play(typed(17)[1])
    expect(17, *(f"{count:g}" for count in [*game.score(1), game.engine.value("Scorer.E1")]))
    expect(18, lite_call("FINDMATCHHINT", "0123", 0, 2, "0-9", 4, True, "best"))
    histories = [columns((1122, 1, 0), (empty, empty, empty)) for empty in ("", 0)]
    expect(19, *(lite_call("FINDMATCHSUMMARY", *history, "1-6", 4) for history in histories))
