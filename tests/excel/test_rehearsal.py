"""The whole way under Wine, from the unmodified command to a win, with stand-ins for Excel."""

import json
import shutil
import time

import pytest

from tests.support.board import secret_of
from tests.support.data import DATA
from tests.support.reference import plain_score
from tests.support.wine import VENV

COMMAND = f"C:\\{VENV}\\Scripts\\xl-mastermind.exe"


@pytest.fixture
def office(windows):
    """Excel is installed, and the user has one running that shows no workbook."""
    with windows.stand_in_office():
        yield windows


def wait_for(condition, seconds):
    deadline = time.monotonic() + seconds
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.3)
    return condition()


def played_in_excel(office, name):
    report = office.drive / "reports" / "game.json"
    assert wait_for(report.exists, 1800)
    game = json.loads(report.read_text())
    assert game.get("arguments") == ["/x", f"C:\\games\\{name}"], game
    return game["rows"]


def test_a_game_that_went_from_portable_to_calc_goes_on_in_excel(office):
    office.addin.unlink(missing_ok=True)
    shutil.copy(DATA / "saved/format-5-calc.xlsx", office.work / "calc.xlsx")
    assert "excel edition" in office.run(COMMAND, "new", "carried", "--from=calc.xlsx").stdout
    assert office.run(COMMAND, "play", "carried").returncode == 0
    rows = played_in_excel(office, "carried.xlsx")
    assert [row[:4] for row in rows[:3]] == [
        ["Game 1", "0123", 0, 2],
        ["", "3680", 4, 0],
        ["Friend's game", "0957", 2, 2],
    ]
    assert [row[1] for row in rows if row[-1].startswith("Friend's game of Digits: won")] == [
        "0975"
    ]


def test_from_play_to_the_win_and_both_excels_outlive_every_command(office):
    office.addin.unlink(missing_ok=True)
    theirs = office.running_excels()
    played = office.run(COMMAND, "play")
    assert played.returncode == 0, played.stderr
    both = office.running_excels()
    assert len(theirs) == 1
    assert len(both) == 2
    assert theirs < both

    rows = played_in_excel(office, "mastermind.xlsx")
    ends = [row[-1] for row in rows if row[-1].startswith("Digits game")]
    assert len(ends) == 2
    assert ": won in" in ends[0]
    assert all("computer needs" in e for e in ends)
    for label, guess, hits, pseudo_hits, skill, _ in rows:
        if label:
            secret = secret_of(game=int(label.removeprefix("Game ")))
        if guess.isdigit():
            assert (hits, pseudo_hits) == plain_score(secret, guess)
            assert skill == "Hinted" or 0 < skill <= 100
    assert f"gave up. The secret was {secret}." in ends[1]

    doctor = office.run(COMMAND, "doctor")
    print(doctor.stdout)
    assert "ok     Excel: a scratch game was scored" in doctor.stdout
    assert "Not tested: loading from XLSTART and the Trust Center" in doctor.stdout
    assert office.running_excels() == both  # and doctor's own, which lingered, is gone
    for arguments in (["build", "excel", "built"], ["new", "another"], ["install"]):
        assert office.run(COMMAND, *arguments).returncode == 0
    assert office.python("-c", "import xl_mastermind.udfs").returncode == 0
    assert office.running_excels() == both


def test_calc_is_opened_by_the_program_that_outlives_the_console(windows):
    for name in ("soffice.com", "soffice.exe", "unopkg.com"):
        windows.make_program(f"Libre/{name}", "stand_in_soffice")
    report = windows.drive / "soffice.json"
    with windows.registered(r"HKLM\Software\LibreOffice\UNO\InstallPath", "C:\\Libre"):
        played = windows.run(COMMAND, "play", "libre", "--edition", "portable")
    assert wait_for(report.exists, 60), played
    assert json.loads(report.read_text()) == [
        "soffice.exe",
        "--calc",
        "file:///C:/games/libre.xlsx",
    ]


def test_a_program_that_we_wait_for_is_out_of_reach_of_ctrl_c(windows):
    """Bit 0 of a process's ConsoleFlags says that it ignores Ctrl+C."""
    flags = (
        "from ctypes import *; windll.ntdll.RtlGetCurrentPeb.restype = c_void_p;"
        "parameters = c_void_p.from_address(windll.ntdll.RtlGetCurrentPeb() + 0x20).value;"
        "print(c_uint.from_address(parameters + 0x18).value & 1)"
    )
    waited_for = (
        "import sys; from xl_mastermind.system.processes import run;"
        f"print(run([sys._base_executable, '-c', {flags!r}], 60, '').last_line)"
    )
    assert windows.python("-c", flags).stdout == "0\n"
    assert windows.python("-c", waited_for).stdout == "1\n"


def test_the_com_server_ends_no_excel_when_it_exits(office, wine):
    before = office.running_excels()
    assert wine.excel('FINDMATCHCORRECTPOS("12", "12")', {"server": "exits"}) == [2]
    assert office.running_excels() == before


def test_doctor_gives_up_on_an_excel_that_hangs_and_ends_only_that_one(office, wine):
    before = office.running_excels()
    (office.drive / "reports" / "hang").touch()
    trial = (
        "from xl_mastermind.excel import install, trial;"
        "trial.play_in_excel(install.addin_path(), seconds=12)"
    )
    assert "Excel did not answer in 12 s" in office.python("-c", trial).stderr
    assert office.running_excels() == before


def test_the_stand_ins_do_show_a_kill(office):
    assert office.running_excels()
    office.python("-c", "import xlwings")
    assert not office.running_excels()
