"""A sheet of a game that is open in an engine, with its cells found by their names."""

import shutil
import subprocess
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from tests.support.engines import spoiled
from xl_mastermind.board import breaker
from xl_mastermind.board.book import build_workbook
from xl_mastermind.board.design import make_design, with_usual_games
from xl_mastermind.board.layout import BREAKER, game_layout
from xl_mastermind.board.references import Cell

SHORT = 40  # rows; with ten turns, the last game may start in row 21


@cache
def built(designs, edition):
    return build_workbook(designs, edition)


def one_short_sheet(rows=SHORT, **options):
    return (replace(make_design(**options), rows=rows),)


def all_sheets(**options):
    """As the command writes them."""
    return tuple(with_usual_games(make_design(**options)))


def secret_of(**options):
    design = make_design(**options)
    return design.gap.join(design.first_secret)


class Sheet:
    """sheet["guess", 2] is a column's cell in row 2. A Cell is a key too."""

    def __init__(self, engine, title, layout):
        self.engine, self.title, self.layout = engine, title, layout

    def at(self, key):
        cell = key if isinstance(key, Cell) else self.layout(key[0]).at(key[1])
        return f"{self.title}.{cell.a1}"

    def __getitem__(self, key):
        return self.engine.value(self.at(key))

    def __setitem__(self, key, value):
        self.engine.put(self.at(key), [[value]])

    def __delitem__(self, key):
        self[key] = None

    def press(self, key, text):
        """At Calc's keyboard, where validation and AutoInput apply. Whether the cell took it."""
        self.engine.press(self.at(key), str(text))
        return self[key] == text

    def score(self, row):
        return [self["hits", row], self["pseudo_hits", row]]

    def keys(self, row):
        return "".join(self[name, row] for name in self.layout.key_pegs)

    def pegs(self, row):
        return [peg for name in self.layout.pegs if (peg := self[name, row])]

    def column(self, name, rows):
        return [self[name, row] for row in rows]


class Game(Sheet):
    def __init__(self, engine, design, place=0):
        """`place` counts the game sheets before this one."""
        super().__init__(engine, design.title, game_layout(design))
        self.design, self.row, self.breaker = design, 1, Breaker(engine)
        self._record_column = "BCDEF"[place]

    def play(self, *entries):
        """Go on down column C, and give the note beside the last entry."""
        for entry in entries:
            self["guess", self.row] = entry
            self.row += 1
        return self["note", self.row - 1] if entries else ""

    @property
    def prompt(self):
        return self["note", self.row]

    def record(self):
        """Played, won, the average guesses and skill, the streak and the longest streak."""
        return [self.engine.value(f"Record.{self._record_column}{row}") for row in range(2, 8)]


class Breaker(Sheet):
    def __init__(self, engine):
        super().__init__(engine, breaker.TITLE, BREAKER)

    def enter(self, *turns):
        """From its first row."""
        for row, turn in enumerate(turns, 2):
            for name, value in zip(("guess", "hits", "pseudo_hits"), turn, strict=False):
                if value is not None:
                    self[name, row] = str(value)


def opened(engine, path, designs):
    """The first game sheet, worked out afresh."""
    engine.open(spoiled(path))
    engine.recalculate()
    return Game(engine, designs[0])


def assert_up_to_date(calc, *ranges, when=""):
    """A full recalculation changes none of these cells."""
    before = [calc.values(cells) for cells in ranges]
    calc.recalculate()
    stale = [
        (cells, Cell(row, column).a1, old, new)
        for cells, values in zip(ranges, before, strict=True)
        for row, rows in enumerate(zip(values, calc.values(cells), strict=True), 1)
        for column, (old, new) in enumerate(zip(*rows, strict=True))
        if old != new
    ]
    assert not stale, (when, stale[:9])


def printed(calc, folder, name=None):
    """All the text that the sheets print, or that is in this PDF."""
    if not shutil.which("pdftotext"):
        pytest.skip("needs Calc and pdftotext")
    if not name:
        calc.save(folder / "printed.pdf")
    return subprocess.check_output(["pdftotext", folder / (name or "printed.pdf"), "-"], text=True)


def look_of(calc, address, folder):
    """How a cell is drawn: the colour of most of it, and how many pixels each colour has."""
    if not shutil.which("pdftoppm"):
        pytest.skip("needs Calc and pdftoppm")
    calc.print_cells(address, folder / "cell.pdf")
    corner = ["-r", "96", "-W", "250", "-H", "150", "-singlefile"]
    data = subprocess.check_output(["pdftoppm", *corner, folder / "cell.pdf"]).split(b"\n", 3)[3]
    rows = [
        [data[at : at + 3] for at in range(top, top + 750, 3)] for top in range(0, len(data), 750)
    ]
    drawn = [[x for x, pixel in enumerate(row) if pixel != b"\xff" * 3] for row in rows]
    pixels = Counter(
        p for row, xs in zip(rows, drawn, strict=True) if xs for p in row[xs[0] : xs[-1]]
    )
    areas = Counter({f"#{colour.hex().upper()}": count for colour, count in pixels.items()})
    return {"ground": areas.most_common(1)[0][0], "areas": areas}
