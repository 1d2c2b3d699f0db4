"""Render the pictures in docs/ from games played in Calc: python -m docs.make_pictures"""

import subprocess
import tempfile
from pathlib import Path

from tests.support.board import Game, all_sheets
from tests.support.calc import Calc, User
from xl_mastermind.board import breaker

DOTS_PER_INCH = "170"
GUESSES = ["RRGG", "GOPB", "hint", "BGYP", "BPRO", "RRGB", "YOO", "YOOP"]
LOCK = [
    ("682", "One number is correct and well placed"),
    ("614", 0, 1),
    ("206", 0, 2),
    ("738", "Nothing is correct"),
    ("780", "0A1B"),
]


def render(calc, cells, folder, picture):
    """These cells as a PNG, cut to its ink."""
    pdf = folder / "cells.pdf"
    calc.print_cells(cells, pdf)
    pdftoppm = ["pdftoppm", "-r", DOTS_PER_INCH, "-singlefile"]
    _, size, _, pixels = subprocess.check_output([*pdftoppm, "-gray", pdf]).split(b"\n", 3)
    width, height = map(int, size.split())
    rows = [pixels[y * width : (y + 1) * width] for y in range(height * 9 // 10)]  # no footer
    inked = [y for y, row in enumerate(rows) if row.strip(b"\xff")]
    left = min(width - len(rows[y].lstrip(b"\xff")) for y in inked)
    right = max(len(rows[y].rstrip(b"\xff")) for y in inked)
    crop = ["-x", left, "-y", inked[0], "-W", right - left, "-H", inked[-1] - inked[0] + 1]
    subprocess.run([*pdftoppm, *map(str, crop), "-png", pdf, picture], check=True)


def main():
    docs = Path(__file__).parent
    with tempfile.TemporaryDirectory() as folder:
        user = User(Path(folder))
        user.run("play", "--edition=calc", "--preset=mastermind", "--game=7").check_returncode()
        user.run("puzzles", "puzzles", "--first=15", "--count=1").check_returncode()
        with Calc(user) as calc:
            calc.open(user.home / "puzzles.xlsx")
            render(calc, "A1:E14", user.home, docs / "puzzles")
            calc.open(user.home / "mastermind.xlsx")
            calc.print_headings()
            game = Game(calc, all_sheets(preset="mastermind")[0])
            game.play(*GUESSES)
            lock = game.breaker
            lock[breaker.CHOICE] = "Three-digit lock"
            lock.enter(*LOCK)
            calc.put("Scorer.C4:C5", [["BGGR"], ["RGB"]])
            render(calc, "Scorer.A1:J9", user.home, docs / "scorer")
            render(calc, "A1:O9", user.home, docs / "game")
            render(calc, f"Breaker.A1:V{breaker.LINES.rows[6]}", user.home, docs / "breaker")


if __name__ == "__main__":
    main()
