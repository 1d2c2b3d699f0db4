"""Lower bounds on the total that a set of secrets needs, for every first guess at once.

A total is the number of guesses, summed over every secret of the set. A long int serves as a
vector with a byte for each guess, so that one addition or OR deals with all of the guesses.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cache, reduce
from operator import or_

from xl_mastermind.solver.space import Code, count_bits, flags
from xl_mastermind.solver.splitter import Splitter, possible_scores

MOST_PEGS = 15  # a score must fit in a byte
_FEW = 22  # up to here parts are small, and counting them bounds as well as measuring them
_BITS_SET = bytes(map(count_bits, range(256)))


def floors(most: int, branches: int) -> list[int]:
    """At index n, the total for n secrets if each guess won once and made every other score."""
    totals, depth = [0], 1
    while len(totals) <= most:
        for _ in range(min(branches ** (depth - 1), most)):
            totals.append(totals[-1] + depth)
        depth += 1
    return totals


class Bounds:
    """Bounds for subsets of the secrets, which are given as lists of indexes."""

    def __init__(
        self, secrets: Sequence[Code], guesses: Sequence[Code], spend: Callable[[int], None]
    ) -> None:
        self._secrets, self._guesses, self._spend = secrets, guesses, spend
        self._splitter = Splitter(guesses)
        self._radix = len(secrets[0]) + 1
        scores = [
            hits * self._radix + matches for hits, matches in possible_scores(self._radix - 1)
        ]
        self.floor = floors(max(255, len(secrets)), len(scores) - 1)
        self._spread = cache(lambda bits: _vector(flags(bits)))

        # Against a total of 3n, each part saves one guess and a win saves two: it is listed twice.
        self._most_saved = len(scores) + 1
        listed = [*scores, scores[-1]]
        eights = [listed[start : start + 8] for start in range(0, len(listed), 8)]
        self._seen = self._marker([_score_bits(eight) for eight in eights])
        self._counted = self._marker([_score_bits([score]) for score in scores])
        # What a part of each size loses of that saving.
        losses = [self.floor[size] - 2 * size + 1 for size in range(256)]
        self._part_loss = bytes(min(loss, 255) for loss in losses)
        self._win_loss = bytes([2]).ljust(256, b"\0")
        self.most_secrets = max(n for n in range(256) if losses[n] + self._most_saved < 256)

    def by_guess(self, members: list[int]) -> Iterator[tuple[int, Code]]:
        """Each guess with its bound, lowest first, and in order where bounds are equal."""
        if len(members) <= _FEW:
            planes = self._planes(reduce(or_, map(self._seen, members)), len(members))
            values = self._added([plane.translate(_BITS_SET) for plane in planes])
            order = [(saved, -saved) for saved in range(self._most_saved, -1, -1)]
        else:
            *parts, wins = self._planes(sum(map(self._counted, members)), len(members))
            losses = [part.translate(self._part_loss) for part in parts]
            values = self._added([*losses, wins.translate(self._win_loss)])
            order = [(lost, lost - self._most_saved) for lost in range(256)]
        for value, extra in order:
            at = values.find(value)
            while at >= 0:
                yield 3 * len(members) + extra, self._guesses[at]
                at = values.find(value, at + 1)

    def _marker(self, tables: list[bytes]) -> Callable[[int], int]:
        """Makes a secret's scores into one plane of bytes for each table, end to end."""
        # A closure over self would be a cycle, and its vectors would wait for the collector.
        secrets, splitter, spread = self._secrets, self._splitter, self._spread
        spend, radix, width = self._spend, self._radix, len(self._guesses)

        @cache
        def marks(member: int) -> int:
            spend(40 * len(tables) * width)  # this also bounds the memory
            hits = sum(map(spread, splitter.hit_by(secrets[member])))
            matches = sum(map(spread, splitter.matched_by(secrets[member])))
            scores = (hits * radix + matches).to_bytes(width, "little")
            return _vector(b"".join([*map(scores.translate, tables), b"\1"]))  # 1 marks the end

        return marks

    def _planes(self, vector: int, members: int) -> list[bytes]:
        width = len(self._guesses)
        data = vector.to_bytes((vector.bit_length() + 7) // 8, "little")
        self._spend((members + 20) * (len(data) + 2000))
        return [data[start : start + width] for start in range(0, len(data) - 1, width)]

    def _added(self, planes: list[bytes]) -> bytes:
        return sum(map(_vector, planes)).to_bytes(len(self._guesses), "little")


def _vector(data: bytes) -> int:
    return int.from_bytes(data, "little")


def _score_bits(scores: list[int]) -> bytes:
    """A table that turns the nth of these scores into bit n."""
    table = bytearray(256)
    for bit, score in enumerate(scores):
        table[score] |= 1 << bit
    return bytes(table)
