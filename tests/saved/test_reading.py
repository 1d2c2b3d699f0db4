"""What is found in a saved workbook, whatever people did to its sheets."""

import copy
import json
import re
from functools import cache
from itertools import chain
from pathlib import Path

import pytest
import xlsxwriter

from tests.saved.workbooks import DIGITS, FULL, edit, entries_of, games_in, save, workbook
from tests.support.board import one_short_sheet, secret_of
from tests.support.data import DATA
from xl_mastermind import names
from xl_mastermind.board import breaker
from xl_mastermind.board.book import build_workbook
from xl_mastermind.board.design import Earlier
from xl_mastermind.board.references import Cell
from xl_mastermind.errors import SetupError
from xl_mastermind.saved.carrying import Games
from xl_mastermind.saved.file import UNKNOWN, SavedFile
from xl_mastermind.system.files import unzipped, zipped

pytestmark = pytest.mark.usefixtures("opened")
USUAL = ["Digits", "Mastermind", "Super Mastermind", "Bulls and Cows"]
EARLIER = Earlier((3, 1, 6, *[0] * 8), 0, 0, 3, 3)  # of the sheet Digits of format 5


@cache
def _read(format):
    return SavedFile(DATA / f"saved/format-{format}-calc.xlsx")


def saved(format=5):
    """A released workbook, whose grids may be changed."""
    file = copy.copy(_read(format))
    file.sheets = {title: [[*row] for row in grid] for title, grid in file.sheets.items()}
    return file


def with_sheets(file, sheets):
    file.sheets, file.titles = sheets, [*sheets]
    return Games(file)


def renamed(file, **titles):
    return with_sheets(file, {titles.get(t, t): grid for t, grid in file.sheets.items()})


def type_in(grid, entries, secrets=()):
    for row, entry in zip(grid, entries, strict=False):
        row[2] = entry
    for row, secret in secrets:
        grid[row - 1][0] = secret


def titles_of(games):
    return [design.title for design in games.designs]


def earlier_of(games):
    return {design.title: design.earlier for design in games.designs}


@pytest.mark.parametrize(
    ("title", "mark"),
    [
        ("Digits", names.GAME_MARK),
        ("Digits", names.END_MARK),
        ("Digits", names.GUESSES_MARK),
        ("Digits", "89"),
        ("Record", names.RECORD_MARK),
        ("Breaker", names.BREAKER_MARK),
        ("Scorer", names.SCORER_MARK),
    ],
)
def test_each_mark_is_on_its_own_sheet_alone_as_it_was_in_release_5(title, mark):
    today = SavedFile(save("a.xlsx", ("0123",), (), "calc"))
    assert [t for t, grid in today.sheets.items() if mark in chain(*grid)] == [title]
    assert mark in chain(*_read(5).sheets[title])


@pytest.mark.parametrize("format", [3, 4, 5])
def test_a_game_is_known_without_its_properties(format):
    parts = unzipped(_read(format).content)
    del parts["docProps/custom.xml"]
    Path("a.xlsx").write_bytes(zipped(parts))
    games = games_in("a.xlsx")
    assert [design.kind for design in games.designs] == USUAL
    assert entries_of(games)["C1"] == "0123"
    assert games.left == []
    assert games.full == {}


def test_an_edition_that_we_do_not_have_is_none():
    edit(save("a.xlsx"), "docProps/custom.xml", ">portable<", ">mine<")
    assert SavedFile(Path("a.xlsx")).edition is None


def test_swapped_tabs_keep_their_own_earlier_games():
    games = renamed(saved(), Digits="Mastermind", Mastermind="Digits")
    assert earlier_of(games)["Mastermind"] == EARLIER
    assert sum(earlier_of(games)["Digits"].results) == 0


def test_a_renamed_tab_keeps_its_earlier_games_when_another_sheet_takes_its_name():
    file = saved()
    games = with_sheets(file, file.sheets | {"Digits": [["mine"]], "Old": file.sheets["Digits"]})
    assert earlier_of(games)["Old"] == EARLIER
    assert games.left == ["Digits"]


@pytest.mark.parametrize(
    ("titles", "heir"), [(("Copy", "Digits"), "Digits"), (("Mine", "Copy"), "Mine")]
)
def test_the_earlier_games_of_a_copied_sheet_count_once(titles, heir):
    file = saved()
    earlier = earlier_of(with_sheets(file, dict.fromkeys(titles, file.sheets["Digits"])))
    assert earlier == dict.fromkeys(titles, Earlier()) | {heir: EARLIER}


def test_a_renamed_breaker_and_scorer_keep_their_entries():
    file = saved()
    file.sheets["Breaker"][1][2:5] = ["257", 1.0, "0"]
    file.sheets["Breaker"][7][1] = "242"
    file.sheets["Scorer"][3][2] = "=1+1"
    games = renamed(file, Breaker="Locks", Scorer="Trials", Record="Figures")
    assert entries_of(games, "Breaker").items() > {"C2": "257", "D2": 1, "E2": "0"}.items()
    assert games.typed["Breaker"][breaker.SECRET] == "242"
    assert entries_of(games, "Scorer").items() > {"A1": "RGGB", "C4": "=1+1"}.items()
    assert games.left == []


@pytest.mark.parametrize("mark", [names.GAME_MARK, names.END_MARK, "sets the secret"])
def test_a_mark_that_a_player_types_is_plain_text(mark):
    file = saved()
    type_in(file.sheets["Digits"], [mark])
    games = with_sheets(file, file.sheets | {"Mine": [[mark]]})
    assert entries_of(games)["C1"] == mark
    assert titles_of(games) == USUAL
    assert games.left == ["Mine"]


@pytest.mark.parametrize(
    ("title", "rows", "columns"), [("Scorer", 1, 0), ("Scorer", 0, 1), ("Breaker", 0, 1)]
)
def test_a_sheet_whose_cells_were_shifted_is_named_as_left_behind(title, rows, columns):
    file = saved()
    shifted = [["mine"]] * rows + [["mine"] * columns + row for row in file.sheets[title]]
    games = with_sheets(file, file.sheets | {title: shifted})
    assert entries_of(games, title) == {}
    assert games.left == [title]


def test_a_second_breaker_is_named_as_left_behind():
    file = saved()
    assert with_sheets(file, {"Copy": file.sheets["Breaker"]} | file.sheets).left == ["Copy"]


@pytest.mark.parametrize(("title", "free"), [("record", "record 2"), ("x" * 32, "x" * 27 + " 2")])
def test_a_title_that_the_new_workbook_cannot_take_gets_a_number(title, free):
    assert titles_of(renamed(saved(), Digits=title))[0] == free


def test_a_numbered_title_is_free_too():
    games = renamed(saved(), Digits="record 2", Mastermind="record")
    assert titles_of(games)[:2] == ["record 2", "record 3"]


@pytest.mark.parametrize(("format", "title"), [(3, "Game"), (4, "Digits"), (5, "Digits")])
def test_a_sheet_without_its_hidden_rows_is_refused_by_name(format, title):
    file = saved(format)
    del file.sheets[title][201:]
    with pytest.raises(SetupError, match=f"The sheet {title} of .* has lost its rules"):
        Games(file)


def test_a_copy_of_the_first_rows_looks_the_same_so_the_message_names_both_causes():
    file = saved()
    file.sheets["Notes"] = file.sheets["Digits"][:10]
    with pytest.raises(SetupError, match=r"Notes of .* lost its rules, or is a copy of only some"):
        Games(file)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda text: "", "has lost its rules"),
        (lambda text: text.replace('"pegs"', '"later"'), "has lost its rules"),
        (lambda text: text.replace('"pegs": 4', '"pegs": 9'), "number of pegs must be"),
    ],
)
def test_damaged_rules_are_refused(change, cause):
    file = saved()
    labels = file.sheets["Digits"][201]
    labels[52] = change(labels[52])
    with pytest.raises(SetupError, match=cause):
        Games(file)


def add_row(grid):
    grid.insert(1, ["", "", "stray", *[""] * 99])


def add_column(grid):
    for row in grid:
        row.insert(0, "")


def move_a1(grid):
    grid[0][0], grid[1][0] = "", grid[0][0]


def clear_decoys(grid):
    del grid[202:]


def write_marks_beside_the_board(grid):
    grid[0][17] = names.RULES_LABEL
    grid[202][17:20] = grid[-1][17:20] = ["89", names.GUESSES_MARK, "mine"]


def delete_label_of_a1(grid):
    for row in grid[:200]:
        row[52] = ""


@pytest.mark.parametrize(
    "change",
    [add_row, add_column, move_a1, clear_decoys, write_marks_beside_the_board, delete_label_of_a1],
)
def test_the_entries_are_found_on_a_changed_sheet(change):
    file = saved()
    type_in(file.sheets["Digits"], ["0123", "4567", "8901"], [(1, secret_of()), (3, "0975")])
    change(file.sheets["Digits"])
    assert entries_of(Games(file)) == {"C1": "0123", "C2": "4567", "A3": "0975", "C3": "8901"}


def test_a_sheet_whose_board_was_deleted_has_no_entries():
    file = saved()
    del file.sheets["Digits"][:200]
    assert entries_of(Games(file)) == {}


def test_a_friends_secrets_stay_in_a1_and_beside_the_yellow_cell():
    games = games_in(save("a.xlsx", ("0123",), ((1, "0975"), (2, secret_of()), (3, "1111"))))
    assert entries_of(games) == {"A1": "0975", "C1": "0123", "A2": secret_of()}


@pytest.mark.parametrize(
    ("entries", "full"),
    [
        (["give up"] * 180, []),
        (["give up"] * 181, ["Digits"]),
        (["oops"] * 199, []),
        (["oops"] * 200, ["Digits"]),
    ],
)
def test_when_a_sheet_is_full(entries, full):
    file = saved()
    type_in(file.sheets["Digits"], entries, [(3, "")])
    assert [*Games(file).full] == full


@pytest.mark.parametrize("formula", ["<f>3680</f>", "<f>3680</f><v/>", '<f t="shared" si="0"/>'])
@pytest.mark.parametrize("cell", ["C1", "A1"])
def test_an_entry_that_is_a_formula_with_no_saved_value_is_refused(cell, formula):
    edit(save("a.xlsx"), DIGITS, f'<c r="{cell}".*?</c>', f'<c r="{cell}">{formula}</c>')
    with pytest.raises(SetupError, match=f"{cell} on the sheet Digits of a.xlsx is a time, an err"):
        games_in("a.xlsx")


@pytest.mark.parametrize(
    ("cell", "entries"),
    [
        ('<c r="C1"><f>3680</f><v>3680</v></c>', {"C1": 3680}),
        ('<c r="C1" t="str"><f>""</f><v></v></c>', {}),
    ],
)
def test_an_entry_that_is_a_formula_comes_over_as_its_saved_value(cell, entries):
    edit(save("a.xlsx"), DIGITS, '<c r="C1".*?</c>', cell)
    assert entries_of(games_in("a.xlsx")) == entries


@pytest.mark.parametrize("formula", ["", "<f>NA()</f>", '<f t="shared" si="0"/>'])
def test_an_entry_that_is_an_error_is_refused(formula):
    edit(save("a.xlsx"), DIGITS, '<c r="C1".*?</c>', f'<c r="C1" t="e">{formula}<v>#N/A</v></c>')
    with pytest.raises(SetupError, match=r"C1 on the sheet Digits of a\.xlsx is a time, an error"):
        games_in("a.xlsx")


def test_an_error_in_the_dealt_secret_is_no_entry():
    broken = f'<c r="A1" t="e"><f aca="false">{names.GAME_MARK}</f><v>#REF!</v></c>'
    edit(save("a.xlsx"), DIGITS, '<c r="A1".*?</c>', broken)
    assert entries_of(games_in("a.xlsx")) == {"C1": "0123"}


def test_our_own_formulas_need_no_saved_values():
    edit(save("a.xlsx", FULL), DIGITS, ' t="str">(<f>[^<]*</f>)<v></v>', r">\1")
    assert [*games_in("a.xlsx").full] == ["Digits"]


def test_a_number_stays_a_number_in_any_format():
    numbers = {"yyyy-mm-dd": 441, "[h]:mm:ss": 9876543210, "d/m/yy": -1e15}
    with xlsxwriter.Workbook("a.xlsx") as book:
        sheet = book.add_worksheet("Mine")
        for column, (format, number) in enumerate(numbers.items()):
            sheet.write(0, column, number, book.add_format({"num_format": format}))
    assert SavedFile(Path("a.xlsx")).sheets == {"Mine": [[*numbers.values()]]}


def test_far_cells_of_an_xlsx_take_no_room():
    with xlsxwriter.Workbook("a.xlsx") as book:
        sheet = book.add_worksheet("Mine")
        for cell in ("A1", "XFD1", "B2", "A10000", "R400000"):
            sheet.write(cell, cell)
    assert SavedFile(Path("a.xlsx")).sheets == {"Mine": [["A1", ""], ["", "B2"]]}


def grid_of_ods(*rows):
    table = "".join(f"<table:table-row {row}</table:table-row>" for row in rows)
    parts = {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": "<manifest/>",
        "content.xml": f'<table:table table:name="Mine">{table}</table:table>',
    }
    Path("a.ods").write_bytes(zipped({name: text.encode() for name, text in parts.items()}))
    return SavedFile(Path("a.ods")).sheets["Mine"]


@pytest.mark.parametrize(
    ("kind", "text", "value"),
    [
        ("date", "1901-03-16", 441),
        ("date", "1901-03-16T12:00:00", UNKNOWN),
        ("time", "PT10584H00M00S", UNKNOWN),
    ],
)
def test_a_date_in_an_ods_is_its_number_and_a_time_is_unknown(kind, text, value):
    cell = f'<table:table-cell office:value-type="{kind}" office:{kind}-value="{text}"/>'
    assert grid_of_ods(f">{cell}") == [[value]]


@pytest.mark.parametrize(("formula", "value"), [("NA()", UNKNOWN), (names.GAME_MARK, "")])
def test_an_error_in_an_ods_is_unknown_unless_it_is_the_dealt_secret(formula, value):
    error = 'office:value-type="string" office:string-value="" calcext:value-type="error"'
    assert grid_of_ods(f'><table:table-cell table:formula="of:={formula}" {error}/>') == [[value]]


def test_a_shape_adds_nothing_to_the_text_of_its_cell():
    shape = "<draw:custom-shape a=''><text:p>nice</text:p><draw:geometry/></draw:custom-shape>"
    inside = f"<text:p>GBOB</text:p><draw:line a=''/><draw:g>{shape}{shape}</draw:g>"
    cell = f'<table:table-cell office:value-type="string">{inside}</table:table-cell>'
    assert grid_of_ods(f">{cell}{cell}") == [["GBOB", "GBOB"]]


def test_far_cells_of_an_ods_take_little_room():
    gap = '<table:table-cell table:number-columns-repeated="16000"/>'
    far = '<table:table-cell office:value-type="float" office:value="1"/>'
    grid = grid_of_ods(f'table:number-rows-repeated="5000">{gap}', f">{gap}{far}")
    assert len(grid) == 201
    assert len(grid[0]) == 1000


def test_a_chart_sheet_may_stand_before_the_games_of_format_4():
    path = Path("a.xlsx")
    path.write_bytes(zipped(_read(4).parts | {"xl/chartsheets/sheet1.xml": b"<chartsheet/>"}))
    kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/chartsheet"
    relation = f'<Relationship Id="c" Type="{kind}" Target="chartsheets/sheet1.xml"/>'
    edit(path, "xl/_rels/workbook.xml.rels", "(?=</Relationships>)", relation)
    edit(path, "xl/workbook.xml", "(?<=<sheets>)", '<sheet name="Chart" sheetId="99" r:id="c"/>')
    games = games_in(path)
    assert [design.kind for design in games.designs] == USUAL
    assert games.left == ["Chart"]


def test_format_4_has_its_rules_in_the_tables_of_an_ods_too():
    file = saved(4)
    tables = (file.parts[f"xl/worksheets/sheet{n}.xml"] for n in range(1, 5))
    link = b"<table:table table:name=\"'file:///addin'#conf\">"
    file.parts = {
        "content.xml": link
        + b"".join(b'<table:table table:name="Game #1">' + xml for xml in tables)
    }
    designs = Games(file).designs
    assert [design.kind for design in designs] == USUAL
    assert [design.game for design in designs] == [1, 100_001, 200_001, 300_001]


def test_a_date_in_format_4_was_a_plain_number():
    file = saved(4)
    type_in(file.sheets["Digits"], ["game 2026-12-29", "game 5"])
    assert entries_of(Games(file)) == {"C1": "game 20261229", "C2": "game 5"}


@pytest.mark.parametrize("format", [4, 5])
def test_digits_with_separators_keep_their_meaning_as_a_number(format):
    file = saved(format)
    type_in(file.sheets["Digits"], ["game 2/1/2027", "Game 4 711", "GAME5"], [(3, "")])
    assert entries_of(Games(file)) == {"C1": "game 212027", "C2": "game 4711", "C3": "GAME5"}


def test_a_days_game_of_format_5_stays_one():
    file = saved()
    type_in(file.sheets["Digits"], ["game 2026-12-29"])
    assert entries_of(Games(file))["C1"] == "game 2026-12-29"


def test_one_sheet_of_an_earlier_format_makes_the_workbook_old():
    file = SavedFile(save("a.xlsx"))
    assert not Games(file).is_old
    assert with_sheets(file, file.sheets | {"Copy": saved().sheets["Digits"]}).is_old


def test_the_records_column_for_a_copied_sheet_is_no_addition():
    file = saved()
    file.sheets["Record"][0].append("Copy")
    assert with_sheets(file, file.sheets | {"Copy": file.sheets["Digits"]}).additions() == []


def test_in_format_6_such_a_row_is_still_not_counted():
    assert entries_of(games_in(save("a.xlsx", ("game 2/1/2027",)))) == {"C1": "game 2/1/2027"}


@pytest.mark.parametrize("format", [3, 4, 5])
def test_all_200_rows_of_an_earlier_scorer_are_taken(format):
    file = saved(format)
    grid = file.sheets["Scorer"]
    grid += [[""] * 9 for _ in range(201 - len(grid))]
    grid[13][2], grid[199][2], grid[200][2] = "RRGG", 123.0, "too far"
    assert [*entries_of(Games(file), "Scorer").items()][-2:] == [("C14", "RRGG"), ("C200", 123)]


def test_what_format_3_did_not_count_is_still_not_counted():
    file = saved(3)
    type_in(file.sheets["Game"], ["game 5", "0–1–2–3", 123.0])
    assert entries_of(Games(file)) == {
        "C1": "not counted: game 5",
        "C2": "not counted: 0–1–2–3",
        "C3": 123,
    }


def test_a_friends_game_that_cut_a_game_short_used_up_a_number_in_format_3():
    file = saved(3)
    typed = ["0123", "4567", "0975", "0123", "give up", "1111", "0123"]
    type_in(file.sheets["Game"], typed, [(2, "0975"), (6, "1111")])
    guesses = [entry for cell, entry in entries_of(Games(file)).items() if cell[0] == "C"]
    assert guesses == [*typed[:3], "game 3", *typed[3:]]


@pytest.mark.parametrize(("second", "secrets"), [("-", []), ("", [(3, "0975")])])
def test_no_other_row_used_up_a_number_in_format_3(second, secrets):
    file = saved(3)
    type_in(file.sheets["Game"], ["0123", second, "give up", "4567"], secrets)
    assert entries_of(Games(file))["C4"] == "4567"


def test_a_guess_of_format_3_may_look_like_a_game_number():
    file = saved(3)
    file.sheets["Settings"][8][1:3] = ["G A M E 1", 5.0]
    type_in(file.sheets["Game"], ["game1"])
    assert entries_of(Games(file), "Custom")["C1"] == "game1"


def test_format_3_takes_its_rules_and_the_breakers_from_settings():
    file = saved(3)
    settings = file.sheets["Settings"]
    settings[2][1], settings[3][1] = settings[15][0], 55.0
    settings[15][1:5] = ["cat dog owl", 3.0, "no", 7.0]
    type_in(file.sheets["Game"], ["catdogowl", "catdog", "catdogowlx"])
    games = Games(file)
    design = games.designs[0]
    assert design.symbols == ("CAT", "DOG", "OWL")
    assert design.pegs == 3
    assert not design.repeats
    assert design.turns == 7
    assert design.game == 55
    assert titles_of(games) == ["Custom", *USUAL]
    assert [*entries_of(games, "Custom").values()][-3:] == ["CAT DOG OWL", "catdog", "catdogowlx"]
    assert [games.typed["Breaker"].get(cell) for cell in breaker.SETTINGS] == [
        *("Digits", "best", None, "cat dog owl", "3", "no")
    ]


@pytest.mark.parametrize(("calculated", "number"), [(66.0, 66), ("", 77)])
def test_format_3_has_its_first_number_in_a_hidden_cell_or_in_the_first_label(calculated, number):
    file = saved(3)
    next(row for row in file.sheets["Settings"] if row[52] == "FirstNumber")[53] = calculated
    file.sheets["Game"][0][1] = "Game 77"
    assert Games(file).designs[0].game == number


def test_format_3_with_no_saved_number_is_refused():
    file = saved(3)
    next(row for row in file.sheets["Settings"] if row[52] == "FirstNumber")[53] = UNKNOWN
    with pytest.raises(SetupError, match="its game numbers would be lost"):
        Games(file)


def test_a_full_sheet_of_format_3_starts_again_with_200_rows():
    file = saved(3)
    type_in(file.sheets["Game"], ["give up"] * 195)
    games = Games(file)
    assert [*games.full] == ["Digits"]
    assert games.designs[0].rows == 200


def test_the_secrets_are_found_by_a_decoy_far_down_the_sheet():
    typed = {"Letters": {Cell(1, 0): "LAMP", Cell(1, 2): "WORD"}}
    Path("a.xlsx").write_bytes(build_workbook(one_short_sheet(preset="letters"), "portable", typed))
    file = SavedFile(Path("a.xlsx"))
    add_column(file.sheets["Letters"])
    assert entries_of(Games(file), "Letters") == {"A1": "LAMP", "C1": "WORD"}


def test_a_renamed_sheet_of_format_3_keeps_its_title():
    assert titles_of(renamed(saved(3), Game="Mastermind"))[:2] == ["Mastermind", "Mastermind 2"]


def test_the_fields_of_the_rules_are_those_of_release_5():
    strings = unzipped(workbook())["xl/sharedStrings.xml"].decode()
    today = json.loads(re.search(f"{names.RULES_LABEL}([^<]*)", strings)[1])
    released = json.loads(_read(5).sheets["Digits"][201][52].removeprefix(names.RULES_LABEL))
    assert today.keys() == {*released, "format"}
