"""The clues and the facts of a solution, in words."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from xl_mastermind.solver.steps import Fact
from xl_mastermind.worksheet.cells.colours import noun_for
from xl_mastermind.worksheet.history.history import History
from xl_mastermind.worksheet.sentences.counts import listed_with, spelled_count

_OUT = "not in the code"


class Phrases:
    def __init__(self, history: History) -> None:
        self._history, self.noun = history, noun_for(history.board.symbols)
        self._board, self._symbols = history.board, history.board.folded

    def clues(self, turns: Sequence[int]) -> str:
        """Where rows were skipped, a clue goes by its row, as it does in a conflict."""
        history, rows = self._history, self._history.turns.scored
        name = "clue" if rows[-1].number == len(rows) else history.turns.unit
        named = listed_with([f"{rows[n].number} ({history.guess(n)})" for n in turns], "and")
        return f"{name}{'s' if turns[1:] else ''} {named}"

    def score(self, turns: Sequence[int]) -> str:
        """Of clues that share it. A count of zero is said only if the other count is unknown."""
        clues, counts = self.clues(turns), self._history.score(turns[0])
        parts = [
            f"{spelled_count(count, self.noun) if count else f'no {self.noun}'} {how} placed"
            for count, how in zip(counts, ("well", "wrongly"))
            if count or (count == 0 and None in counts)
        ]
        score = " and ".join(parts) or "nothing correct"
        return f"{clues[0].upper()}{clues[1:]} {'each have' if turns[1:] else 'has'} {score}."

    def names(self, symbols: Iterable[str]) -> str:
        return listed_with([self._board.as_text([symbol]) for symbol in symbols], "and")

    def pattern(self, placed: Iterable[Fact]) -> str:
        pegs = {fact.place: self.names([fact.symbol]) for fact in placed}
        blank = "_" if "□" in self._symbols else "□"
        return self._board.gap.join(pegs.get(at, blank) for at in range(self._board.pegs))

    def facts(self, facts: Sequence[Fact], copies: Mapping[Fact, int] = {}) -> str:
        """`copies` has the facts that place a symbol again, and how often it was placed before."""
        facts = [fact for fact in facts if fact not in copies]
        placed, clauses = [fact for fact in facts if fact.places_a_peg], self._clauses(facts)
        if len(placed) > 1:
            rest = [fact for fact in facts if fact not in placed]
            clauses = [*self._clauses(rest), f"the code looks like {self.pattern(placed)}"]
        for fact, count in copies.items():
            copy = f"{'a second' if count == 1 else 'another'} {self.names([fact.symbol])}"
            clauses.append(f"there is {copy}, {_predicate([fact])}")
        *others, last = clauses
        mark = ";" if others[1:] else ","  # or "place 3, 6 is" would read as two places
        return f"{f'{mark} '.join(others)}{mark} and {last}" if others else last

    def _clauses(self, facts: Sequence[Fact]) -> list[str]:
        """Symbols of which the same is said share a clause. What is out comes first."""
        by_predicate: dict[str, list[str]] = {_OUT: []}
        for symbol in sorted({fact.symbol for fact in facts}, key=self._symbols.index):
            own = [fact for fact in facts if fact.symbol == symbol]
            by_predicate.setdefault(_predicate(own), []).append(symbol)
        clauses = [
            f"{self.names(symbols)} {'is' if len(symbols) == 1 else 'are'} {predicate}"
            for predicate, symbols in by_predicate.items()
            if symbols
        ]
        rest = [symbol for symbol in self._symbols if symbol not in by_predicate[_OUT]]
        if len(by_predicate[_OUT]) > max(len(rest), self._board.pegs):
            clauses[0] = f"only {self.names(rest)} can be in the code"
        return clauses


def _predicate(facts: Sequence[Fact]) -> str:
    """What these facts say of their one symbol, such as "in the code but not in place 3"."""
    if any(fact.place is None and not fact.present for fact in facts):
        return _OUT
    said = [f"in place {f.place + 1}" for f in facts if f.present and f.place is not None]
    said = said or ["in the code" for fact in facts if fact.present]
    if not_at := sorted(f.place + 1 for f in facts if not f.present and f.place is not None):
        said.append(f"not in place {listed_with([*map(str, not_at)], 'or')}")
    return " but ".join(said)
