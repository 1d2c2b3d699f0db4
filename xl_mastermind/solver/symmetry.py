"""Guesses that are bound to be equally good, so that only one of each kind need be tried."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import combinations, combinations_with_replacement, islice, permutations
from operator import itemgetter

from xl_mastermind.solver.space import Code, Space

_MOST_PEGS_SHUFFLED = 5  # past this, trying every order of places costs more than it saves


class Symmetry:
    """The renamings of symbols and shuffles of places that leave a position as it is.

    A symbol is dead if no possible secret has it, and fresh if it is alive but was never
    guessed. Dead symbols can stand in for each other, and so can fresh ones.
    """

    def __init__(self, space: Space, guesses: Sequence[Code], alive: Collection[int]) -> None:
        self._space = space
        self._guesses = guesses
        self._fixed = {symbol for guess in guesses for symbol in guess if symbol in alive}
        self._alive = alive
        self._dead = [s for s in range(space.symbols) if s not in alive]
        self._fresh = [s for s in range(space.symbols) if s in alive and s not in self._fixed]
        self._first_names = {*self._fixed, *self._dead[:1], *self._fresh[:1]}
        dead_pegs = 1 if space.repeats else space.pegs
        self._early_names = {*self._fixed, *self._dead[:dead_pegs], *self._fresh[: space.pegs]}

    def distinct_guesses(self, most: int) -> list[Code] | None:
        """In order, each guess that no stand-in makes earlier; None if there are too many."""
        repeats = self._space.repeats
        dead = self._dead[:1] if repeats else self._dead
        waits_for: dict[int, int | None] = dict.fromkeys(self._fixed)
        for group in (dead, self._fresh):
            waits_for.update(zip(group, [None, *group]))
        choices = sorted(waits_for.items())
        starts: list[Code] = [()]
        for _ in range(self._space.pegs):
            longer = (
                (*start, symbol)
                for start in starts
                for symbol, earlier in choices
                if (earlier is None or earlier in start) and (repeats or symbol not in start)
            )
            starts = list(islice(longer, most + 1))
            if len(starts) > most:
                return None
        return starts

    def anagrams(self) -> dict[Code, Iterator[Code]]:
        """The distinct guesses by their bags. Each group is listed only once it is needed."""
        choose = combinations_with_replacement if self._space.repeats else combinations
        bags = choose(sorted(self._early_names), self._space.pegs)
        return {bag: self._orders(bag) for bag in bags if self.is_earliest(bag)}

    def _orders(self, bag: Code) -> Iterator[Code]:
        """The bag's orders in which each stand-in first appears after the one before it."""
        orders = _permutations(bag)
        for group in (self._dead, self._fresh):
            for one, other in zip(group, group[1:]):
                if other in bag:
                    orders = [order for order in orders if order.index(one) < order.index(other)]
        yield from orders

    def is_earliest(self, guess: Code) -> bool:
        if self._first_names.issuperset(guess):
            return True
        return self._early_names.issuperset(guess) and self.earliest(guess) == guess

    def earliest(self, guess: Iterable[int]) -> Code:
        """The first guess that differs from this one only by stand-ins."""
        dead, fresh = iter(self._dead), iter(self._fresh)
        names: dict[int, int] = {}
        renamed = []
        for symbol in guess:
            if symbol in self._fixed:
                renamed.append(symbol)
                continue
            if symbol not in names:
                if symbol in self._alive:
                    names[symbol] = next(fresh)
                else:
                    names[symbol] = self._dead[0] if self._space.repeats else next(dead)
            renamed.append(names[symbol])
        return tuple(renamed)

    def equivalents(self, guess: Code) -> Iterator[Code]:
        """The other guesses as good as this one, each in its earliest form."""
        for places, names in self.shuffles[1:]:
            yield self.earliest([names.get(guess[place], guess[place]) for place in places])

    def firsts_of_each(self, groups: Mapping[Code, Iterable[Code]]) -> dict[Code, Iterator[Code]]:
        """Of each group of guesses, those that no shuffle makes earlier."""
        return {bag: self._firsts(guesses) for bag, guesses in groups.items()}

    def _firsts(self, guesses: Iterable[Code]) -> Iterator[Code]:
        left = list(guesses)
        for places, names in self.shuffles[1:]:
            moved, renamed = itemgetter(*places), names.get  # renamed(s, s) keeps an unnamed s
            left = [g for g in left if g <= tuple(map(renamed, moved(g), moved(g)))]
        yield from left

    @cached_property
    def shuffles(self) -> list[tuple[Code, dict[int, int]]]:
        """Each order of places that a renaming undoes in every past guess."""
        pegs = self._space.pegs
        orders = permutations(range(pegs)) if pegs <= _MOST_PEGS_SHUFFLED else [tuple(range(pegs))]
        return [(places, names) for places in orders for names in self._undoing(places)]

    def _undoing(self, places: Code) -> Iterator[dict[int, int]]:
        names: dict[int, int] = {}
        for guess in self._guesses:
            for place, symbol in zip(places, guess):
                moved = guess[place]
                if (moved in self._fixed) != (symbol in self._fixed):
                    return
                if moved in self._fixed and names.setdefault(moved, symbol) != symbol:
                    return
        yield names


@lru_cache(maxsize=4096)
def _permutations(bag: Code) -> list[Code]:
    return sorted(set(permutations(bag)))
