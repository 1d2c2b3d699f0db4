"""All the codes of a board, in order. A set of them is an int with one bit for each."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import compress, permutations, product
from typing import NamedTuple

Code = tuple[int, ...]  # symbols by their number
Turn = tuple[Code, tuple[int, int]]  # a guess and its score

count_bits: Callable[[int], int] = getattr(int, "bit_count", lambda bits: bin(bits).count("1"))
_DIGITS_TO_FLAGS = bytes.maketrans(b"01", b"\0\1")
_UNGUESSED = "\0"


class Space(NamedTuple):
    symbols: int
    pegs: int
    repeats: bool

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

    def members(self, bits: int) -> Iterator[Code]:
        return compress(self.codes(), flags(bits))


def flags(bits: int) -> bytes:
    """A byte for each bit, lowest first."""
    return bin(bits)[:1:-1].encode().translate(_DIGITS_TO_FLAGS)


@lru_cache(maxsize=32)  # at most 1.3 MB each
def fitting(space: Space, turn: Turn) -> int:
    """The secrets that would give a guess its score."""
    code, (hits, pseudo_hits) = turn
    # Symbols outside the guess all behave alike. One letter for them keeps the states few.
    letters = "".join(chr(s + 1) if s in code else _UNGUESSED for s in range(space.symbols))
    guess = "".join(letters[symbol] for symbol in code)
    widths = [space.endings(place + 1) for place in range(space.pegs)]

    @cache
    def endings(place: int, hits: int, matches: int, unmatched: str, choices: str) -> int:
        """The ways to fill the rest with exactly so many more hits and matches."""
        places_left = space.pegs - place
        if not (0 <= hits <= places_left and 0 <= matches <= places_left):
            return 0
        if not places_left:
            return 1
        blocks = [
            endings(
                place + 1,
                hits - (letter == guess[place]),
                matches - (letter in unmatched),
                unmatched.replace(letter, "", 1),
                choices if space.repeats else choices[:index] + choices[index + 1 :],
            )
            for index, letter in enumerate(choices)
        ]
        return _end_to_end(blocks, widths[place])

    try:
        return endings(0, hits, hits + pseudo_hits, "".join(sorted(guess)), letters)
    finally:
        endings.cache_clear()  # the closure is a cycle, and would wait for the collector


def _end_to_end(blocks: list[int], width: int) -> int:
    """Join equally wide sets, in pairs so that no bit is copied more than a few times."""
    while len(blocks) > 1:
        blocks = [low | high << width for low, high in zip(blocks[::2], [*blocks[1::2], 0])]
        width *= 2
    return blocks[0]
