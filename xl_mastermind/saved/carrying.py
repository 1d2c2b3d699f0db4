"""Read the games of a saved workbook, as the designs and the typed cells of a new one."""

import json
from dataclasses import replace
from itertools import count

from xl_mastermind import names
from xl_mastermind.board import breaker, record, scorer
from xl_mastermind.board.design import CUSTOM, NAMED_GAMES, Design, Earlier, checked
from xl_mastermind.board.layout import BREAKER, SCORER, game_layout
from xl_mastermind.board.references import Cell, Column
from xl_mastermind.board.sheet import NAMED_CELLS
from xl_mastermind.errors import InputError, SetupError
from xl_mastermind.saved import old_formats
from xl_mastermind.saved.file import Grid, SavedFile, has_mark, value_at
from xl_mastermind.saved.rows import cell_beside, game_titles, saved_rows, typed_at
from xl_mastermind.saved.state import Game, SheetState, is_filled

SINGLE_GAMES = (1, 2)  # the formats that are never carried over
_LONGEST_TITLE, _ROOM_FOR_NUMBER = 31, 4  # characters; the first is Excel's limit
_TOP = range(1, 50)  # the rows in which a label may stand
_BREAKER_COLUMNS = [*map(BREAKER, ("guess", "hits", "pseudo_hits"))]
_TURNS = [column.at(row) for column in _BREAKER_COLUMNS for row in column.rows]
_SCORED = [scorer.SECRET, *map(scorer.GUESSES.at, scorer.GUESSES.rows)]


class Games:
    """What a new workbook needs to go on from a saved one: its `designs` and its `typed` cells."""

    def __init__(self, file: SavedFile) -> None:
        if file.format in SINGLE_GAMES:
            raise SetupError(f"{file.path} holds one game and still works as it is.")
        if file.format > names.FORMAT_VERSION:
            raise SetupError(f"{file.path} is from a later release of xl-mastermind.")
        if not (titles := game_titles(file)):
            raise SetupError(f"{file.path} is not a game: it has no game sheet.")
        self.file, self.is_format_3 = file, old_formats.is_format_3(file)
        self.is_old = not all(_is_current(file.sheets[title]) for title in titles)
        self.designs: list[Design] = []
        self.typed: dict[str, dict[Cell, str | float]] = {}
        self.full: dict[str, list[Game]] = {}  # by title: the finished games, which leave the sheet
        self.left = [*file.titles]  # the titles of the sheets that are not carried over
        record_title = self._take(record.TITLE, names.RECORD_MARK, Column(0, _TOP), [])
        scorer_title = self._take(scorer.TITLE, names.SCORER_MARK, Column(1, _TOP[:1]), _SCORED)
        settings = [] if self.is_format_3 else breaker.SETTINGS
        labels, cells = Column(NAMED_CELLS, _TOP), _TURNS + settings
        self.breaker_title = self._take(breaker.TITLE, names.BREAKER_MARK, labels, cells)
        self._widths = {  # of the boards, by their titles
            record_title: _width_of_record(file.sheets.get(record_title, []), titles),
            scorer_title: old_formats.SCORER_WIDTH if self.is_old else len(SCORER.pixels),
            self.breaker_title: len(BREAKER.pixels),
        }
        for title in titles:
            self._take_game(title)
        if self.is_format_3:
            self.left.remove(old_formats.settings_title(file))
            self.typed[breaker.TITLE] |= old_formats.breaker_settings(file, self.breaker_title)
            for design in old_formats.games_without_a_sheet(self.designs[0]):
                self.designs.append(replace(design, name=self._free_title(design.title)))

    def additions(self) -> list[str]:
        """What the player has added, and a new workbook would lack. It names one cell a sheet."""
        cells = {t: cell_beside(self.file.sheets[t], n) for t, n in self._widths.items() if t}
        named = [f"{cell.a1} on {title}" for title, cell in cells.items() if cell]
        return [*(f"the sheet {title}" for title in self.left), *named]

    def _take(self, usual_title: str, mark: str, place: Column, cells: list[Cell]) -> str:
        """Take these cells from the sheet with the mark, and give its title if there is one.

        If the mark is not in its place, the cells have moved too, so that sheet is left behind.
        """
        grids = {title: self.file.sheets.get(title, []) for title in self.left}
        marked = [
            t for t in grids if mark in (value_at(grids[t], *place.at(n)) for n in place.rows)
        ]
        title = _original(marked, usual_title)
        self.typed[usual_title] = {c: typed_at(self.file, title, c) for c in cells if title}
        self.left = [other for other in self.left if other != title]
        return title

    def _take_game(self, title: str) -> None:
        self.left = [other for other in self.left if other != title]
        design, state = _design_and_state(self.file, title)
        name, rows = self._free_title(design.name or title), state.rows
        rows[0] = rows[0]._replace(secret=state.games[1].friends_secret)  # not the dealt one
        next_row = max((n for n, row in enumerate(rows, 2) if is_filled(row.guess)), default=1)
        if next_row > design.rows or state.game.first_row > design.last_start:
            fresh, rows = state.afresh()
            design = replace(fresh, rows=design.rows)
            self.full[name] = state.recorded
        self.designs.append(replace(design, name=name))
        layout = game_layout(design)
        self._widths[title] = len(layout.pixels)
        self.typed[name] = {
            layout(column).at(number): value
            for number, row in enumerate(rows, 1)
            for column, value in (("secret", row.secret), ("guess", row.guess))
            if is_filled(value)
        }

    def _free_title(self, title: str) -> str:
        taken = {t.lower() for t in (*self.typed, *(design.title for design in self.designs))}
        numbered = (f"{title[: _LONGEST_TITLE - _ROOM_FOR_NUMBER]} {n}" for n in count(2))
        is_free = len(title) <= _LONGEST_TITLE and title.lower() not in taken
        return title if is_free else next(t for t in numbered if t.lower() not in taken)


def _width_of_record(grid: Grid, titles: list[str]) -> int:
    """It has a column for each usual game, and for any other sheet that was written with it."""
    ours = {*titles, CUSTOM, *(game.title for game in NAMED_GAMES)}
    usual = 1 + sum(game.always_has_a_sheet for game in NAMED_GAMES)
    return next(column for column in count(usual) if value_at(grid, 1, column) not in ours)


def _original(titles: list[str], written_as: str) -> str:
    """Of a sheet and its copies, the one that still has its title, or else the first."""
    return written_as if written_as in titles else next(iter(titles), "")


def _design_and_state(file: SavedFile, title: str) -> tuple[Design, SheetState]:
    sheet = f"The sheet {title} of {file.path}"
    follow: old_formats.Follower
    try:
        if _rules_on(grid := file.sheets[title]):
            design = _design(file, title)
            follow = SheetState if _is_current(grid) else old_formats.state_of_format_5
        else:
            design, follow = old_formats.design_and_follower(file, title)
        checked(design)
    except InputError as fault:
        raise SetupError(f"{sheet} has a game that no new sheet can play. {fault}") from None
    except (ValueError, LookupError, TypeError):
        raise SetupError(
            f"{sheet} has lost its rules, or is a copy of only some rows of a game. "
            "Restore its hidden cells, or move that sheet to another workbook."
        ) from None
    return design, follow(design, saved_rows(file, title, design))


def _rules_on(grid: Grid) -> str:
    cells = (str(cell) for row in grid if has_mark([row], names.END_MARK) for cell in row)
    return next((cell for cell in cells if cell.startswith(names.RULES_LABEL)), "")


def _is_current(grid: Grid) -> bool:
    """Whether its rules name today's format. The file's own properties may have been lost."""
    return f'"format": {names.FORMAT_VERSION}}}' in _rules_on(grid)


def _design(file: SavedFile, title: str) -> Design:
    """A copy of a sheet holds the same earlier games, which must be counted once."""
    text = _rules_on(file.sheets[title])
    rules = json.loads(text.removeprefix(names.RULES_LABEL))
    if rules.pop("format", 5) > names.FORMAT_VERSION:
        raise SetupError(f"{file.path} is from a later release of xl-mastermind.")
    alike = [other for other, grid in file.sheets.items() if _rules_on(grid) == text]
    results, *figures = rules["earlier"] if title == _original(alike, rules["name"]) else Earlier()
    earlier = Earlier(tuple(map(int, results)), *map(int, figures))
    return Design(**rules | {"symbols": (*rules["symbols"],), "earlier": earlier, "name": title})
