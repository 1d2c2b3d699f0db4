"""Open a saved workbook, whether it is an .xlsx or an .ods."""

import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from python_calamine import CalamineError, CalamineWorkbook

from xl_mastermind.board.book import EDITIONS
from xl_mastermind.errors import SetupError
from xl_mastermind.files import require_whole, unzipped
from xl_mastermind.names import CARRIED_PROPERTY, EDITION_PROPERTY, FORMAT_PROPERTY

Grid = list[list[str | float]]

_MOST_BYTES = 200_000_000  # unpacked; a game sheet has under 4 million
_MOST_ROWS = 2000
_DAMAGE = (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)


class SavedFile:
    """Any other kind of file has the format 0, and no edition."""

    def __init__(self, path: Path) -> None:
        self.path, self.parts, properties = path, {}, {}
        require_whole(path)
        if zipfile.is_zipfile(path):
            with self._reading():
                with zipfile.ZipFile(path) as archive:
                    if sum(part.file_size for part in archive.infolist()) > _MOST_BYTES:
                        raise SetupError(f"{path} unpacks to over {_MOST_BYTES // 10**6} MB.")
                self.parts = unzipped(path.read_bytes())
            with suppress(CalamineError), CalamineWorkbook.from_path(path) as workbook:
                properties = workbook.workbook_properties.custom_properties
        version = properties.get(FORMAT_PROPERTY, "")
        self.format = int(version) if version.isdecimal() else 0
        edition = properties.get(EDITION_PROPERTY)
        self.edition = edition if edition in EDITIONS else None
        self.was_carried_over = properties.get(CARRIED_PROPERTY) == "yes"

    def sheets(self) -> dict[str, Grid]:
        """The values of each, by its title. A date is text."""
        with self._reading(), CalamineWorkbook.from_path(self.path) as workbook:
            return {
                title: [
                    [cell if isinstance(cell, (str, float, int)) else str(cell) for cell in row]
                    for row in workbook.get_sheet_by_name(title).to_python(False, _MOST_ROWS)
                ]
                for title in workbook.sheet_names
            }

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except _DAMAGE as fault:
            raise SetupError(f"{self.path} cannot be read ({fault}). Restore it.") from None


def value_at(grid: Grid, row: int, column: int) -> str | float:
    """Rows count from 1, and columns from 0."""
    return grid[row - 1][column] if row <= len(grid) and column < len(grid[row - 1]) else ""
