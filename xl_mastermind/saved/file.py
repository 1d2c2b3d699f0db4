"""Read the values of a saved workbook, whether it is an .xlsx or an .ods."""

import datetime as dt
import io
import re
import zipfile
import zlib
from pathlib import Path

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum

from xl_mastermind.board.book import EDITIONS
from xl_mastermind.errors import SetupError
from xl_mastermind.names import CALC_SERVICE, EDITION_PROPERTY, FORMAT_PROPERTY, GAME_MARK
from xl_mastermind.system.files import unzipped, zipped

Grid = list[list[str | float]]

UNKNOWN = "\ue000"  # stands for a value that the file does not give us
_MOST_BYTES = 200_000_000  # unpacked; a game sheet has under 4 million
_MOST_ROWS = 2000
_FIRST_HIDDEN = 26  # hidden columns are right of Z, even if the whole board was deleted
_DAY_0 = dt.date(1899, 12, 30)
_DAMAGE = (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)

# The library has no options for these, so it is given a copy with these replacements.
_XLSX_CHANGES = {
    # It would take memory for each empty cell on the way to row 10000, or to column AAA.
    r'(?s)<row r="\d{5}.*(?=</sheetData>)': "",
    r'(?s)<c r="[A-Z]{3}.*?(?=</row>)': "",
    # It would take a formula with no saved value for an empty cell. We do not need A1's.
    rf'(<c r="\w+")(?![^>]*"str")[^>]*><f(?![^>]*>{GAME_MARK}<)[^>]*(/>|>[^<]*</f>)'
    r"(<v ?/>|<v></v>)?</c>": rf'\1 t="str"><v>{UNKNOWN}</v></c>',
    # It would take an error for an empty cell too.
    rf't="e"(?![^>]*><f[^>]*>{GAME_MARK}<)([^>]*>(<f[^>]*/>|<f[^>]*>[^<]*</f>)?)<v>[^<]*': (
        rf't="str"\1<v>{UNKNOWN}'
    ),
}
_ODS_CHANGES = {
    # It would add the text of a shape, such as a floating heading, to the cell under it.
    r"(?s)<draw:(?![ag]\b)([\w-]+)[^>]*(?<!/)>.*?</draw:\1>": "",
    r'rows-repeated="(\d\d+|[2-9])\d\d"': 'rows-repeated="200"',  # empty cells again, past a board
    r'columns-repeated="\d{4,}"': 'columns-repeated="999"',
    r'"time" office:time-value="[^"]*"': f'"string" office:string-value="{UNKNOWN}"',
    rf'(?<!{GAME_MARK}") office:value-type="string"[^>]*calcext:value-type="error"': (
        f' office:value-type="string" office:string-value="{UNKNOWN}"'
    ),
}


class SavedFile:
    """Its `sheets` by their titles. Without its properties, it has no edition and the format 0."""

    def __init__(self, path: Path) -> None:
        self.path, self.content = path, path.read_bytes()
        try:
            self.parts = self._unzipped()
            with CalamineWorkbook.from_filelike(_for_the_library(self.parts)) as workbook:
                properties = workbook.workbook_properties.custom_properties
                self.titles = workbook.sheet_names
                self.sheets = {
                    sheet.name: _grid(workbook, sheet.name)
                    for sheet in workbook.sheets_metadata
                    if sheet.typ == SheetTypeEnum.WorkSheet
                }
        except _DAMAGE as fault:
            raise SetupError(
                f"{path} cannot be read ({fault}). If it has a password or is an .xls, save it as "
                "a plain .xlsx. If it is damaged, restore it."
            ) from None
        version, edition = properties.get(FORMAT_PROPERTY, ""), properties.get(EDITION_PROPERTY)
        self.format = int(version) if version.isdecimal() else 0
        self.edition = edition if edition in EDITIONS else None

    @property
    def is_from_calc(self) -> bool:
        """Whether Calc saved it last."""
        saver = self.parts.get("docProps/app.xml", b"")
        return b"LibreOffice" in saver or "content.xml" in self.parts

    @property
    def has_lost_its_service(self) -> bool:
        """If Calc lacks the extension, it may drop the service's name when it saves an .ods."""
        service, formulas = CALC_SERVICE.lower().encode(), self.parts.get("content.xml")
        return formulas is not None and service not in formulas.lower()

    def _unzipped(self) -> dict[str, bytes]:
        with zipfile.ZipFile(io.BytesIO(self.content)) as archive:
            if sum(part.file_size for part in archive.infolist()) > _MOST_BYTES:
                raise SetupError(f"{self.path} unpacks to over {_MOST_BYTES // 10**6} MB.")
        return unzipped(self.content)


def _for_the_library(parts: dict[str, bytes]) -> io.BytesIO:
    """With no styles, a number stays a number whatever its format."""
    copy = {name: part for name, part in parts.items() if name != "xl/styles.xml"}
    for start, changes in (("xl/worksheets/", _XLSX_CHANGES), ("content.xml", _ODS_CHANGES)):
        for name in [name for name in copy if name.startswith(start)]:
            for old, new in changes.items():
                copy[name] = re.sub(old.encode(), new.encode(), copy[name])
    return io.BytesIO(zipped(copy, zipfile.ZIP_STORED))


def _grid(workbook: CalamineWorkbook, title: str) -> Grid:
    rows = workbook.get_sheet_by_name(title, load_merged_cells=False).to_python(False, _MOST_ROWS)
    return [[c if isinstance(c, (str, float, int)) else _days(c) for c in row] for row in rows]


def _days(date: object) -> str | float:
    """An .ods holds the number 441 as 1901-03-16 if the cell has a date format."""
    return float((date - _DAY_0).days) if type(date) is dt.date else UNKNOWN


def value_at(grid: Grid, row: int, column: int) -> str | float:
    """Rows count from 1, and columns from 0."""
    return grid[row - 1][column] if row <= len(grid) and column < len(grid[row - 1]) else ""


def has_mark(grid: Grid, *marks: str) -> bool:
    """Among the hidden columns, so that nothing that a player types is taken for one."""
    return any(mark in row[_FIRST_HIDDEN:] for row in grid for mark in marks)
