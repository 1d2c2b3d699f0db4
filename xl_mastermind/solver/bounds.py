"""Lower bounds on the total that a set of secrets needs, for every first guess at once.

A total is the number of guesses, summed over every secret of a set. No guess wins more than once
or leaves more than b other parts (13, with four pegs). So at the very best one secret is found
with the first guess, b with the second, b * b with the third: that is the floor of a set.

The bound of a guess is one for each secret, plus the floor of each part that it leaves. Take the
secrets 12, 13, 21 and 31, where b is 4:

    guess 12 wins once and leaves {13}, {21}, {31}:    4 + 1 + 1 + 1 = 7
    guess 11 never wins, and leaves {12, 13, 21, 31}:  4 + (1 + 2 + 2 + 2) = 11

The floor of s secrets is 2s - 1, plus one for each secret past 1 + b, plus one more for each past
1 + b + b * b, and so on. So the bound for n secrets is 3n - b - 2, plus a penalty of

    1 for each of the b parts that is empty,
    2 if the guess cannot win,
    1 for each secret of a part past each of those sizes.

Here 3n - b - 2 is 6, and the penalties are 1 and 3 + 2. To add them up for all guesses at once,
a set of guesses is an int with a bit for each, and a number for each guess is written in binary
as a list of such sets: the guesses whose number has the 1 bit, those with the 2 bit, and so on.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import reduce
from itertools import compress
from operator import or_

from xl_mastermind.solver.space import Code, Space, flags
from xl_mastermind.solver.splitter import Splitter

Binary = list[int]  # a number for each guess, lowest bit first

_FEW = 22  # up to here parts are small, and the penalty for large ones is not worth finding
_OVERHEAD = 2500  # an operation on a set costs as much as this many more guesses in it would


def floors(most: int, branches: int) -> list[int]:
    """At index n, the floor of n secrets."""
    totals, depth = [0], 1
    while len(totals) <= most:
        for _ in range(min(branches ** (depth - 1), most)):
            totals.append(totals[-1] + depth)
        depth += 1
    return totals


class Bounds:
    """Bounds for subsets of the secrets, which are given as lists of indexes."""

    def __init__(
        self,
        space: Space,
        secrets: Sequence[Code],
        guesses: Sequence[Code],
        spend: Callable[[int], None],
    ) -> None:
        self._guesses, self._spend = guesses, spend
        splitter = Splitter(space, guesses)
        work = (len(guesses) + _OVERHEAD) // 20
        spend(20 * len(secrets) * len(splitter.scores) * work)  # this also bounds the memory
        # Scoring is symmetric, so a secret splits the guesses by the score that each would get.
        by_score = [sets for sets in zip(*map(splitter.parts, secrets)) if any(sets)]
        self._scoring = list(zip(*by_score))
        self._all, self._work = splitter.everyone, len(by_score) * work
        self._branches = len(by_score) - 1
        self.floor = floors(len(secrets), self._branches)
        self._large_from = [1 + self._branches]
        while self._large_from[-1] < len(secrets):
            self._large_from.append(1 + self._branches * self._large_from[-1])

    def least(self, members: list[int]) -> int:
        """The bound of the most promising guess."""
        return next(self._by_bound(members))[0]

    def by_guess(self, members: list[int]) -> Iterator[tuple[int, Code]]:
        """Each guess with its bound, lowest first, and in order where bounds are equal."""
        for bound, chosen in self._by_bound(members):
            self._spend(8 * len(self._guesses))
            for guess in compress(self._guesses, flags(chosen)):
                yield bound, guess

    def _by_bound(self, members: list[int]) -> Iterator[tuple[int, int]]:
        size = len(members)
        self._spend((size + 12 if size <= _FEW else 6 * size + 60) * self._work)
        *parts, wins = zip(*[self._scoring[member] for member in members])
        penalties = [[self._all ^ reduce(or_, part) for part in parts], [self._all ^ sum(wins)]]
        if size > _FEW:
            penalties += [[] for _ in range(size.bit_length())]
            for part in parts:
                sizes = _added([list(filter(None, part))])
                for large in self._large_from:
                    for same_weight, bit in zip(penalties, _past(sizes, large, self._all)):
                        same_weight.append(bit)
        return _ascending(_added(penalties), self._all, 3 * size - self._branches - 2)


def _added(columns: Iterable[list[int]]) -> Binary:
    """Long addition. Column n has sets that are each worth 2**n to the guesses in them."""
    total: Binary = []
    carries: list[int] = []
    columns = iter(columns)
    while (column := next(columns, None)) is not None or carries:
        bits, carries, digit = iter([*(column or ()), *carries, 0]), [], 0
        for one, other in zip(bits, bits):
            odd = one ^ other
            if carry := one & other | odd & digit:
                carries.append(carry)
            digit ^= odd
        total.append(digit)
    return total


def _past(numbers: Binary, amount: int, everyone: int) -> Binary:
    """Each number less the amount, or 0 where that would be negative."""
    if amount >> len(numbers):
        return []
    difference, borrow = [], 0
    for place, bit in enumerate(numbers):
        if amount >> place & 1:
            difference.append(everyone ^ bit ^ borrow)
            borrow |= everyone ^ bit
        else:
            difference.append(bit ^ borrow)
            borrow &= difference[-1]
    enough = everyone ^ borrow
    return [bit & enough for bit in difference] if enough else []


def _ascending(numbers: Binary, among: int, base: int) -> Iterator[tuple[int, int]]:
    """Each value that these guesses have, plus the base, with the guesses that have it."""
    waiting = [(len(numbers), base, among)]
    while waiting:
        places, value, chosen = waiting.pop()
        for place in reversed(range(places)):
            higher = chosen & numbers[place]
            if higher == chosen:
                value += 1 << place
            elif higher:
                waiting.append((place, value + (1 << place), higher))
                chosen ^= higher
        yield value, chosen
