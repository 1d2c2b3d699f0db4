"""When `play` carries a workbook over: each row of the table in docs/playing.md."""

import shlex
import shutil
import sys
from pathlib import Path

import pytest

from tests.saved.workbooks import DIGITS, FULL, edit, entries_of, games_in, save
from tests.support.data import DATA
from xl_mastermind import commands, hosts, upgrading
from xl_mastermind.names import CALC_SERVICE
from xl_mastermind.system import shell
from xl_mastermind.system.files import unzipped, zipped

RECORD, BREAKER, SCORER = (f"xl/worksheets/sheet{n}.xml" for n in (2, 3, 4))
OLD = "the workbook is from an earlier release"
LINK = "saving in Calc broke the link to the add-in"


@pytest.fixture
def play(run, monkeypatch):
    """On a machine with these programs. It gives what was said."""

    def on_a_machine(*programs, options=(), name="a.xlsx"):
        monkeypatch.setattr(hosts, "excel_program", lambda: "excel" in programs)
        monkeypatch.setattr(hosts, "find_office", lambda: "calc" in programs)
        code, out, _ = run("play", name, *options)
        assert code == 0
        return out

    return on_a_machine


def game(edition, entries=("0123",), is_old=False, is_from_calc=False):
    path = save("a.xlsx", entries, (), edition)
    if is_old:
        edit(path, "xl/sharedStrings.xml", ', "format": 6', "")
        edit(path, "docProps/custom.xml", ">6<", ">5<")
    if is_from_calc:
        edit(path, "docProps/app.xml", "Microsoft Excel", "LibreOffice/26.8")
    return path


def add_cell(path, part, column, row=1):
    cell = f'<c r="{column}{row}"><v>7</v></c>'
    edit(path, part, f'(<row r="{row}".*?)(?=<c r="B[A-Z]{row}"|</row>)', rf"\1{cell}")


CARRIED = [
    (("calc", FULL), ["calc"], "calc", "a sheet is full"),
    (("portable", FULL), ["excel"], "portable", "a sheet is full"),
    (("excel", FULL), ["calc"], "calc", "a sheet is full"),
    (("calc", (), True), ["excel", "calc"], "calc", OLD),
    (("excel", (), True), [], "excel", OLD),
    (("portable", (), True), ["calc"], "portable", OLD),
    (("excel",), ["calc"], "calc", "this computer has no Excel"),
    (("calc",), ["excel"], "excel", "this computer has no Calc"),
    (("excel", (), False, True), ["excel", "calc"], "excel", LINK),
]


@pytest.mark.parametrize(("workbook", "programs", "edition", "reason"), CARRIED)
def test_it_is_carried_over_once_with_the_reason(play, workbook, programs, edition, reason):
    before = game(*workbook).read_bytes()
    said = play(*programs).splitlines()[0]
    (copy,) = Path("earlier games").iterdir()
    assert said == (
        f"Carried your games over to a.xlsx, {edition} edition, because {reason}. "
        f"The old workbook is {copy}."
    )
    assert copy.read_bytes() == before
    assert games_in("a.xlsx").file.edition == edition
    assert play(*programs) == "Opening a.xlsx. Go on where you left off.\n"


@pytest.mark.parametrize(
    ("workbook", "programs"),
    [
        (("calc", (), False, True), ["excel", "calc"]),
        (("excel",), ["excel", "calc"]),
        (("excel", (), False, True), []),
        (("calc",), []),
        (("portable", (), False, True), ["excel"]),
        (("portable",), ["calc"]),
    ],
)
def test_any_other_is_opened_as_it_is(play, workbook, programs):
    before = game(*workbook).read_bytes()
    assert play(*programs) == "Opening a.xlsx. Go on where you left off.\n"
    assert Path("a.xlsx").read_bytes() == before


def test_an_ods_stays_an_ods(play):
    game("calc").rename("a.ods")
    assert play("calc", name="a.ods") == "Opening a.ods. Go on where you left off.\n"


@pytest.mark.parametrize("prefix", ["", f"{CALC_SERVICE.lower()}.", f"{CALC_SERVICE.upper()}."])
@pytest.mark.parametrize("edition", ["calc", "portable"])
def test_a_calc_game_in_an_ods_is_mended_if_its_calls_lost_their_service(play, edition, prefix):
    games = games_in(game(edition))
    games.file.parts["content.xml"] = f"of:={prefix}findmatchhint(A1)".encode()
    is_broken = edition == "calc" and not prefix
    assert upgrading.reason_to_carry(games, edition) == (LINK if is_broken else None)


def test_an_excel_edition_in_an_ods_was_saved_by_calc(play):
    play("excel", name=game("excel").name)
    (games := games_in("a.xlsx")).file.parts = {"content.xml": b""}
    assert upgrading.reason_to_carry(games, "excel") == LINK


def test_asking_for_another_edition_is_no_reason(play):
    game("excel")
    assert "Carried" not in play("excel", "calc", options=["--edition=calc"])


def test_an_edition_that_is_asked_for_stays_even_without_its_program(play):
    game("excel")
    assert "Carried" not in play("calc", options=["--edition=excel"])


@pytest.mark.parametrize("edition", ["calc", "portable"])
@pytest.mark.parametrize("format", [1, 2, 3, 4, 5, 6])
def test_of_the_released_formats_3_to_5_are_carried_over(play, at_once, format, edition):
    shutil.copy(DATA / f"saved/format-{format}-{edition}.xlsx", "a.xlsx")
    assert (OLD in play("calc")) == (format in (3, 4, 5))
    assert Path("earlier games").exists() == (format in (3, 4, 5))


@pytest.mark.parametrize(("edition", "wanted"), [("portable", "portable"), ("excel", "calc")])
def test_a_file_that_lost_its_properties_is_known_by_its_sheets(play, edition, wanted):
    parts = unzipped(game(edition, is_old=True).read_bytes())
    del parts["docProps/custom.xml"]
    Path("a.xlsx").write_bytes(zipped(parts))
    assert f"{wanted} edition, because {OLD}" in play("calc")


@pytest.mark.parametrize(("workbook", "programs", "edition", "reason"), CARRIED)
def test_a_cell_of_ones_own_stops_all_but_a_full_sheet(
    play, at_once, opened, workbook, programs, edition, reason
):
    add_cell(path := game(*workbook), DIGITS, "P", 3)
    before, said = path.read_bytes(), play(*programs)
    is_left = FULL not in workbook
    assert (f"although {reason}, because a new workbook would lack" in said) == is_left
    assert ("what you added: P3 on Digits." in said) == is_left
    assert (f"--edition {edition}\n" in said) == is_left
    assert (path.read_bytes() == before) == is_left
    assert opened == ["a.xlsx"]


@pytest.mark.parametrize(
    ("part", "column", "is_old", "named"),
    [
        (RECORD, "F", True, "F1 on Record"),
        (BREAKER, "W", True, "W1 on Breaker"),
        (SCORER, "K", False, "K1 on Scorer"),
        (DIGITS, "AZ", False, "AZ1 on Digits"),
    ],
)
def test_a_cell_beside_any_board_is_named(play, part, column, is_old, named):
    add_cell(game("excel", is_old=is_old), part, column)
    assert f"what you added: {named}." in play("calc")


@pytest.mark.parametrize("is_old", [True, False])
def test_column_j_of_the_scorer_was_the_players_own_before_format_6(play, at_once, is_old):
    edit(game("excel", is_old=is_old), SCORER, '<c r="J1".*?</c>', '<c r="J1"><v>7</v></c>')
    assert ("J1 on Scorer" in play("calc")) == is_old


@pytest.mark.parametrize(("heading", "is_ours"), [("Custom", True), ("Total", False)])
def test_the_record_may_have_the_column_of_a_sheet_that_was_deleted(play, heading, is_ours):
    cell = f'<c r="F1" t="str"><v>{heading}</v></c>'
    edit(game("excel"), RECORD, '(<row r="1".*?)(?=</row>)', rf"\1{cell}")
    assert ("Carried" in play("calc")) == is_ours


def test_format_3_is_carried_over_whatever_was_added(play, at_once):
    add_cell(Path(shutil.copy(DATA / "saved/format-3-calc.xlsx", "a.xlsx")), DIGITS, "Z")
    assert "Carried" in play("calc")


@pytest.mark.skipif(sys.platform == "win32", reason="splits the command as a POSIX shell does")
def test_a_sheet_of_ones_own_is_named_with_commands_that_work(play, run, opened, monkeypatch):
    programs = []
    monkeypatch.setattr(commands, "open_workbook", lambda _, e, **__: programs.append(e) or 1)
    edit(game("excel"), "xl/sharedStrings.xml", "← secret", "my notes")
    Path("a.xlsx").rename("-Sam's game.xlsx")
    Path("-Sam's game-2.xlsx").write_text("taken")
    notice, new, play_it, _ = play("calc", name="./-Sam's game.xlsx").splitlines()
    assert "what you added: the sheet Scorer." in notice
    assert programs == ["calc"]
    for command in (new, play_it):
        assert run(*shlex.split(command)[3:])[0] == 0
    games = games_in("-Sam's game-3.xlsx")
    assert games.file.edition == "calc"
    assert entries_of(games) == {"C1": "0123"}


@pytest.mark.skipif(sys.platform == "win32", reason="splits the command as a POSIX shell does")
@pytest.mark.parametrize(("old", "new"), [("", "-2"), ("-7", "-8")])
def test_after_that_command_a_plain_play_goes_on_in_the_new_workbook(run, opened, old, new):
    add_cell(path := game("portable", is_old=True), DIGITS, "P")
    path.rename(f"mastermind{old}.xlsx")
    run(*shlex.split(run("play")[1].splitlines()[1])[3:])
    assert run("play")[1] == f"Opening mastermind{new}.xlsx. Go on where you left off.\n"


def test_an_old_workbook_that_may_be_open_is_not_replaced(play):
    before = game("calc", is_old=True).read_bytes()
    Path("~$a.xlsx").touch()
    assert "may be open" in play("calc")
    assert Path("a.xlsx").read_bytes() == before


@pytest.mark.parametrize(
    ("old", "new", "rated"),
    [
        ("calc", "calc", 2),
        ("calc", "portable", 2),
        ("portable", "calc", 2),
        ("portable", "portable", 0),
    ],
)
def test_the_skills_need_no_saved_results_and_only_portable_games_have_none(run, old, new, rated):
    edit(game(old, FULL), DIGITS, ' t="str">(<f>[^<]*</f>)<v></v>', r">\1")
    run("new", "b.xlsx", "--from=a.xlsx", f"--edition={new}")
    assert games_in("b.xlsx").designs[0].earlier.rated == rated


def test_long_work_on_the_skills_is_reported(play, at_once, monkeypatch):
    monkeypatch.setattr(shell, "_SECONDS_BETWEEN_REPORTS", -1)
    game("calc", FULL)
    assert "Worked out the skills of 7 of 19 games on Digits.\n" in play("calc")


def test_a_workbook_with_room_is_opened_without_working_out_any(play, monkeypatch):
    monkeypatch.setattr(upgrading, "with_skills", None)
    game("calc", ("0123", "give up"))
    assert play("calc").startswith("Opening")
