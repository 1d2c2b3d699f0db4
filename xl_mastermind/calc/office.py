"""Find LibreOffice on this machine, and run its programs in an environment that suits them."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlparse
from urllib.request import url2pathname

from xl_mastermind.errors import SetupError

_PATIENCE = 180  # seconds


class Office(NamedTuple):
    folder: Path  # holds soffice and unopkg

    def program(self, name: str) -> str:
        found = shutil.which(str(self.folder / name)) or shutil.which(f"{self.folder / name}.exe")
        if not found:
            raise SetupError(f"{self.folder} has no {name}. Install LibreOffice whole.")
        return found

    def has(self, module: str) -> bool:
        """Whether a part, such as calc or pyuno, is installed."""
        registries = (self.folder.parent / name / "registry" for name in ("share", "Resources"))
        return any((registry / f"{module}.xcd").exists() for registry in registries)

    def run(self, name: str, *arguments: str) -> subprocess.CompletedProcess[str]:
        console = self.folder / f"{name}.com"  # on Windows, only these print and wait
        command = [str(console) if console.exists() else self.program(name), *arguments]
        try:
            return subprocess.run(
                command,
                input="",
                capture_output=True,
                text=True,
                errors="replace",
                env=clean_environment(),
                timeout=_PATIENCE,
            )
        except subprocess.TimeoutExpired:
            raise SetupError(f"{name} did not finish. Close LibreOffice and try again.") from None


def find_office() -> Office | None:
    programs = [Path(found) for name in ("soffice", "libreoffice") if (found := shutil.which(name))]
    folders = [program.resolve().parent for program in programs] + usual_folders(sys.platform)
    return next((Office(folder) for folder in folders if any(folder.glob("unopkg*"))), None)


def usual_folders(platform: str) -> list[Path]:
    if platform == "win32":
        roots = (os.environ.get(name) for name in ("PROGRAMW6432", "PROGRAMFILES(X86)"))
        return [Path(root, "LibreOffice", "program") for root in roots if root]
    if platform == "darwin":
        bundle = "Applications/LibreOffice.app/Contents/MacOS"
        return [Path("/", bundle), Path.home() / bundle]
    return sorted(Path("/opt").glob("libreoffice*/program"), reverse=True)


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
