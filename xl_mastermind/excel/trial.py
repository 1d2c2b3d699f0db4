"""Play a scratch game in an Excel of our own, and end that one alone. Windows.

This goes through pywin32, because xlwings waits for a busy Excel for ever, and on quitting
ends every Excel that has no workbook window.
"""

import datetime as dt
import tempfile
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from xl_mastermind.board import scorer
from xl_mastermind.board.book import build_workbook
from xl_mastermind.board.design import make_design
from xl_mastermind.errors import SetupError
from xl_mastermind.worksheet.cells.values import error_in

# For the Scorer sheet, whose secret is RGGB. A game sheet would hide a failure by falling back.
_GAME = {"GRBG": (0, 4), "RG": ("#VALUE!", "#VALUE!"), "RGGB": (4, 0)}
_SECONDS_TO_QUIT = 5


def play_in_excel(addin: Path, seconds: float = 90) -> str:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        game = Path(folder, "doctor.xlsx")
        game.write_bytes(build_workbook([make_design()], "excel"))
        trial = _Trial(addin, game)
        trial.start()
        try:
            trial.join(seconds)
            fault = f"Excel did not answer in {seconds} s." if trial.is_alive() else trial.fault
        finally:
            trial.end_excel()
    if fault:
        raise SetupError(f"{fault} Start it by hand, answer what it asks, and try again.")
    if trial.scores != _GAME:
        raise SetupError(
            f"The cells hold {trial.scores} instead of {_GAME}. See docs/troubleshooting.md."
        )
    return "a scratch game was scored in a hidden Excel"


class _Trial(threading.Thread):
    """A thread, since a COM call cannot be given a time limit."""

    def __init__(self, addin: Path, game: Path) -> None:
        super().__init__(daemon=True)
        self._addin, self._game = addin, game
        self._process: Any = None
        self.scores: dict[str, object] = {}
        self.fault = ""

    def run(self) -> None:
        import pythoncom
        from win32com.client import DispatchEx

        pythoncom.CoInitialize()
        try:
            asked_at = dt.datetime.now(dt.UTC)
            excel = DispatchEx("Excel.Application")
            self._process = _process_of(excel.Hwnd, asked_at)
            excel.DisplayAlerts = False
            try:
                self._play(excel)
            finally:
                excel.Quit()
        except Exception as fault:  # pywin32 raises several kinds, and none may be lost
            self.fault = f"Excel refused: {fault}."

    def _play(self, excel: Any) -> None:
        excel.Workbooks.Open(str(self._addin))  # automation skips XLSTART
        sheet = excel.Workbooks.Open(str(self._game), 0).Worksheets(scorer.TITLE)
        for guess in _GAME:
            sheet.Range("C1").Value = guess
            excel.Calculate()
            cells = [sheet.Range(address).Value for address in ("D1", "E1")]
            self.scores[guess] = tuple(error_in([cell]) or cell for cell in cells)

    def end_excel(self) -> None:
        import win32api
        import win32event

        if self._process and win32event.WaitForSingleObject(self._process, _SECONDS_TO_QUIT * 1000):
            with suppress(win32api.error):  # it has just ended by itself
                win32api.TerminateProcess(self._process, 1)


def _process_of(window: int, asked_at: dt.datetime) -> object:
    """A handle, which unlike an id can never come to mean another process."""
    import win32api
    import win32con
    import win32process

    rights = win32con.PROCESS_TERMINATE | win32con.PROCESS_QUERY_INFORMATION | win32con.SYNCHRONIZE
    process = win32api.OpenProcess(rights, False, win32process.GetWindowThreadProcessId(window)[1])
    if win32process.GetProcessTimes(process)["CreationTime"] < asked_at - dt.timedelta(seconds=1):
        raise SetupError("Windows handed over an Excel that was already running")
    return process
