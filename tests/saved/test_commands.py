"""Carrying games over, with no spreadsheet program: what is written, said and refused."""

import io
import shutil
import zipfile
from pathlib import Path

import openpyxl
import pytest

from tests.support.board import Game, one_short_sheet, secret_of
from tests.support.data import DATA
from tests.support.engines import IronCalc
from xl_mastermind import commands
from xl_mastermind.board.book import build_workbook
from xl_mastermind.board.references import Cell
from xl_mastermind.cli import main
from xl_mastermind.files import unzipped, zipped
from xl_mastermind.saved.carrying import Games
from xl_mastermind.saved.file import SavedFile

REPLAY = ["game 18", secret_of(game=18)]
FULL = ["give up"] * 18 + REPLAY + ["0123", secret_of(game=19)]


@pytest.fixture(autouse=True)
def opened(tmp_path, monkeypatch):
    """The names of the files that were opened."""
    names = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(commands, "best_edition", lambda: "portable")
    monkeypatch.setattr(commands, "open_workbook", lambda p, *_, **__: names.append(p.name) or 1)
    return names


@pytest.fixture
def run(capsys):
    return lambda *arguments: (main(arguments), *capsys.readouterr())


def save(name, entries, secrets=(), carried=False, **options):
    typed = {Cell(row, 2): entry for row, entry in enumerate(entries, 1)}
    typed |= {Cell(row, 0): secret for row, secret in dict(secrets).items()}
    designs = one_short_sheet(**options)
    parts = unzipped(build_workbook(designs, "portable", {designs[0].title: typed}))
    if not carried:
        parts["docProps/custom.xml"] = parts["docProps/custom.xml"].replace(b">yes<", b">no<")
    Path(name).write_bytes(zipped(parts))


def playing(name):
    engine = IronCalc()
    engine.open(Path(name))
    return Game(engine, Games(SavedFile(Path(name))).designs[0])


def files():
    return sorted(path.name for path in Path().iterdir())


def test_a_game_goes_on_where_it_was_and_what_was_typed_stays_as_it_was(run):
    save("old.xlsx", ["=1+1", 123.0, "give up", "4567"], {4: "0975"})
    before = Path("old.xlsx").read_bytes()
    code, out, _ = run("new", "new", "--from=old.xlsx")
    assert (code, Path("old.xlsx").read_bytes(), "of your own are still" in out) == (
        0,
        before,
        True,
    )
    sheet = openpyxl.load_workbook("new.xlsx").active
    assert (sheet["C1"].data_type, sheet["A1"].data_type) == ("s", "f")
    assert sheet.sheet_view.selection[0].activeCell == "C5"
    game = playing("new.xlsx")
    game.row = 5
    assert (game.score(2), game.play("0975")) == ([0, 2], "Friend's game: won in 2.")


def test_play_starts_a_full_sheet_again_once_and_the_record_lasts(run, opened):
    save("mastermind.xlsx", FULL)
    assert "The sheet Digits was full" in run("play")[1]
    for arguments in ([], ["mastermind.xlsx"], ["mastermind"]):
        assert "Carried" not in run("play", *arguments)[1]
    assert (opened, len(files())) == (["mastermind-2.xlsx"] * 4, 2)
    game = playing("mastermind-2.xlsx")
    assert (game["game", 1], game.record()) == ("Game 20", [19, 1, 2, "", 1, 1])
    game.play(secret_of(game=20))
    assert game.record() == [20, 2, 1.5, "", 2, 2]
    assert game.engine.values("Record.B10:B12") == [[1], [1], [0]]
    Path("mastermind.xlsx").unlink()
    assert "Opening mastermind-2.xlsx" in run("play")[1]


def test_a_game_that_ran_off_the_sheet_goes_on_at_the_top(run):
    save("a-2026.xlsx", ["game 2026-12-29", "0123", *["oops"] * 38])
    run("play", "a-2026.xlsx")
    game = playing("a-2026-2.xlsx")
    game.row = 3
    assert game.play(secret_of(game=20261229)) == "Game 2026-12-29: won in 2."
    assert game["game", 4] == "Game 1"


def test_someones_own_file_is_no_part_of_the_series(run, opened):
    save("mastermind.xlsx", ["0123"])
    save("mastermind-2.xlsx", ["4567"])
    run("play")
    save("mastermind.xlsx", FULL)
    run("play")
    run("play")
    save("mastermind-3.xlsx", FULL, carried=True)
    run("play", "mastermind.xlsx")
    assert opened == [f"mastermind{n}.xlsx" for n in ("", "-3", "-3", "-4")]


@pytest.mark.parametrize("entries", [None, FULL], ids=["a new game", "a successor"])
def test_the_slower_of_two_plays_opens_what_the_other_wrote(run, opened, monkeypatch, entries):
    name = "mastermind-2.xlsx" if entries else "mastermind.xlsx"
    if entries:
        save("mastermind.xlsx", entries)
    monkeypatch.setattr(commands, "build_workbook", lambda *_: save(name, ["4567"]) or b"late")
    code, out, err = run("play")
    assert (code, opened, "--force" in out + err) == (0, [name], False)
    assert playing(name)["guess", 1] == "4567"


@pytest.mark.slow
@pytest.mark.parametrize(
    "saved", sorted(DATA.glob("saved/format-[1-4]-portable.*")), ids=lambda p: p.name
)
def test_play_carries_over_only_format_3_and_new_needs_at_least_that(run, opened, saved):
    shutil.copy(saved, "a.xlsx")
    assert "F9" not in run("play", "a.xlsx")[1]
    assert opened == ["a-2.xlsx" if "format-3" in saved.name else "a.xlsx"]
    code, _, err = run("new", "b.xlsx", "--from=a.xlsx")
    if saved.name < "format-3":
        assert (code, "holds one game and still works" in err) == (1, True)
    else:
        titles = [design.title for design in Games(SavedFile(Path("b.xlsx"))).designs]
        assert titles == ["Digits", "Mastermind", "Super Mastermind", "Bulls and Cows"]
        assert playing("b.xlsx").score(1) == [0, 2]


def with_a_damaged_byte(package):
    at = zipfile.ZipFile(io.BytesIO(package)).getinfo("docProps/custom.xml").header_offset + 90
    return package[:at] + bytes([package[at] ^ 0xFF]) + package[at + 1 :]


def with_part(name, change):
    return lambda package: zipped((p := unzipped(package)) | {name: change(p.get(name))})


@pytest.mark.parametrize(
    ("change", "cause", "play_opens_it"),
    [
        (with_a_damaged_byte, "cannot be read", False),
        (with_part("huge", lambda _: bytes(200_000_001)), "unpacks to over 200 MB", False),
        (lambda _: b"a,b", "is not a game", True),
        (with_part("docProps/custom.xml", lambda x: x.replace(b">5<", b">6<")), "not a game", True),
        (with_part("xl/sharedStrings.xml", lambda x: x.replace(b'pegs":', b"")), "damaged", True),
    ],
)
def test_any_other_file_gets_one_line(run, opened, change, cause, play_opens_it):
    save("a.xlsx", ["0123"])
    Path("a.xlsx").write_bytes(change(Path("a.xlsx").read_bytes()))
    code, _, err = run("new", "b.xlsx", "--from=a.xlsx")
    assert (code, err.count("\n"), cause in err, files()) == (1, 1, True, ["a.xlsx"])
    assert (run("play", "a.xlsx")[0] == 0) == bool(opened) == play_opens_it


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["a.xlsx", "--force"], "never changed"), (["b", "--pegs=5"], "keep their rules")],
)
def test_the_old_file_and_its_rules_stay(run, arguments, cause):
    save("a.xlsx", ["0123"])
    assert cause in run("new", *arguments, "--from=a.xlsx")[2]
    assert files() == ["a.xlsx"]


@pytest.mark.slow
@pytest.mark.parametrize(("edition", "is_left"), [("calc", True), ("portable", False)])
def test_the_portable_edition_says_that_it_leaves_a_breaker_behind(run, edition, is_left):
    out = run("new", "b", f"--from={DATA}/saved/format-5-{edition}.xlsx")[1]
    assert ("Breaker" in out, playing("b.xlsx").record()[:2]) == (is_left, [11, 8])
