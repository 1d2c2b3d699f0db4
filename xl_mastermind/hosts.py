"""The spreadsheet programs that can run our Python, and which of them suits this machine."""

import os
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from xl_mastermind.calc import doctor as calc_doctor
from xl_mastermind.calc import install as calc
from xl_mastermind.calc.office import find_office, open_in_calc
from xl_mastermind.excel import doctor as excel_doctor
from xl_mastermind.excel import install as excel
from xl_mastermind.excel.environment import excel_program, open_in_excel
from xl_mastermind.system.processes import run


class Host(NamedTuple):
    title: str
    is_installed: Callable[[], bool]
    install: Callable[[], str | None]  # each says what it did, or None if nothing was needed
    uninstall: Callable[[], str | None]
    # Each link from a cell to the scorer, with a check that describes it or raises SetupError.
    checks: Callable[[], Iterator[tuple[str, Callable[[], str]]]]


HOSTS = {
    "excel": Host(
        "Excel add-in", excel.is_installed, excel.install, excel.uninstall, excel_doctor.checks
    ),
    "calc": Host(
        "Calc extension", calc.is_installed, calc.install, calc.uninstall, calc_doctor.checks
    ),
}


def best_edition() -> str:
    return "excel" if excel_program() else "calc" if find_office() else "portable"


def edition_here(edition: str) -> str:
    """The same edition, unless this machine lacks its program and has the other one."""
    is_present = {"excel": excel_program, "calc": find_office}
    lacks_it = edition in is_present and not is_present[edition]()
    return best_edition() if lacks_it and best_edition() != "portable" else edition


def possible_hosts() -> list[str]:
    """The hosts that this system can have, the likeliest first."""
    if sys.platform != "win32":
        return ["calc"]
    return ["calc", "excel"] if best_edition() == "calc" else ["excel", "calc"]


def open_workbook(path: Path, edition: str, just_installed: bool) -> bool:
    """Whether there was a display, and a program to open the workbook with."""
    has_display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if sys.platform not in ("win32", "darwin") and not has_display:
        return False
    if edition != "calc" and open_in_excel(path, new_process=just_installed):
        return True
    if edition == "portable" and _open_on_mac(path):
        return True
    return edition != "excel" and open_in_calc(path)


def _open_on_mac(path: Path) -> bool:
    command = ["/usr/bin/open", str(path.resolve())]
    return sys.platform == "darwin" and run(command, 60, "Open the file yourself.").returncode == 0
