"""Read the turns that are typed on the Breaker sheet, and say what is wrong with any of them."""

from xl_mastermind.board.editions import AddIn
from xl_mastermind.board.formulas import first_true, quoted, worded
from xl_mastermind.board.layout import BREAKER
from xl_mastermind.board.parsing import parse
from xl_mastermind.board.references import Cell, Column, span
from xl_mastermind.board.rules import Rules
from xl_mastermind.board.sheet import Sheet
from xl_mastermind.board.solver_calls import SolverCalls

PASTED = "type it"  # what a candidate's formula gives when it is pasted as a guess
_NO_GUESS = '"Ignored: this score has no guess."'
_FORMULA = '"Type the code, or paste only its value."'
_NO_SCORE = '"Ignored: type two numbers, or a score like 1A2B."'
_HALF = '"An empty count is unknown. For none, type 0."'


class BreakerTurns:
    """The add-in reads each score. A row that it refuses is left out of the history.

    The history's helper cells are in the rows of their turns, so the solver names the right rows.
    """

    def __init__(self, sheet: Sheet, rules: Rules, addin: AddIn, secret: Cell) -> None:
        self._sheet, self._rules, self._addin = sheet, rules, addin
        self.guess = guess = parse(sheet, BREAKER.column("guess"), rules, any_repeats=True)
        cells = BREAKER.column("hits"), BREAKER.column("pseudo-hits")
        score = [sheet.helper("score", f'IFERROR(TRIM({cell}),"?")') for cell in cells]
        self.score = f"{score[0]}&{score[1]}"
        self.valid = sheet.helper("valid", f'AND({guess.typed}<>"",{guess.fault}="")')
        turn = [sheet.helper("guess", f'IF({self.valid},{rules.spelled(guess.code)},"")'), *score]
        alone = SolverCalls(addin, rules, turn).remaining(f'{self.valid},{self.score}<>""')
        self.fit_alone = sheet.helper("codes that fit this row", alone)
        self.history = [sheet.helper("", f'IF({self.fit_alone}="","",{cell})') for cell in turn]

        rows = range(secret.row, secret.row + 1)
        typed = parse(sheet, Column(secret.sheet, secret.column, rows), rules)
        self.secret_fault, code = typed.fault.at(secret.row), typed.code.at(secret.row)
        text = f'IF(AND({code}<>"",{self.secret_fault}=""),{rules.spelled(code)},"")'
        self.secret = sheet.named_cell("Secret", text)
        self.correction = self._correction()

    def solver(self, last_row: int) -> SolverCalls:
        ranges = [span(column.at(1), column.at(last_row)) for column in self.history]
        return SolverCalls(self._addin, self._rules, ranges)

    def _correction(self) -> Column:
        """The true score, where no code fits both this turn and a win with the given secret."""
        helper, win = self._sheet.helper, (self.secret, self._rules.pegs, 0)
        pairs = [
            helper("this turn", str(ours)).across_to(helper("win", str(theirs)))
            for ours, theirs in zip(self.history, win, strict=True)
        ]
        wanted = f'{self.secret}<>"",{self.fit_alone}<>""'
        fits = SolverCalls(self._addin, self._rules, pairs).remaining(wanted)
        truth = self._addin.call("FINDMATCHEXPLAIN", self.secret, self.history[0])
        return helper("correction", f'IF({fits}&""="0",{truth}&"","")')

    def warning(self, has_addin: str) -> Column:
        wrong = worded("This score is wrong. {truth}", truth=self.correction)
        warning = first_true(
            (f'{self.guess.typed}=""', f'IF({self.score}="","",{_NO_GUESS})'),
            (f"{self.guess.typed}={quoted(PASTED)}", _FORMULA),
            (f"NOT({self.valid})", worded("Ignored: {why}.", why=self.guess.fault)),
            (f'{self.score}=""', '"Now type its score in D and E."'),
            (f'{self.fit_alone}=""', f'IF({has_addin},{_NO_SCORE},"")'),
            (f'{self.correction}<>""', wrong),
            (f"{self.fit_alone}=0", '"No code gives this score."'),
            (f"AND(LEN({self.score})=1,ISNUMBER(({self.score})+0))", _HALF),
        )
        return self._sheet.helper("warning", warning)
