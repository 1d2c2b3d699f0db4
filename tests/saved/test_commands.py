"""Carrying games over, with no spreadsheet program: what is written, said and refused."""

import datetime as dt
import errno
import io
import os
import zipfile
from pathlib import Path
from types import SimpleNamespace

import openpyxl
import pytest
from filelock import FileLock

from tests.saved.workbooks import FULL, edit, entries_of, games_in, save, workbook
from tests.support.board import Game, one_short_sheet, secret_of
from tests.support.data import DATA
from tests.support.engines import IronCalc
from xl_mastermind import commands, upgrading
from xl_mastermind.board.book import build_workbook
from xl_mastermind.board.references import Cell
from xl_mastermind.saved import folder
from xl_mastermind.system.files import unzipped, zipped

FOLDER, TODAY = Path("earlier games"), dt.date(2026, 12, 31)
CLOSE_IT = "Save any changes, close it and run this command again."


@pytest.fixture(autouse=True)
def fixed_day(monkeypatch):
    """Or midnight could pass while the tests run."""
    monkeypatch.setattr(folder, "dt", SimpleNamespace(date=SimpleNamespace(today=lambda: TODAY)))


def playing(name):
    engine = IronCalc()
    engine.open(Path(name))
    return Game(engine, games_in(name).designs[0])


def files(within="."):
    return sorted(path.name for path in Path(within).iterdir())


def kept():
    return [path.read_bytes() for path in sorted(FOLDER.glob("*.[ox]*"))]


def aged(path, seconds):
    os.utime(path, (seconds, seconds))


def test_a_game_goes_on_where_it_was_and_what_was_typed_stays_as_it_was(run):
    before = save("old.xlsx", ("=1+1", 123.0, "give up", "4567"), ((4, "0975"),)).read_bytes()
    assert run("new", "new", "--from=old.xlsx")[1] == (
        "Carried your games over to new.xlsx, portable edition. The old workbook is old.xlsx.\n"
        "If you added any cells, they are only in the old workbook.\n"
    )
    assert Path("old.xlsx").read_bytes() == before
    sheet = openpyxl.load_workbook("new.xlsx").active
    assert sheet["C1"].data_type == "s"
    assert sheet["A1"].data_type == "f"
    assert sheet.sheet_view.selection[0].activeCell == "C5"
    game = playing("new.xlsx")
    game.row = 5
    assert game.score(2) == [0, 2]
    assert game.play("0975") == "Friend's game of Digits: won in 2."


def test_play_starts_a_full_sheet_again_under_the_same_name_and_the_record_lasts(run, opened):
    save("mastermind.xlsx", FULL)
    copy = FOLDER / f"mastermind {TODAY}.xlsx"
    assert run("play")[1] == (
        "Carried your games over to mastermind.xlsx, portable edition, because a sheet is full. "
        f"The old workbook is {copy}.\n"
        "The sheet Digits was full, so it starts again. The Record keeps its games.\n"
        "If you added any cells, they are only in the old workbook.\n"
        "Opening mastermind.xlsx. Go on where you left off.\n"
    )
    assert copy.read_bytes() == workbook(FULL)
    assert "Carried" not in run("play", "mastermind")[1]
    assert opened == ["mastermind.xlsx"] * 2
    assert files(FOLDER) == [copy.name]
    game = playing("mastermind.xlsx")
    assert game["game", 1] == "Game 20"
    assert game.record() == [19, 1, 2, "", 1, 1]
    game.play(secret_of(game=20))
    assert game.record() == [20, 2, 1.5, "", 2, 2]
    assert game.engine.values("Record.B10:B12") == [[1], [1], [0]]


def test_a_game_that_ran_off_the_sheet_goes_on_at_the_top(run):
    save("a-2026.xlsx", ("game 2026-12-29", "0123", *["oops"] * 38))
    run("play", "a-2026.xlsx")
    game = playing("a-2026.xlsx")
    game.row = 3
    assert game.play(secret_of(game=20261229)) == "Digits game 2026-12-29: won in 2."
    assert game["game", 4] == "Game 1"


@pytest.mark.parametrize("name", ["pupil-1.xlsx", "PUPIL-1.XLSX"])
def test_play_opens_the_file_that_is_named_and_no_other(run, opened, at_once, name):
    save(name, FULL)
    save("pupil-2.xlsx")
    run("play", name)
    assert opened == [name]
    assert files() == sorted([FOLDER.name, name, "pupil-2.xlsx"])


def test_a_second_old_workbook_of_one_day_gets_a_number(run, at_once):
    for entries in (FULL, (*FULL, "-")):
        save("a.xlsx", entries)
        run("play", "a.xlsx")
    assert (FOLDER / f"a {TODAY}.xlsx").read_bytes() == workbook(FULL)
    assert (FOLDER / f"a {TODAY} (2).xlsx").read_bytes() == workbook((*FULL, "-"))


def test_an_ods_becomes_an_xlsx_and_an_older_xlsx_is_kept_too(run, opened, at_once):
    aged(save("mastermind.xlsx", ("4567",)), 9)
    save("mastermind.ods", FULL)
    out = run("play")[1]
    assert f"The old workbook is {FOLDER / f'mastermind {TODAY}.ods'}." in out
    assert f"The older mastermind.xlsx is now {FOLDER / f'mastermind {TODAY}.xlsx'}." in out
    assert kept() == [workbook(FULL), workbook(("4567",))]
    assert files() == [FOLDER.name, "mastermind.xlsx"]
    assert opened == ["mastermind.xlsx"]


def test_an_older_ods_is_put_away_too_so_that_it_never_displaces_the_game(run, at_once):
    aged(save("mastermind.ods", ("4567",)), 9)
    save("mastermind.xlsx", FULL)
    assert f"The older mastermind.ods is now {FOLDER}" in run("play")[1]
    assert kept() == [workbook(("4567",)), workbook(FULL)]
    assert files() == [FOLDER.name, "mastermind.xlsx"]


@pytest.mark.parametrize("seconds", [9, 2**31], ids=["older", "newer"])
@pytest.mark.parametrize("content", [zipped({"content.xml": b"<budget/>"}), b"it has a password"])
def test_another_file_of_the_same_name_stays_where_it_is(run, at_once, content, seconds):
    Path("family.ods").write_bytes(content)
    aged("family.ods", seconds)
    Path(".~lock.family.ods#").touch()
    out = run("play", save("family.xlsx", FULL).name)[1]
    assert "family.ods" not in out
    assert Path("family.ods").read_bytes() == content
    assert kept() == [workbook(FULL)]


def test_an_ods_does_not_take_the_name_of_a_workbook_that_is_no_game(run, opened, at_once):
    openpyxl.Workbook().save("family.xlsx")
    aged("family.xlsx", 9)
    before = Path("family.xlsx").read_bytes()
    assert "they need the name family.xlsx" in run("play", save("family.ods", FULL).name)[1]
    assert Path("family.xlsx").read_bytes() == before
    assert opened == ["family.ods"]


@pytest.mark.parametrize("played", ["a.xlsx", "a.ods"])
def test_an_ods_that_cannot_be_removed_is_named_and_the_new_workbook_opens(
    run, opened, at_once, monkeypatch, played
):
    def unlink(path, *_, real=Path.unlink, **options):
        if path.suffix == ".ods":
            raise PermissionError(errno.EACCES, "Permission denied")
        real(path, **options)

    for name in ("a.xlsx", "a.ods"):
        aged(save(name, FULL), 99 if name == played else 9)
    monkeypatch.setattr(Path, "unlink", unlink)
    out = run("play", played)[1]
    assert f"a.ods could not be removed. It is copied to {FOLDER / f'a {TODAY}.ods'}" in out
    assert "Nothing in it was changed" not in out
    assert Path("a.xlsx").read_bytes() == workbook()
    assert opened == ["a.xlsx"]


def test_an_earlier_copy_of_the_same_size_is_not_overwritten(run, at_once):
    FOLDER.mkdir()
    (FOLDER / f"a {TODAY}.xlsx").write_bytes(other := workbook(FULL)[::-1])
    run("play", save("a.xlsx", FULL).name)
    assert kept() == [workbook(FULL), other]


def test_each_file_is_written_once(run, at_once, monkeypatch):
    writes = []
    save("a.xlsx", FULL)
    monkeypatch.setattr(os, "fsync", writes.append)
    run("play", "a.xlsx")
    assert len(writes) == 2


def test_a_read_only_game_gives_files_that_can_be_replaced(run, at_once):
    save("a.xlsx", FULL).chmod(0o400)
    run("play", "a.xlsx")
    assert [bool(p.stat().st_mode & 0o200) for p in Path().rglob("*.xlsx")] == [True, True]


def test_a_full_sheet_may_change_its_edition(run):
    save("a.xlsx", FULL)
    assert "exists, so" not in run("play", "a.xlsx", "--edition=excel")[1]
    assert games_in("a.xlsx").file.edition == "excel"


def test_the_new_workbook_opens_on_the_sheet_that_was_full(run):
    designs = (*one_short_sheet(preset="lock"), *one_short_sheet())
    typed = {"Digits": {Cell(row, 2): entry for row, entry in enumerate(FULL, 1)}}
    Path("a.xlsx").write_bytes(build_workbook(designs, "portable", typed))
    run("play", "a.xlsx")
    book = openpyxl.load_workbook("a.xlsx")
    assert book.active.title == "Digits"
    assert [sheet.title for sheet in book if sheet.sheet_view.tabSelected] == ["Digits"]


def test_an_ods_needs_no_xlsx_beside_it(run, at_once):
    run("play", save("a.ods", FULL).name)
    assert files() == ["a.xlsx", FOLDER.name]
    assert "If it was carried over, play a.xlsx." in run("play", "a.ods")[2]


@pytest.mark.parametrize(("older", "newer"), [("a.ods", "a.xlsx"), ("a.xlsx", "a.ods")])
def test_a_newer_twin_is_neither_replaced_nor_made_the_older_one(run, older, newer):
    aged(save(older, FULL), 9)
    save(newer)
    assert f"{newer} is newer than {older}" in run("play", older)[1]
    assert files() == ["a.ods", "a.xlsx"]


@pytest.mark.skipif(os.name == "nt", reason="a link needs a privilege")
def test_a_link_still_leads_to_the_workbook(run, at_once):
    Path("link.xlsx").symlink_to(save("a.xlsx", FULL))
    run("play", "link.xlsx")
    assert Path("a.xlsx").read_bytes() == workbook()


@pytest.mark.skipif(os.name == "nt", reason="a link needs a privilege")
def test_a_link_to_an_ods_gives_way_to_the_new_workbook(run, at_once):
    Path("mastermind.ods").symlink_to(save("a.ods", FULL))
    Path(".~lock.a.ods#").touch()
    assert "a.ods may be open" in run("play")[1]
    Path(".~lock.a.ods#").unlink()
    run("play")
    assert files() == ["a.ods", FOLDER.name, "mastermind.xlsx"]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_a_private_workbook_stays_private_and_so_does_its_copy(run, at_once):
    save("a.xlsx", FULL).chmod(0o600)
    run("play", "a.xlsx")
    assert [p.stat().st_mode & 0o777 for p in Path().rglob("*.xlsx")] == [0o600, 0o600]


@pytest.mark.parametrize(
    ("name", "lock"),
    [("a.xlsx", ".~lock.a.xlsx#"), ("a.xlsx", "~$a.xlsx"), ("a.ods", ".~lock.a.xlsx#")],
)
def test_a_workbook_that_may_be_open_is_opened_as_it_is(run, opened, name, lock):
    """An older twin with a lock is not opened, since saving it would displace the game."""
    aged(save("a.xlsx", FULL), 9)
    save(name, FULL)
    Path(lock).touch()
    before = files()
    assert run("play", name) == (
        0,
        f"a.xlsx may be open, so your games are not carried over yet. {CLOSE_IT}\n"
        f"Opening {name}. Nothing in it was changed.\n",
        "",
    )
    assert files() == before
    assert Path(name).read_bytes() == workbook(FULL)
    assert opened == [name]


@pytest.mark.parametrize("denied", ["read_bytes", "rename", "replace"])
def test_a_workbook_that_the_system_keeps_from_us_gets_the_same_advice(run, monkeypatch, denied):
    def deny(*_):
        raise PermissionError(errno.EACCES, "Permission denied")

    save("a.xlsx", FULL)
    with monkeypatch.context() as held:
        held.setattr(Path, denied, deny)
        assert run("play", "a.xlsx")[1] == (
            f"a.xlsx may be open, or is protected. {CLOSE_IT}\n"
            "Opening a.xlsx. Nothing in it was changed.\n"
        )
    assert Path("a.xlsx").read_bytes() == workbook(FULL)


def test_a_workbook_that_is_opened_while_the_new_one_is_built_is_left_alone(run, monkeypatch):
    save("a.xlsx", FULL)
    monkeypatch.setattr(upgrading, "carried", lambda *_: Path("~$a.xlsx").touch() or b"new")
    assert "a.xlsx may be open" in run("play", "a.xlsx")[1]
    assert Path("a.xlsx").read_bytes() == workbook(FULL)


@pytest.mark.parametrize("full", [None, "mastermind.xlsx", "mastermind.ods"])
def test_the_slower_of_two_plays_opens_what_the_other_wrote(run, opened, monkeypatch, full):
    def build_too_late(*_):
        Path("mastermind.ods").unlink(missing_ok=True)
        save("mastermind.xlsx", ("4567",))
        return b"late"

    if full:
        save(full, FULL)
    monkeypatch.setattr(commands, "build_workbook", build_too_late)
    monkeypatch.setattr(upgrading, "carried", build_too_late)
    assert run("play")[0] == 0
    assert opened == ["mastermind.xlsx"]
    assert entries_of(games_in("mastermind.xlsx")) == {"C1": "4567"}


def test_one_play_at_a_time_replaces_a_workbook(run, at_once, monkeypatch):
    save("a.xlsx", FULL)
    FOLDER.mkdir()
    monkeypatch.setattr("xl_mastermind.saved.folder._SECONDS_TO_WAIT", 0)
    with FileLock(FOLDER / ".xl-mastermind.lock"):
        assert "could not be acquired" in run("play", "a.xlsx")[1]
    assert Path("a.xlsx").read_bytes() == workbook(FULL)


@pytest.mark.parametrize("writes", range(3))
def test_a_disk_that_fills_at_any_write_loses_no_game(run, at_once, monkeypatch, writes):
    def fsync(_):
        if next(room, None) is None:
            raise OSError(errno.ENOSPC, "No space left")

    room = iter(range(writes))
    aged(save("mastermind.xlsx", ("4567",)), 9)
    save("mastermind.ods", FULL)
    with monkeypatch.context() as full_disk:
        full_disk.setattr(os, "fsync", fsync)
        assert "No space left" in run("play")[1]
    assert Path("mastermind.ods").read_bytes() == workbook(FULL)
    assert "The sheet Digits was full" in run("play")[1]
    assert kept() == [workbook(FULL), workbook(("4567",))]


@pytest.mark.parametrize(
    ("oldest_first", "chosen"),
    [
        ([".xlsx", "-2.xlsx", "-10.xlsx"], "-10.xlsx"),
        ([".xlsx", "-2.ods", "-2.xlsx"], "-2.xlsx"),
        ([".xlsx", "-2.xlsx", "-2.ods"], "-2.ods"),
        ([".xlsx", "-100.xlsx", "-02.xlsx", "-1.xlsx", "-2.csv"], ".xlsx"),
    ],
)
def test_with_no_file_play_goes_by_name_and_time_alone(run, opened, oldest_first, chosen):
    for age, ending in enumerate(oldest_first, 1):
        Path(f"mastermind{ending}").write_text("it has a password")
        aged(f"mastermind{ending}", age * 10)
    Path("mastermind-50.xlsx").mkdir()
    assert "saved later" not in run("play")[1]
    assert opened == [f"mastermind{chosen}"]


def test_play_says_that_an_earlier_file_of_a_series_was_played_on(run, opened):
    aged(save("mastermind-2.xlsx"), 9)
    save("mastermind.xlsx")
    assert "mastermind.xlsx was saved later than mastermind-2.xlsx" in run("play")[1]
    assert opened == ["mastermind-2.xlsx"]


def test_options_that_a_carried_workbook_cannot_take_get_the_usual_notice(run, at_once):
    save("a.xlsx", FULL)
    assert "Give another name for a new game." in run("play", "a.xlsx", "--preset=lock")[1]


def test_a_sheet_of_ones_own_is_named(run, at_once):
    edit(save("a.xlsx", FULL), "xl/sharedStrings.xml", "← secret", "my notes")
    assert "These sheets are only there too: Scorer.\n" in run("play", "a.xlsx")[1]


def with_a_damaged_byte(package):
    at = zipfile.ZipFile(io.BytesIO(package)).getinfo("docProps/custom.xml").header_offset + 90
    return package[:at] + bytes([package[at] ^ 0xFF]) + package[at + 1 :]


def with_part(name, old, new):
    return lambda package: zipped((p := unzipped(package)) | {name: p[name].replace(old, new)})


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (with_a_damaged_byte, "cannot be read"),
        (lambda _: zipped({"huge": bytes(200_000_001)}), "unpacks to over 200 MB"),
        (lambda _: bytes.fromhex("d0cf11e0a1b11ae1"), "save it as a plain .xlsx"),
        (lambda _: zipped({"encrypted-package": b"?"}), "save it as a plain .xlsx"),
        (with_part("docProps/custom.xml", b">6<", b">7<"), "from a later release"),
        (with_part("xl/sharedStrings.xml", b'"format": 6', b'"format": 7'), "from a later release"),
        (with_part("xl/worksheets/sheet1.xml", b' t="s"', b""), "is not a game"),
        (with_part("xl/sharedStrings.xml", b'pegs":', b""), "has lost its rules"),
    ],
)
def test_new_refuses_any_other_file_and_play_opens_it_as_it_is(run, opened, change, cause):
    Path("a.xlsx").write_bytes(change(workbook(FULL)))
    code, _, err = run("new", "b.xlsx", "--from=a.xlsx")
    assert code == 1
    assert err.count("\n") == 1
    assert cause in err
    code, out, _ = run("play", "a.xlsx")
    assert code == 1
    assert cause in out
    assert opened == ["a.xlsx"]
    assert files() == ["a.xlsx"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["a.xlsx", "--force"], "never changed"), (["b", "--pegs=5"], "keep their rules")],
)
def test_the_old_file_and_its_rules_stay(run, arguments, cause):
    save("a.xlsx")
    assert cause in run("new", *arguments, "--from=a.xlsx")[2]
    assert files() == ["a.xlsx"]


@pytest.mark.slow
def test_a_released_workbook_keeps_its_record_and_portable_says_that_it_has_no_breaker(run):
    out = run("new", "b", f"--from={DATA}/saved/format-5-calc.xlsx")[1]
    assert "The portable edition has no Breaker" in out
    assert playing("b.xlsx").record()[:2] == [11, 8]
