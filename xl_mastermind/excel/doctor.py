"""Check each link from the add-in to a score in a cell."""

import datetime as dt
from collections.abc import Iterator
from pathlib import Path

from xl_mastermind.checks import Check, Finding, findings
from xl_mastermind.errors import SetupError
from xl_mastermind.excel import environment, server
from xl_mastermind.excel.addin import UDF_MODULE, ServerSettings, read_settings
from xl_mastermind.excel.install import addin_path, is_installed, log_path
from xl_mastermind.excel.obstacles import require_no_obstacle
from xl_mastermind.excel.trial import play_in_excel

_REINSTALL = "Run: xl-mastermind install excel"
_UNTESTED = "Not tested: loading from XLSTART and the Trust Center, which an automated Excel skips."
_BLOCKED = (
    "If Python is where it should be, this is most likely Microsoft Defender's rule against "
    "Office starting child processes."
)


def diagnose() -> Iterator[Finding]:
    yield from findings(_checks())
    log = log_path()
    if log.is_file():
        when = dt.datetime.fromtimestamp(log.stat().st_mtime)
        fault = " ".join(log.read_text(encoding="utf-16", errors="replace").split())
        if "Could not create Python process" in fault:
            fault += f" {_BLOCKED}"
        yield Finding(True, "log", f"the latest fault, at {when:%Y-%m-%d %H:%M}, was {fault}")


def _checks() -> Iterator[Check]:
    yield "machine", _machine
    yield "add-in", _addin
    settings = read_settings(addin_path().read_bytes())
    yield "interpreter", lambda: environment.require_importable(settings.interpreter, UDF_MODULE)
    yield "DLL", lambda: environment.require_dlls(settings.dll_folder)
    yield "call", lambda: _call(settings)
    yield "Excel", _excel


def _machine() -> str:
    environment.startup_folder()  # refuses any system but Windows
    return require_no_obstacle()


def _addin() -> str:
    path = addin_path()
    if not path.is_file():
        raise SetupError(f"{path} is missing. {_REINSTALL}")
    if not is_installed():
        raise SetupError(f"{path} is damaged, or from another release. {_REINSTALL}")
    return str(path)


def _call(settings: ServerSettings) -> str:
    dll = Path(settings.dll_folder, environment.dll_name(server.BITS))
    try:
        python = server.start(dll, settings.command)
        answer = python.call_udf(UDF_MODULE, "FINDMATCHWRONGPOS", ["RGGB", "YRGB"])
        server.stop(dll, settings.command)
    except SetupError as fault:
        cause = " ".join(str(fault).split())
        raise SetupError(f"{cause} Let Python through your antivirus. {_REINSTALL}") from fault
    if answer != 1:
        raise SetupError(f"The server answered {answer!r} instead of 1. {_REINSTALL}")
    return "the DLL started the COM server, which scored a guess"


def _excel() -> str:
    if not environment.excel_program():
        return "not installed, so no game was played in it"
    return f"{play_in_excel(addin_path())}. {_UNTESTED}"
