"""Split a list of secrets by their score against a guess, all of them at once."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache, reduce
from operator import and_

from xl_mastermind.solver.space import Code, Space

Tally = list[int]  # at index n, the set of secrets with a count of n


def possible_scores(space: Space) -> list[tuple[int, int]]:
    """Each score as (hits, matches), where matches include the hits. The win is last."""
    pegs = space.pegs
    if space.hits_only:  # nothing but a hit matches
        return [(hits, hits) for hits in range(pegs + 1)]
    scores = [(hits, matches) for matches in range(pegs + 1) for hits in range(matches + 1)]
    scores.remove((pegs - 1, pegs))
    return scores


def plus_one(tally: Tally, secrets: int) -> Tally:
    """The tally after these secrets count one more."""
    result = []
    carried = 0
    for level in tally:
        moving = level & secrets
        result.append(level ^ moving | carried)
        carried = moving
    result.append(carried)
    return result


class Splitter:
    """Bit i of each set stands for secrets[i]."""

    def __init__(self, space: Space, secrets: Sequence[Code]) -> None:
        self.scores, self._hits_only = possible_scores(space), space.hits_only
        self.everyone = (1 << len(secrets)) - 1
        self.placed = [_sets_by_symbol(column) for column in zip(*reversed(secrets))]
        self._copies: dict[int, Tally] = {}

    def hits(self, guess: Code) -> Tally:
        return self._tally([placed[symbol] for placed, symbol in zip(self.placed, guess)])

    def matches(self, guess: Code) -> Tally:
        """Hits and pseudo-hits together. A peg matches a copy that no earlier peg has taken."""
        if self._hits_only:
            return self.hits(guess)
        return self._tally([self.more_than(s)[guess[:at].count(s)] for at, s in enumerate(guess)])

    def pseudo_hits(self, guess: Code) -> Tally:
        hits, matches = self.hits(guess), self.matches(guess)
        return [sum(map(and_, hits, matches[count:])) for count in range(len(hits))]

    def strangers_to(self, guess: Code) -> Tally:
        """The pegs whose symbols the guess does not have."""
        return self._tally([self.everyone ^ sum(at[s] for s in set(guess)) for at in self.placed])

    def _tally(self, counted: list[int]) -> Tally:
        return reduce(plus_one, counted, [self.everyone])

    def parts(self, guess: Code) -> list[int]:
        """The secrets that give each score, in the order of the scores."""
        hits, matches = self.hits(guess), self.matches(guess)
        return [hits[hit] & matches[matched] for hit, matched in self.scores]

    def having(self, symbol: int) -> int:
        return self.more_than(symbol)[0]

    def more_than(self, symbol: int) -> Tally:
        """At index n, the secrets with more than n copies of the symbol."""
        if symbol not in self._copies:
            exactly = self.hits((symbol,) * len(self.placed))
            self._copies[symbol] = [sum(exactly[n:]) for n in range(1, len(exactly))]
        return self._copies[symbol]


@lru_cache(maxsize=8)
def whole_board(space: Space) -> Splitter:
    """A splitter of every code, so that its bits stand for the same codes as in space.py."""
    return Splitter(space, list(space.codes()))


def _sets_by_symbol(column: Sequence[int]) -> dict[int, int]:
    digits: dict[int, bytearray] = defaultdict(lambda: bytearray(b"0") * len(column))
    one = ord("1")
    for index, symbol in enumerate(column):
        digits[symbol][index] = one
    return defaultdict(int, {symbol: int(binary, 2) for symbol, binary in digits.items()})
