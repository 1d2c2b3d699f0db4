"""Counts, hints and reviews for a sheet. They are given guesses and scores, never the secret.

Each call depends on as few cells as it can, since a spreadsheet repeats it when any of them does.
"""

from typing import NamedTuple

from xl_mastermind.board.editions import AddIn
from xl_mastermind.board.formulas import first_true, quoted, span, worded
from xl_mastermind.board.page import Page
from xl_mastermind.board.reader import Board

_COULD_WIN = "It could be the secret."
_PROBE = "A probe: it cannot be the secret, but it narrows the field best."


class HistoryRow(NamedTuple):
    """Three formulas, or their three cells. All are empty for a row that does not count."""

    guess: str
    hits: str
    pseudo_hits: str


class Advice:
    """A copy of the history in the working, with room under it to try the hint out."""

    def __init__(self, page: Page, board: Board, addin: AddIn, rows: list[HistoryRow]) -> None:
        self._page, self._board, self._addin = page, board, addin
        *self._lines, self._trial = page.working.lines(len(rows) + 1)
        self._copies = [
            HistoryRow(*map(line.formula, row._fields, row))
            for line, row in zip(self._lines, rows, strict=True)
        ]

    def ask(self, wanted: str, name: str, *options: object) -> str:
        """A call on the whole history. Unwanted or unanswered, it gives empty text."""
        return self._call(wanted, name, self._copies, *options)

    def after_each(self, name: str, wanted: str = "TRUE") -> list[str]:
        """For each row that counts, a cell with the answer for the history up to it."""
        return [
            line.formula(name, self._call(f'{row.guess}<>"",{wanted}', name, self._copies[:turn]))
            for turn, (line, row) in enumerate(zip(self._lines, self._copies, strict=True), 1)
        ]

    def show_hint(self, wanted: str, strategy: str, if_none: str) -> None:
        """In the panel: the hint, and whether a win with it would fit the history."""
        win = HistoryRow(self.ask(wanted, "FINDMATCHHINT", strategy), self._board.pegs, "0")
        win = HistoryRow(*map(self._trial.formula, win._fields, win))
        wins = self._call("TRUE", "FINDMATCHREMAINING", [*self._copies, win])
        kind = first_true(
            (f'{win.guess}=""', f'IF({wanted},{quoted(if_none)},"")'),
            (f"{wins}=0", quoted(_PROBE)),
            otherwise=quoted(_COULD_WIN),
        )
        hint = f'IF({win.guess}="","",{worded("Try {hint}", hint=win.guess)})'
        self._page.banner("hint", "advice", f'IFERROR({hint},"")')
        self._page.banner("hint note", "panel note", f'IFERROR({kind},"")')

    def _call(self, wanted: str, name: str, rows: list[HistoryRow], *options: object) -> str:
        board, history = self._board, map(span, zip(*rows, strict=True))
        call = self._addin.call(name, *history, board.listed, board.pegs, board.repeats, *options)
        return f'IF(AND({wanted},{board.solvable}),IFERROR({call},""),"")'
