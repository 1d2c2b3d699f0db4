"""Counts and hints for a sheet. They are given guesses and scores, and never the secret."""

from typing import NamedTuple

from xl_mastermind.board.cells import Line, Value, first_true, quoted, span
from xl_mastermind.board.editions import AddIn
from xl_mastermind.board.table import Table

_COULD_WIN = "It could be the secret."
_PROBE = "A probe: it cannot be the secret, but it narrows the field best."


class Turn(NamedTuple):
    """Three formulas, or their three cells."""

    guess: str
    hits: str
    pseudo_hits: str


class Advice:
    """A copy of the history on the hidden sheet, with room under it to try the hint out.

    There is a turn for each row from the first, so that a conflict names the rows of the sheet.
    """

    def __init__(
        self, table: Table, addin: AddIn, turns: list[Turn], repeats: str = "TRUE"
    ) -> None:
        self._table, self._addin, self._pegs = table, addin, table.kit.design.pegs
        self._board = (table.kit.reader.symbols, self._pegs, repeats)
        *lines, self._trial = table.kit.work.lines(len(turns) + 1)
        self._copies = [_written(line, turn) for line, turn in zip(lines, turns, strict=True)]

    def ask(self, name: str, *options: object) -> str:
        """A call of a code-breaking function on the whole history."""
        return self._call(name, self._copies, *options)

    def show_count(self, row: int, scored: str) -> None:
        """Beside a row, how many codes it leaves."""
        count = self._call("FINDMATCHREMAINING", self._copies[: row + 1])
        formula = f'IF({scored},IFERROR({count},""),"")'
        self._table.formula(row, self._table.codes_left, formula, "codes left")

    def show_hint(
        self, row: int, wanted: str, if_none: str, cached: str = "", strategy: str = '"knuth"'
    ) -> None:
        """In two rows of the panel: the hint, and whether a win with it would fit the history."""
        asked = f'IF({wanted},IFERROR({self.ask("FINDMATCHHINT", strategy)},""),"")'
        win = _written(self._trial, Turn(asked, str(self._pegs), "0"), (cached, self._pegs, 0))
        kind = first_true(
            (f'{win.guess}=""', f'IF({wanted},{quoted(if_none)},"")'),
            (f"{self._call('FINDMATCHREMAINING', [*self._copies, win])}>0", quoted(_COULD_WIN)),
            otherwise=quoted(_PROBE),
        )
        hint = f'IF({win.guess}="","","Try "&{win.guess})'
        self._table.banner(row, "advice", hint, cached and f"Try {cached}")
        self._table.banner(row + 1, "panel note", kind, cached and _COULD_WIN)

    def _call(self, name: str, turns: list[Turn], *options: object) -> str:
        return self._addin.call(name, *map(span, zip(*turns, strict=True)), *self._board, *options)


def _written(line: Line, turn: Turn, cached: tuple[Value, ...] = ("", "", "")) -> Turn:
    return Turn(*map(line.formula, turn._fields, turn, cached))
