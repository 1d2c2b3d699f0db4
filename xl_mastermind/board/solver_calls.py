"""Counts, hints and reviews. They are given guesses and scores, never the secret."""

from collections.abc import Sequence
from typing import NamedTuple

from xl_mastermind.board.design import PLACES
from xl_mastermind.board.editions import AddIn
from xl_mastermind.board.formulas import first_true, quoted, replaced
from xl_mastermind.board.layout import GAME
from xl_mastermind.board.rules import Rules
from xl_mastermind.board.sheet import Sheet
from xl_mastermind.board.state import State

_ORDINALS = ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th")


class SolverCalls(NamedTuple):
    addin: AddIn
    rules: Rules
    history: Sequence[object]  # the guesses, the hits and the pseudo-hits

    def call(self, name: str, *options: object) -> str:
        board = (self.rules.symbols, self.rules.pegs, self.rules.repeats)
        return self.addin.call(name, *self.history, *board, *options)

    def ask(self, wanted: object, name: str, *options: object) -> str:
        """The answer, or empty text if it is not wanted or not given."""
        return f'IF(AND({wanted},{self.rules.solvable}),IFERROR({self.call(name, *options)},""),"")'

    def remaining(self, wanted: str) -> str:
        return self.ask(wanted, "FINDMATCHREMAINING")


class Coach:
    """The helper columns of the Game sheet that the solver fills, each for its row's own game."""

    def __init__(self, sheet: Sheet, rules: Rules, state: State, addin: AddIn) -> None:
        column = sheet.helper
        hits = GAME.column("hits")
        guess = column("guess", f'IF({hits}="","",{rules.spelled(state.guess.code)})')
        ranges = {"Guesses": guess, "Hits": hits, "PseudoHits": GAME.column("pseudo-hits")}
        history = [sheet.define(name, c.since(state.first_row)) for name, c in ranges.items()]
        solver = SolverCalls(addin, rules, history)

        self.codes_left = column("codes left", solver.remaining(f'{hits}<>""'))
        self.hint = column("hint", solver.ask(state.asks, "FINDMATCHHINT", '"best"'))
        places: object = quoted("")
        for first in PLACES[::3]:
            listed = "&".join(self._place(solver, place) for place in PLACES[first : first + 3])
            places = column("places", f'IF({self.hint}="","",{places}&{listed})')
        everything = f'" "&IF({rules.gap}="",SUBSTITUTE({rules.symbols}," ",""),{rules.symbols})'
        self.places = column("places", f'SUBSTITUTE({places},":"&{everything},": any")')

        shown, no_spaces = column("hint shown"), [('" "', '""')]
        is_spent = f'OR({state.starts},{hits.above(0)}<>"")'
        sheet.fill(
            shown, first_true((state.asks, self.hint), (is_spent, '""'), otherwise=shown.above(0))
        )
        follows = f"EXACT({replaced(guess, no_spaces)},{replaced(shown, no_spaces)})"
        hinted = column("hinted", f'AND({hits}<>"",{follows})')
        # Each guess is reviewed as it is typed, so that the last one does not pay for them all.
        review = solver.ask(f'{hits}<>""', "FINDMATCHREVIEW")
        self.review = column("review", f'IF({hinted},"You followed the hint.",{review})')
        grade = solver.ask(f'{self.review}<>""', "FINDMATCHREVIEW", 5)
        self.grade = column("grade", f'IF({hinted},"Hinted",{grade})')

    @staticmethod
    def _place(solver: SolverCalls, place: int) -> str:
        symbols = solver.call("FINDMATCHPOSSIBLE", place + 1)
        return f'IF({solver.rules.pegs}>{place},"{_ORDINALS[place]}: "&{symbols}&"    ","")'
