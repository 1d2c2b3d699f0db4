"""The second sheet: the workbook breaks your code."""

from xl_mastermind.board import look
from xl_mastermind.board.advice import Advice, Turn
from xl_mastermind.board.cells import Sheet, first_true, span
from xl_mastermind.board.editions import AddIn
from xl_mastermind.board.table import (
    GUESS,
    HITS,
    LABEL,
    NOT_RUNNING,
    PSEUDO_HITS,
    SETTING,
    TURN,
    Kit,
    Table,
)
from xl_mastermind.solver.hints import STRATEGIES
from xl_mastermind.worksheet.history import History

_TITLE, _COUNT, _TRY, _STRATEGY, _REPEATS, _CONFLICT = 0, 1, 2, 4, 5, 6  # rows of the panel
_CANDIDATES = 10
_BROKEN = f'$A${_COUNT + 1}="Broken!"'


class BreakerSheet:
    def __init__(self, kit: Kit, addin: AddIn, sheet: Sheet) -> None:
        self._kit, self._addin, self._table = kit, addin, Table(kit, sheet, first_row=1, extra=1)
        self._start = History(None, None, None, kit.design.symbols, kit.design.pegs, None)

    def write(self) -> None:
        kit, table = self._kit, self._table
        table.banner(_TITLE, "title", text="CODE BREAKER")
        for column, heading in (
            (GUESS, "Guess"),
            (TURN, "Row"),
            (HITS, "● Right place"),
            (PSEUDO_HITS, "○ Wrong place"),
        ):
            table.text(0, column, heading, "heading")
        repeats = table.choice(_REPEATS, "Symbols may repeat", ["yes", "no"])
        typed = [[table.cell(row, c) for c in (GUESS, HITS, PSEUDO_HITS)] for row in table.rows]
        turns = [Turn(*(f'IF(ISBLANK({cell}),"",{cell})' for cell in cells)) for cells in typed]
        advice = Advice(table, self._addin, [Turn('""', '""', '""'), *turns], f'{repeats}<>"no"')
        self._turns(advice)
        count = kit.work.line().formula(
            "codes left", advice.ask("FINDMATCHREMAINING"), self._start.position.remaining()
        )
        self._panel(
            advice, count, solved=f"COUNTIF({span([t[1] for t in typed])},{kit.design.pegs})>0"
        )
        self._candidates(advice, count)
        table.instructions(
            f"Think of {kit.design.pegs} symbols. Type the suggested guess in column C, or any "
            "other, and then its score in D and E, zeros too.",
            "This also helps with a game on a real board. To start again, clear C, D and E.",
        )

    def _turns(self, advice: Advice) -> None:
        kit, table, pegs = self._kit, self._table, self._kit.design.pegs
        for row, line in zip(table.rows, kit.work.lines(len(table.rows)), strict=True):
            code = kit.reader.read(line, table.cell(row, GUESS))
            guess, scores = f"C{row + 1}", f"D{row + 1}:E{row + 1}"
            scored = f'AND({guess}<>"",COUNTA({scores})=2)'
            table.draw_guess(row, code, "TRUE", scored)
            advice.show_count(row, scored)
            alone = self._addin.call(
                "FINDMATCHREMAINING", guess, f"D{row + 1}", f"E{row + 1}", kit.reader.symbols, pegs
            )
            check = f'"Check this row: {pegs} of the symbols, and scores from 0 to {pegs}."'
            note = first_true(
                (f"COUNTA({scores})=1", '"Type both numbers, 0 too."'),
                (scored, f'IF(ISERROR({alone}),{check},"")'),
            )
            table.formula(row, table.note, note, "note")
            for column in (HITS, PSEUDO_HITS):
                table.text(row, column, "", "score entry")
        rule = {"validate": "integer", "criteria": "between", "minimum": 0, "maximum": pegs}
        for column in (HITS, PSEUDO_HITS):
            message = f"Type a whole number from 0 to {pegs}."
            table.validate(
                table.rows[0], column, table.rows[-1], {**rule, "error_message": message}
            )
        table.guess_cells(over=_BROKEN)
        table.colour_pegs(last_row=table.rows[-1])

    def _panel(self, advice: Advice, count: str, solved: str) -> None:
        table, start = self._table, self._start
        trouble = f'IF(ERROR.TYPE({count})=3,"Check what you typed","{NOT_RUNNING}")'
        status = first_true(
            (f"ISERROR({count})", trouble),
            (f"{count}=0", '"No code fits"'),
            (solved, '"Broken!"'),
            (f"{count}=1", '"1 code fits"'),
            otherwise=f'{count}&" codes fit"',
        )
        table.banner(_COUNT, "status", status, f"{start.position.remaining()} codes fit")
        cells = (_COUNT, LABEL, _COUNT, SETTING)
        table.when(cells, _BROKEN, bg_color=look.WON)
        table.when(cells, f'$A${_COUNT + 1}="No code fits"', bg_color=look.LOST)

        strategy = table.choice(_STRATEGY, "Strategy", list(STRATEGIES))
        first = start.as_text(start.position.hint() or ())
        wanted = f"AND(IFERROR({count}>0,FALSE),NOT({solved}))"
        if_none = "Too many codes for this strategy. Pick another for now."
        advice.show_hint(_TRY, wanted, if_none, first, strategy)
        conflict = f'IFERROR({advice.ask("FINDMATCHCONFLICT")},"")'
        table.banner(_CONFLICT, "conflict", conflict, rows=3)

    def _candidates(self, advice: Advice, count: str) -> None:
        """One INDEX a cell, so that nothing has to spill."""
        table, start = self._table, self._start
        column = table.codes_left + 1
        table.text(0, column, "First codes that fit", "heading")
        cached = [start.as_text(code) for code in start.position.candidates(_CANDIDATES)]
        listed = advice.ask("FINDMATCHCANDIDATES", _CANDIDATES)
        for n, code in enumerate([*cached, *[""] * _CANDIDATES][:_CANDIDATES], 1):
            formula = f'IF(IFERROR({count}>={n},FALSE),INDEX({listed},{n},1),"")'
            table.formula(n, column, formula, "candidate", code)
