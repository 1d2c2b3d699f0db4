"""A Windows machine under Wine, with the project's wheel in a venv."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.data import ROOT

WINDOWS_PYTHON = "XL_MASTERMIND_WINDOWS_PYTHON"
VENV = "Café's R&D 100% env"


def why_no_wine():
    if not shutil.which("wine"):
        return "needs Wine, which is not installed"
    if not Path(os.environ.get(WINDOWS_PYTHON, ""), "python.exe").exists():
        return f"needs Wine, and {WINDOWS_PYTHON} set to a folder with a Windows Python 3.11"
    return None


def pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", *arguments, "--quiet"], check=True)


class Wine:
    def __init__(self, folder):
        self.drive = folder / "drive_c"
        self.environment = {
            **{name: os.environ[name] for name in ("PATH", "HOME") if name in os.environ},
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(folder),
            "WINEARCH": "win64",
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=;winedbg.exe=;winemenubuilder.exe=",
        }

    def __enter__(self):
        self._quietly("wine", "winecfg", "-v", "win10")
        self._quietly("wineserver", "--wait")  # COM hangs in the server that made the prefix
        self._quietly("wineserver", "--persistent")
        self._quietly("wine", "wineboot")
        self.work = self.drive / "games"
        self.work.mkdir()
        return self

    def __exit__(self, *_):
        self._quietly("wineserver", "--kill")  # only the one that serves our own prefix

    def _quietly(self, *command):
        nowhere = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        subprocess.run(command, env=self.environment, timeout=300, **nowhere)

    def install_wheel(self):
        wheels = self.drive / "wheels"
        pip("wheel", "--no-deps", "--wheel-dir", wheels, ROOT)
        windows = ("--platform=win_amd64", "--python-version=3.11", "--only-binary=:all:")
        pip("download", *windows, "--dest", wheels, *wheels.glob("*.whl"), "pywin32")
        made = self.run(Path(os.environ[WINDOWS_PYTHON], "python.exe"), "-m", "venv", f"C:\\{VENV}")
        assert made.returncode == 0, made.stderr
        added = self.python(
            "-m", "pip", "install", "--no-index", "-f", "C:\\wheels", "xl-mastermind"
        )
        assert added.returncode == 0, added.stderr

    def run(self, *command, input=""):
        return subprocess.run(
            ["wine", *command],
            input=input,
            env=self.environment,
            cwd=self.work,
            capture_output=True,
            encoding="cp1252",
            timeout=300,
        )

    def python(self, *arguments, venv=VENV, input=""):
        return self.run(f"C:\\{venv}\\Scripts\\python.exe", *arguments, input=input)

    def command(self, *arguments, venv=VENV):
        return self.python("-m", "xl_mastermind", *arguments, venv=venv)

    def excel(self, *steps):
        """The result of each formula among the steps of wine_excel.py."""
        run = self.python("-B", Path(__file__).with_name("wine_excel.py"), input=json.dumps(steps))
        assert run.returncode == 0, run.stderr
        return json.loads(run.stdout)

    @property
    def user(self):
        return next(path for path in (self.drive / "users").iterdir() if path.name != "Public")

    @property
    def addin(self):
        return self.user / "AppData/Roaming/Microsoft/Excel/XLSTART/xl_mastermind.xlam"
