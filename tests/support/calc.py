"""An ordinary user with a private LibreOffice profile, and a headless Calc run by that user."""

import json
import os
import shutil
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path

from tests.support.data import DATA, ROOT
from xl_mastermind.calc.office import clean_environment, find_office

NOBODY = 65534
VALUE, NOT_AVAILABLE = {"error": "#VALUE!"}, {"error": "#N/A"}


def office_python(office):
    return shutil.which(str(office.folder / "python")) or shutil.which("/usr/bin/python3")


def why_no_calc():
    office = find_office()
    if not office:
        return "needs Calc: LibreOffice is not installed"
    if sys.platform != "linux":
        return "needs Calc on Linux: elsewhere the tests could not keep out of your profile"
    python = office_python(office)
    if not python or subprocess.run([python, "-c", "import uno"], capture_output=True).returncode:
        return "needs Calc: LibreOffice has no Python support"
    if not any(office.folder.glob("*sclo.*")):
        return "needs Calc: LibreOffice is installed without it"
    if os.geteuid() == 0 and subprocess.run([*as_user(NOBODY), "true"]).returncode:
        return "needs Calc run by an ordinary user, and unshare cannot make one here"
    return None


def as_user(uid):
    """A user namespace changes who we seem to be, and keeps our access to files."""
    if (os.geteuid() == 0) == (uid == 0):
        return []
    return ["unshare", "--user", f"--map-user={uid}", f"--map-group={uid}"]


class User:
    def __init__(self, home, uid=NOBODY):
        home.mkdir(parents=True, exist_ok=True)
        self.home, self.prefix = home, as_user(uid)
        self.profile = home / ".config/libreoffice/4"
        self.python_options = ["-m", "xl_mastermind"]
        self.settings = {
            "HOME": str(home),
            "XDG_CONFIG_HOME": str(home / ".config"),
            "UNO_SHARED_PACKAGES_CACHE": (home / "shared").as_uri(),
            "BUNDLED_EXTENSIONS": (DATA / "bundled").as_uri(),  # as libreoffice.org's builds have
            "LC_ALL": "C.UTF-8",
            "DISPLAY": "",
            "WAYLAND_DISPLAY": "",
        }

    def run(self, *arguments):
        with self.start(*arguments) as process:
            said = process.communicate()
        return subprocess.CompletedProcess(arguments, process.returncode, *said)

    def configure(self, options):
        """Set LibreOffice's options, by their paths and names. It must have run before."""
        items = [
            f'<item oor:path="/org.openoffice.{path}"><prop oor:name="{name}" oor:op="fuse">'
            f"<value>{value}</value></prop></item>"
            for path, values in options.items()
            for name, value in values.items()
        ]
        file, end = self.profile / "user/registrymodifications.xcu", "</oor:items>"
        file.write_text(file.read_text().replace(end, "".join([*items, end])))

    def add_extension(self, content, name="added.oxt"):
        (self.home / name).write_bytes(content)
        unopkg = [*self.prefix, find_office().program("unopkg"), "add", name]
        subprocess.run(unopkg, cwd=self.home, env=clean_environment() | self.settings, check=True)

    def start(self, *arguments):
        """The command, with our venv first on PATH as if it were activated."""
        path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
        return subprocess.Popen(
            [*self.prefix, sys.executable, *self.python_options, *map(str, arguments)],
            env={**os.environ, **self.settings, "PATH": path, "PYTHONPATH": str(ROOT)},
            cwd=self.home,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # as in a terminal
        )


class Calc:
    """The methods of calc_driver.Driver, called from here."""

    def __init__(self, user):
        office = find_office()
        driver = Path(__file__).with_name("calc_driver.py")
        self._process = subprocess.Popen(
            [*user.prefix, office_python(office), driver, office.program("soffice")],
            env={**clean_environment(), **user.settings},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def __enter__(self):
        self.open()
        return self

    def __exit__(self, *_):
        self._process.communicate(timeout=90)

    def __getattr__(self, name):
        return partial(self.call, name)

    def call(self, name, *arguments):
        arguments = [a.as_uri() if isinstance(a, Path) else a for a in arguments]
        print(json.dumps([name, *arguments]), file=self._process.stdin, flush=True)
        reply = json.loads(self._process.stdout.readline())
        assert "result" in reply, reply["failure"]
        return reply["result"]

    def value(self, address):
        return self.values(address)[0][0]

    def column(self, address):
        return [cell for (cell,) in self.values(address)]

    def result(self, formula, cell="Z1"):
        self.type(cell, formula)
        return self.value(cell)
