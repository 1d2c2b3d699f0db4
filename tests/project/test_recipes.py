"""Type each table of docs/recipes.md into Calc."""

import re

import pytest
import xlsxwriter
from openpyxl.utils import rows_from_range

from tests.support.data import ROOT

_, *SECTIONS = (ROOT / "docs/recipes.md").read_text(encoding="utf-8").split("\n## ")


@pytest.mark.parametrize("section", SECTIONS, ids=lambda section: section.partition("\n")[0])
def test_a_recipe_shows_what_the_page_says(calc, section):
    calc.open()
    rows = re.findall(r"(?m)^\| ([A-Z]\d[\w:]*) \|(.*)\|(.*)\|$", section)
    assert any(shows.strip() for _, _, shows in rows)
    for address, *columns in rows:
        typed, shows = (re.findall("`(.+?)`", column) for column in columns)
        cells = [cell for (cell,) in rows_from_range(address)]
        if len(typed) < len(cells):
            calc.array_formula(address, typed[0].replace(",", ";"))
        else:
            for cell, text in zip(cells, typed, strict=True):
                calc.type(cell, text)
        if shows:
            assert [calc.shown(cell) for cell in cells] == shows


def test_a_workbook_of_the_classic_macro_calculates_once_its_formulas_are_replaced(calc, tmp_path):
    with xlsxwriter.Workbook(tmp_path / "classic.xlsx") as book:
        book.add_worksheet().write_formula("A1", '=FINDMATCHITEM("RGGB","YRGB",1)', None, "")
    calc.open(tmp_path / "classic.xlsx")
    calc.replace_all("FINDMATCH", "FINDMATCH")
    assert calc.value("A1") == 2


def test_two_strategies_filled_down_give_their_totals(calc):
    calc.open()
    calc.array_formula("A1:A1296", '=FINDMATCHCANDIDATES("";"";"";"1-6";4)')
    for column, strategy in (("B", "knuth"), ("C", "best")):
        calc.type(f"{column}1", f'=ROWS(FINDMATCHPLAY(A1;"1-6";4;TRUE();"{strategy}"))')
        calc.fill_down(f"{column}1:{column}1296")
    assert [calc.result(f"=SUM({column}1:{column}1296)") for column in "BC"] == [5801, 5625]
