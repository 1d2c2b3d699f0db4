"""Stored moves, for early positions that take too long to search for one hint.

openings.txt has a tree for each board, with one space of indentation for each turn:

    4x10 0123
     11 0245
      01 6172

On 4 pegs of 10 symbols, open with 0123. If that scores 1 hit and 1 pseudo-hit, guess 0245. If
that scores 0 and 1, guess 6172. A move is the best that was found, unless its line says "proved".
A tree also serves every game that differs only in the names of symbols and the order of places.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from itertools import permutations
from typing import NamedTuple

from xl_mastermind.solver.space import Code, Counts, Space, Turn


class Move(NamedTuple):
    guess: Code
    proved: bool
    replies: dict[Counts, Move]  # the next move, by this one's score


def board_name(space: Space) -> str:
    return f"{space.pegs}x{space.symbols}{'' if space.repeats else '-distinct'}"


def parse(text: str) -> dict[str, Move]:
    """The first move of each tree, by the board's name."""
    trees: dict[str, Move] = {}
    path: list[Move] = []
    for line in text.splitlines():
        label, digits, *proved = line.split()
        move = Move(tuple(map(int, digits)), bool(proved), {})
        del path[line.index(label) :]
        if path:
            path[-1].replies[int(label[0]), int(label[1])] = move
        else:
            trees[label] = move
        path.append(move)
    return trees


@cache
def stored_trees() -> dict[str, Move]:
    return parse(files(__package__).joinpath("openings.txt").read_text(encoding="ascii"))


def look_up(space: Space, turns: Sequence[Turn], must_be_proved: bool) -> Code | None:
    """The stored guess after these turns."""
    tree = stored_trees().get(board_name(space))
    guess, proved = min(_matches(space, turns, tree) if tree else (), default=(None, False))
    return guess if proved or not must_be_proved else None


def _matches(space: Space, turns: Sequence[Turn], tree: Move) -> Iterator[tuple[Code, bool]]:
    """The tree's next guess, for each order of places in which the turns follow the tree."""
    move = tree
    stored: list[int] = []
    for _, score in turns:
        if score not in move.replies:
            return
        stored += move.guess
        move = move.replies[score]
    for places in permutations(range(space.pegs)):
        played = [guess[place] for guess, _ in turns for place in places]
        pairs = set(zip(stored, played))
        if len(pairs) == len(set(stored)) == len(set(played)):  # one name for each symbol
            unused = (
                [s for s in range(space.symbols) if s not in used] for used in (stored, played)
            )
            names = dict([*pairs, *zip(*unused)])
            yield tuple(names[peg] for _, peg in sorted(zip(places, move.guess))), move.proved
