"""Find LibreOffice on this machine, and run its programs in an environment that suits them."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlparse
from urllib.request import url2pathname

from xl_mastermind.errors import SetupError
from xl_mastermind.system import processes
from xl_mastermind.system.registry import registry_values

SECONDS_TO_WAIT = 180


class Office(NamedTuple):
    folder: Path  # holds soffice and unopkg

    def program(self, name: str) -> str:
        """On Windows the .exe, since an office that the .com starts ends with the console."""
        program = self.folder / (f"{name}.exe" if sys.platform == "win32" else name)
        if not program.is_file():
            raise SetupError(f"{self.folder} has no {name}. Install LibreOffice again.")
        return str(program)

    def run(self, name: str, *arguments: str) -> processes.Finished:
        console = self.folder / f"{name}.com"  # on Windows, only these print and wait
        command = [str(console) if console.exists() else self.program(name), *arguments]
        remedy = "Close LibreOffice and try again."
        return processes.run(command, SECONDS_TO_WAIT, remedy, clean_environment())

    @contextmanager
    def running(self) -> Iterator[None]:
        """Run it meanwhile with no window. It must not be running already."""
        with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor() as background:
            started = Path(folder, "pid")
            # An office ends after any request that leaves no window open, even one that fails.
            request = ("soffice", "--headless", "--convert-to", "csv", f"{started}.missing")
            self.run(*request)  # a new or upgraded one restarts once, which would cut unopkg off
            options = ("--headless", "--norestore", f"--pidfile={started}")
            office = background.submit(self.run, "soffice", *options)
            try:
                while not started.exists() and not office.done():
                    time.sleep(0.05)
                yield
            finally:
                while not office.done():
                    self.run(*request)
                    wait([office], timeout=5)


def find_office() -> Office | None:
    programs = [Path(found) for name in ("soffice", "libreoffice") if (found := shutil.which(name))]
    folders = [program.resolve().parent for program in programs] + usual_folders(sys.platform)
    return next((Office(folder) for folder in folders if any(folder.glob("unopkg*"))), None)


def require_office() -> Office:
    office = find_office()
    if not office:
        raise SetupError(
            "LibreOffice was not found. Install it from libreoffice.org or your system's "
            "packages (not as a Snap or Flatpak), or use --edition portable."
        )
    return office


def open_in_calc(path: Path) -> bool:
    """Whether LibreOffice was there to open it."""
    office = find_office()
    if not office:
        return False
    subprocess.Popen(
        [office.program("soffice"), "--calc", path.resolve().as_uri()],
        env=clean_environment(),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    return True


def usual_folders(platform: str) -> list[Path]:
    if platform == "win32":
        roots = (os.environ.get(name) for name in ("PROGRAMW6432", "PROGRAMFILES(X86)"))
        registered = registry_values(r"SOFTWARE\LibreOffice\UNO\InstallPath").values()
        usual = [Path(root, "LibreOffice", "program") for root in roots if root]
        return [*map(Path, registered), *usual]
    if platform == "darwin":
        bundle = "Applications/LibreOffice.app/Contents/MacOS"
        return [Path("/", bundle), Path.home() / bundle]
    return sorted(Path("/opt").glob("libreoffice*/program"), key=_version_in, reverse=True)


def _version_in(folder: Path) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", folder.parent.name)]


def profile_folder() -> Path:
    if url := os.environ.get("UserInstallation"):  # noqa: SIM112 - LibreOffice's spelling
        return Path(url2pathname(urlparse(url).path))
    if sys.platform == "win32":
        return Path(os.environ["APPDATA"], "LibreOffice", "4")
    if sys.platform == "darwin":
        return Path.home() / "Library/Application Support/LibreOffice/4"
    return Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config", "libreoffice", "4")


def clean_environment() -> dict[str, str]:
    """Calc's Python takes its library from the first python3 on PATH, and a venv's breaks it."""
    ours = ("PYTHONHOME", "PYTHONPATH", "VIRTUAL_ENV", "__PYVENV_LAUNCHER__")
    environment = {name: value for name, value in os.environ.items() if name not in ours}
    system = [] if sys.platform == "win32" else ["/usr/bin", "/bin"]
    others = [entry for entry in os.get_exec_path() if not _is_in_venv(Path(entry))]
    return {**environment, "PATH": os.pathsep.join(system + others)}


def _is_in_venv(folder: Path) -> bool:
    return os.access(folder.parent / "pyvenv.cfg", os.F_OK)
