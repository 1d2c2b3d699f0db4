"""Read the games of a saved workbook, as the designs and the typed cells of a new one."""

import json
from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from xl_mastermind.board import breaker, record, scorer
from xl_mastermind.board.book import FORMAT_VERSION
from xl_mastermind.board.design import Design, Earlier, checked, with_usual_games
from xl_mastermind.board.layout import BREAKER, game_layout
from xl_mastermind.board.references import Cell, Column
from xl_mastermind.board.sheet import NAMED_CELLS
from xl_mastermind.errors import InputError, SetupError
from xl_mastermind.names import RULES_LABEL
from xl_mastermind.saved import old_formats
from xl_mastermind.saved.file import Grid, SavedFile, value_at
from xl_mastermind.saved.state import SavedRow, SheetState, code_in, is_filled

READABLE = range(3, FORMAT_VERSION + 1)
_LONGEST_TITLE, _ROOM_FOR_NUMBER = 31, 4  # characters; the first is Excel's limit
_BREAKER_COLUMNS = [*map(BREAKER, ("guess", "hits", "pseudo_hits"))]


class Games:
    """What a new workbook needs to go on from a saved one: its `designs` and its `typed` cells."""

    def __init__(self, file: SavedFile) -> None:
        if file.format in (1, 2):
            raise SetupError(f"{file.path} holds one game and still works as it is, so open it.")
        if file.format not in READABLE:
            raise SetupError(f"{file.path} is not a game of this release or an earlier one.")
        self.source, sheets = file.path, file.sheets()
        self.designs: list[Design] = []
        self.full: list[str] = []  # the titles of the sheets that start empty
        settings = [] if file.format == 3 else breaker.SETTINGS  # format 3 has them elsewhere
        self.typed = {
            breaker.TITLE: _typed(sheets, breaker.TITLE, _BREAKER_COLUMNS, settings),
            scorer.TITLE: _typed(sheets, scorer.TITLE, [scorer.GUESSES], [scorer.SECRET]),
        }
        try:
            designs = {t: checked(d) for t, d in _designs(file, sheets).items()}
            if file.format == 3:
                self.typed[breaker.TITLE] |= old_formats.breaker_settings_of_format_3(sheets)
        except InputError as fault:
            raise SetupError(
                f"{file.path} has a game that no new sheet can play. {fault}"
            ) from None
        except (ValueError, LookupError, TypeError):
            designs = {}
        if not designs:
            raise SetupError(f"The rules of a game in {file.path} were deleted or damaged.")
        for title, design in designs.items():
            is_the_one_game = (file.format, title) == (3, "Game")
            self._add(design.kind if is_the_one_game else title, design, sheets[title], file.format)
        if file.format == 3:  # which had one sheet for all games
            for design in with_usual_games(self.designs[0])[1:]:
                self.designs.append(replace(design, name=self._free_title(design.kind)))

    def _add(self, title: str, design: Design, grid: Grid, format: int) -> None:
        old = {3: old_formats.state_of_format_3, 4: old_formats.state_of_format_4}
        state = old.get(format, SheetState)(design, _rows(grid, design))
        title, rows = self._free_title(title), state.rows
        rows[0] = rows[0]._replace(secret=state.games[1].friends_secret)  # not the dealt one
        next_row = max((n for n, row in enumerate(rows, 2) if is_filled(row.guess)), default=1)
        if next_row > design.rows or state.game.first_row > design.last_start:
            fresh, rows = state.afresh()
            design = replace(fresh, rows=design.rows)
            self.full.append(title)
        self.designs.append(replace(design, name=title))
        layout = game_layout(design)
        self.typed[title] = {
            layout(name).at(number): value
            for number, row in enumerate(rows, 1)
            for name, value in (("secret", row.secret), ("guess", row.guess))
            if is_filled(value)
        }

    def _free_title(self, title: str) -> str:
        taken = {t.lower() for t in (record.TITLE, *self.typed, *(d.title for d in self.designs))}
        numbered = (f"{title[: _LONGEST_TITLE - _ROOM_FOR_NUMBER]} {n}" for n in count(2))
        is_free = len(title) <= _LONGEST_TITLE and title.lower() not in taken
        return title if is_free else next(t for t in numbered if t.lower() not in taken)


def _typed(
    sheets: dict[str, Grid], title: str, columns: Iterable[Column], cells: list[Cell]
) -> dict[Cell, str | float]:
    cells = [*cells, *(column.at(row) for column in columns for row in column.rows)]
    return {cell: value_at(sheets[title], *cell) for cell in cells if title in sheets}


def _designs(file: SavedFile, sheets: dict[str, Grid]) -> dict[str, Design]:
    """By the titles of the game sheets."""
    if file.format == 3:
        return old_formats.designs_of_format_3(sheets)
    if file.format == 4:
        return old_formats.designs_of_format_4(file, [*sheets])
    designs = {}
    for title, grid in sheets.items():
        for row in filter(lambda row: "guess_fault" in row, grid):
            (text,) = (str(cell) for cell in row if str(cell).startswith(RULES_LABEL))
            rules = json.loads(text.removeprefix(RULES_LABEL))
            is_a_copy = rules["name"] != title and rules["name"] in sheets
            results, *figures = Earlier() if is_a_copy else rules["earlier"]
            earlier = Earlier(tuple(map(int, results)), *map(int, figures))
            designs[title] = Design(**rules | {"symbols": (*rules["symbols"],), "earlier": earlier})
    return designs


def _rows(grid: Grid, design: Design) -> list[SavedRow]:
    """The rows down to the yellow cell, also where rows or columns were added or deleted.

    Our own hidden texts under the board show where it ends. One also stands under each column that
    we read: a decoy under the secrets and under the guesses, and a label under the skills.
    """
    ends = (n for n, row in enumerate(grid) if "guess_fault" in row or "sets the secret" in row)
    end = next(ends, design.rows + 1)
    hidden = {cell: column for row in grid[end:] for column, cell in enumerate(row)}
    marks = {design.gap.join(design.symbols[-2:]): 0, "give up~": 2, "rating": len(grid[0])}
    columns = [hidden.get(mark, usual) for mark, usual in marks.items()]
    was_inserted = end > design.rows + 1  # and such a row has no helper cells
    numbers = [n for n in range(1, end) if any(grid[n - 1][NAMED_CELLS:]) or not was_inserted]
    rows = [SavedRow(*(value_at(grid, number, column) for column in columns)) for number in numbers]
    if not is_filled(rows[0].secret):  # A1, which shows the first secret, was moved
        first = code_in(" ".join(design.first_secret), design)
        rows = [r._replace(secret="") if code_in(r.secret, design) == first else r for r in rows]
    used = max((number for number, row in enumerate(rows, 1) if is_filled(row.guess)), default=0)
    return [*rows, SavedRow()][: used + 1]
