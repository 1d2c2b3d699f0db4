"""The argument for one step. Its clues and its premises are enough for all that it says.

To justify a claim is to find premises that rule out its exceptions, which are a set of codes.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from xl_mastermind.scoring import unscored
from xl_mastermind.solver.steps import Deduction, Fact, Step
from xl_mastermind.worksheet.sentences.counts import listed_with, spelled_count
from xl_mastermind.worksheet.sentences.phrases import Phrases

_MOST_CASES = 6


class Argued(NamedTuple):
    premises: list[Fact]  # facts of earlier steps
    sentences: list[str]
    cases: Sequence[list[Fact]] = ()  # the ways in which the step's only clue can be true


class Reasoning:
    def __init__(
        self, deduction: Deduction, say: Phrases, step: Step, earlier: list[Step], needed: set[Fact]
    ) -> None:
        self._deduction, self._say, self._step = deduction, say, step
        own = {symbol for turn in step.turns for symbol in deduction.guessed[turn]}
        clues = {fact: len(turns) for turns, facts in earlier for fact in facts}

        def merit(fact: Fact) -> tuple[object, ...]:
            """A good premise is about these clues, and costs the solution no further argument."""
            is_handy = fact.symbol in own or fact.places_a_peg
            return is_handy, fact in needed, -clues[fact], fact.place is None

        self._earlier, self._known = sorted(clues, key=merit), deduction.where(clues)
        self._exceptions = deduction.exceptions(step)

    def argument(self) -> Argued:
        (turns, facts), say, copies = self._step, self._say, self._copies()
        premises, link = self._premises(self._exceptions), "So"
        opening = [say.score(turns)] if len(turns) == 1 else []
        reasons: list[str] = []
        cases: Sequence[list[Fact]] = ()
        if len(turns) > 1:
            supposed = self._deduction.where([facts[0].opposite()])
            premises, reasons, _ = self._by_contradiction(supposed) or self._by_cases(supposed)
            reasons.insert(0, f"Suppose {say.facts([facts[0].opposite()])}.")
            if alike := [fact.symbol for fact in facts[1:]]:
                reasons.append(f"The same goes for {say.names(alike)}.")
        elif turns and not self._is_plain(self._step, premises):
            if room := self._room(self._deduction.where(premises)):
                opening.append(room)
            else:
                premises, reasons, cases = self._by_cases(self._deduction.everyone)
                link = "Try each: in every case," if cases[1:] else link
        elif turns:
            reasons = self._why_copies(copies, premises)
        known = [f"We know that {say.facts(premises)}."] if premises else []
        conclusion = f"{link} {say.facts(facts, copies)}."
        return Argued(premises, [*opening, *known, *reasons, conclusion], cases)

    def _copies(self) -> dict[Fact, int]:
        """The step's facts that place a symbol again, each with how often it was placed before."""
        placed = [fact for fact in (*self._earlier, *self._step.facts) if fact.places_a_peg]
        before = {f: [p.symbol for p in placed[:n]].count(f.symbol) for n, f in enumerate(placed)}
        return {fact: before[fact] for fact in self._step.facts if before.get(fact)}

    def _why_copies(self, copies: Iterable[Fact], premises: list[Fact]) -> list[str]:
        """A clue shows a copy where a symbol that is known to be there is not wrongly placed."""
        deduction, present = self._deduction, {fact.symbol for fact in premises if fact.present}
        guess = [deduction.symbols[peg] for peg in deduction.turns[self._step.turns[0]][0]]
        return [
            f"The {self._say.names([symbol])} of this clue counts, since it is in the code, and "
            "it can only count as well placed."
            for symbol, place, _ in copies
            if symbol in present and guess.count(symbol) == 1 and guess.index(symbol) == place
        ]

    def _premises(self, exceptions: int, links: Sequence[Step] = ()) -> list[Fact]:
        """Enough earlier facts to rule out these codes. Those of least merit are spared first."""
        facts = self._earlier + [fact for link in links for fact in link.facts][::-1]
        left = [exceptions]  # at index n: what the last n facts leave
        for fact in reversed(facts):
            left.append(left[-1] & self._deduction.where([fact]))
        kept, allowed = [], self._deduction.everyone
        for fact, without_it in zip(facts, reversed(left[:-1])):
            if without_it & allowed:
                kept.append(fact)
                allowed &= self._deduction.where([fact])
        return kept

    def _is_plain(self, step: Step, premises: Iterable[Fact]) -> bool:
        """Whether it speaks only of its clue's own symbols, and of places that are taken."""
        spoken_of = [*step.facts, *(fact for fact in premises if not fact.places_a_peg)]
        return {fact.symbol for fact in spoken_of} <= self._deduction.guessed[step.turns[0]]

    def _room(self, given: int) -> str | None:
        """The room for other symbols, if that is enough for all that the step says of them."""
        deduction, (turn,), noun = self._deduction, self._step.turns, self._say.noun
        guess, (hits, pseudo_hits) = deduction.turns[turn]
        others = [fact for fact in self._step.facts if fact.symbol not in deduction.guessed[turn]]
        if hits is None or pseudo_hits is None or not others:
            return None
        room, tally = len(guess) - hits - pseudo_hits, deduction.splitter.strangers_to(guess)
        places, strangers = spelled_count(room, "place"), f"{noun}s that are not in this clue"
        at_most = f"at most {places} for {strangers}" if room else f"no room for any other {noun}"
        exactly = f"{places} to fill with {strangers}"
        for words, codes in ((at_most, sum(tally[: room + 1])), (exactly, tally[room])):
            if not given & (deduction.fits[turn] & ~codes | codes & ~deduction.where(others)):
                return f"That leaves {words}."
        return None

    def _by_contradiction(self, supposed: int) -> Argued | None:
        """What would follow, a clue at a time, until one of a clue's counts would be off."""
        deduction, say = self._deduction, self._say
        if not (links := deduction.refutation(self._known, self._step)):
            return None
        last, derived = links.pop().turns, [fact for link in links for fact in link.facts]
        objection = self._objection(last[0], self._known & supposed & deduction.where(derived))
        if not objection:
            return None
        needed = self._premises(supposed & objection[1], links)
        said = [f"But then {say.clues(last)} would have {objection[0]} {say.noun}s."]
        while links:
            if (link := links.pop().only(needed)).facts:
                premises = self._premises(supposed & deduction.exceptions(link), links)
                if not self._is_plain(link, premises):
                    return None
                needed += premises
                said.insert(0, f"Then {say.clues(link.turns)} means that {say.facts(link.facts)}.")
        cited = [fact for fact in self._earlier if fact in needed]
        for_the_alike = self._premises(self._exceptions & deduction.where(cited))
        return Argued(cited + for_the_alike, said)

    def _objection(self, turn: int, codes: int) -> tuple[str, int] | None:
        """A count that all of these codes make too high or too low, and the codes that do not."""
        splitter, (guess, (hits, others)) = self._deduction.splitter, self._deduction.turns[turn]
        total = None if hits is None or others is None else hits + others
        for name, told, tally in (
            ("correct", total, splitter.matches(guess)),
            ("well placed", hits, splitter.hits(guess)),
            ("wrongly placed", others, splitter.pseudo_hits(guess)),
        ):
            if told is not None and not codes & sum(tally[: told + 1]):
                return f"too many {name}", sum(tally[: told + 1])
            if told is not None and not codes & sum(tally[told:]):
                return f"too few {name}", sum(tally[told:])
        return None

    def _by_cases(self, supposed: int) -> Argued:
        """The fewest ways in which one of the clues can be true, given all that is known."""
        deduction, say, turns = self._deduction, self._say, self._step.turns
        cases = {turn: self._cases(turn, self._known & supposed) for turn in turns}
        turn = min(turns, key=lambda turn: len(cases[turn]))
        uncovered = supposed & deduction.fits[turn]
        for pattern in cases[turn]:
            uncovered &= ~deduction.where(pattern)
        ways = listed_with(sorted(map(say.pattern, cases[turn])), "or")
        others = [other for other in turns if other != turn]
        said = [f"To fit {say.clues([turn]) if others else 'this clue'}, the code must be {ways}."]
        if others:
            tried = "Try each: none can" if cases[turn][1:] else "Try it: it cannot"
            said.append(f"{tried} also fit {say.clues(others)}.")
        return Argued(self._premises(self._exceptions | uncovered), said, cases[turn])

    def _cases(self, turn: int, given: int) -> list[list[Fact]]:
        """Whole codes if they are few, or else the pegs that the clue scores, or else one place."""
        deduction = self._deduction
        codes = given & deduction.fits[turn]
        guess = [deduction.symbols[peg] for peg in deduction.turns[turn][0]]
        fixed = {fact.place for fact in deduction.true_of(codes) if fact.places_a_peg}
        first_open = [place for place in range(len(guess)) if place not in fixed][:1]

        def patterns(shown: Callable[[list[str]], Iterable[int]], most: int) -> list[list[Fact]]:
            left, found = codes, list[list[Fact]]()
            while left and len(found) < most:
                pegs = deduction.pegs_of_first(left)
                places = fixed.union(shown([peg.symbol for peg in pegs]))
                found.append([peg for peg in pegs if peg.place in places])
                left &= ~deduction.where(found[-1])
            return found if all(found) and not left else []

        return (
            patterns(lambda code: range(len(code)), _MOST_CASES)
            or patterns(
                lambda code: (n for n, peg in enumerate(unscored(code, guess)) if not peg),
                _MOST_CASES,
            )
            or patterns(lambda _: first_open, len(deduction.symbols))
        )
