"""Type each table of docs/recipes.md into Calc."""

import pytest
import xlsxwriter

from tests.support.recipes import RECIPES, type_in


@pytest.mark.parametrize("steps", RECIPES.values(), ids=RECIPES)
def test_a_recipe_shows_what_the_page_says(calc, steps):
    calc.open()
    type_in(calc, steps)
    results = [step for step in steps if step.shows]
    assert results
    for step in results:
        assert [calc.shown(cell) for cell in step.cells] == step.shows


def test_a_workbook_of_the_classic_macro_calculates_once_its_formulas_are_replaced(calc, tmp_path):
    with xlsxwriter.Workbook(tmp_path / "classic.xlsx") as book:
        book.add_worksheet().write_formula("A1", '=FINDMATCHITEM("RGGB","YRGB",1)', None, "")
    calc.open(tmp_path / "classic.xlsx")
    calc.replace_all("FINDMATCH", "FINDMATCH")
    assert calc.value("A1") == 2


@pytest.mark.one_calc
def test_two_strategies_filled_down_give_their_totals(calc):
    calc.open()
    calc.array_formula("A1:A1296", '=FINDMATCHCANDIDATES("";"";"";"1-6";4)')
    for column, strategy in (("B", "knuth"), ("C", "best")):
        calc.type(f"{column}1", f'=ROWS(FINDMATCHPLAY(A1;"1-6";4;TRUE();"{strategy}"))')
        calc.fill_down(f"{column}1:{column}1296")
    assert [calc.result(f"=SUM({column}1:{column}1296)") for column in "BC"] == [5801, 5625]
