"""The written workbooks, held to what Excel demands and Calc would forgive."""

import posixpath
import re
from collections import Counter
from itertools import accumulate, pairwise
from xml.etree import ElementTree

import openpyxl
import pytest
from openxml_audit import OpenXmlValidator

from tests.support.data import ROOT
from xl_mastermind import score
from xl_mastermind.board.book import build_workbook
from xl_mastermind.board.dealing import dealt_secret
from xl_mastermind.board.design import make_design
from xl_mastermind.board.editions import EDITIONS
from xl_mastermind.board.layout import BREAKER, GAME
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
# Excel 2007 has them all. TEXT, ISLOGICAL and N are left out because Numbers has not.
EVERYWHERE = {
    *(
        "AND",
        "CHAR",
        "CHOOSE",
        "COLUMN",
        "COUNT",
        "COUNTIF",
        "ERROR.TYPE",
        "EXACT",
        "FIND",
        "FIXED",
    ),
    *("IF", "IFERROR", "INDEX", "INT", "ISERROR", "ISNUMBER", "ISTEXT", "LARGE", "LEFT", "LEN"),
    *("LOWER", "MATCH", "MAX", "MID", "MIN", "MOD", "NOT", "OR", "REPT", "RIGHT", "ROW"),
    *("SUBSTITUTE", "SUM", "TRIM", "UPPER"),
}
LITERAL = re.compile(r'"(?:[^"]|"")*"')


@pytest.fixture(scope="module", params=[(e, d) for e in EDITIONS for d in DESIGNS], ids="-".join)
def book(request):
    edition, design = request.param
    parts = unzipped(build_workbook(DESIGNS[design], edition))
    return edition, {name: ElementTree.fromstring(part) for name, part in parts.items()}


def texts(parts, folder, tag):
    trees = [tree for name, tree in parts.items() if name.startswith(folder)]
    return [element.text for tree in trees for element in tree.iterfind(f".//{{*}}{tag}")]


def units(text):
    return len(text.encode("utf-16-le")) // 2


@pytest.mark.parametrize("edition", TEMPLATES)
def test_the_committed_workbook_is_not_stale(edition):
    path = f"workbook/{TEMPLATES[edition]}"
    fresh = unzipped(build_workbook(make_design(), edition))
    same = unzipped((ROOT / path).read_bytes()) == fresh
    assert same, f"run: xl-mastermind new {path} --edition {edition} --game 1 --force"


def test_the_layout_that_people_copy_from():
    sheet = openpyxl.load_workbook(ROOT / "workbook" / TEMPLATES["excel"]).worksheets[0]
    assert sheet["D1"].value == "=[1]!FINDMATCHCORRECTPOS($A$1,C1)"
    assert sheet["E10"].value == "=[1]!FINDMATCHWRONGPOS($A$1,C10)"
    assert {sheet[cell].number_format for cell in ("A1", "C1", "C10")} == {"@"}
    assert sheet["A1"].protection.hidden
    assert sheet["A1"].font.color.rgb == sheet["A1"].fill.fgColor.rgb


@pytest.mark.parametrize("layout", [GAME, BREAKER], ids=lambda layout: layout.sheet)
def test_excel_would_let_a_whole_column_of_guesses_be_cleared(layout):
    sheet = openpyxl.load_workbook(ROOT / "workbook" / TEMPLATES["excel"])[layout.sheet]
    column = layout.column("guess") + 1
    assert (sheet.protection.sheet, sheet.protection.password) == (True, None)
    assert all(merged.max_col < column for merged in sheet.merged_cells)
    assert not sheet.parent._named_styles["Normal"].protection.locked
    assert not sheet.parent._protections[sheet.parent._cell_styles[0].protectionId].locked
    cells = [cell for (_, at), cell in sheet._cells.items() if at == column]
    assert [(cell.value, cell.protection.locked) for cell in cells] == [(None, False)] * 10


def test_the_excel_edition_is_the_calc_edition_by_another_route():
    """So playing the Calc edition also tests the Excel edition's formulas and cached values."""
    excel, calc = (unzipped(build_workbook(make_design(), e)) for e in ("excel", "calc"))
    for name in ("xl/styles.xml", *(f"xl/worksheets/sheet{n}.xml" for n in (1, 2, 3))):
        assert excel[name].replace(b"[1]!", b"ORG.XLMASTERMIND.FUNCTIONS.") == calc[name]


@pytest.mark.slow
@pytest.mark.parametrize("design", DESIGNS)
@pytest.mark.parametrize("edition", EDITIONS)
def test_the_file_is_valid_open_xml(tmp_path, edition, design):
    (tmp_path / "game.xlsx").write_bytes(build_workbook(DESIGNS[design], edition))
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
    ours = {EDITIONS[edition].prefix + name for name in FUNCTIONS} if EDITIONS[edition] else set()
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


def test_advice_never_reads_the_secret():
    parts = unzipped(build_workbook(make_design(), "excel"))
    trees = {name: ElementTree.fromstring(part) for name, part in parts.items()}
    formulas = texts(trees, "xl/worksheets", "f")
    advice = [
        f for f in formulas if re.search("FINDMATCH(REMAINING|HINT|CANDIDATES|CONFLICT|REV|POS)", f)
    ]
    assert advice
    assert not any(re.search(r"\$A\$1\b|Secret", formula) for formula in advice)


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
