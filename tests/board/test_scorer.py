"""The Scorer sheet."""

import pytest

from tests.support.board import look_of
from tests.support.calc import VALUE
from tests.support.engines import IronCalc
from xl_mastermind.board.look import INK
from xl_mastermind.system.files import unzipped


def test_the_last_of_200_rows_keeps_its_zeros_and_is_scored(in_calc):
    calc = in_calc().engine
    calc.type("Scorer.A1", "0123")
    calc.type("Scorer.C200", "0132")
    assert calc.values("Scorer.C200:J200") == [
        ["0132", 2, 2, 2, 2, "CORRECT CHECK: **23,**32", "WRONG CHECK: ****,****", ""]
    ]


@pytest.mark.parametrize(
    ("cell", "text", "reason"),
    [
        ("C2", "RGB", "The guess has 3 pegs, but it needs 4."),
        ("A1", "---", "The secret has only separators. Type its pegs."),
    ],
)
def test_a_refused_guess_shows_its_reason_and_no_error(in_calc, tmp_path, cell, text, reason):
    calc = in_calc().engine
    assert INK in look_of(calc, "Scorer.D2", tmp_path)["areas"]
    calc.type(f"Scorer.{cell}", text)
    assert calc.value("Scorer.J2") == reason
    assert calc.value("Scorer.D2") == VALUE
    assert INK not in look_of(calc, "Scorer.D2", tmp_path)["areas"]


def test_a_formula_that_is_copied_to_another_sheet_scores_and_shows_its_errors(in_calc, tmp_path):
    calc = in_calc().engine
    calc.command("Copy", "Scorer.D1:E2")
    calc.open()
    calc.command("Paste", "D1")
    calc.put("A1:C2", [["1234", None, "1243"], [None, None, "12"]])
    assert calc.values("D1:E2") == [[2, 2], [VALUE, VALUE]]
    assert INK in look_of(calc, "D2", tmp_path)["areas"]
    calc.save(tmp_path / "mine.xlsx")
    assert not any("drawing" in part for part in unzipped((tmp_path / "mine.xlsx").read_bytes()))


def test_each_count_says_what_it_is(in_calc):
    shown = map(in_calc().engine.shown, (f"Scorer.{column}1" for column in "DEFG"))
    assert [*shown] == ["2 in place", "1 misplaced", "item 1: 2", "item 2: 1"]


def test_the_portable_edition_gives_a_reason_too(new_game):
    engine = new_game(IronCalc(), "portable").engine
    engine.put("Scorer.C2", [["RGB"]])
    assert engine.value("Scorer.J1") == ""
    assert engine.value("Scorer.J2").startswith("The codes need the same length")
