"""Install the extension, see it work, and remove it."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

import xlsxwriter

from xl_mastermind.board.book import EDITIONS
from xl_mastermind.calc import unopkg
from xl_mastermind.calc.extension import FILE_NAME, IDENTIFIER, build_extension, version
from xl_mastermind.calc.office import Office, find_office, profile_folder, require_office
from xl_mastermind.errors import SetupError
from xl_mastermind.system.files import write_file


def is_installed() -> bool:
    office = find_office()
    if not office:
        return False
    with suppress(SetupError, OSError), unopkg.exclusive():
        return unopkg.listing(office).version == version()
    return False


def install() -> str | None:
    """Say what was done, or None if the extension was up to date."""
    office = require_office()
    with unopkg.exclusive(), tempfile.TemporaryDirectory() as folder:
        before = unopkg.listing(office)
        if before.version == version():
            return None
        if before.office_runs:  # Calc learns of functions only when it starts
            raise SetupError(unopkg.CLOSE_IT)
        extension = Path(folder, FILE_NAME)
        extension.write_bytes(build_extension())
        unopkg.change(office, "add", "--force", extension.as_uri())
        try:
            score_in_calc(office, before.office_runs)
        except SetupError:
            unopkg.change(office, "remove", IDENTIFIER)  # or the next run would think it works
            raise
    whom = " for all users, since you are root" if unopkg.for_all_users() else ""
    return f"{'Refreshed' if before.present else 'Installed'} the Calc extension{whom}."


def uninstall() -> str | None:
    """Say what was done, or None if there was no extension."""
    office = find_office()
    if not office:
        return None
    with unopkg.exclusive():
        before = unopkg.listing(office)
        if not before.present:
            return None
        if before.office_runs:
            raise SetupError(unopkg.CLOSE_IT)
        unopkg.change(office, "remove", IDENTIFIER)
    for left in list(profile_folder().glob(f"user/**/*.tmp_/{FILE_NAME}")):
        shutil.rmtree(left.parent, ignore_errors=True)  # unopkg leaves its unpacked copies
    return "Removed the Calc extension."


def score_in_calc(office: Office, office_runs: bool) -> str:
    """Have Calc convert a workbook whose one formula adds up a column, and has no cached value."""
    # For root, unopkg works in a profile of its own, and so does not see a running office.
    office_runs |= unopkg.for_all_users() and (profile_folder() / ".lock").exists()
    with tempfile.TemporaryDirectory() as folder:
        workbook, result = Path(folder, "trial.xlsx"), Path(folder, "trial.csv")
        with xlsxwriter.Workbook(workbook) as book:
            formula = f'SUM({EDITIONS["calc"]}FINDMATCHWRONGPOS("RGGB",{{"YRGB";"RGGB"}}))'
            book.add_worksheet().write_formula("A1", formula, None, "")
        with nullcontext() if office_runs else _settings_kept():
            options = ("--headless", "--convert-to", "csv", "--outdir", folder)
            office.run("soffice", *options, str(workbook))
        if not result.exists():
            raise SetupError(
                "LibreOffice could not open a spreadsheet. If it has no Calc, install the package "
                "libreoffice-calc. If it is running, close it."
            )
        answer = result.read_text(errors="replace").strip()
    if answer != "1":
        raise SetupError(
            f"Calc answered {answer!r} instead of 1. If LibreOffice is running, close it and try "
            "again. The extension needs LibreOffice's own Python to be 3.9 or later."
        )
    return "Calc scored a guess in a cell"


@contextmanager
def _settings_kept() -> Iterator[None]:
    """Put the user's settings back afterwards.

    A headless Calc saves its own window size and place, which can put a game off the screen.
    If the user's own Calc runs, it does the work instead, and any change is the user's.
    """
    file = profile_folder() / "user" / "registrymodifications.xcu"
    before = file.read_bytes() if file.exists() else None
    try:
        yield
    finally:
        if before is None:
            file.unlink(missing_ok=True)
        else:
            write_file(file, before, replace=True, mode=0o600)
