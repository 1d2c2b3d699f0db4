"""Counts and hints for a sheet. They are given guesses and scores, and never the secret."""

from typing import NamedTuple

from xl_mastermind.board.cells import Line, first_true, span
from xl_mastermind.board.editions import AddIn
from xl_mastermind.board.table import Kit

COULD_WIN = "It could be the secret."


class Turn(NamedTuple):
    """Three formulas, or their three cells."""

    guess: str
    hits: str
    pseudo_hits: str


class Advice:
    """A copy of the history on the hidden sheet, with room under it to try the hint out.

    The copy keeps each turn's row number, so that a conflict names the rows of the sheet.
    """

    def __init__(self, kit: Kit, addin: AddIn, turns: list[Turn], repeats: str = "TRUE") -> None:
        self._addin, self._pegs = addin, kit.design.pegs
        self._board = (kit.reader.symbols, kit.design.pegs, repeats)
        *lines, self._trial = kit.work.lines(len(turns) + 1)
        self._copies = [_written(line, turn) for line, turn in zip(lines, turns, strict=True)]

    def ask(self, name: str, *options: object, turns: int | None = None) -> str:
        """A call of a code-breaking function on the first turns, or on all of them."""
        return self._call(name, self._copies[:turns], *options)

    def hint(self, wanted: str, cached: str, *strategy: str) -> tuple[str, str]:
        """The hint's cell, which is empty if there is none, and a formula that says its kind."""
        hint = f'IF({wanted},IFERROR({self.ask("FINDMATCHHINT", *strategy)},""),"")'
        trial = _written(self._trial, Turn(hint, str(self._pegs), "0"), (cached, self._pegs, 0))
        wins = f"{self._call('FINDMATCHREMAINING', [*self._copies, trial])}>0"
        return trial.guess, first_true(
            (f'{trial.guess}=""', '""'),
            (wins, f'"{COULD_WIN}"'),
            otherwise='"A probe: it cannot be the secret, but it narrows the field best."',
        )

    def _call(self, name: str, turns: list[Turn], *options: object) -> str:
        return self._addin.call(name, *map(span, zip(*turns, strict=True)), *self._board, *options)


def _written(line: Line, turn: Turn, cached: tuple[str | int, ...] = ("",) * 3) -> Turn:
    return Turn(*map(line.formula, turn._fields, turn, cached))
