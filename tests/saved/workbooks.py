"""Small saved workbooks, made with no spreadsheet program."""

from functools import cache
from pathlib import Path

from tests.support.board import one_short_sheet, secret_of
from xl_mastermind.board.book import build_workbook
from xl_mastermind.board.references import Cell
from xl_mastermind.saved.carrying import Games
from xl_mastermind.saved.file import SavedFile
from xl_mastermind.system.files import replace_in, unzipped, zipped

REPLAY = ("game 18", secret_of(game=18))
FULL = ("give up",) * 18 + REPLAY + ("0123", secret_of(game=19))
DIGITS = "xl/worksheets/sheet1.xml"


@cache
def workbook(entries=("0123",), secrets=(), edition="portable"):
    """`entries` go down column C, and each of the `secrets` is a row and a code."""
    typed = {Cell(row, 2): entry for row, entry in enumerate(entries, 1)}
    typed |= {Cell(row, 0): secret for row, secret in secrets}
    return build_workbook(one_short_sheet(), edition, {"Digits": typed})


def save(name, *arguments):
    Path(name).write_bytes(workbook(*arguments))
    return Path(name)


def edit(path, part, pattern, new):
    parts = unzipped(path.read_bytes())
    replace_in(parts, part, pattern, new)
    path.write_bytes(zipped(parts))


def games_in(name):
    return Games(SavedFile(Path(name)))


def entries_of(games, title="Digits"):
    return {cell.a1: value for cell, value in games.typed[title].items() if value != ""}
