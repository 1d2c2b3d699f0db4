"""What is particular to the workbooks of formats 3, 4 and 5."""

import html
import re
from collections.abc import Callable
from dataclasses import replace

from xl_mastermind.board import breaker
from xl_mastermind.board.design import Design, with_usual_games
from xl_mastermind.board.references import Cell
from xl_mastermind.errors import SetupError
from xl_mastermind.names import END_MARK
from xl_mastermind.saved.file import UNKNOWN, SavedFile, has_mark, value_at
from xl_mastermind.saved.state import (
    SavedRow,
    SheetState,
    code_in,
    game_digits,
    is_filled,
    picked,
    with_zeros,
    words_of,
)
from xl_mastermind.worksheet.cells.text import fold

Follower = Callable[[Design, list[SavedRow]], SheetState]  # plays rows by a format's rules

SCORER_WIDTH = 9  # columns; it had none for reasons
END_OF_FORMAT_3 = "sets the secret"  # it stands where END_MARK does now
_FIRST_ROWS = 600_000  # bytes of a sheet's XML
_ENDLESS = 10_000  # rows; format 3 started a game in any row


def is_format_3(file: SavedFile) -> bool:
    return any(has_mark(grid, END_OF_FORMAT_3) for grid in file.sheets.values())


def design_and_follower(file: SavedFile, title: str) -> tuple[Design, Follower]:
    if has_mark(file.sheets[title], END_OF_FORMAT_3):
        return _design_of_format_3(file, title), _state_of_format_3
    if has_mark(file.sheets[title], END_MARK):
        return _design_of_format_4(file, title), _state_of_format_4
    raise LookupError(title)


def _design_of_format_4(file: SavedFile, title: str) -> Design:
    """Its rules are only in its formulas. Every program saves the worksheets in their order."""
    place = [*file.sheets].index(title) + 1
    # The table of a linked file has a name such as 'file:///book.ods'#Sheet1.
    tables = re.split(b"<table:table (?![^>]*(?:'|&apos;)#)", file.parts.get("content.xml", b""))
    xml = file.parts.get(f"xl/worksheets/sheet{place}.xml") or tables[place]
    formulas = html.unescape(xml[:_FIRST_ROWS].decode(errors="replace")).replace('"&"', "")
    (pegs, *_), (turns, *_), (number, *_), (symbols, *_) = (
        re.findall(pattern, formulas)
        for pattern in (
            r'"it needs (\d) pegs"',
            r'=(\d+)\)[,;]0[,;]""\)\)',
            r'MOD\((\d+)\+ISNUMBER\(""\)',
            r'"(?:use only|The \w+ are) (?!this game)([^"]+)"',
        )
    )
    repeats = "no symbol may repeat" not in formulas
    return Design(tuple(symbols.split()), int(pegs), repeats, int(turns), int(number))


def _design_of_format_3(file: SavedFile, title: str) -> Design:
    """The Game sheet and its copies all play the game that is picked in Settings."""
    settings = file.sheets[settings_title(file)]
    choice, typed_number = (row[1] for row in settings[2:4])
    (symbols, pegs, repeats, turns), *_ = (row[1:5] for row in settings[8:] if row[0] == choice)
    # If no spreadsheet has saved it, at most the first game's label has the number.
    numbers = [typed_number, *(row[53] for row in settings if row[52] == "FirstNumber")]
    label = str(value_at(file.sheets[title], 1, 1)).removeprefix("Game ")
    number = next(filter(is_filled, [*numbers, label]), 1)
    if number == UNKNOWN:
        raise SetupError(
            f"{file.path} was saved without its results, so its game numbers would be lost. "
            "Save it in Calc or Excel, close it and run this command again."
        )
    listed = tuple(map(fold, words_of(symbols).split()))
    design = Design(listed, int(pegs), repeats != "no", int(turns), int(number))
    return replace(design, name=design.kind) if title == "Game" else design


def games_without_a_sheet(first: Design) -> list[Design]:
    """Format 3 had one sheet for all games."""
    return with_usual_games(first)[1:]


def breaker_settings(file: SavedFile, title: str) -> dict[Cell, str | float]:
    """Format 3 has some in column A of the Breaker, and the others in Settings."""
    picks = [value_at(file.sheets.get(title, []), row, 0) for row in (7, 9, 11)]
    symbols, pegs, repeats = file.sheets[settings_title(file)][15][1:4]
    values = [*picks, symbols, str(pegs).removesuffix(".0"), repeats]
    return {cell: value for cell, value in zip(breaker.SETTINGS, values, strict=True) if value}


def settings_title(file: SavedFile) -> str:
    (title, *_) = (t for t in file.sheets if value_at(file.sheets[t], 4, 0) == "First game number")
    return title


def state_of_format_5(design: Design, rows: list[SavedRow]) -> SheetState:
    """Digits with separators were a game number, unless they were a date with the year first."""
    return SheetState(design, [r if picked(r.guess)[1] else _as_a_number(r, design) for r in rows])


def _state_of_format_4(design: Design, rows: list[SavedRow]) -> SheetState:
    """Any date was a plain number too, and the next games counted on from it."""
    return SheetState(design, [_as_a_number(row, design) for row in rows])


def _as_a_number(row: SavedRow, design: Design) -> SavedRow:
    """Write "game 2/1/2027" as "game 212027"."""
    digits = game_digits(row.guess)
    is_plain = not digits or picked(row.guess)[0] is not None or code_in(row.guess, design)
    return row if is_plain else row._replace(guess=f"game {digits}")


def _state_of_format_3(design: Design, rows: list[SavedRow]) -> SheetState:
    """A friend's secret that cut a game short used up a number, so that number is now typed."""
    state, skipped = SheetState(replace(design, rows=_ENDLESS)), 0
    for secret, guess in rows:
        row = SavedRow(_as_typed_today(secret, design), _as_typed_today(guess, design))
        if skipped and state.game.result is not None:
            state.enter(SavedRow(guess=f"game {state.number + 1 + skipped}"))
            skipped = 0
        is_begun = state.game.guesses and state.game.result is None
        skipped += bool(is_begun and is_filled(secret) and is_filled(state.rows[-1].guess))
        state.enter(row)
    return state


def _as_typed_today(cell: str | float, design: Design) -> str | float:
    """Format 3 knew no game numbers or en dashes, but took words with no spaces between them."""
    if "–" in str(cell) or (game_digits(cell) and not code_in(cell, design)):
        return f"not counted: {cell}"
    longest_first = sorted(design.symbols, key=len, reverse=True)
    text = words_of(with_zeros(cell, design))
    pegs = re.findall("|".join(map(re.escape, longest_first)), text)
    is_run_together = (
        design.symbol_length > 1 and "".join(pegs) == text and len(pegs) == design.pegs
    )
    return " ".join(pegs) if is_run_together else cell
