"""A sheet of a game that is open in an engine, with its cells found by their names."""

import shutil
import subprocess
from collections import Counter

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


def look_of(calc, address, folder):
    """How a cell is drawn: the colour of most of it, and whether anything dark shows."""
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
    ground = pixels.most_common(1)[0][0]
    return {"ground": f"#{ground.hex().upper()}", "inked": min(map(max, pixels)) < 160}
