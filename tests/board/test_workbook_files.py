"""The written workbooks, held to what Excel demands and Calc would forgive."""

import io
import posixpath
import re
from collections import Counter
from graphlib import CycleError, TopologicalSorter
from itertools import accumulate, pairwise
from xml.etree import ElementTree

import openpyxl
import pytest
from openpyxl.formula import Tokenizer
from openpyxl.utils import coordinate_to_tuple
from openpyxl.worksheet.cell_range import CellRange
from openxml_audit import OpenXmlValidator

from tests.support.board import all_sheets, built, one_short_sheet
from tests.support.data import ROOT
from xl_mastermind import score
from xl_mastermind.board.book import EDITIONS
from xl_mastermind.board.design import make_design
from xl_mastermind.board.layout import game_layout
from xl_mastermind.board.patches import patch
from xl_mastermind.errors import SetupError
from xl_mastermind.system.files import unzipped
from xl_mastermind.worksheet import FUNCTIONS

TEMPLATES = {
    "excel": "mastermind.xlsx",
    "calc": "mastermind-calc.xlsx",
    "portable": "mastermind-portable.xlsx",
}
DESIGNS = {
    "default": one_short_sheet(),
    "largest": one_short_sheet(
        62, symbols=" ".join(f"{n:W>12}" for n in range(36)), pegs=8, turns=30
    ),
    "most pegs with hints": one_short_sheet(symbols="🐀🐁🐂🐃🐄🐅🐆🐇", pegs=8, repeats=False),
    "longest list": one_short_sheet(symbols="0-9A-T", pegs=8, repeats=False),
    "awkward": one_short_sheet(symbols="=<&*?~#", secret="=<&*"),
}
SAMPLES = [*zip(("excel", "calc", "excel", "calc", "portable"), DESIGNS, strict=True)]
pytestmark = pytest.mark.slow
# Excel 2007 has them all. TEXT, ISLOGICAL and N are left out because Numbers has not.
EVERYWHERE = {
    *("AND", "CHAR", "CHOOSE", "COLUMN", "COUNT", "COUNTA", "COUNTIF", "EXACT", "FIND"),
    *("FIXED", "IF", "IFERROR", "INDEX", "INT", "ISBLANK", "ISERROR", "ISNUMBER", "ISTEXT", "LEFT"),
    *("LEN", "LOWER", "MATCH", "MAX", "MID", "MIN", "MOD", "NA", "NOT", "OR", "REPT", "RIGHT"),
    *("ROW", "ROWS", "SUBSTITUTE", "SUM", "SUMIF", "TRIM", "UPPER", "VALUE"),
}
LITERAL = re.compile(r'"(?:[^"]|"")*"')


@pytest.fixture(scope="module", params=SAMPLES, ids="-".join)
def book(request):
    edition, design = request.param
    parts = unzipped(built(DESIGNS[design], edition))
    return edition, {name: ElementTree.fromstring(part) for name, part in parts.items()}


def texts(parts, folder, tag):
    trees = [tree for name, tree in parts.items() if name.startswith(folder)]
    return [e.text for tree in trees for e in tree.iterfind(f".//{{*}}{tag}") if e.text]


def units(text):
    return len(text.encode("utf-16-le")) // 2


@pytest.mark.parametrize("edition", TEMPLATES)
def test_the_committed_workbook_is_not_stale(edition):
    path = f"workbook/{TEMPLATES[edition]}"
    fresh = unzipped(built(all_sheets(), edition))
    same = unzipped((ROOT / path).read_bytes()) == fresh
    assert same, f"run: xl-mastermind new {path} --edition {edition} --game 1 --force"


@pytest.fixture(scope="module")
def template():
    return openpyxl.load_workbook(io.BytesIO(built(DESIGNS["default"], "excel")))


@pytest.fixture(scope="module")
def as_previewed():
    path = ROOT / "workbook" / TEMPLATES["excel"]
    return openpyxl.load_workbook(path, data_only=True, read_only=True)


def test_a_preview_shows_a_new_game_on_every_sheet(as_previewed):
    """Protected View calculates conditional formats from cached values, and nothing else."""
    titles = ["Digits", "Mastermind", "Super Mastermind", "Bulls and Cows"]
    assert as_previewed.sheetnames == [*titles, "Record", "Breaker", "Scorer"]
    for sheet, design in zip(as_previewed, all_sheets(), strict=False):
        rows = list(sheet.iter_rows(max_row=30, values_only=True))
        named, layout = {row[52]: row[53] for row in rows}, game_layout(design)
        assert named["NextRow"] == 1
        assert named["TurnsLeft"] == design.turns
        assert named["Intact"] is True
        assert rows[0][:2] == ("".join(design.first_secret), f"Game {design.game}")
        assert {rows[0][layout(peg).column] for peg in layout.pegs} == {"·"}
        assert rows[0][layout("note").column].startswith(f"{design.turns} guesses left. Type")


def test_each_sheet_has_numbers_of_its_own_and_the_flags_game_comes_first():
    designs = all_sheets(preset="lock", game=999_950_000)
    assert [design.title for design in designs][:2] == ["Three-digit lock", "Digits"]
    seeds = sorted(design.game % 999_983 for design in designs)
    assert len(seeds) == 5
    assert designs[0].game == 999_950_000
    assert min(later - earlier for earlier, later in pairwise(seeds)) > 50_000
    assert [design.title for design in all_sheets(preset="classic")] == [
        *("Mastermind", "Digits", "Super Mastermind", "Bulls and Cows")
    ]


@pytest.mark.parametrize("part", ["xl/styles.xml", "xl/worksheets/sheet1.xml"])
def test_a_patch_that_finds_nothing_fails(part):
    with pytest.raises(SetupError, match=part):
        patch({"xl/styles.xml": b"", part: b"<written differently/>"})


def test_the_layout_that_people_copy_from(template):
    game, scorer = template["Digits"], template["Scorer"]
    assert {game[cell].number_format for cell in ("A1", "A40", "C1", "C40")} == {"@"}
    assert game["A1"].protection.hidden
    assert game["A1"].font.color.rgb == game["A1"].fill.fgColor.rgb
    assert scorer["E10"].value == '=IF(C10="","",[1]!FINDMATCHWRONGPOS($A$1,C10))'
    assert not scorer.protection.sheet
    assert {scorer[cell].number_format for cell in ("A1", "C1", "C200")} == {"@"}


@pytest.mark.parametrize(("title", "columns"), [("Digits", (1, 3)), ("Breaker", (3, 4, 5))])
def test_excel_would_let_whole_columns_be_cleared(template, title, columns):
    sheet = template[title]
    assert sheet.protection.sheet
    assert sheet.protection.password is None
    assert not any(m.min_col <= at <= m.max_col for m in sheet.merged_cells for at in columns)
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
    excel, calc = (unzipped(built(DESIGNS["default"], e)) for e in ("excel", "calc"))
    for name in ("xl/styles.xml", *(f"xl/worksheets/sheet{n}.xml" for n in range(1, 5))):
        without_cell = calc[name].replace(b'IF(1,0,CELL("row"))', b"0")
        assert excel[name].replace(b"[1]!", b"ORG.XLMASTERMIND.FUNCTIONS.") == without_cell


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
    ours = {EDITIONS[edition] + name for name in FUNCTIONS}
    assert called - ours <= EVERYWHERE | ({"CELL"} if edition == "calc" else set())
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
    assert max(len(f.replace(EDITIONS["calc"], "")) for f in formulas) <= 600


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
            yield from (
                (title.strip("'") or sheet, *cell)
                for cell in CellRange(cells.replace("$", "")).cells
            )


def reached_from(workbook, formula, row, barriers):
    seen, waiting = set(), list(precedents(workbook, "Digits", row, formula))
    while waiting:
        sheet, row, column = place = waiting.pop()
        if place not in seen and (sheet != "Digits" or column not in barriers):
            seen.add(place)
            if (cell := workbook[sheet].cell(row, column)).data_type == "f":
                waiting += precedents(workbook, sheet, row, cell.value)
    return seen


def test_the_solver_never_sees_the_secret_by_any_chain_of_precedents(template):
    """It may know the scores, and where the game began. All else is followed to its source."""
    game = template["Digits"]
    labels = {cell.value: cell.column for cell in game[42]}

    def sees_the_secret(formula):
        reached = reached_from(template, formula, 5, barriers={4, 5, labels["first_row"]})
        return any(column in (1, labels["answer"], labels["dealt"]) for _, _, column in reached)

    formulas = [cell.value for cell in game[5] if cell.data_type == "f"]
    calls = [f for f in formulas if re.search("FINDMATCH(REMAINING|HINT|REVIEW|POSSIBLE)", f)]
    assert len(calls) == 5
    assert not any(map(sees_the_secret, calls))
    for leak in ("Secret", "FirstSecret"):
        assert sees_the_secret(calls[1].replace("Guesses", leak))


def test_no_cycle_even_counting_whole_ranges_and_both_branches_of_each_if(template):
    """Excel may count them so. A name such as INDEX($X$1:$X5,$Y5):$X5 reads all of X1:X5."""
    graph = {
        (sheet.title, row, column): set(
            precedents(template, sheet.title, row, getattr(cell.value, "text", cell.value))
        )
        for sheet in template
        for (row, column), cell in list(sheet._cells.items())
        if cell.data_type == "f"
    }
    for sheet in template:
        for first, cells in sheet.array_formulae.items():
            top = (sheet.title, *coordinate_to_tuple(first))
            graph |= {(sheet.title, *cell): graph[top] for cell in CellRange(cells).cells}
    assert len(graph) > 2500
    TopologicalSorter(graph).prepare()
    graph["Digits", 1, 3] = {("Digits", 40, 4)}  # as if C1 were =D40
    with pytest.raises(CycleError):
        TopologicalSorter(graph).prepare()


def test_what_saved_games_call_is_still_there():
    released = "CORRECTPOS WRONGPOS ITEM EXPLAIN REMAINING CANDIDATES HINT CONFLICT"
    assert {f"FINDMATCH{name}" for name in released.split()} <= set(FUNCTIONS)


def test_game_numbers_keep_their_secrets_for_good():
    secrets = ["".join(make_design("classic", game=game).first_secret) for game in (1, 2, 12)]
    assert secrets == ["YOOR", "ORBR", "PBRG"]


def test_consecutive_game_numbers_give_unrelated_secrets():
    secrets = [make_design(game=game).first_secret for game in range(5001)]
    assert len(set(secrets)) == pytest.approx(3935, abs=100)  # as many as chance would give
    assert sum(score(*pair).hits for pair in pairwise(secrets)) == pytest.approx(2000, abs=170)
    for place in range(4):
        steps = Counter((int(b[place]) - int(a[place])) % 10 for a, b in pairwise(secrets))
        assert sorted(steps.values()) == pytest.approx([500] * 10, abs=85)


def test_no_empty_row_parts_the_board_from_the_cells_against_autocomplete(template):
    """Excel completes an entry only from a contiguous list."""
    game = template["Digits"]
    assert all(game.cell(row, column).value for row in range(42, 50) for column in (1, 3))
