"""Install the extension, remove it, and open a workbook with it."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from xl_mastermind.calc.extension import IDENTIFIER, build_extension, version
from xl_mastermind.calc.office import Office, clean_environment, find_office, profile_folder
from xl_mastermind.errors import SetupError

_FILE_NAME = "xl_mastermind.oxt"


def usable_office() -> Office:
    office = find_office()
    if not office:
        raise SetupError(
            "LibreOffice was not found. Install it from libreoffice.org or your system's "
            "packages (not as a Snap or Flatpak), or use --edition portable."
        )
    if not office.has("calc"):
        raise SetupError("LibreOffice has no Calc. Install the package libreoffice-calc.")
    if not office.has("pyuno"):
        raise SetupError(
            "LibreOffice has no Python support. Install the package python3-uno "
            "(libreoffice-pyuno on Fedora and openSUSE)."
        )
    return office


def installed_version(office: Office) -> str | None:
    """The version that is installed and switched on."""
    listing = _listing(office)
    found = re.search(r"Version: (\S+)", listing)
    return found[1] if found and "is registered: no" not in listing else None


def install() -> str | None:
    """Say what was done, or None if the extension was up to date."""
    office = usable_office()
    before = installed_version(office)
    if before == version():
        return None
    with tempfile.TemporaryDirectory() as folder:
        extension = Path(folder, _FILE_NAME)
        extension.write_bytes(build_extension())
        _change(office, "add", "--force", extension.as_uri())
    whom = " for all users, since you are root" if _scope() else ""
    return f"{'Refreshed' if before else 'Installed'} the Calc extension{whom}."


def uninstall() -> str | None:
    """Say what was done, or None if there was no extension."""
    office = find_office()
    if not office or not _listing(office):
        return None
    _change(office, "remove", IDENTIFIER)
    for left in list(profile_folder().glob(f"user/**/*.tmp_/{_FILE_NAME}")):
        shutil.rmtree(left.parent, ignore_errors=True)  # unopkg leaves its unpacked copies
    return "Removed the Calc extension."


def open_workbook(path: Path) -> bool:
    """Whether Calc was there to open it."""
    office = find_office()
    if not office or not office.has("calc"):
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


def _scope() -> list[str]:
    """unopkg will not touch root's own profile."""
    return ["--shared"] if sys.platform != "win32" and os.geteuid() == 0 else []


def _listing(office: Office) -> str:
    listed = office.run("unopkg", "list", *_scope(), IDENTIFIER)
    if listed.returncode == 0:
        return listed.stdout
    _require_closed()  # a lock that was left behind also makes the listing fail
    return ""


def _change(office: Office, verb: str, *arguments: str) -> None:
    _require_closed()
    changed = office.run("unopkg", verb, *_scope(), *arguments)
    if changed.returncode:
        said = " ".join((changed.stdout + changed.stderr).split())
        raise SetupError(f"LibreOffice could not {verb} the extension: {said}")


def _require_closed() -> None:
    """Calc learns of functions only when it starts."""
    lock = profile_folder() / ".lock"
    if lock.exists():
        raise SetupError(
            f"LibreOffice is running. Close it and try again. If it is not, delete {lock}."
        )
