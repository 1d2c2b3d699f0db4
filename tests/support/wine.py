"""A Windows machine under Wine, with the project's wheel in a venv."""

import io
import json
import os
import shutil
import subprocess
import sys
import time
import zipfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tests.support.data import ROOT
from tests.support.forwarding_dll import forwarding_dll

WINDOWS_PYTHON = "XL_MASTERMIND_WINDOWS_PYTHON"
VENV = "Café's R&D 100% env"
SUPPORT = Path(__file__).parent
IMPORTABLE = [f"Z:{SUPPORT}", f"Z:{SUPPORT / 'windows'}"]
EXCEL = "C:\\Office\\EXCEL.EXE"
EXCEL_CLSID = "{00024500-0000-0000-C000-000000000046}"
EXCEL_KEYS = {
    r"HKLM\Software\Microsoft\Windows\CurrentVersion\App Paths\excel.exe": EXCEL,
    r"HKCR\Excel.Application\CLSID": EXCEL_CLSID,
    rf"HKCR\CLSID\{EXCEL_CLSID}\LocalServer32": f"{EXCEL} /automation",
}
NOWHERE = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)


def why_no_wine():
    if not shutil.which("wine"):
        return "needs Wine, which is not installed"
    if not Path(os.environ.get(WINDOWS_PYTHON, ""), "python.exe").exists():
        return f"needs Wine, and {WINDOWS_PYTHON} set to a folder with a Windows Python"
    return None


def pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", *arguments, "--quiet"], check=True)


def _importing(module):
    """A script that runs one of the modules in support/windows."""
    run = f"runpy.run_module('{module}', run_name='__main__')"
    return f"import runpy, sys; sys.path += {IMPORTABLE}; {run}"


class Wine:
    def __init__(self, folder):
        self.drive, self.healthy_addin = folder / "drive_c", None
        self._base_python = Path(os.environ[WINDOWS_PYTHON], "python.exe")
        self.environment = {
            **{name: os.environ[name] for name in ("PATH", "HOME") if name in os.environ},
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(folder),
            "WINEARCH": "win64",
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=;winedbg.exe=;winemenubuilder.exe=;tasklist.exe=n",
        }

    def __enter__(self):
        self._quietly("wine", "winecfg", "-v", "win10")
        self._quietly("wineserver", "--wait")  # COM hangs in the server that made the prefix
        self._quietly("wineserver", "--persistent")
        self._quietly("wine", "wineboot")
        # Otherwise the desktop process starts later, inherits some pipe, and holds it open.
        self._desktop = self._start("explorer", "/desktop")
        # Windows 10 has this, and libraries that are written in Rust need it. Wine 8 has not.
        if not (random := self.drive / "windows/system32/bcryptprimitives.dll").exists():
            random.write_bytes(forwarding_dll("ProcessPrng", "advapi32.SystemFunction036"))
        self.work = self.drive / "games"
        self.work.mkdir()
        return self

    def __exit__(self, *_):
        self._quietly("wineserver", "--kill")  # only the one that serves our own prefix
        self._desktop.wait()

    def _quietly(self, *command):
        subprocess.run(command, env=self.environment, timeout=300, **NOWHERE)

    def _start(self, *command):
        return subprocess.Popen(["wine", *command], env=self.environment, **NOWHERE)

    def download(self, *packages):
        version = self.run(self._base_python, "--version").stdout.split()[1]
        windows = ("--platform=win_amd64", f"--python-version={version}", "--only-binary=:all:")
        pip("download", *windows, "--dest", self.drive / "wheels", *packages)

    def make_venv(self, folder):
        """Both Pythons need the repairs before they copy a file: this one now, and pip's later."""
        (packages := self.drive / folder / "Lib/site-packages").mkdir(parents=True)
        repairs = shutil.copy(SUPPORT / "windows/wine_repairs.py", packages)
        (packages / "wine_repairs.pth").write_text("import wine_repairs")
        make = f"exec(open({f'Z:{repairs}'!r}).read()); import venv; venv.main()"
        made = self.run(self._base_python, "-c", make, f"C:\\{folder}")
        assert made.returncode == 0, made.stderr

    def install_wheel(self):
        wheels = self.drive / "wheels"
        pip("wheel", "--no-deps", "--wheel-dir", wheels, ROOT)
        self.download(*wheels.glob("*.whl"), "pywin32")
        self.make_venv(VENV)
        added = self.python(
            "-m", "pip", "install", "--no-index", "-f", "C:\\wheels", "xl-mastermind"
        )
        assert added.returncode == 0, added.stderr
        self.make_program("Office/EXCEL.EXE", "stand_in_excel")
        self.make_program("windows/system32/tasklist.exe", "stand_in_tasklist")

    def make_program(self, path, module):
        """pip's launcher, a #! line and a zip make a Windows program."""
        launcher = self.drive / VENV / "Lib/site-packages/pip/_vendor/distlib/t64.exe"
        script = io.BytesIO()
        with zipfile.ZipFile(script, "w") as archive:
            archive.writestr("__main__.py", _importing(module))
        shebang = f'#!"C:\\{VENV}\\Scripts\\python.exe" -B\n'.encode()
        (self.drive / path).parent.mkdir(exist_ok=True)
        (self.drive / path).write_bytes(launcher.read_bytes() + shebang + script.getvalue())

    @contextmanager
    def registered(self, key, value, name=None):
        self.run("reg", "add", key, *(["/v", name] if name else ["/ve"]), "/d", value, "/f")
        try:
            yield
        finally:
            self.run("reg", "delete", key, "/f")

    @contextmanager
    def stand_in_office(self):
        """Registers the stand-in for Excel and starts one. Afterwards none of them is left."""
        reports = self.drive / "reports"
        reports.mkdir()
        with ExitStack() as stack:
            for key, value in EXCEL_KEYS.items():
                stack.enter_context(self.registered(key, value))
            started = self._start(EXCEL)
            while not self.running_excels() and started.poll() is None:
                time.sleep(0.2)
            try:
                yield
            finally:
                for pid in self.running_excels():
                    self.run("taskkill", "/PID", pid, "/F")
                started.wait(30)
                shutil.rmtree(reports)

    def running_excels(self):
        listed = self.run("tasklist")
        assert "Image Name" in listed.stdout, listed.stderr
        return {line.split()[1] for line in listed.stdout.splitlines()[3:]}

    def run(self, *command, input=""):
        """Read until it exits, not until its pipes close: what it leaves running holds them."""
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = ["wine", *command]
        with subprocess.Popen(command, env=self.environment, cwd=self.work, **pipes) as process:
            process.stdin.write(input.encode())
            process.stdin.close()
            said, deadline = {process.stdout: b"", process.stderr: b""}, time.monotonic() + 600
            for pipe in said:
                os.set_blocking(pipe.fileno(), False)
            running = True
            while running:
                time.sleep(0.02)
                running = process.poll() is None
                if time.monotonic() > deadline:
                    process.kill()
                for pipe in said:
                    said[pipe] += pipe.read() or b""
        texts = (text.decode("cp1252").replace("\r\n", "\n") for text in said.values())
        return subprocess.CompletedProcess(command, process.returncode, *texts)

    def python(self, *arguments, venv=VENV, input=""):
        return self.run(f"C:\\{venv}\\Scripts\\python.exe", *arguments, input=input)

    def command(self, *arguments, venv=VENV):
        return self.python("-m", "xl_mastermind", *arguments, venv=venv)

    def excel(self, *steps):
        """The result of each formula among the steps of real_machine.py."""
        run = self.python("-B", "-c", _importing("real_machine"), input=json.dumps(steps))
        assert run.returncode == 0, run.stderr
        return json.loads(run.stdout.splitlines()[-1])  # the server may have said hello

    @property
    def user(self):
        return next(path for path in (self.drive / "users").iterdir() if path.name != "Public")

    @property
    def addin(self):
        return self.user / "AppData/Roaming/Microsoft/Excel/XLSTART/xl_mastermind.xlam"
