"""The first sheet: you break the workbook's code."""

from typing import NamedTuple

from xl_mastermind.board import look
from xl_mastermind.board.advice import Advice, HistoryRow
from xl_mastermind.board.curtain import Curtain
from xl_mastermind.board.design import PLACES
from xl_mastermind.board.editions import AddIn
from xl_mastermind.board.formulas import first_true, quoted, span, worded
from xl_mastermind.board.layout import GAME
from xl_mastermind.board.outcome import Outcome
from xl_mastermind.board.page import Kit, Page, moved_note
from xl_mastermind.board.pegs import PegBoard
from xl_mastermind.board.plain import plain_items
from xl_mastermind.board.reader import Board, ReadCode, read
from xl_mastermind.board.working import Line

_VALUE_ERROR = 3  # ERROR.TYPE of #VALUE!, the add-in's refusal
_NO_ADDIN = (
    "Playing without the add-in, so there are no counts, hints or reviews. "
    "xl-mastermind play sets it up."
)
_TOO_LARGE = "This board has too many codes for counts, hints and reviews."
_NO_REPEATS = "      No symbol repeats."
_HOW_TO_PLAY = (
    "Type guesses down column C.  ●  is a right symbol in the right place,  ○  a right symbol in "
    "the wrong place. The Settings sheet has the symbols, pegs and repeats."
)
_CURTAIN = (
    "The mask on A1 is a curtain, not security. The sheet is protected without a password, "
    "and the cells around the board are yours."
)


class _Row(NamedTuple):
    """A turn's cells in the working."""

    code: ReadCode
    unanswered: str  # whether the add-in failed to answer
    scored: str
    hits: str
    pseudo_hits: str
    identity: str
    items: str


class GameSheet:
    def __init__(self, kit: Kit, board: Board) -> None:
        self._design, self._addin, self._board = kit.design, kit.addin, board
        self._turns = range(1, kit.design.turns + 1)
        self._page = page = Page(kit, GAME, rows=len(self._turns) + 2)
        self._pegs = PegBoard(page, board, len(self._turns) + 1)
        self._curtain = Curtain(page, board)
        self._help = page.setting("help", "off")

        self._state = state = page.working.line()
        self._ready = state.formula("ready", f'{board.problem}&{self._curtain.code.fault}=""')
        inputs = [*self._curtain.inputs, self._help, *(page.fixed("guess", n) for n in self._turns)]
        self._unmoved = page.guard(state, inputs, board.unmoved)

    def write(self) -> None:
        page, state, curtain = self._page, self._state, self._curtain
        page.banner("title", "title", text="MASTERMIND")
        helps = ["off", "places", "hint", "debug"] if self._addin else ["off", "debug"]
        page.offer("help", [*map(quoted, helps)], "Pick from the list.")
        lines = page.working.lines(len(self._turns))
        rows = [self._turn(turn, line) for turn, line in zip(self._turns, lines, strict=True)]
        typed = state.formula("typed", f"OR({span([row.code.typed for row in rows])})")
        curtain.hold(no_guesses=f'NOT({typed}),{self._help}<>"debug"')

        outcome = Outcome(page, self._board, curtain, [row.hits for row in rows])
        outcome.show(self._unmoved, self._ready, started=typed)
        won_in, over = outcome.won_in, outcome.over
        shown = curtain.draw(f"{won_in}>0", self._unmoved)
        last = len(self._turns) + 1
        self._pegs.draw(last, curtain.code, f"AND({shown},{self._ready})", masked=True)
        page.write(page.fixed("keys", last), "← secret", "pointer")
        reviews = self._advice(self._addin, rows, over) if self._addin else ['""'] * len(rows)
        self._notes(rows, reviews, won_in, over)
        self._light(rows, over)
        self._footer(rows)

    def _turn(self, turn: int, line: Line) -> _Row:
        page, addin = self._page, self._addin
        guess, *cells = (GAME.cell(name, turn) for name in ("guess", "hits", "pseudo-hits"))
        code = read(line, guess, self._board, addin, padded=True, any_repeats=False)
        valid = line.formula("valid", f'AND({self._ready},{code.fault}="")')
        plain = plain_items(line, self._board, self._curtain.code, code)
        scores, items, unanswered = [f'IF({valid},{item},"")' for item in plain[:2]], plain, "FALSE"
        if addin:
            pair = (self._curtain.cell, guess)
            scores = [addin.call(f"FINDMATCH{name}POS", *pair) for name in ("CORRECT", "WRONG")]
            items = [
                f"IFERROR({addin.call('FINDMATCHITEM', *pair, n)},{p})"
                for n, p in enumerate(plain, 1)
            ]
            unanswered = "OR({})".format(
                ",".join(
                    f"IF(ISERROR({c}),IFERROR(ERROR.TYPE({c}),0)<>{_VALUE_ERROR},FALSE)"
                    for c in cells
                )
            )
        for cell, score, style in zip(cells, scores, ("hits", "pseudo-hits"), strict=True):
            page.formula(cell, score, style)

        unanswered = line.formula("unanswered", unanswered)
        answered = f"AND(ISNUMBER({cells[0]}),ISNUMBER({cells[1]}))"
        scored = line.formula("scored", f"AND({valid},OR({unanswered},{answered}))")
        hits, pseudo_hits = (
            line.formula("count", f'IF({scored},IF({unanswered},{fallback},{cell}),"")')
            for cell, fallback in zip(cells, plain, strict=False)
        )
        self._pegs.guess_row(turn, code, f"AND({scored},{self._unmoved})", (hits, pseudo_hits))
        identity = line.formula("identity", f'IF({scored},{code.identity},"")')
        debugged = f'AND({scored},{self._help}="debug")'
        one, two, three, four = (
            line.formula("item", f'IF({debugged},{item},"")') for item in items
        )
        view = f'{one}&"   "&{three}&CHAR(10)&{two}&"   "&{four}'
        return _Row(code, unanswered, scored, hits, pseudo_hits, identity, view)

    def _advice(self, addin: AddIn, rows: list[_Row], over: str) -> list[str]:
        """Write the counts, the hint and the places. Give each row's review."""
        page, board = self._page, self._board
        history = [
            HistoryRow(f'IF({r.scored},{r.code.text},"")', r.hits, r.pseudo_hits) for r in rows
        ]
        advice = Advice(page, board, addin, history)
        self._pegs.show_counts(advice.after_each("FINDMATCHREMAINING"), self._unmoved)
        playing = f"{self._unmoved},{self._ready},NOT({over})"
        hinting = self._state.formula("hinting", f'AND({playing},{self._help}="hint")')
        advice.show_hint(hinting, '"best"', "There is no hint here: see under the board.")

        wanted = self._state.formula(
            "places", f'AND({playing},OR({hinting},{self._help}="places"))'
        )
        possible = page.working.column(
            "possible", advice.ask(wanted, "FINDMATCHPOSSIBLE"), len(PLACES)
        )
        row, room = len(rows) + 2, max(12, 3 * (self._design.symbol_length + 1))
        page.sheet.set_row_pixels(GAME.place("pegs", row)[0], 42)
        line, bare = page.working.line(), 'SUBSTITUTE({}," ","")'.format
        for slot in PLACES:
            found = line.formula(
                "possible", f'IFERROR({self._pegs.in_slot(slot, possible, quoted(""))},"")'
            )
            text = first_true(
                (f"LEN({bare(found)})=LEN({bare(board.listed)})", '"any"'),
                (f"LEN({found})>{room}", '"many"'),
                otherwise=found,
            )
            page.formula(page.fixed("pegs", row, slot), f'IF({found}="","",{text})', "possible")
        page.formula(
            page.fixed("keys", row), f'IF({possible[0]}="","","← still possible")', "pointer"
        )
        # Each is made as its guess is typed, so that the last guess does not pay for them all.
        return advice.after_each("FINDMATCHREVIEW", f'{self._help}<>"debug"')

    def _notes(self, rows: list[_Row], reviews: list[str], won_in: str, over: str) -> None:
        page, identities = self._page, span([row.identity for row in rows])
        lines, warnings = page.working.lines(len(rows)), []
        for turn, row, review, line in zip(self._turns, rows, reviews, lines, strict=True):
            same = f"MATCH({row.identity},{identities},0)"
            fault = f'IF({row.code.fault}="","it could not be read",{row.code.fault})'
            warning = first_true(
                (f"NOT({self._unmoved})", moved_note(turn)),
                (f"NOT(AND({self._ready},{row.code.typed}))", '""'),
                (f"NOT({row.scored})", worded("Not counted: {why}. Type over it.", why=fault)),
                (f"AND({won_in}>0,{won_in}<{turn})", '"The game was already won."'),
                (
                    f"AND(NOT({over}),{same}<{turn})",
                    worded("The same guess as in row {n}.", n=same),
                ),
            )
            warnings.append(line.formula("warning", warning))
            note = first_true(
                (f'{warnings[-1]}<>""', warnings[-1]),
                (f"NOT(AND({self._unmoved},{row.scored}))", '""'),
                (f'{self._help}="debug"', row.items),
                otherwise=f"LEFT({review},IF({over},999,0))",  # an IF would let Calc put it off
            )
            page.formula(page.fixed("note", turn), f"IFERROR({note},{moved_note(turn)})", "note")
        notes = span([page.fixed("note", 1), page.fixed("note", len(rows))])
        page.when(notes, f'{warnings[0].replace("$", "")}<>""', font_color=look.LOST)

    def _light(self, rows: list[_Row], over: str) -> None:
        """Light the next cell. Blank out errors, and the score of a guess that does not count."""
        page, last = self._page, len(rows)
        scored, all_scored = rows[0].scored.replace("$", ""), span([row.scored for row in rows])
        next_turn = self._state.formula("next", f"IF({over},0,MATCH(FALSE,{all_scored},0))")
        guesses = span([page.fixed("guess", 1), page.fixed("guess", last)])
        page.when(guesses, f"ROW()={next_turn}", bg_color=look.NEXT)
        scores = span([page.fixed("hits", 1), page.fixed("pseudo-hits", last)])
        uncounted = f"AND({self._ready},NOT(${scored}))"
        hidden = (
            f"IFERROR(OR(ISERROR({GAME.cell('hits', 1)}),NOT({self._unmoved}),{uncounted}),TRUE)"
        )
        page.when(scores, hidden, font_color=look.WHITE)

    def _footer(self, rows: list[_Row]) -> None:
        page, board, notice = self._page, self._board, '""'
        if self._addin:
            probe = self._state.formula(
                "answers", self._addin.call("FINDMATCHCORRECTPOS", '"A"', '"A"')
            )
            missing = f"OR(ISERROR({probe}),{span([row.unanswered for row in rows])})"
            notice = first_true(
                (f"NOT({self._unmoved})", '""'),
                (missing, quoted(_NO_ADDIN)),
                (f"NOT({board.solvable})", quoted(_TOO_LARGE)),
            )
        rule = f'IF({board.repeats},"","{_NO_REPEATS}")'
        first_rule = _NO_REPEATS * (not self._design.repeats)
        footer = page.footer(
            ("symbols", f"{board.legend}&{rule}", look.legend(self._design) + first_rule),
            ("help", "", _HOW_TO_PLAY),
            ("help", "", _CURTAIN),
            (
                "notice",
                f'IFERROR({notice},"")',
                _TOO_LARGE * bool(self._addin and not self._design.solvable),
            ),
        )
        below = span([GAME.cell("guess", len(rows) + 1), GAME.cell("guess", footer[-1])])
        page.allow(below, "1=0", f"The last guess goes in {GAME.cell('guess', len(rows))}.")
