"""Render the pictures in docs/ from games played in Calc: python -m docs.make_pictures"""

import subprocess
import tempfile
from pathlib import Path

from tests.support.board import Sheet
from tests.support.calc import Calc, User
from xl_mastermind.board.layout import BREAKER, GAME

DOTS_PER_INCH = "170"
GUESSES = ["RRGG", "RBYY", "GOPB", "OPY"]
TURNS = [("RRGB", 1, 0), ("RYYO", 0, 2)]


def render(calc, folder, page, picture):
    """One sheet as a PNG, cut to its ink."""
    pdf = folder / "sheets.pdf"
    calc.print_headings()
    calc.save(pdf)
    pdftoppm = ["pdftoppm", "-r", DOTS_PER_INCH, "-f", str(page), "-singlefile"]
    _, size, _, pixels = subprocess.check_output([*pdftoppm, "-gray", pdf]).split(b"\n", 3)
    width, height = map(int, size.split())
    rows = [pixels[y * width : (y + 1) * width] for y in range(height)]
    inked = [y for y, row in enumerate(rows) if row.strip(b"\xff")]
    left = min(width - len(rows[y].lstrip(b"\xff")) for y in inked)
    right = max(len(rows[y].rstrip(b"\xff")) for y in inked)
    crop = ["-x", left, "-y", inked[0], "-W", right - left, "-H", inked[-1] - inked[0] + 1]
    subprocess.run([*pdftoppm, *map(str, crop), "-png", pdf, picture], check=True)


def main():
    docs = Path(__file__).parent
    with tempfile.TemporaryDirectory() as folder:
        user = User(Path(folder))
        user.run("play", "--edition=calc", "--preset=classic", "--game=12").check_returncode()
        with Calc(user) as calc:
            calc.open(user.home / "mastermind.xlsx")
            game = Sheet(calc, GAME)
            game.play(*GUESSES)
            game["help"] = "hint"
            Sheet(calc, BREAKER).enter(*TURNS)
            render(calc, user.home, 1, docs / "game")
            render(calc, user.home, 2, docs / "breaker")


if __name__ == "__main__":
    main()
