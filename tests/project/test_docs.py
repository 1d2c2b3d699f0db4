import doctest
import re

import pytest
import xlsxwriter

from tests.support.data import ROOT
from tests.support.excel_engine import ExcelEngine
from xl_mastermind import names
from xl_mastermind.udfs import FINDMATCHREMAINING
from xl_mastermind.worksheet import FUNCTIONS

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]


def read(page):
    return page.read_text(encoding="utf-8")


EXAMPLES = [
    (page.name, *row)
    for page in PAGES
    for row in re.findall(r"(?m)^\| `=(.*?)` \| `(.*?)` \|", read(page))
]


@pytest.mark.parametrize("function", FUNCTIONS.values(), ids=FUNCTIONS)
def test_the_reference_has_every_signature(function):
    listed = [f"[{name}]" if function.is_optional(name) else name for name in function.arguments]
    signature = f"`{function.name}({', '.join(listed)})`"
    assert any(signature in read(page) for page in PAGES)


def test_every_function_has_an_example():
    formulas = " ".join(formula for _, formula, _ in EXAMPLES)
    assert [name for name in FUNCTIONS if f"{name}(" not in formulas] == []


@pytest.fixture(scope="module")
def sheet(tmp_path_factory):
    """It has the secret and the guess that the pages speak of, and the game of breaking.md."""
    path = tmp_path_factory.mktemp("docs") / "blank.xlsx"
    with xlsxwriter.Workbook(path) as book:
        cells = book.add_worksheet()
        cells.write_row("A1", ["RGGB", None, "YRGB"])
        for top, typed in re.findall(
            r"(?m)^\| ([GHI]1):.3 \|(.*?)\|", read(ROOT / "docs/breaking.md")
        ):
            cells.write_column(top, [*map(int, re.findall(r"\d+", typed))])
    engine = ExcelEngine()
    engine.open(path)
    return engine


@pytest.mark.parametrize(("page", "formula", "result"), EXAMPLES)
def test_an_example_gives_the_result_that_the_page_shows(sheet, page, formula, result):
    call = formula.replace("FINDMATCH", "ADDIN_FINDMATCH")
    sheet.set_formula("Z1", f'=TEXTJOIN("` `",FALSE,{call})')
    assert sheet.value("Z1") == ({"error": result} if result.startswith("#") else result)


def test_the_table_of_whole_scores():
    rows = re.findall(
        r"(?m)^\|[^|]*\| (`.*`) \| (`.*`) \|$",
        read(ROOT / "docs/scores.md").partition("## Writing")[2],
    )
    assert len(rows) == 7
    for row in rows:
        for cell, score in zip(row, [(1, 2), (0, 0)], strict=True):
            for text in re.findall("`(.*?)`", cell):
                assert FINDMATCHREMAINING("0123", text) == FINDMATCHREMAINING("0123", *score), text


def test_the_table_of_sentences():
    page = read(ROOT / "docs/scores.md")
    rows = re.findall(r"(?m)^\|[^|]*\| `(.*)` \| (\d) \| (\d|unknown) \|$", page)
    assert len(rows) == 8
    for text, *counts in rows:
        score = [count.replace("unknown", "") for count in counts]
        assert FINDMATCHREMAINING("0123", text) == FINDMATCHREMAINING("0123", *score), text


def test_the_table_of_refused_scores():
    table = read(ROOT / "docs/scores.md").partition("| score | why |")[2].partition("\n\n")[0]
    scores = re.findall("`(.*?)`", table)
    assert {FINDMATCHREMAINING("0123", score) for score in scores} == {"#VALUE!"}


def test_the_architecture_page_accounts_for_every_top_level_part_and_every_mark():
    page, package = read(ROOT / "docs/architecture.md"), ROOT / "xl_mastermind"
    parts = [p.name + "/" * p.is_dir() for p in package.iterdir() if p.name != "__pycache__"]
    marks = [mark for name, mark in vars(names).items() if name.endswith("_MARK")]
    assert [text for text in parts + marks if f"`{text}`" not in page] == []


def test_the_python_examples_run():
    results = doctest.testfile(str(ROOT / "docs/python.md"), module_relative=False)
    assert results.attempted > 0
    assert results.failed == 0


def test_every_link_leads_to_a_page_and_its_heading():
    for page in PAGES:
        for file, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", read(page)):
            target = page.parent / file if file else page
            assert target.exists(), (page.name, file)
            if anchor:
                headings = re.findall(r"(?m)^#+ (.*)", read(target).lower().replace("'", ""))
                assert anchor in [h.replace(" ", "-") for h in headings], (page.name, anchor)
