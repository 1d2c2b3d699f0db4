"""Installing the extension, as users do, into private profiles."""

import os
import re
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from tests.support.calc import NOBODY, Calc
from xl_mastermind.calc import office
from xl_mastermind.calc.extension import build_extension, version
from xl_mastermind.saved.file import SavedFile
from xl_mastermind.system.files import replace_in, unzipped, zipped

INSTALLED, REMOVED = "Installed the Calc extension.\n", "Removed the Calc extension.\n"
AS_ON_MACOS = """
from xl_mastermind import cli
from xl_mastermind.calc import unopkg

unopkg.NEEDS_AN_OFFICE = True
raise SystemExit(cli.main())
"""


def replace_for(user, part, stand_in):
    """Replace a part of LibreOffice for this user alone, in a mount namespace."""
    mount = f'mount --bind {stand_in} "$0" && exec unshare --user --map-user=65534 "$@"'
    user.prefix = ["unshare", "--map-root-user", "--mount", "sh", "-c", mount, part]


def as_on_macos(user):
    """There, only LibreOffice itself may start its helper `uno`."""
    helper = office.find_office().folder / "uno"
    rule = (
        'cat /proc/$PPID/comm >> ~/parents; [ "$(cat /proc/$PPID/comm)" = soffice.bin ] || exit 1'
    )
    (user.home / "uno").write_text(helper.read_text().replace("\n", f"\n{rule}\n", 1))
    (user.home / "uno").chmod(0o755)
    replace_for(user, helper, "uno")
    user.python_options = ["-c", AS_ON_MACOS]
    return user


@pytest.mark.one_calc
def test_install_twice_doctor_and_uninstall(new_user):
    user = new_user()
    sick = user.run("doctor")
    assert sick.returncode == 1
    assert sick.stdout.endswith(" -m xl_mastermind install calc\n")
    assert "Calc extension" in user.run("new", "before.xlsx").stdout
    assert user.run("install").stdout == INSTALLED
    assert user.run("new", "after.xlsx").stdout == "Wrote a new game, calc edition: after.xlsx\n"
    assert user.run("install", "calc").stdout == "The Calc extension is up to date.\n"
    healthy = user.run("doctor")
    assert healthy.returncode == 0
    assert "ok     call" in healthy.stdout
    assert user.run("uninstall").stdout == REMOVED
    assert list(user.home.rglob("*xl_mastermind*")) == []
    assert user.run("uninstall").stdout == "The Calc extension is not installed.\n"


def test_play_upgrades_an_older_extension(new_user):
    user, parts = new_user(), unzipped(build_extension())
    parts["description.xml"] = parts["description.xml"].replace(version().encode(), b"0.0.1")
    user.add_extension(zipped(parts))
    assert "out of date" in user.run("doctor").stdout
    played = user.run("play")
    assert played.returncode == 0
    assert "Refreshed the Calc extension" in played.stdout
    assert SavedFile(user.home / "mastermind.xlsx").edition == "calc"
    assert "up to date" in user.run("install").stdout


def test_trying_the_extension_leaves_the_size_and_place_of_calcs_window(new_user):
    user, maximised = new_user(), "57,25,1252,719;5;0,20,1366,748;"
    settings = user.profile / "user/registrymodifications.xcu"
    user.run("install").check_returncode()
    assert "WindowAttributes" not in settings.read_text()
    calc = "Setup/Office/Factories/Factory['com.sun.star.sheet.SpreadsheetDocument']"
    user.configure({calc: {"ooSetupFactoryWindowAttributes": maximised}})
    user.run("doctor").check_returncode()
    assert maximised in settings.read_text()


INTERRUPTED_TRIAL = """
from xl_mastermind import cli
from xl_mastermind.calc.office import Office, profile_folder

def run(office, name, *arguments, real=Office.run):
    finished = real(office, name, *arguments)
    if "--convert-to" in arguments:
        with open(profile_folder() / "user/registrymodifications.xcu", "a") as settings:
            settings.write("<!-- written meanwhile -->")
        raise %s
    return finished

Office.run = run
raise SystemExit(cli.main())
"""


@pytest.mark.one_calc
@pytest.mark.parametrize("fault", ["KeyboardInterrupt", "cli.SetupError('timed out')"])
def test_a_trial_that_is_cut_short_leaves_the_settings_as_they_were(new_user, fault):
    user = new_user()
    user.run("install").check_returncode()
    user.python_options = ["-c", INTERRUPTED_TRIAL % fault]
    assert user.run("doctor").returncode in (1, 130)
    settings = (user.profile / "user/registrymodifications.xcu").read_text()
    assert "WindowAttributes" not in settings
    assert "written meanwhile" not in settings


@pytest.mark.one_calc
@pytest.mark.parametrize("uid", [NOBODY, 0])
def test_doctor_undoes_no_setting_that_the_users_own_calc_saves_meanwhile(new_user, uid):
    user = new_user(uid=uid)
    user.run("install").check_returncode()
    user.python_options = ["-c", INTERRUPTED_TRIAL % "KeyboardInterrupt"]
    with Calc(user):
        assert user.run("doctor").returncode == 130
        assert "written meanwhile" in (user.profile / "user/registrymodifications.xcu").read_text()


def test_a_column_poses_as_a_struct_only_before_26_8(new_user):
    user, parts = new_user(), unzipped(build_extension())
    replace_in(parts, "component.py", "__pyunostruct__", "no_longer_a_struct")
    user.add_extension(zipped(parts))
    doctor = user.run("doctor").stdout
    number = tuple(map(int, re.search(r"LibreOffice: (\d+)\.(\d+)", doctor).groups()))
    with Calc(user) as calc:
        rows = calc.result("=ROWS(FINDMATCHPUZZLE(1))")
    assert (rows == 4) == (number >= (26, 8)), rows


def test_while_calc_runs_install_says_so_and_play_falls_back(new_user):
    user = new_user()
    with Calc(user):
        refused = user.run("install")
        assert refused.returncode == 1
        assert "Close it" in refused.stderr
        assert "LibreOffice is running" in user.run("play").stdout
        assert SavedFile(user.home / "mastermind.xlsx").edition == "portable"


@pytest.mark.one_calc
def test_once_installed_a_running_calc_is_no_obstacle(new_user):
    user = new_user()
    user.run("install")
    with Calc(user):
        assert "calc edition" in user.run("play").stdout
        doctor = user.run("doctor")
        assert doctor.returncode == 0, doctor.stdout
        assert "Close it" in user.run("uninstall").stderr


@pytest.mark.one_calc
def test_root_installs_for_all_users(new_user):
    root = new_user(uid=0)
    assert "for all users" in root.run("install").stdout
    assert root.run("doctor").returncode == 0
    assert "Removed" in root.run("uninstall").stdout
    assert "not installed" in root.run("doctor").stdout


@pytest.mark.one_calc
@pytest.mark.parametrize("holder", ["an office that crashed", "an unopkg that was killed"])
def test_a_stale_lock_is_no_running_libreoffice(new_user, holder):
    user = new_user()
    lock = user.profile / ".lock"
    with Calc(user):
        real = lock.read_text()
    lock.write_text(real.replace("=true", "=false") if "unopkg" in holder else real)
    os.utime(lock, (0, 0))
    assert user.run("install").stdout == INSTALLED


@pytest.mark.one_calc
@pytest.mark.parametrize("holder", ["IPCServer=false", "IPCServer=true"], ids=["unopkg", "office"])
def test_ctrl_c_leaves_no_lock(new_user, holder):
    user = as_on_macos(new_user()) if holder == "IPCServer=true" else new_user()
    lock = user.profile / ".lock"

    def is_held():
        with suppress(FileNotFoundError):
            return holder in lock.read_text()

    with user.start("install") as install:
        while not is_held() and install.poll() is None:
            time.sleep(0.002)
        os.killpg(install.pid, signal.SIGINT)
        assert install.wait() == 130
        assert not lock.exists()
    assert user.run("install").returncode == 0


@pytest.mark.one_calc
def test_two_installs_at_once_take_turns(new_user):
    user = new_user()
    with user.start("install") as one, user.start("install") as other:
        assert sorted([one.communicate(), other.communicate()]) == [
            (INSTALLED, ""),
            ("The Calc extension is up to date.\n", ""),
        ]


@pytest.mark.one_calc
@pytest.mark.parametrize(
    ("library", "remedy"),
    [("services/pyuno.rdb", "python3-uno"), ("libsclo.so", "libreoffice-calc")],
)
def test_a_missing_part_of_libreoffice_is_named_and_play_falls_back(new_user, library, remedy):
    user, hidden = new_user(), office.find_office().folder / library
    (user.home / "none").write_text(
        '<components xmlns="http://openoffice.org/2010/uno-components"/>'
    )
    replace_for(user, hidden, "none")
    assert remedy in user.run("play").stdout
    assert SavedFile(user.home / "mastermind.xlsx").edition == "portable"
    assert remedy in user.run("install").stderr


@pytest.mark.parametrize("system", ["Linux", "macOS"])
def test_it_installs_into_a_new_profile_a_used_one_and_an_upgraded_one(new_user, system):
    user = new_user()
    if system == "macOS":
        as_on_macos(user)
    assert user.run("install").stdout == INSTALLED
    assert b"checker" in (user.profile / "user/extensions/bundled/extensions.pmap").read_bytes()
    assert user.run("uninstall").stdout == REMOVED
    assert user.run("install").stdout == INSTALLED
    assert user.run("uninstall").stdout == REMOVED
    (user.profile / "user/extensions/buildid").write_text("an earlier version")
    assert user.run("install").stdout == INSTALLED
    assert not (user.profile / ".lock").exists()
    if system == "macOS":
        assert set((user.home / "parents").read_text().split()) == {"soffice.bin"}


@pytest.mark.one_calc
def test_the_office_that_macos_needs_may_keep_no_lock(new_user):
    user = as_on_macos(new_user())
    user.settings["SAL_NOLOCK_PROFILE"] = "1"
    assert user.run("install").stdout == INSTALLED


def test_the_message_mends_a_profile_that_lists_a_lost_copy(new_user):
    """An install that is cut short leaves it so."""
    user = new_user()
    user.add_extension(build_extension(), "xl_mastermind.oxt")
    (copy,) = user.profile.glob("user/uno_packages/cache/uno_packages/*_")
    shutil.rmtree(copy)
    said = user.run("install").stderr
    *folders, parent = re.search(r"delete the folders (\w+) and (\w+) in (.*), and", said).groups()
    for folder in folders:
        shutil.rmtree(Path(parent, folder))
    assert user.run("install").stdout == INSTALLED


def test_a_failure_names_the_way_through_the_extension_manager(new_user):
    user, unopkg = new_user(), office.find_office().folder / "unopkg"
    (user.home / "unopkg").write_text("#!/bin/sh\necho NoConnectException; exit 1")
    (user.home / "unopkg").chmod(0o755)
    replace_for(user, unopkg, "unopkg")
    said = user.run("install").stderr
    assert all(part in said for part in ("NoConnect", "build calc", "Tools > Extensions")), said


@pytest.mark.parametrize(
    ("platform", "folder"),
    [("win32", "LibreOffice/program"), ("darwin", "Applications/LibreOffice.app/Contents/MacOS")],
)
def test_the_usual_places_are_searched(tmp_path, monkeypatch, platform, folder):
    monkeypatch.setenv("PROGRAMW6432", str(tmp_path))
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    assert tmp_path / folder in office.usual_folders(platform)


def test_the_newest_office_in_opt_comes_first(monkeypatch):
    folders = [Path(f"/opt/libreoffice{number}/program") for number in ("26.8", "26.2", "7.6", "")]
    monkeypatch.setattr(Path, "glob", lambda *_: sorted(folders))
    assert office.usual_folders("linux") == folders


def test_what_the_extension_bundles_runs_on_a_bare_python(tmp_path):
    """CI names a Python 3.9, the oldest that we support inside Calc."""
    for name, content in unzipped(build_extension()).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
    script = (
        "from xl_mastermind.calc.calls import method_for;"
        "from xl_mastermind.worksheet import FUNCTIONS as F;"
        "hint = method_for(F['FINDMATCHHINT'], None);"
        "print(*[hint(0, g, '1', '0', '123456', None, None, s) for g, s in"
        " [('', 'optimal'), ('1122', 'knuth'), ('1123', 'best')]]);"
        "clues = [F['FINDMATCHPUZZLE'](6, item=n) for n in (1, 4)];"
        "print(F['FINDMATCHSTEPS'](*clues)[-1][0][-4:])"
    )
    python = os.environ.get("XL_MASTERMIND_OLDEST_PYTHON", sys.executable)
    hints = subprocess.check_output([python, "-E", "-S", "-c", script], cwd=tmp_path / "pythonpath")
    assert hints.split() == [b"1123", b"1344", b"1445", b"835."]
