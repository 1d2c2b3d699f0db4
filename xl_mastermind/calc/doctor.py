"""Check each link from LibreOffice to a score in a cell."""

import re
from collections.abc import Callable, Iterator

from xl_mastermind.calc import unopkg
from xl_mastermind.calc.extension import version
from xl_mastermind.calc.install import score_in_calc
from xl_mastermind.calc.office import require_office
from xl_mastermind.errors import SetupError
from xl_mastermind.system.shell import own_command


def checks() -> Iterator[tuple[str, Callable[[], str]]]:
    yield from {"LibreOffice": _office, "extension": _extension, "call": _call}.items()


def _office() -> str:
    office = require_office()
    number = re.search(r"\d+(\.\d+){2,}", office.run("soffice", "--version").output)
    return f"{number[0] if number else 'found'} in {office.folder}"


def _extension() -> str:
    office = require_office()
    with unopkg.exclusive():
        installed = unopkg.listing(office).version
    if installed != version():
        remedy = f"Close LibreOffice and run: {own_command('install', 'calc')}"
        raise SetupError(f"It is {'out of date' if installed else 'not installed'}. {remedy}")
    return f"version {installed}"


def _call() -> str:
    office = require_office()
    with unopkg.exclusive():
        return score_in_calc(office, unopkg.listing(office).office_runs)
