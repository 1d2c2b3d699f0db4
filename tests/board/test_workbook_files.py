"""The written workbooks, held to what Excel demands and Calc would forgive."""

import posixpath
import re
from collections import Counter
from itertools import accumulate, pairwise
from xml.etree import ElementTree

import openpyxl
import pytest
from openpyxl.formula import Tokenizer
from openpyxl.worksheet.cell_range import CellRange
from openxml_audit import OpenXmlValidator

from tests.support.board import built
from tests.support.data import ROOT
from xl_mastermind import score
from xl_mastermind.board.dealing import dealt_secret
from xl_mastermind.board.design import make_design
from xl_mastermind.board.editions import EDITIONS
from xl_mastermind.board.layout import GAME
from xl_mastermind.files import unzipped
from xl_mastermind.worksheet import FUNCTIONS

TEMPLATES = {
    "excel": "mastermind.xlsx",
    "calc": "mastermind-calc.xlsx",
    "portable": "mastermind-portable.xlsx",
}
DESIGNS = {
    "default": make_design(),
    "largest": make_design(symbols="".join(map(chr, range(0x1F400, 0x1F424))), pegs=8, turns=30),
    "awkward": make_design(symbols="=<&*?~#", secret="=<&*"),
}
SAMPLES = [("excel", "default"), ("calc", "largest"), ("portable", "awkward")]
pytestmark = pytest.mark.slow
# Excel 2007 has them all. TEXT, ISLOGICAL and N are left out because Numbers has not.
EVERYWHERE = {
    *("AND", "CHAR", "COLUMN", "COUNT", "COUNTA", "COUNTIF", "EXACT", "FIND", "FIXED", "IF"),
    *("IFERROR", "INDEX", "INT", "ISBLANK", "ISERROR", "ISNUMBER", "ISTEXT", "LEFT", "LEN"),
    *("LOWER", "MATCH", "MAX", "MID", "MIN", "MOD", "NOT", "OR", "REPT", "RIGHT", "ROW"),
    *("SUBSTITUTE", "SUM", "TRIM", "UPPER"),
}
LITERAL = re.compile(r'"(?:[^"]|"")*"')


@pytest.fixture(scope="module", params=SAMPLES, ids="-".join)
def book(request):
    edition, design = request.param
    parts = unzipped(built(DESIGNS[design], edition))
    return edition, {name: ElementTree.fromstring(part) for name, part in parts.items()}


def texts(parts, folder, tag):
    trees = [tree for name, tree in parts.items() if name.startswith(folder)]
    return [element.text for tree in trees for element in tree.iterfind(f".//{{*}}{tag}")]


def units(text):
    return len(text.encode("utf-16-le")) // 2


@pytest.mark.parametrize("edition", TEMPLATES)
def test_the_committed_workbook_is_not_stale(edition):
    path = f"workbook/{TEMPLATES[edition]}"
    fresh = unzipped(built(make_design(), edition))
    same = unzipped((ROOT / path).read_bytes()) == fresh
    assert same, f"run: xl-mastermind new {path} --edition {edition} --game 1 --force"


@pytest.fixture(scope="module")
def template():
    return openpyxl.load_workbook(ROOT / "workbook" / TEMPLATES["excel"])


def test_the_layout_that_people_copy_from(template):
    game, scorer = template["Game"], template["Scorer"]
    assert "[1]!FINDMATCHCORRECTPOS(Secret,C1)" in game["D1"].value
    assert {game[cell].number_format for cell in ("A1", "A200", "C1", "C200")} == {"@"}
    assert game["A1"].protection.hidden
    assert game["A1"].font.color.rgb == game["A1"].fill.fgColor.rgb
    assert scorer["E10"].value == "=[1]!FINDMATCHWRONGPOS($A$1,C10)"
    assert (scorer.protection.sheet, scorer.max_column) == (False, 9)


@pytest.mark.parametrize(("title", "columns"), [("Game", (1, 3)), ("Breaker", (3, 4, 5))])
def test_excel_would_let_whole_columns_be_cleared(template, title, columns):
    sheet = template[title]
    assert (sheet.protection.sheet, sheet.protection.password) == (True, None)
    assert all(merged.max_col < columns[0] for merged in sheet.merged_cells)
    assert not template._named_styles["Normal"].protection.locked
    assert not template._protections[template._cell_styles[0].protectionId].locked
    assert {c.protection.locked for (_, at), c in sheet._cells.items() if at in columns} == {False}


def test_each_sheet_turns_off_the_green_triangles_in_one_element(book):
    for name, sheet in book[1].items():
        if name.startswith("xl/worksheets/s"):
            (ignored,) = sheet.iterfind(".//{*}ignoredError")
            assert {"numberStoredAsText", "evalError", "unlockedFormula"} <= set(ignored.keys())


def test_the_excel_edition_is_the_calc_edition_by_another_route():
    """So playing the Calc edition also tests the Excel edition's formulas and cached values."""
    excel, calc = (unzipped(built(make_design(), e)) for e in ("excel", "calc"))
    for name in ("xl/styles.xml", *(f"xl/worksheets/sheet{n}.xml" for n in range(1, 6))):
        assert excel[name].replace(b"[1]!", b"ORG.XLMASTERMIND.FUNCTIONS.") == calc[name]


@pytest.mark.parametrize(("edition", "design"), SAMPLES)
def test_the_file_is_valid_open_xml(tmp_path, edition, design):
    (tmp_path / "game.xlsx").write_bytes(built(DESIGNS[design], edition))
    assert OpenXmlValidator().validate(tmp_path / "game.xlsx").errors == []


def test_every_part_has_a_type_and_every_relation_a_target(book):
    _, parts = book
    typed = {entry.get("PartName") for entry in parts["[Content_Types].xml"]} - {None}
    assert typed == {f"/{name}" for name in parts if not name.endswith((".rels", "].xml"))}
    for name in [name for name in parts if name.endswith(".rels")]:
        assert len({relation.get("Id") for relation in parts[name]}) == len(parts[name])
        for relation in parts[name]:
            target = posixpath.normpath(posixpath.join(name, "../..", relation.get("Target")))
            assert target in parts or relation.get("TargetMode") == "External"


def test_only_the_excel_edition_has_a_link_and_it_is_where_the_schema_wants_it(book):
    edition, parts = book
    order = [child.tag.partition("}")[2] for child in parts["xl/workbook.xml"]]
    link = ["externalReferences"] * (edition == "excel")
    assert order[order.index("sheets") :] == ["sheets", *link, "definedNames", "calcPr"]
    if edition == "excel":
        (target,) = parts["xl/externalLinks/_rels/externalLink1.xml.rels"]
        assert parts["xl/workbook.xml"].find("{*}workbookPr").get("updateLinks") == "never"
        assert target.get("Target") == "xl_mastermind.xlam"
        assert target.get("Type").endswith("/xlExternalLinkPath/xlStartup")
        names = parts["xl/externalLinks/externalLink1.xml"].iterfind(".//{*}definedName")
        assert {name.get("name") for name in names} == set(FUNCTIONS)


def test_formulas_keep_to_excels_limits(book):
    _, parts = book
    for formula in texts(parts, "xl/worksheets", "f") + texts(parts, "xl/workbook", "definedName"):
        assert units(formula) <= 8192
        assert all(units(literal) <= 257 for literal in LITERAL.findall(formula))
        steps = [{"(": 1, ")": -1}.get(char, 0) for char in LITERAL.sub("", formula)]
        assert sum(steps) == 0
        assert max(accumulate(steps), default=0) <= 64


def test_the_sheets_need_no_new_functions_and_no_dynamic_arrays(book):
    edition, parts = book
    formulas = [
        f for tag in ("f", "formula", "formula1") for f in texts(parts, "xl/worksheets", tag)
    ]
    called = {
        name for f in formulas for name in re.findall(r"[\w.\[\]!]+(?=\()", LITERAL.sub("", f))
    }
    ours = {getattr(EDITIONS[edition], "prefix", "") + name for name in FUNCTIONS}
    assert called - ours <= EVERYWHERE
    assert "xl/metadata.xml" not in parts


def test_validation_and_conditional_formats_stay_on_their_sheet(book):
    _, parts = book
    rules = texts(parts, "xl/worksheets", "formula") + texts(parts, "xl/worksheets", "formula1")
    assert rules
    for rule in rules:
        assert len(rule) <= 255
        assert not re.search("!|FINDMATCH|[a-z]", LITERAL.sub("", rule))  # nor through a name
    for sheet in [tree for name, tree in parts.items() if name.startswith("xl/worksheets/s")]:
        assert all(len(rule.get("error")) <= 255 for rule in sheet.iterfind(".//{*}dataValidation"))


def test_lambdas_are_in_the_portable_edition_only_and_carry_their_prefixes(book):
    edition, parts = book
    lambdas = [f for f in texts(parts, "xl/workbook", "definedName") if "LAMBDA" in f]
    assert bool(lambdas) == (edition == "portable")
    for formula in lambdas:
        bare = re.sub(r"_xl(fn|pm|op)\.\w+", "", LITERAL.sub("", formula))
        assert not re.search(r"[a-z]|\b(LAMBDA|LET|REDUCE|SEQUENCE|ISOMITTED)\b", bare)


def test_no_formula_on_a_sheet_is_over_600_characters(book):
    formulas = texts(book[1], "xl/worksheets", "f")
    assert max(len(f.replace(EDITIONS["calc"].prefix, "")) for f in formulas) <= 600


def precedents(workbook, sheet, row, formula):
    """The cells that a formula reads, through any names, as (sheet, row, column)."""
    for token in Tokenizer(formula).items:
        if token.subtype != "RANGE":
            continue
        text = token.value.strip(":")
        if name := workbook[sheet].defined_names.get(text) or workbook.defined_names.get(text):
            in_row = re.sub(r"(?<=[A-Z])1\b", str(row), name.value)  # stored as seen from row 1
            yield from precedents(workbook, sheet, row, f"={in_row}")
        else:
            title, _, cells = text.rpartition("!")
            yield from ((title or sheet, *cell) for cell in CellRange(cells.replace("$", "")).cells)


def reached_from(workbook, formula, row, barriers):
    seen, waiting = set(), list(precedents(workbook, "Game", row, formula))
    while waiting:
        sheet, row, column = place = waiting.pop()
        if place not in seen and (sheet != "Game" or column not in barriers):
            seen.add(place)
            if (cell := workbook[sheet].cell(row, column)).data_type == "f":
                waiting += precedents(workbook, sheet, row, cell.value)
    return seen


def test_the_solver_never_sees_the_secret_by_any_chain_of_precedents(template):
    """It may know the scores, and where the game began. All else is followed to its source."""
    game = template["Game"]
    labels = {cell.value: cell.column for cell in game[GAME.rows.stop]}
    dealt = CellRange(template.defined_names["Dealt"].value.partition("!")[2].replace("$", ""))

    def sees_the_secret(formula):
        reached = reached_from(template, formula, 5, barriers={4, 5, labels["starts a game"]})
        secrets = {("Game", 1), ("Game", labels["secret code"]), ("Settings", dealt.min_col)}
        return any((sheet, column) in secrets for sheet, _, column in reached)

    formulas = [cell.value for cell in game[5] if cell.data_type == "f"]
    calls = [f for f in formulas if re.search("FINDMATCH(REMAINING|HINT|REVIEW|POSSIBLE)", f)]
    assert len(calls) == 7
    assert not any(map(sees_the_secret, calls))
    for leak in ("Secret", "FirstSecret", game.cell(5, labels["secret"]).coordinate):
        assert sees_the_secret(calls[1].replace("Guesses", leak))


def test_what_saved_games_call_is_still_there():
    released = "CORRECTPOS WRONGPOS ITEM EXPLAIN REMAINING CANDIDATES HINT CONFLICT"
    assert {f"FINDMATCH{name}" for name in released.split()} <= set(FUNCTIONS)


def test_game_numbers_keep_their_secrets_for_good():
    secrets = ["".join(dealt_secret(make_design("classic", game=game))) for game in (1, 2, 12)]
    assert secrets == ["YOOR", "ORBR", "PBRG"]


def test_consecutive_game_numbers_give_unrelated_secrets():
    secrets = [dealt_secret(make_design(game=game)) for game in range(5001)]
    assert len(set(secrets)) == pytest.approx(3935, abs=100)  # as many as chance would give
    assert sum(score(*pair).hits for pair in pairwise(secrets)) == pytest.approx(2000, abs=170)
    for place in range(4):
        steps = Counter((int(b[place]) - int(a[place])) % 10 for a, b in pairwise(secrets))
        assert sorted(steps.values()) == pytest.approx([500] * 10, abs=85)
