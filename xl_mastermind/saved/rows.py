"""Find what was typed on a saved sheet, also where rows or columns were added or deleted."""

from xl_mastermind.board.design import Design
from xl_mastermind.board.layout import game_layout
from xl_mastermind.board.references import Cell
from xl_mastermind.board.sheet import NAMED_CELLS
from xl_mastermind.errors import SetupError
from xl_mastermind.names import END_MARK, GAME_MARK, GUESSES_MARK
from xl_mastermind.saved.file import UNKNOWN, Grid, SavedFile, has_mark, value_at
from xl_mastermind.saved.old_formats import END_OF_FORMAT_3
from xl_mastermind.saved.state import SavedRow, code_in, is_filled

END_MARKS = (END_MARK, END_OF_FORMAT_3)


def game_titles(file: SavedFile) -> list[str]:
    return [title for title, grid in file.sheets.items() if has_mark(grid, GAME_MARK, *END_MARKS)]


def typed_at(file: SavedFile, title: str, cell: Cell) -> str | float:
    value = value_at(file.sheets[title], *cell)
    if value == UNKNOWN:
        raise SetupError(
            f"{cell.a1} on the sheet {title} of {file.path} is a time, an error, or a formula "
            "with no saved value. Type it again as text, save, close and run this command again."
        )
    return value


def saved_rows(file: SavedFile, title: str, design: Design) -> list[SavedRow]:
    """The rows of a game sheet, down to the yellow cell."""
    grid, layout = file.sheets[title], game_layout(design)
    end = next(n for n, row in enumerate(grid) if has_mark([row], *END_MARKS))
    secrets = _column(grid[end:], design.gap.join(design.symbols[-2:]), layout("secret").column)
    guesses = _column(grid[end:], GUESSES_MARK, layout("guess").column)
    was_inserted = end > design.rows + 1  # and such a row has no helper cells
    rows = [
        SavedRow(
            typed_at(file, title, Cell(number, secrets)),
            typed_at(file, title, Cell(number, guesses)),
        )
        for number in range(1, end)
        if any(grid[number - 1][NAMED_CELLS:]) or not was_inserted
    ]
    if rows and not is_filled(rows[0].secret):  # A1, which shows the first secret, was moved
        first = code_in(" ".join(design.first_secret), design)
        rows = [r._replace(secret="") if code_in(r.secret, design) == first else r for r in rows]
    used = max((number for number, row in enumerate(rows, 1) if is_filled(row.guess)), default=0)
    return [*rows, SavedRow()][: used + 1]


def cell_beside(grid: Grid, width: int) -> Cell | None:
    """The first one that is filled, between a board of this width and its hidden columns."""
    cells = (Cell(n, c) for n in range(1, len(grid) + 1) for c in range(width, NAMED_CELLS))
    return next((cell for cell in cells if is_filled(value_at(grid, *cell))), None)


def _column(rows: Grid, mark: str, usual: int) -> int:
    """The leftmost, since the player's own cells may hold the same text."""
    return min((row.index(mark) for row in rows if mark in row), default=usual)
