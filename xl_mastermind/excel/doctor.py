"""Check each link from the add-in to a score in a cell."""

import datetime as dt
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from xl_mastermind.errors import SetupError
from xl_mastermind.excel import environment, server
from xl_mastermind.excel.addin import UDF_MODULE, ServerSettings, read_settings
from xl_mastermind.excel.install import addin_path, is_installed, log_path
from xl_mastermind.excel.obstacles import check_machine
from xl_mastermind.excel.trial import play_in_excel
from xl_mastermind.system.processes import run
from xl_mastermind.system.shell import own_command

_SECONDS_TO_CALL = 90
_UNTESTED = "Not tested: loading from XLSTART and the Trust Center, which an automated Excel skips."
_BLOCKED = (
    "If Python is where it should be, this is most likely Microsoft Defender's rule against "
    "Office starting child processes."
)


def latest_error() -> str | None:
    log = log_path()
    if not log.is_file():
        return None
    when = dt.datetime.fromtimestamp(log.stat().st_mtime)
    fault = " ".join(log.read_text(encoding="utf-16", errors="replace").split())
    advice = f" {_BLOCKED}" if "Could not create Python process" in fault else ""
    return f"the latest error, at {when:%Y-%m-%d %H:%M}, was {fault}{advice}"


def checks() -> Iterator[tuple[str, Callable[[], str]]]:
    yield "machine", _machine
    yield "add-in", _addin
    settings = read_settings(addin_path().read_bytes())
    yield "interpreter", lambda: environment.require_importable(settings.interpreter, UDF_MODULE)
    yield "DLL", lambda: environment.require_dlls(settings.dll_folder)
    yield "call", lambda: _call(settings)
    yield "Excel", _excel


def _how_to_reinstall() -> str:
    return f"Run: {own_command('install', 'excel')}"


def _machine() -> str:
    environment.startup_folder()  # refuses any system but Windows
    return " ".join(check_machine()) or "a 64-bit Python, and no policy or Defender rule against it"


def _addin() -> str:
    path = addin_path()
    if not path.is_file():
        raise SetupError(f"{path} is missing. {_how_to_reinstall()}")
    if not is_installed():
        raise SetupError(f"{path} is damaged, or from another release. {_how_to_reinstall()}")
    return str(path)


def _call(settings: ServerSettings) -> str:
    """In a process of its own, since a call into the DLL cannot be given a time limit."""
    dll = str(Path(settings.dll_folder, environment.dll_name(server.BITS)))
    script = [sys.executable, "-X", "utf8", "-m", server.__name__]
    remedy = f"Let Python through your antivirus. {_how_to_reinstall()}"
    finished = run([*script, dll, settings.command, UDF_MODULE], _SECONDS_TO_CALL, remedy)
    if finished.returncode:
        raise SetupError(f"{finished.last_line} {remedy}")
    return "the DLL started the COM server, which scored a guess"


def _excel() -> str:
    if not environment.excel_program():
        return "not installed, so no game was played in it"
    return f"{play_in_excel(addin_path())}. {_UNTESTED}"
