"""A sheet of a game that is open in an engine, with its cells found by their names."""

import shutil
import subprocess

import pytest

from tests.support.engines import spoiled
from xl_mastermind.board.design import PLACES
from xl_mastermind.board.layout import BREAKER, GAME, SETTINGS


class Sheet:
    """sheet["status"] is a field, and sheet["guess", 2] a cell of the second turn."""

    def __init__(self, engine, layout):
        self.engine, self.layout = engine, layout

    def at(self, *name):
        return f"{self.layout.sheet}.{self.layout.cell(*name)}"

    def turns(self, column, last=10, to_column=None):
        return f"{self.at(column, 1)}:{self.layout.cell(to_column or column, last)}"

    def _address(self, key):
        return self.at(key) if isinstance(key, str) else self.at(*key)

    def __getitem__(self, key):
        return self.engine.value(self._address(key))

    def __setitem__(self, key, text):
        self.engine.type(self._address(key), str(text))

    def __delitem__(self, key):
        self.engine.clear(self._address(key))

    def press(self, key, text):
        """At the keyboard, where validation applies. Whether the cell took it."""
        self.engine.press(self._address(key), str(text))
        return self[key] == text

    def play(self, *guesses, first=1):
        for turn, guess in enumerate(guesses, first):
            self["guess", turn] = guess

    def enter(self, *rows):
        for turn, row in enumerate(rows, 1):
            for name, value in zip(("guess", "hits", "pseudo-hits"), row, strict=False):
                if value is not None:
                    self[name, turn] = value

    def score(self, turn):
        return [self["hits", turn], self["pseudo-hits", turn]]

    def pegs(self, turn):
        slots = f"{self.at('pegs', turn)}:{self.layout.cell('pegs', turn, PLACES[-1])}"
        return [peg for peg in self.engine.values(slots)[0] if peg != ""]

    def footer(self):
        return " ".join(row[0] for row in self.engine.values(f"{self.layout.sheet}.A12:A40"))


def opened(engine, path):
    """The Game sheet, worked out afresh, with .breaker and .settings beside it."""
    engine.open(spoiled(path))
    engine.recalculate()
    game = Sheet(engine, GAME)
    game.breaker, game.settings = Sheet(engine, BREAKER), Sheet(engine, SETTINGS)
    return game


def printed(calc, folder):
    """All the text that the sheets show."""
    if not shutil.which("pdftotext"):
        pytest.skip("needs Calc and pdftotext")
    calc.save(folder / "printed.pdf")
    return subprocess.check_output(["pdftotext", folder / "printed.pdf", "-"], text=True)
