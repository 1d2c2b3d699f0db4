"""Check each link from the add-in to a score in a cell."""

import datetime as dt
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from xl_mastermind.board.book import build_workbook
from xl_mastermind.board.design import make_design
from xl_mastermind.checks import Check, Finding, findings
from xl_mastermind.errors import SetupError
from xl_mastermind.excel import environment, server
from xl_mastermind.excel.addin import UDF_MODULE, Settings, build_addin, read_settings
from xl_mastermind.excel.install import addin_path, log_path

_REINSTALL = "Run: xl-mastermind install excel"
_SECRET = "0123"
_GAME = {"0312": [1, 3], "12": [None, None], "0123": [4, 0]}  # xlwings reads an error as None


def diagnose() -> Iterator[Finding]:
    yield from findings(_checks())
    log = log_path()
    if log.is_file():
        when = dt.datetime.fromtimestamp(log.stat().st_mtime)
        fault = " ".join(log.read_text(encoding="utf-16", errors="replace").split())
        yield Finding(True, "log", f"the latest fault, at {when:%Y-%m-%d %H:%M}, was {fault}")


def _checks() -> Iterator[Check]:
    yield "add-in", _addin
    settings = read_settings(addin_path().read_bytes())
    yield "interpreter", lambda: environment.require_importable(settings.interpreter, UDF_MODULE)
    yield "DLL", lambda: environment.require_dlls(settings.dll_folder)
    yield "call", lambda: _call(settings)
    yield "Excel", play_in_excel


def _addin() -> str:
    path = addin_path()
    if not path.is_file():
        raise SetupError(f"{path} is missing. {_REINSTALL}")
    addin = path.read_bytes()
    try:
        current = addin == build_addin(read_settings(addin))
    except (zipfile.BadZipFile, KeyError, ValueError, SyntaxError):
        current = False
    if not current:
        raise SetupError(f"{path} is damaged, or from another release. {_REINSTALL}")
    return str(path)


def _call(settings: Settings) -> str:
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


def play_in_excel() -> str:
    """Type into a scratch game in an Excel of our own, and read the scores."""
    if not environment.excel_program():
        return "not installed, so no game was played in it"
    import pythoncom
    import xlwings as xw

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        game = Path(folder, "doctor.xlsx")
        game.write_bytes(build_workbook(make_design(secret=_SECRET), "excel"))
        try:
            with xw.App(visible=False) as excel:
                excel.api.Workbooks.Open(str(addin_path()))  # automation skips XLSTART
                scores = _typed_into(excel.books.open(game, update_links=False).sheets[0])
        except (pythoncom.com_error, xw.XlwingsError) as fault:
            raise SetupError(f"Excel refused: {fault}. Close it, and try again.") from fault
    if scores != _GAME:
        raise SetupError(
            f"The cells show {scores} instead of {_GAME}. Allow macros and add-ins in Excel's "
            "Trust Center, and see docs/troubleshooting.md."
        )
    return "a scratch game was scored in its cells"


def _typed_into(sheet: Any) -> dict[str, object]:
    for row, guess in enumerate(_GAME, 1):
        sheet[f"C{row}"].value = guess
    sheet.book.app.calculate()
    return {guess: sheet[f"D{row}:E{row}"].value for row, guess in enumerate(_GAME, 1)}
