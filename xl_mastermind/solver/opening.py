"""The optimal first guess of the classic board, whose proof is too long for a cell.

To prove it again and rewrite the file: python -m xl_mastermind.solver
"""

from __future__ import annotations

import json
from pathlib import Path

from xl_mastermind.solver.optimal import Search
from xl_mastermind.solver.space import Code, Space

CLASSIC = Space(symbols=6, pegs=4, repeats=True)
FILE = Path(__file__).with_suffix(".json")


def stored_opening() -> Code:
    return tuple(json.loads(FILE.read_text(encoding="ascii"))["guess"])


def proved_opening() -> str:
    """What the file should hold, searched for from nothing."""
    total, guess = Search(CLASSIC, list(CLASSIC.codes()), []).best()
    return json.dumps({**CLASSIC._asdict(), "guess": guess, "total": total}) + "\n"
