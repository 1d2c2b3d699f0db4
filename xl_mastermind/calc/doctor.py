"""Check each link from LibreOffice to a score in a cell."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

import xlsxwriter

from xl_mastermind.board.editions import CALC
from xl_mastermind.calc.extension import version
from xl_mastermind.calc.install import installed_version, usable_office
from xl_mastermind.checks import Finding, findings
from xl_mastermind.errors import SetupError

_REINSTALL = "Close LibreOffice and run: xl-mastermind install calc"


def diagnose() -> Iterator[Finding]:
    return findings([("LibreOffice", _office), ("extension", _extension), ("call", _call)])


def _office() -> str:
    return f"{usable_office().folder}, with Calc and Python"


def _extension() -> str:
    installed = installed_version(usable_office())
    if installed != version():
        raise SetupError(f"It is {'out of date' if installed else 'not installed'}. {_REINSTALL}")
    return f"version {installed}"


def _call() -> str:
    """Have Calc convert a workbook whose one formula has no cached value."""
    with tempfile.TemporaryDirectory() as folder:
        workbook, result = Path(folder, "doctor.xlsx"), Path(folder, "doctor.csv")
        with xlsxwriter.Workbook(workbook) as book:
            formula = CALC.call("FINDMATCHWRONGPOS", '"RGGB"', '"YRGB"')
            book.add_worksheet().write_formula("A1", formula, None, "")
        convert = ("--headless", "--convert-to", "csv", "--outdir", folder, str(workbook))
        run = usable_office().run("soffice", *convert)
        answer = result.read_text(errors="replace") if result.exists() else run.stderr
    if answer.strip() != "1":
        raise SetupError(
            f"Calc answered {answer.strip()!r} instead of 1. Close LibreOffice and try again. "
            "The extension needs its Python to be 3.9 or later."
        )
    return "Calc scored a guess in a cell"
