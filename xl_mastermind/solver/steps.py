"""Solve a history the way a person would: a few facts at a time, from as few turns as possible.

A set of codes is an int with a bit for each. A fact is the set of codes for which it is true.
"""

from __future__ import annotations

from collections.abc import Container, Iterable, Sequence
from functools import lru_cache, reduce
from itertools import combinations
from operator import and_
from typing import NamedTuple

from xl_mastermind.errors import InputError
from xl_mastermind.solver.space import Space, Turn, count_bits, fitting
from xl_mastermind.solver.splitter import Splitter, whole_board

MAX_PUZZLE_CODES, MAX_CLUES = 100_000, 12
_COMPARED = 6  # how many steps that combine turns are tried for a short argument
_LONGEST_ARGUMENT = 3


class Fact(NamedTuple):
    """The symbol is, or is not, at a place. Places count from 0, and None means anywhere."""

    symbol: str
    place: int | None
    present: bool

    @property
    def places_a_peg(self) -> bool:
        return self.present and self.place is not None

    def opposite(self) -> Fact:
        return self._replace(present=not self.present)


class Step(NamedTuple):
    """Facts that follow from these turns, by their indexes, and from all earlier facts."""

    turns: tuple[int, ...]
    facts: tuple[Fact, ...]

    def only(self, wanted: Container[Fact]) -> Step:
        return self._replace(facts=tuple(fact for fact in self.facts if fact in wanted))


def require_small(space: Space, turns: int = 0) -> None:
    if space.size > MAX_PUZZLE_CODES:
        raise InputError(
            f"Puzzles and steps need a board of at most {MAX_PUZZLE_CODES:,} codes. "
            "Use fewer pegs or symbols."
        )
    if turns > MAX_CLUES:
        raise InputError(f"Steps can explain at most {MAX_CLUES} guesses. Use fewer.")


@lru_cache(maxsize=2)
def _board(space: Space, symbols: tuple[str, ...]) -> tuple[Splitter, dict[Fact, int]]:
    """The codes of each fact. A step says what is out, in a place, in, and not in a place."""
    splitter, places = whole_board(space), range(space.pegs)
    numbered, everyone = list(enumerate(symbols)), splitter.everyone
    placed = {Fact(s, p, True): splitter.placed[p][n] for p in places for n, s in numbered}
    somewhere = {Fact(s, None, True): splitter.having(n) for n, s in numbered}
    return splitter, {
        **{fact.opposite(): everyone ^ codes for fact, codes in somewhere.items()},
        **placed,
        **somewhere,
        **{fact.opposite(): everyone ^ codes for fact, codes in placed.items()},
    }


class Deduction:
    def __init__(self, space: Space, symbols: tuple[str, ...], turns: Sequence[Turn]) -> None:
        require_small(space, len(turns))
        self.symbols, self.turns = symbols, turns
        self.splitter, self._codes = _board(space._replace(hits_only=False), symbols)
        self.everyone = self.splitter.everyone
        self.fits = [fitting(space, turn) for turn in turns]
        self.guessed = [{symbols[peg] for peg in guess} for guess, _ in turns]

    def where(self, facts: Iterable[Fact]) -> int:
        """The codes for which all of the facts are true."""
        return reduce(and_, map(self._codes.__getitem__, facts), self.everyone)

    def fitting(self, among: int, turns: Iterable[int]) -> int:
        return reduce(and_, [self.fits[turn] for turn in turns], among)

    def true_of(self, codes: int) -> list[Fact]:
        return [fact for fact, where in self._codes.items() if codes & where == codes]

    def steps(self) -> list[Step]:
        """Every step, until the facts say all that facts can. There are none if no code fits."""
        known, steps = self.everyone, []
        answers = self.fitting(known, range(len(self.turns)))
        goals = self.true_of(answers)
        while answers and (goals := [f for f in goals if known & self._codes[f] != known]):
            step = self._one_turn(known, range(len(self.turns)), goals)
            steps.append(step or self._several_turns(known, goals))
            known &= self.where(steps[-1].facts)
        return steps

    def _one_turn(self, known: int, turns: Sequence[int], facts: list[Fact]) -> Step | None:
        """The plainest step from one turn: about that guess's own symbols, if there is one."""

        def rank(step: Step) -> tuple[bool, int]:
            is_nothing_right = self.turns[step.turns[0]][1] == (0, 0)
            return not is_nothing_right, count_bits(known & self.where(step.facts))

        about = [[fact for fact in facts if fact.symbol in own] for own in self.guessed]
        for candidates in (about, [facts] * len(self.turns)):
            steps = [
                Step((n,), self._new(candidates[n], known, known & self.fits[n])) for n in turns
            ]
            if useful := [step for step in steps if step.facts]:
                return min(useful, key=rank)
        return None

    def _new(self, candidates: Iterable[Fact], known: int, left: int) -> tuple[Fact, ...]:
        """Those that are true of all the codes that are left, less what earlier facts imply."""
        facts = []
        for fact in candidates:
            codes = self._codes[fact]
            if left & codes == left and known & codes != known:
                facts.append(fact)
                known &= codes
        return tuple(facts)

    def _several_turns(self, known: int, goals: list[Fact]) -> Step:
        """One fact only, since each needs its own argument: the strongest that has a short one."""
        steps: dict[Fact, Step] = {}
        # Symbols that no guess has all behave alike, so the first of them stands for the others.
        unguessed = [s for s in self.symbols if not any(s in own for own in self.guessed)]
        exceptions = [
            (f, self._codes[f.opposite()]) for f in goals if f.symbol not in unguessed[1:]
        ]
        for size in range(2, len(self.turns) + 1):
            for turns in combinations(range(len(self.turns)), size):
                left = self.fitting(known, turns)
                for fact in [fact for fact, codes in exceptions if not left & codes]:
                    steps.setdefault(fact, Step(turns, (fact,)))
            if steps:
                break
        strongest = sorted(steps, key=lambda fact: count_bits(known & self._codes[fact]))
        explained = (fact for fact in strongest[:_COMPARED] if self.refutation(known, steps[fact]))
        turns, (fact,) = steps[next(explained, strongest[0])]
        alike = unguessed if fact.symbol in unguessed else [fact.symbol]
        facts = [fact._replace(symbol=symbol) for symbol in alike]
        return Step(turns, self._new(facts, known, self.fitting(known, turns)))

    def refutation(self, known: int, step: Step) -> list[Step]:
        """Suppose the step's fact were false: what would follow, a turn at a time?

        The last of these steps has no facts, and its turn would be impossible. The list is empty
        if there is no such short argument.
        """
        supposed = known & self._codes[step.facts[0].opposite()]
        chain: list[Step] = []
        while len(chain) < _LONGEST_ARGUMENT:
            for turn in step.turns:
                if not supposed & self.fits[turn]:
                    return [*chain, Step((turn,), ())]
            open_facts = [f for f, c in self._codes.items() if 0 != supposed & c != supposed]
            if not (link := self._one_turn(supposed, step.turns, open_facts)):
                break
            chain.append(link)
            supposed &= self.where(link.facts)
        return []

    def exceptions(self, step: Step) -> int:
        """The codes that fit the step's turns but not its facts."""
        return self.fitting(self.everyone, step.turns) & ~self.where(step.facts)

    def pegs_of_first(self, codes: int) -> list[Fact]:
        return [fact for fact in self.true_of(codes & -codes) if fact.places_a_peg]
