import errno
import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import openpyxl
import pytest

from tests.support.board import built
from xl_mastermind import __version__, hosts
from xl_mastermind.board.design import make_design
from xl_mastermind.cli import main
from xl_mastermind.errors import SetupError
from xl_mastermind.excel.addin import read_settings
from xl_mastermind.excel.environment import require_dlls, require_permanent
from xl_mastermind.saved.file import SavedFile
from xl_mastermind.system.files import unzipped, write_file


def built_short(designs, edition):
    return built(tuple(replace(design, rows=2 * design.turns) for design in designs), edition)


@pytest.fixture(autouse=True)
def bare_machine(tmp_path, monkeypatch):
    """An empty folder, and no spreadsheet program to install into or to start."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("APPDATA", str(tmp_path))
    for finder in ("hosts", "excel.environment"):
        monkeypatch.setattr(f"xl_mastermind.{finder}.excel_program", lambda: None)
    for finder in ("hosts", "calc.install", "calc.office"):
        monkeypatch.setattr(f"xl_mastermind.{finder}.find_office", lambda: None)
    monkeypatch.setattr(hosts, "_open_on_mac", lambda path: False)
    monkeypatch.setattr("xl_mastermind.commands.build_workbook", built_short)
    monkeypatch.setattr("secrets.randbelow", lambda _: 0)


@pytest.fixture
def run(capsys):
    return lambda *arguments: (main(arguments), *capsys.readouterr())


def files():
    return sorted(path.name for path in Path().iterdir())


def test_version_through_the_module():
    printed = subprocess.check_output(
        [sys.executable, "-m", "xl_mastermind", "--version"], text=True
    )
    assert printed == f"xl-mastermind {__version__}\n"


@pytest.mark.skipif(sys.platform == "win32", reason="tests/excel/test_wine.py has Command Prompt")
@pytest.mark.parametrize("folder", [".", "elsewhere"])
def test_a_command_that_is_printed_works_with_nothing_on_the_path(run, monkeypatch, folder):
    Path("Café's $HOME env").symlink_to(sys.prefix)
    python = Path.cwd() / "Café's $HOME env" / Path(sys.executable).relative_to(sys.prefix)
    monkeypatch.setattr(sys, "executable", str(python))
    Path(folder).mkdir(exist_ok=True)
    monkeypatch.chdir(folder)
    command = run("score")[2].partition("run: ")[2]
    pasted = subprocess.check_output(command, shell=True, env={"PATH": ""}, text=True)
    assert "score one guess" in pasted


def test_score(run):
    code, out, err = run("score", "RGGB", "y r g b")
    assert code == 0
    assert out == "2 hits, 1 pseudo-hit\n"
    assert err == ""
    assert run("score", "ABCD", "AAAA", "--rule", "mask")[1] == "1 hit, 3 pseudo-hits\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "COMMAND"),
        (["score", "RGGB"], "GUESS"),
        (["score", "RGGB", "RGB"], "3 pegs"),
        (["score", "RGGB", " "], "both"),
        (["new", "g.csv"], "must end in .xlsx"),
        (["new", "."], "folder"),
        (["new", "missing/g.xlsx"], "Cannot write"),
        (["new", "g" * 300], "g" * 300),
        (["new", "g", "--pegs", "four"], "invalid int"),
        (["new", "g", "--secret="], "empty"),
        (["new", "g", "--secret=12"], "3 to 8"),
        (["new", "g", "--secret=1234", "--pegs=5"], "4 pegs"),
        (["new", "g", "--secret==1+1"], "--symbols"),
        (["new", "g", "--secret=RGGB", "--preset=digits"], "outside 0123456789"),
        (["new", "g", "--symbols=abA"], "twice"),
        (["new", "g", "--symbols=\"'\"'"], "only separators"),
        (["new", "g", "--symbols=a red"], "mix words"),
        (["new", "g", "--symbols=ABß"], "do not agree"),
        (["new", "g", "--symbols=AB\udcff"], "do not agree"),
        (["new", "g", "--symbols=A 🇸 🇪"], "do not agree"),
        (["new", "g", "--symbols==+-@"], "cannot include - ."),
        (["new", "g", "--symbols=6"], "span such as 1-6"),
        (["new", "g", "--symbols=1-3", "--no-repeats"], "as many symbols as pegs"),
        (["new", "g", "--secret=1123", "--no-repeats"], "repeats a symbol"),
        (["play", "--turns=0"], "1 to 30"),
        (["build", "excel", "a.oxt"], "must end in .xlam"),
        (["build", "excel", "a", "--python", "python.exe"], "full Windows path"),
        (["build", "excel", "a", "--python", 'C:\\a" & b'], "cannot start"),
        (["install", "calc"], "LibreOffice was not found"),
    ],
)
def test_a_mistake_gets_one_line_and_writes_nothing(run, arguments, cause):
    code, out, err = run(*arguments)
    assert code != 0
    assert out == ""
    assert err.count("\n") == 1
    assert files() == []
    assert cause in err


@pytest.mark.parametrize("command", [["new", "a.xlsx"], ["build", "excel", "a.xlam"]])
def test_nothing_is_overwritten_without_force(run, command):
    path = Path(command[-1])
    path.write_text("mine")
    assert "--force" in run(*command)[2]
    assert path.read_text() == "mine"
    assert run(*command, "--force")[0] == 0
    assert "xl/workbook.xml" in unzipped(path.read_bytes())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "secret"),
    [
        (["--secret=0123"], "0123"),
        (["--secret=rggb"], "RGGB"),
        (["--secret=HELLO"], "HELLO"),
        (["--secret='1'2'3'"], "123"),
        (["--secret==1+1", "--symbols==+12"], "=1+1"),
    ],
)
def test_a_secret_is_text_in_a1(run, options, secret):
    assert run("new", "Café's R&D 100%", "--edition=excel", *options)[0] == 0
    a1 = openpyxl.load_workbook("Café's R&D 100%.xlsx", read_only=True).worksheets[0]["A1"]
    assert a1.value == secret
    assert a1.data_type == "s"


def test_play_without_a_spreadsheet_writes_a_portable_game_and_says_where(run):
    code, out, _ = run("play")
    assert code == 0
    assert SavedFile(Path("mastermind.xlsx")).edition == "portable"
    assert str(Path("mastermind.xlsx").resolve()) in out


def test_play_falls_back_when_the_host_cannot_be_set_up(run):
    code, out, _ = run("play", "--edition=calc")
    assert code == 0
    assert SavedFile(Path("mastermind.xlsx")).edition == "portable"
    assert "LibreOffice was not found" in out


@pytest.mark.parametrize("name", ["saved.xlsx", "saved"])
def test_play_leaves_a_saved_game_alone(run, name):
    run("new", "saved.xlsx", "--edition=calc")
    before = Path("saved.xlsx").read_bytes()
    code, out, _ = run("play", name, "--game=5")
    assert code == 0
    assert Path("saved.xlsx").read_bytes() == before
    assert "you go on with its games" in out
    assert "Calc extension could not be set up" in out


@pytest.mark.parametrize(("kept", "fault"), [(0, "empty"), (1, "cut short"), (-30, "cut short")])
def test_play_refuses_a_damaged_file_and_leaves_it(run, kept, fault):
    run("new", "a.xlsx")
    damaged = Path("a.xlsx").read_bytes()[:kept]
    Path("a.xlsx").write_bytes(damaged)
    code, out, err = run("play", "a.xlsx")
    assert code == 1
    assert out == ""
    assert Path("a.xlsx").read_bytes() == damaged
    assert f"a.xlsx is {fault}" in err


def test_play_points_out_the_option_to_someone_who_names_a_preset(run):
    assert "use --preset classic" in run("play", "classic")[1]
    assert "--preset" not in run("play", "colors", "--preset=colors")[1]
    assert files() == ["classic.xlsx", "colors.xlsx"]


def test_a_game_of_ones_own_is_an_extra_sheet_that_comes_first(run):
    run("new", "a.xlsx", "--symbols=1-6", "--pegs=5", "--no-repeats", "--turns=7", "--game=9")
    book = openpyxl.load_workbook("a.xlsx", read_only=True, data_only=True)
    assert book.sheetnames[:2] == ["Custom", "Digits"]
    assert book.active.title == "Custom"
    assert book.active["B1"].value == "Game 9"
    assert book.active["Q1"].value.startswith("7 guesses left. Type 5 different digits")


def test_play_with_no_file_opens_the_newer_of_the_xlsx_and_the_ods(run, monkeypatch):
    monkeypatch.setattr("xl_mastermind.commands.open_workbook", lambda *_, **__: True)
    run("play")
    Path("mastermind.ods").write_bytes(Path("mastermind.xlsx").read_bytes())
    for older, newer in (("xlsx", "ods"), ("ods", "xlsx")):
        os.utime(f"mastermind.{older}", (9, 9))
        os.utime(f"mastermind.{newer}", (99, 99))
        assert run("play")[1] == f"Opening mastermind.{newer}. Go on where you left off.\n"
    os.utime("mastermind.ods", (999, 999))
    assert "Opening mastermind.xlsx" in run("play", "mastermind.xlsx")[1]


@pytest.mark.parametrize(
    ("options", "title"),
    [
        ({"preset": "classic"}, "Mastermind"),
        ({"preset": "super-mastermind"}, "Super Mastermind"),
        ({"repeats": False}, "Bulls and Cows"),
        ({"secret": "042"}, "Three-digit lock"),
        ({"preset": "lock", "turns": 5}, "Custom"),
    ],
)
def test_options_that_make_a_named_game_pick_it(options, title):
    assert make_design(**options).title == title


def test_play_asks_for_a_first_guess_only_in_a_new_game(run, monkeypatch):
    monkeypatch.setattr("xl_mastermind.commands.open_workbook", lambda *_, **__: True)
    assert "first guess" in run("play")[1]
    assert "first guess" not in run("play")[1]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_terminated_command_leaves_no_temporary_file(name):
    script = (
        "import os, signal, sys; from xl_mastermind.cli import main;"
        f"signal.signal(signal.{name}, signal.SIG_DFL);"
        f"os.fsync = lambda _: os.kill(os.getpid(), signal.{name});"
        "main(['play', '--edition=portable'])"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode > 128
    assert files() == []


def test_the_edition_is_excel_then_calc_then_portable(monkeypatch):
    assert hosts.best_edition() == "portable"
    monkeypatch.setattr(hosts, "find_office", lambda: "an office")
    assert hosts.best_edition() == "calc"
    monkeypatch.setattr(hosts, "excel_program", lambda: "EXCEL.EXE")
    assert hosts.best_edition() == "excel"


@pytest.mark.parametrize("was_installed", [True, False])
def test_excel_starts_anew_only_after_the_add_in_was_installed(run, monkeypatch, was_installed):
    started, host = [], hosts.HOSTS["excel"]._replace(install=lambda: "Done." * was_installed)
    monkeypatch.setitem(hosts.HOSTS, "excel", host)
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setattr("xl_mastermind.excel.environment.excel_program", lambda: "EXCEL.EXE")
    monkeypatch.setattr(subprocess, "Popen", lambda command, **_: started.append(command))
    run("play", "--edition=excel")
    assert [command[1:-1] for command in started] == [["/x"] * was_installed]


def test_build(run):
    run("build", "excel", "a", "--python", "C:\\my env\\Scripts\\pythonw.exe")
    assert read_settings(Path("a.xlam").read_bytes()).dll_folder == "C:\\my env"
    run("build", "lite", "main")
    assert "def FINDMATCHSTEPS(" in Path("main.py").read_text(encoding="utf-8")
    run("build", "calc", "a")
    assert "CalcAddIns.xcu" in unzipped(Path("a.oxt").read_bytes())


@pytest.mark.parametrize("fault", [KeyboardInterrupt(), OSError(errno.ENOSPC, "No space left")])
def test_an_interrupted_write_loses_nothing(run, monkeypatch, fault):
    def interrupt(_):
        raise fault

    Path("a.xlsx").write_text("mine")
    monkeypatch.setattr(os, "fsync", interrupt)
    assert run("new", "a.xlsx", "--force")[0] != 0
    assert run("new", "b.xlsx")[0] != 0
    assert files() == ["a.xlsx"]
    assert Path("a.xlsx").read_text() == "mine"


def test_a_file_that_appears_during_a_write_is_kept(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: Path("a").write_text("theirs"))
    with pytest.raises(SetupError, match="exists"):
        write_file(Path("a"), b"ours")
    assert files() == ["a"]
    assert Path("a").read_text() == "theirs"


def test_a_read_only_folder(new_user):
    user = new_user()
    (user.home / "sealed").mkdir(mode=0o555)
    refused = user.run("new", "sealed/a.xlsx")
    assert refused.stderr == "xl-mastermind: Cannot write sealed/a.xlsx: Permission denied.\n"


def test_a_temporary_environment_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.gettempdir", lambda: str(tmp_path / "temp"))
    require_permanent(tmp_path / "env")
    with pytest.raises(SetupError, match="temporary environment"):
        require_permanent(tmp_path / "temp" / "env")


def test_a_missing_dll_is_blamed_on_antivirus_only_if_xlwings_came_with_one(tmp_path, monkeypatch):
    for listed, cause in (([], "no Windows build for Python 3"), ([Path("x.dll")], "antivirus")):
        monkeypatch.setattr("importlib.metadata.files", lambda _, listed=listed: listed)
        with pytest.raises(SetupError, match=cause):
            require_dlls(str(tmp_path))
