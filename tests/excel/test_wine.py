"""Windows Python, the real xlwings DLL and the real COM server, under Wine."""

import re
import shutil
from contextlib import contextmanager

import pytest

from tests.saved.workbooks import FULL, workbook
from tests.support.data import CELL_FORMS, ROOT, expected_pair
from tests.support.vba import form_as_cells
from tests.support.wine import VENV
from xl_mastermind.excel.addin import read_settings
from xl_mastermind.saved.file import SavedFile
from xl_mastermind.worksheet import FUNCTIONS

VALUE, NAME, NA = ({"error": number} for number in (2015, 2029, 2042))
SCORE = 'FINDMATCHCORRECTPOS("RGGB", "YRGB")'


@contextmanager
def moved(path, destination):
    path.rename(destination)
    try:
        yield
    finally:
        destination.rename(path)


def test_install_twice_and_doctor(wine):
    settings = read_settings(wine.addin.read_bytes())
    assert settings.interpreter == f"C:\\{VENV}\\Scripts\\pythonw.exe"
    assert "up to date" in wine.run(f"C:\\{VENV}\\Scripts\\xl-mastermind.exe", "install").stdout
    doctor = wine.command("doctor")
    assert doctor.returncode == 0, doctor.stdout + doctor.stderr
    assert "ok     call" in doctor.stdout
    assert "Excel: not installed" in doctor.stdout


def test_the_readmes_first_command_gives_an_add_in_that_runs_the_installed_package(windows):
    """In the project's folder, -m finds the package there. The launchers are taken away."""
    project = windows.drive / "my project"
    for name in ("pyproject.toml", "README.md", "xl_mastermind"):
        project.mkdir(exist_ok=True)
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, project / name)
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    make, rest = re.search(r"(?m)^py (-m venv \S+) && (.* play)$", readme).groups()
    windows.make_venv("my project/" + make.split()[-1])
    for launcher in project.glob(".venv/Scripts/pip*.exe"):
        launcher.unlink()
    windows.download("hatchling")

    def pasted(command):
        lines = ['cd "C:\\my project"', "set PIP_NO_INDEX=1", "set PIP_FIND_LINKS=C:\\wheels"]
        (windows.work / "pasted.bat").write_text("\r\n".join([*lines, command, ""]))
        return windows.run("cmd", "/q", "/c", "pasted.bat").stdout

    assert "Wrote a new game, excel edition" in pasted(f"{rest} --edition excel")
    windows.addin.unlink()
    advice = pasted(".venv\\Scripts\\python -m xl_mastermind doctor").partition("Run: ")[2]
    assert advice.startswith(".venv\\Scripts\\python.exe -m xl_mastermind install excel\n")
    assert "Installed the Excel add-in" in pasted(advice.splitlines()[0])
    interpreter = read_settings(windows.addin.read_bytes()).interpreter
    assert interpreter == "C:\\my project\\.venv\\Scripts\\pythonw.exe"
    (project / "xl_mastermind/udfs.py").write_text("raise SystemExit")
    assert "ok     call" in pasted(".venv\\Scripts\\python -m xl_mastermind doctor")


def test_a_command_that_is_printed_works_in_command_prompt(windows):
    command = windows.command("score").stderr.partition("run: ")[2].strip()
    assert command.startswith(f'"C:\\{VENV}')
    (windows.work / "pasted.txt").write_bytes(f"{command}\r\nexit\r\n".encode("cp437"))
    assert "score one guess" in windows.run("cmd", "/c", "cmd < pasted.txt").stdout


def test_every_function_answers(wine):
    history = 'C1:C4, D1:D4, E1:E4, "123456"'
    expected = {
        "FINDMATCHCORRECTPOS(A1, C3)": 1,
        "FINDMATCHWRONGPOS(A1, C3)": 2,
        'FINDMATCHWRONGPOS("ABCD", "AAAA", "mask")': 3,
        "FINDMATCHITEM(A1, C3, 4)": "WRONG CHECK: **3*,*5**",
        "FINDMATCHITEM(A1, C3, 5)": VALUE,
        "FINDMATCHEXPLAIN(A1, C5)": "The guess has 2 pegs, but it needs 4.",
        "FINDMATCHCORRECTPOS(A1, C3:C6)": [[1], [""], [VALUE], [NA]],
        "FINDMATCHCORRECTPOS(C1:C2, C2:C3)": [[1], [0]],
        "FINDMATCHCORRECTPOS(A1, C6)": NA,
        f"FINDMATCHREMAINING({history})": 7,
        f"FINDMATCHHINT({history})": "1462",
        f'FINDMATCHHINT({history}, , , "lucky")': VALUE,
        f"FINDMATCHCANDIDATES({history}, , , 2)": [["3632"], ["3662"]],
        f"FINDMATCHCANDIDATES({history}, , , 1)": "3632",
        f"FINDMATCHCONFLICT({history})": "",
        f"FINDMATCHPOSSIBLE({history})": [["3456"], ["456"], ["236"], ["235"]],
        f'FINDMATCHHINT({history}, , , "best")': "3632",
        'FINDMATCHREVIEW("12", 1, 0, "12", , , 1)': 1.25,
        'FINDMATCHSUMMARY(123, "3A0B", , "1-3")': (
            "Read 1 turn of 3 pegs on the symbols 1 2 3. 1 code fits: 123."
        ),
        "FINDMATCHPUZZLE(1, , , , 1)": [["078"], ["540"], ["704"], ["104"]],
        'FINDMATCHSTEPS("12", "Nothing is correct", , "1-3")': [
            ["Clue 1 (12) has nothing correct. So 1 and 2 are not in the code."],
            [
                "We know that 1 and 2 are not in the code. So 3 is in place 1, and there is a "
                "second 3, in place 2."
            ],
            ["The code is 33."],
        ],
        "FINDMATCHSECRET(4711)": "0441",
        'FINDMATCHPLAY(A1, "1-6")': [["1122"], ["1344"], ["3526"], ["1462"], ["3632"]],
        'FINDMATCHHINT("1234", 3, 1)': NA,
        'FINDMATCHCONFLICT("1234", 3, 1)': "No secret fits: the score in row 1 is impossible.",
    }
    assert {formula.partition("(")[0] for formula in expected} == set(FUNCTIONS)
    guesses = {"A1": "3632", "C1": "1122", "C2": 1344, "C3": "3526", "C5": "12", "C6": "=NA()"}
    scores = {"D1": 1, "E1": 0, "D2": 0, "E2": 1, "D3": 1, "E3": 2}
    assert dict(zip(expected, wine.excel(guesses, scores, *expected), strict=True)) == expected


def test_recorded_forms(wine):
    steps = [step for case in CELL_FORMS for step in form_as_cells(case)]
    expected = [result for case in CELL_FORMS for result in expected_pair(case)]
    assert wine.excel(*steps) == [VALUE if result == "#VALUE!" else result for result in expected]


def test_a_killed_server_is_started_again(wine):
    assert wine.excel(SCORE, {"server": "dies"}, SCORE) == [2, 2]


def test_the_current_folder_cannot_supply_modules(wine):
    planted = wine.work / "xlwings.py"
    planted.write_text("raise SystemExit")
    try:
        assert wine.excel(SCORE) == [2]
    finally:
        planted.unlink()


def test_the_udfs_can_be_imported_the_ordinary_way(wine):
    generate = (
        "import sys, types, xlwings.udfs as x, xl_mastermind.udfs as u;"
        "x.generate_vba_wrapper(u.__name__, u, sys.stdout, types.SimpleNamespace(Name='a.xlsm'))"
    )
    vba = wine.python("-c", generate).stdout
    assert "Function FINDMATCHWRONGPOS(secret, guess, Optional rule)" in vba
    assert vba.count("End Function") == len(FUNCTIONS)


def test_a_missing_dll_is_named_by_install_the_log_and_doctor(wine):
    dll, before = next((wine.drive / VENV).glob("xlwings64*.dll")), wine.addin.read_bytes()
    with moved(dll, dll.with_name("quarantined")):
        assert "antivirus" in wine.command("install").stderr
        assert wine.excel(SCORE) == [NAME]
        doctor = wine.command("doctor")
    assert doctor.returncode == 1
    assert "FAILED DLL" in doctor.stdout
    assert "Starting Python: Cannot load" in doctor.stdout
    assert wine.addin.read_bytes() == before


def test_a_vanished_interpreter_is_named_by_the_log_and_doctor(wine):
    python = wine.drive / VENV / "Scripts" / "pythonw.exe"
    with moved(python, python.with_name("gone")):
        assert wine.excel(SCORE) == [NAME]
        doctor = wine.command("doctor")
    assert "FAILED interpreter" in doctor.stdout
    assert "Could not create Python process" in doctor.stdout


def test_an_exception_in_python_fails_one_cell_and_keeps_the_server(wine):
    script = wine.drive / VENV / "Lib/site-packages/xl_mastermind/udfs.py"
    healthy = script.read_text()
    counting = "import itertools as i; calls = i.count()\n"
    faulty = healthy.replace("return function(*values, **named)", "return 6 // (next(calls) - 1)")
    script.write_text(faulty + counting)
    try:
        assert wine.excel(SCORE, SCORE, SCORE, SCORE) == [-6, VALUE, 6, 3]
    finally:
        script.write_text(healthy)


def test_under_defenders_rule_play_names_it_and_gives_a_portable_game(wine):
    guard = r"Windows Defender\Windows Defender Exploit Guard\ASR\Rules"
    rule = "D4F940AB-401B-4EFC-AADC-AD5F3C50688A"
    with wine.registered(rf"HKLM\Software\Policies\Microsoft\{guard}", "1", rule):
        played = wine.command("play", "guarded", "--edition", "excel")
        assert "FAILED machine" in wine.command("doctor").stdout
    assert played.returncode == 0
    assert "creating child processes" in played.stdout
    assert SavedFile(wine.work / "guarded.xlsx").edition == "portable"


def test_under_a_policy_for_signed_add_ins_play_names_it_and_gives_a_portable_game(wine):
    key = r"HKCU\Software\Policies\Microsoft\Office\16.0\Excel\Security"
    with wine.registered(key, "1", "RequireAddinSig"):
        played = wine.command("play", "managed", "--edition", "excel")
    assert played.returncode == 0
    assert "signed by Trusted Publisher" in played.stdout
    assert SavedFile(wine.work / "managed.xlsx").edition == "portable"


def test_a_locked_add_in_stays_and_is_upgraded_once_it_is_free(wine):
    wine.addin.write_bytes(b"an older add-in")
    assert "FAILED add-in" in wine.command("doctor").stdout
    while_locked = (
        "from xl_mastermind.cli import main; from xl_mastermind.excel.install import addin_path;"
        "lock = addin_path().open('rb'); print(main(['install']), main(['uninstall', 'excel']))"
    )
    locked = wine.python("-c", while_locked)
    assert locked.stdout == "1 1\n"
    assert locked.stderr.count("is locked. Close Excel") == 2
    assert [path.read_bytes() for path in wine.addin.parent.iterdir()] == [b"an older add-in"]
    assert "Refreshed" in wine.command("install").stdout


def test_a_throw_away_environment_is_refused_and_play_falls_back(wine):
    cache = wine.drive / "cache"
    cache.mkdir()
    (cache / "CACHEDIR.TAG").touch()
    with moved(wine.drive / VENV, cache / "env"):
        played = wine.command("play", "fallback", "--edition", "excel", venv="cache\\env")
    assert played.returncode == 0
    assert "temporary environment" in played.stdout
    assert SavedFile(wine.work / "fallback.xlsx").edition == "portable"


def test_a_venv_outside_the_code_page_is_started_by_its_short_name(wine):
    shutil.copytree(wine.drive / VENV, wine.drive / "李 env")
    assert wine.command("install", venv="李 env").returncode == 0
    assert "~" in read_settings(wine.addin.read_bytes()).interpreter
    assert wine.excel(SCORE) == [2]


def test_play_installs_and_writes_on_a_console_that_is_not_utf8(wine):
    wine.addin.unlink()
    played = wine.command("play", "李 & 🔴.xlsx", "--edition", "excel")
    assert played.returncode == 0, played.stderr
    assert "Installed the Excel add-in" in played.stdout
    assert "It is at C:\\games\\\\u674e" in played.stdout
    assert SavedFile(wine.work / "李 & 🔴.xlsx").edition == "excel"


@pytest.mark.parametrize("sharing", [0, 1], ids=["unreadable", "readable"])
def test_a_full_game_that_a_program_holds_with_no_lock_file_is_left_alone(windows, sharing):
    (windows.work / "held.xlsx").write_bytes(workbook(FULL))
    held = windows.python(
        "-c",
        "import win32file as w; from xl_mastermind.cli import main;"
        f"held = w.CreateFile('held.xlsx', w.GENERIC_READ, {sharing}, None, w.OPEN_EXISTING, 0, 0);"
        "main(['play', 'held.xlsx', '--edition=portable'])",
    )
    assert "held.xlsx may be open, or is protected. Save any changes," in held.stdout, held.stderr
    assert not (windows.work / "earlier games").exists()


def test_uninstall_leaves_nothing_behind(wine):
    assert "Removed" in wine.command("uninstall").stdout
    assert list(wine.user.rglob("*mastermind*")) == []
    again = wine.command("uninstall")
    assert again.returncode == 0
    assert again.stdout.count("not installed") == 2
