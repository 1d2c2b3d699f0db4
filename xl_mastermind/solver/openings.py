"""Stored moves, for early positions that take too long to search in a cell.

openings.txt has a line for each, such as "10 repeats 0123:11 = 0145 found": on ten symbols with
repeats, after 0123 scored 1 hit and 1 pseudo-hit, guess 0145, which is the best found and not
proved. A line serves every position that differs only in the names of symbols and the order of
places. `python -m xl_mastermind.solver` writes the file.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import permutations
from pathlib import Path
from typing import NamedTuple

from xl_mastermind.solver.space import Code, Space, Turn

FILE = Path(__file__).with_suffix(".txt")
PROVED_BOARDS = (Space(6, 4, True), Space(7, 4, True))
BOARDS = (*PROVED_BOARDS, Space(10, 4, True), Space(10, 4, False))


class Move(NamedTuple):
    guess: Code
    proved: bool


class _View(NamedTuple):
    """A history with its places shuffled, and its symbols numbered as they then first appear."""

    key: str
    places: Code
    symbols: list[int]


@cache
def stored_moves() -> dict[str, str]:
    lines = FILE.read_text(encoding="ascii").splitlines()
    return {key: move for key, _, move in (line.partition(" = ") for line in lines)}


def look_up(space: Space, turns: Sequence[Turn], moves: dict[str, str]) -> Move | None:
    found = []
    for view in _views(space, turns) if space in BOARDS else ():
        if view.key in moves:
            digits, status = moves[view.key].split()
            pegs = sorted(zip(view.places, digits))
            found.append(Move(tuple(view.symbols[int(d)] for _, d in pegs), status == "proved"))
    return min(found, default=None)


def entry(space: Space, turns: Sequence[Turn], move: Move) -> tuple[str, str]:
    """The two sides of the line that stores a move."""
    view = min(_views(space, turns))
    digits = "".join(str(view.symbols.index(move.guess[place])) for place in view.places)
    return view.key, f"{digits} {'proved' if move.proved else 'found'}"


def _views(space: Space, turns: Sequence[Turn]) -> Iterator[_View]:
    for places in permutations(range(space.pegs)):
        guessed = [guess[place] for guess, _ in turns for place in places]
        symbols = list(dict.fromkeys([*guessed, *range(space.symbols)]))
        words = [str(space.symbols), "repeats" if space.repeats else "distinct"]
        for guess, (hits, pseudo_hits) in turns:
            digits = "".join(str(symbols.index(guess[place])) for place in places)
            words.append(f"{digits}:{hits}{pseudo_hits}")
        yield _View(" ".join(words), places, symbols)
