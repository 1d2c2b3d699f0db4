"""Ask LibreOffice's own extension manager, which also knows whether LibreOffice is running."""

import os
import re
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from typing import NamedTuple

from filelock import FileLock, Timeout

from xl_mastermind.calc.extension import FILE_NAME, IDENTIFIER
from xl_mastermind.calc.office import SECONDS_TO_WAIT, Office, profile_folder
from xl_mastermind.errors import SetupError
from xl_mastermind.system.processes import waiting_for
from xl_mastermind.system.shell import own_command

CLOSE_IT = "LibreOffice is running. Close it, quick starter included, and try again."
# unopkg hands its work to a running office. On macOS, only that may start the helper `uno`.
NEEDS_AN_OFFICE = sys.platform == "darwin"
_STALE_AFTER = 15  # seconds; unopkg holds the profile for two or three


class Listing(NamedTuple):
    present: bool
    version: str | None  # if it is also switched on
    office_runs: bool


@contextmanager
def exclusive() -> Iterator[None]:
    """One of our commands at a time, so that none takes another's Calc for the user's."""
    profile_folder().mkdir(parents=True, exist_ok=True)
    try:
        with waiting_for("another xl-mastermind command", SECONDS_TO_WAIT):
            held = FileLock(profile_folder() / ".xl-mastermind.lock").acquire(SECONDS_TO_WAIT)
    except Timeout:
        raise SetupError("Another xl-mastermind command is still running. End it first.") from None
    with held:
        _wait_for_unopkg()
        yield


def listing(office: Office) -> Listing:
    listed = office.run("unopkg", "list", "--verbose", *_scope(), IDENTIFIER)
    found = re.search(r"Version: (\S+)", listed.output)
    version = found[1] if found and "is registered: no" not in listed.output else None
    # Said, in English everywhere, when a LibreOffice answers on this profile's pipe.
    return Listing(bool(found), version, "Raising process" in listed.output)


def change(office: Office, verb: str, *arguments: str) -> None:
    with office.running() if NEEDS_AN_OFFICE else nullcontext():
        changed = office.run("unopkg", verb, *_scope(), *arguments)
    if changed.returncode == 0:
        return
    said = " ".join(changed.output.split())
    if re.search(r"loader\.Python|uno-component;type=Python", said):
        raise SetupError(
            "LibreOffice has no Python support. Install the package python3-uno "
            "(libreoffice-pyuno on Fedora and openSUSE)."
        )
    if re.search(r"vnd\.sun\.star\.expand:\S+\.oxt ", said):  # it lists a copy that is gone
        raise SetupError(
            "An earlier install was cut short, and damaged LibreOffice's list of extensions. "
            "To mend it, close LibreOffice, delete the folders extensions and uno_packages in "
            f"{profile_folder() / 'user'}, and try again. If you had added other extensions, "
            "you will have to add them again."
        )
    write_it = f" To get its file, run: {own_command('build', 'calc', FILE_NAME, '--force')}"
    raise SetupError(
        f"LibreOffice could not {verb} the extension ({said}). {verb.title()} it in LibreOffice, "
        f"under Tools > Extensions.{write_it if verb == 'add' else ''}"
    )


def for_all_users() -> bool:
    """unopkg will not touch root's own profile."""
    return sys.platform != "win32" and os.geteuid() == 0


def _scope() -> list[str]:
    return ["--shared"] if for_all_users() else []


def _wait_for_unopkg() -> None:
    """LibreOffice clears the lock that a crashed office leaves, but never one of unopkg's."""
    lock = profile_folder() / ".lock"
    give_up = time.time() + _STALE_AFTER
    with suppress(FileNotFoundError):
        while b"IPCServer=true" not in lock.read_bytes():
            if time.time() > min(give_up, lock.stat().st_mtime + _STALE_AFTER):
                lock.unlink()
            time.sleep(0.2)
