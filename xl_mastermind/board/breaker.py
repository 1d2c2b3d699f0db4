"""The second sheet: the workbook breaks your code."""

from typing import NamedTuple

from xl_mastermind.board import look
from xl_mastermind.board.advice import Advice, HistoryRow
from xl_mastermind.board.editions import AddIn
from xl_mastermind.board.formulas import filled, first_true, quoted, span, whole, worded
from xl_mastermind.board.layout import BREAKER
from xl_mastermind.board.page import MOVED, ROW_PIXELS, Kit, Page, moved_note
from xl_mastermind.board.pegs import PegBoard
from xl_mastermind.board.reader import Board, read
from xl_mastermind.board.working import Line
from xl_mastermind.solver.hints import STRATEGIES

_CANDIDATES = 10
_TYPED = {"guess": "Guess", "hits": "● Right\nplace", "pseudo-hits": "○ Wrong\nplace"}
_HOW_TO_PLAY = (
    "Think of a code, or sit at a real board or a lock puzzle. Type the suggested guess in "
    "column C, or any other, and then its score in D and E, zeros too."
)
_AGAIN = "To start again, clear C, D and E. The Settings sheet has the symbols, pegs and repeats."


class _Row(NamedTuple):
    """A turn's cells in the working."""

    history: HistoryRow
    used: str
    correction: str  # the true score in words, if the secret is known and it differs


class BreakerSheet:
    def __init__(self, kit: Kit, board: Board, addin: AddIn) -> None:
        self._board, self._addin, self._turns = board, addin, range(1, kit.design.turns + 1)
        self._page = page = Page(kit, BREAKER, rows=1 + max(len(self._turns), _CANDIDATES))
        self._pegs = PegBoard(page, board, len(self._turns))
        self._strategy = page.setting("strategy", "best")
        page.offer("strategy", [*map(quoted, reversed(STRATEGIES))], "Pick from the list.")
        secret = page.setting("secret", "", "code setting")
        self._secret = read(
            page.working.line(), secret, board, addin, padded=True, any_repeats=False
        )

        self._state = state = page.working.line()
        typed = [page.fixed(name, turn) for turn in self._turns for name in _TYPED]
        self._unmoved = page.guard(state, [self._strategy, secret, *typed], board.unmoved)

    def write(self) -> None:
        page, board = self._page, self._board
        page.banner("title", "title", text="CODE BREAKER")
        lines = page.working.lines(len(self._turns))
        rows = [self._turn(turn, line) for turn, line in zip(self._turns, lines, strict=True)]
        advice = Advice(page, board, self._addin, [row.history for row in rows])
        self._pegs.show_counts(advice.after_each("FINDMATCHREMAINING"), self._unmoved)
        count = self._state.formula(
            "codes left", advice.ask(f'{board.problem}=""', "FINDMATCHREMAINING")
        )
        fitting = self._state.formula("fitting", f"IF({self._unmoved},SUM({count}),0)")
        solved = self._status(rows, count)
        wanted = self._state.formula("hinting", f"AND({fitting}>0,NOT({solved}))")
        # Between typing D and typing E, a search that is bound to give up would be felt.
        halves = "+".join(
            f'IF(({r.history.hits}="")<>({r.history.pseudo_hits}=""),1,0)' for r in rows
        )
        strategy = f'IF(AND({self._strategy}="best",{halves}>0),"entropy",{self._strategy})'
        advice.show_hint(
            wanted,
            self._state.formula("strategy", strategy),
            "This strategy has no answer here. Pick best.",
        )
        self._verdict(rows, fitting, advice.ask(f"{count}=0", "FINDMATCHCONFLICT"))

        listed = advice.ask(f"{fitting}>0", "FINDMATCHCANDIDATES", _CANDIDATES)
        for n, code in enumerate(page.working.column("candidates", listed, _CANDIDATES), 1):
            shown = f'IFERROR(IF({fitting}>={n},{code},""),"")'
            page.formula(page.fixed("candidates", n), shown, "candidate")
        self._headings()
        self._rules(rows, solved)

    def _turn(self, turn: int, line: Line) -> _Row:
        page, board, secret = self._page, self._board, self._secret
        guess, *cells = (page.fixed(name, turn) for name in _TYPED)
        code = read(line, guess, board, self._addin, padded=True, any_repeats=True)
        given = [line.formula("given", filled(cell)) for cell in cells]
        readable = [
            f"OR(NOT({g}),{whole(c, 0, board.pegs)})" for g, c in zip(given, cells, strict=True)
        ]
        readable_score = line.formula("readable", f"AND({','.join(readable)})")
        valid = line.formula("valid", f'{board.problem}&{code.fault}=""')
        used = line.formula("used", f"AND({valid},OR({span(given)}),{readable_score})")
        hits, pseudo_hits = (
            line.formula("count", f'IF(AND({used},{g}),{c},"")')
            for g, c in zip(given, cells, strict=True)
        )
        self._pegs.guess_row(turn, code, f"AND({valid},{self._unmoved})", (hits, pseudo_hits))
        for cell in cells:
            page.write(cell, "", "score entry")

        calls = [
            self._addin.call(f"FINDMATCH{n}POS", secret.text, code.text)
            for n in ("CORRECT", "WRONG")
        ]
        right, wrong = (
            line.formula("true count", f'IF(AND({used},{secret.fault}=""),IFERROR({call},""),"")')
            for call in calls
        )
        differs = f"OR(AND({given[0]},{hits}<>{right}),AND({given[1]},{pseudo_hits}<>{wrong}))"
        true_score = worded("{right} right place, {wrong} wrong place", right=right, wrong=wrong)
        correction = line.formula("correction", f'IF(AND({right}<>"",{differs}),{true_score},"")')

        total = f"SUM({hits},{pseudo_hits})"
        impossible = (
            f"OR({total}>{board.pegs},AND({total}={board.pegs},{given[0]},{pseudo_hits}=1))"
        )
        note = first_true(
            (f"NOT({self._unmoved})", moved_note(turn)),
            (f'OR({board.problem}<>"",NOT(OR({code.typed},{span(given)})))', '""'),
            (f"NOT({code.typed})", '"Ignored: this score has no guess."'),
            (f"NOT({valid})", worded("Ignored: {why}.", why=code.fault)),
            (f"NOT(OR({span(given)}))", '"Now type its score in D and E."'),
            (
                f"NOT({used})",
                worded("Ignored: a count is a whole number from 0 to {n}.", n=board.pegs),
            ),
            (f'{correction}<>""', worded("This should be {score}.", score=correction)),
            (impossible, '"No code gives this score."'),
            (f"NOT(AND({span(given)}))", '"The empty count is unknown. For none, type 0."'),
        )
        page.formula(page.fixed("note", turn), f"IFERROR({note},{moved_note(turn)})", "warning")
        return _Row(HistoryRow(f'IF({used},{code.text},"")', hits, pseudo_hits), used, correction)

    def _status(self, rows: list[_Row], count: str) -> str:
        """Write the status, and give the cell that says whether the code is broken."""
        page, board = self._page, self._board
        won = f"COUNTIF({span([row.history.hits for row in rows])},{board.pegs})>0"
        solved = self._state.formula("solved", f"AND({self._unmoved},{won},{count}=1)")
        status = first_true(
            (f"NOT({self._unmoved})", '"Press Undo"'),
            (f'{board.problem}<>""', '"Check the Settings sheet"'),
            (f"NOT({board.solvable})", '"This board has too many codes"'),
            (f'{count}=""', '"This sheet needs the add-in"'),
            (f"{count}=0", '"No code fits"'),
            (solved, '"Broken!"'),
            (f"{count}=1", '"1 code fits"'),
            otherwise=f'FIXED({count},0)&" codes fit"',
        )
        page.banner("status", "status", f'IFERROR({status},"Press Undo")')
        page.when(page.fixed("status"), solved, bg_color=look.WON)
        page.when(page.fixed("status"), f"OR(NOT({self._unmoved}),{count}=0)", bg_color=look.LOST)
        return solved

    def _verdict(self, rows: list[_Row], fitting: str, conflict: str) -> None:
        """Which score is wrong: for certain if the secret is known, and otherwise the suspects."""
        secret, state = self._secret, self._state
        conflict = state.formula("conflict", f'SUBSTITUTE({conflict}," row"," turn")')
        first = first_true(
            *[
                (
                    f'{row.correction}<>""',
                    worded(f"Turn {turn} should be {{score}}.", score=row.correction),
                )
                for turn, row in enumerate(rows, 1)
            ]
        )
        first = state.formula("first wrong", first)
        wrong = "+".join(f'IF({row.correction}="",0,1)' for row in rows)
        unfit = worded("The secret is no code of this board: {why}.", why=secret.fault)
        verdict = first_true(
            (f"NOT({self._unmoved})", quoted(MOVED)),
            (f'{self._board.problem}<>""', self._board.problem),
            (f'AND({secret.typed},{secret.fault}<>"")', unfit),
            (f'{first}<>""', f'{first}&IF({wrong}>1," The notes show the other wrong scores.","")'),
            (f'{conflict}<>""', f'{conflict}&" Type the secret above to see which."'),
            (f"AND({secret.typed},{fitting}>0)", '"Every score is right."'),
        )
        self._page.banner("verdict", "verdict", f"IFERROR({verdict},{quoted(MOVED)})")

    def _headings(self) -> None:
        """Those over the typed columns float, so that clearing a whole column leaves them."""
        page = self._page
        for name, heading in _TYPED.items():
            box = {"width": page.pixels(name), "height": ROW_PIXELS, **look.FLOATING_HEADING}
            page.sheet.insert_textbox(BREAKER.cell(name, 0), heading, box)
        page.write(page.fixed("turn", 0), "Turn", "heading")
        page.write(page.fixed("candidates", 0), "First codes that fit", "heading")

    def _rules(self, rows: list[_Row], solved: str) -> None:
        page, board, last = self._page, self._board, len(rows)

        def block(first: str, top: int, bottom: int) -> str:
            return span([BREAKER.cell(first, top), BREAKER.cell("pseudo-hits", bottom)])

        pegs = self._state.formula("pegs", board.pegs)
        message = "Type a whole number, from 0 to the number of pegs."
        page.allow(block("hits", 1, last), whole(BREAKER.cell("hits", 1), 0, pegs), message)
        unused = f"MATCH(FALSE,{span([row.used for row in rows])},0)+{BREAKER.first_turn}"
        next_row = self._state.formula("next", f"IF({solved},0,IFERROR({unused},0))")
        page.when(block("guess", 1, last), f"ROW()={next_row}", bg_color=look.NEXT)
        footer = page.footer(
            ("symbols", board.legend, ""), ("help", "", _HOW_TO_PLAY), ("help", "", _AGAIN)
        )
        for outside in (block("guess", 0, 0), block("guess", last + 1, footer[-1] - 1)):
            page.allow(outside, "1=0", f"The turns go in {block('guess', 1, last)}.")
