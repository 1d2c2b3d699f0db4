"""All the codes of a board, in order. A set of them is an int with one bit for each."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache, reduce
from itertools import compress, permutations, product
from operator import and_
from typing import NamedTuple, Optional

Code = tuple[int, ...]  # symbols by their number
Counts = tuple[Optional[int], Optional[int]]  # hits and pseudo-hits, of which None is unknown
Turn = tuple[Code, Counts]

count_bits: Callable[[int], int] = getattr(int, "bit_count", lambda bits: bin(bits).count("1"))
_DIGITS_TO_FLAGS = bytes.maketrans(b"01", b"\0\1")
_UNGUESSED = "\0"


class Space(NamedTuple):
    symbols: int
    pegs: int
    repeats: bool
    hits_only: bool = False  # whether a score leaves the pseudo-hits out

    @property
    def size(self) -> int:
        return self.endings(0)

    def endings(self, filled: int) -> int:
        """In how many ways a code goes on once so many places are filled."""
        if self.repeats:
            return int(self.symbols ** (self.pegs - filled))
        return math.perm(self.symbols - filled, self.pegs - filled)

    def codes(self) -> Iterator[Code]:
        symbols = range(self.symbols)
        if self.repeats:
            return product(symbols, repeat=self.pegs)
        return permutations(symbols, self.pegs)

    def bit_of(self, code: Code) -> int | None:
        """Which bit stands for the code, if it is one of these."""
        if not self.repeats and len(set(code)) < len(code):
            return None
        taken = [
            0 if self.repeats else sum(s < code[n] for s in code[:n]) for n in range(self.pegs)
        ]
        return sum((code[n] - taken[n]) * self.endings(n + 1) for n in range(self.pegs))

    def members(self, bits: int) -> Iterator[Code]:
        return compress(self.codes(), flags(bits))


def flags(bits: int) -> bytes:
    """A byte for each bit, lowest first."""
    return bin(bits)[:1:-1].encode().translate(_DIGITS_TO_FLAGS)


def secrets_giving(space: Space, turn: Turn) -> int:
    """The secrets that would give a guess its score."""
    code, (hits, pseudo_hits) = turn
    knows_hits, knows_pseudo_hits = hits is not None, pseudo_hits is not None
    # Symbols outside the guess all behave alike. One letter for them keeps the states few.
    letters = "".join(chr(s + 1) if s in code else _UNGUESSED for s in range(space.symbols))
    guess = "".join(letters[symbol] for symbol in code)
    widths = [space.endings(place + 1) for place in range(space.pegs)]

    def gained(letter: str, unmatched: str, place: int) -> int:
        """A hit on a peg that an earlier place has matched takes that pseudo-hit back."""
        return (letter in unmatched) - (letter == guess[place])

    @cache
    def endings(place: int, hits: int, pseudo_hits: int, unmatched: str, choices: str) -> int:
        """The ways to fill the rest so that each known count comes out at exactly zero."""
        places_left = space.pegs - place
        least = -hits if knows_hits else -places_left
        if not (0 <= hits <= places_left and least <= pseudo_hits <= places_left - hits):
            return 0
        if not places_left:
            return 1
        blocks = [
            endings(
                place + 1,
                hits - (knows_hits and letter == guess[place]),
                pseudo_hits - gained(letter, unmatched, place) if knows_pseudo_hits else 0,
                unmatched.replace(letter, "", 1),
                choices if space.repeats else choices[:index] + choices[index + 1 :],
            )
            for index, letter in enumerate(choices)
        ]
        return _end_to_end(blocks, widths[place])

    try:
        unmatched = "".join(sorted(guess)) if knows_pseudo_hits else ""
        return endings(0, hits or 0, pseudo_hits or 0, unmatched, letters)
    finally:
        endings.cache_clear()  # the closure is a cycle, and would wait for the collector


# Callers ask about the same turns again and again. Each answer is 1.6 MB at most.
fitting = lru_cache(maxsize=32)(secrets_giving)


def fitting_all(space: Space, turns: Iterable[Turn]) -> int:
    return reduce(and_, [fitting(space, turn) for turn in turns], (1 << space.size) - 1)


def symbols_by_place(space: Space, bits: int) -> list[list[int]]:
    """For each place, the symbols that some code of the set has there."""
    # The endings of the codes so far, merged wherever the same symbols are left to choose from.
    endings = {tuple(range(space.symbols)): bits}
    places = []
    for place in range(1, space.pegs):
        width, seen, earlier, endings = space.endings(place), set(), endings, {}
        for choices, whole in earlier.items():
            for index, symbol in enumerate(choices):
                if block := whole >> index * width & (1 << width) - 1:
                    seen.add(symbol)
                    left = choices if space.repeats else choices[:index] + choices[index + 1 :]
                    endings[left] = endings.get(left, 0) | block
        places.append(sorted(seen))
    last = set().union(*(compress(choices, flags(whole)) for choices, whole in endings.items()))
    return [*places, sorted(last)]


def _end_to_end(blocks: list[int], width: int) -> int:
    """Join equally wide sets, in pairs so that no bit is copied more than a few times."""
    while len(blocks) > 1:
        blocks = [low | high << width for low, high in zip(blocks[::2], [*blocks[1::2], 0])]
        width *= 2
    return blocks[0]
