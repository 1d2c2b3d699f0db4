"""The first sheet: you break the workbook's code."""

from typing import NamedTuple

from xl_mastermind.board import look
from xl_mastermind.board.advice import Advice, Turn
from xl_mastermind.board.cells import Line, Sheet, counted, first_true, quoted, span
from xl_mastermind.board.dealing import dealt_secret, write_dealing
from xl_mastermind.board.design import GAMES
from xl_mastermind.board.editions import AddIn, plain_scoring
from xl_mastermind.board.reader import ReadCode
from xl_mastermind.board.table import (
    GUESS,
    HITS,
    LABEL,
    NOT_RUNNING,
    PEGS,
    PSEUDO_HITS,
    SETTING,
    Kit,
    Table,
)

_SECRET, _TITLE, _STATUS, _GAME, _REVEAL, _DEBUG, _HINT, _TRY = range(8)  # rows of the panel
_SWITCH = ["off", "on"]


class _Row(NamedTuple):
    """A turn's cells on the hidden sheet."""

    code: ReadCode
    scored: str
    hits: str


class GameSheet:
    def __init__(self, kit: Kit, sheet: Sheet) -> None:
        self._kit, self._design, self._table = kit, kit.design, Table(kit, sheet, first_row=0)
        self._state = kit.work.line()
        self._a1 = self._table.cell(_SECRET, LABEL)

    def write(self) -> None:
        kit, table = self._kit, self._table
        table.banner(_TITLE, "title", text="MASTERMIND")
        secret = self._secret()
        ready = self._ready(secret)
        debug = table.choice(_DEBUG, "Debug (shows secret)", _SWITCH)
        lines = kit.work.lines(self._design.turns)
        rows = [self._turn(row, line, secret, ready, debug) for row, line in enumerate(lines)]
        won_in, over = self._outcome(rows, ready)
        self._curtain(secret, over)
        for number, row in enumerate(rows):
            self._note(number, row, secret, won_in)
        if kit.addin and self._design.solvable:
            self._advice(kit.addin, rows, over)
        table.guess_cells(over, f"NOT({kit.work.name('SecretOnBoard', secret.on_board)})")
        table.colour_pegs(last_row=self._design.turns)
        table.instructions(
            f"Type {self._design.pegs} symbols in column C and press Enter. A symbol may repeat.  "
            "●  is a right symbol in the right place,  ○  a right symbol in the wrong place.",
            "For a new game, clear column C and change the game number. "
            "To set your own secret, type over A1.",
            "The mask on A1 is a curtain, not security: anyone who looks can find the secret. "
            "Debug shows FINDMATCHITEM 1 to 4 at the far right.",
        )

    def _secret(self) -> ReadCode:
        kit, table, design = self._kit, self._table, self._design
        table.text(_GAME, LABEL, "Game number", "panel")
        table.sheet.write_number(_GAME, SETTING, design.game, kit.formats["setting"])
        bounds = {"validate": "integer", "criteria": "between", "minimum": 0, "maximum": GAMES[-1]}
        table.validate(_GAME, SETTING, _GAME, {**bounds, "error_message": "Type a whole number."})
        dealt = write_dealing(kit.work, design, table.cell(_GAME, SETTING), kit.reader.symbols)
        name = kit.work.name("DealtSecret", dealt)
        secret = design.own_secret or dealt_secret(design)
        if design.own_secret:
            table.text(_SECRET, LABEL, design.gap.join(secret), "secret")
        else:
            table.formula(_SECRET, LABEL, name, "secret", design.gap.join(secret))
        table.text(_SECRET, SETTING, "← secret", "panel note")
        return kit.reader.read(kit.work.line(), self._a1, secret)

    def _ready(self, secret: ReadCode) -> str:
        """Whether A1 holds a code of the board's length that this edition can score."""
        if addin := self._kit.addin:
            pegs = addin.call("FINDMATCHCORRECTPOS", self._a1, self._a1)
            test = f"IFERROR({pegs}={self._design.pegs},FALSE)"
        else:
            test = f"MIN({span(secret.numbers)})>0"
        return self._state.formula("ready", test, True)

    def _turn(self, row: int, line: Line, secret: ReadCode, ready: str, debug: str) -> _Row:
        kit, table, guess = self._kit, self._table, f"C{row + 1}"
        code = kit.reader.read(line, table.cell(row, GUESS))
        if kit.addin:
            scoring = kit.addin.scoring("$A$1", guess)
        else:
            scoring = plain_scoring(line, ("$A$1", guess), (secret, code))
        table.formula(row, HITS, scoring.hits, "hits")
        table.formula(row, PSEUDO_HITS, scoring.pseudo_hits, "pseudo-hits")
        debugged = f'AND({debug}="on",ISNUMBER(D{row + 1}))'
        trace = 96 + 12 * self._design.code_length
        for n, (item, width) in enumerate(zip(scoring.items, (18, 18, trace, trace), strict=True)):
            table.formula(row, table.note + 1 + n, f'IF({debugged},{item},"")', "debug")
            table.sheet.set_column_pixels(table.note + 1 + n, table.note + 1 + n, width)

        hits, pseudo_hits = table.cell(row, HITS), table.cell(row, PSEUDO_HITS)
        scored = line.formula(
            "scored", f"AND({ready},ISNUMBER({hits}),ISNUMBER({pseudo_hits}))", False
        )
        table.draw_guess(row, code, scored, scored)
        return _Row(code, scored, line.formula("hits", f'IF({scored},{hits},"")'))

    def _outcome(self, rows: list[_Row], ready: str) -> tuple[str, str]:
        """Write the status line. Give the cells for the winning row, or 0, and for game over."""
        kit, table, state, turns = self._kit, self._table, self._state, self._design.turns
        hits = span([row.hits for row in rows])
        won_in = state.formula("won in", f"IFERROR(MATCH({self._design.pegs},{hits},0),0)", 0)
        used = "+".join(
            f"IF(OR({won_in}=0,{won_in}>{n}),N({r.scored}),0)" for n, r in enumerate(rows)
        )
        used = state.formula("guesses used", used, 0)
        left = state.formula("guesses left", f"{turns}-{used}", turns)
        over = kit.work.name("GameOver", state.formula("over", f"OR({won_in}>0,{left}=0)", False))
        unready = first_true(
            ('TRIM($A$1)=""', '"Type a game number or a secret"'),
            otherwise=f'"A1 needs {self._design.pegs} symbols"',
        )
        if kit.addin:
            stopped = f"ISERROR({kit.addin.call('FINDMATCHEXPLAIN', '$A$1', '$A$1')})"
            unready = first_true((stopped, quoted(NOT_RUNNING)), otherwise=unready)
        status = first_true(
            (f"NOT({ready})", unready),
            (f"{won_in}>0", f'"You won in "&{counted(used, "guess!", "guesses!")}'),
            (f"{left}=0", '"You lost. No guesses left."'),
            otherwise=counted(left, "guess left", "guesses left"),
        )
        table.banner(_STATUS, "status", status, f"{turns} guess{'es' * (turns > 1)} left")
        cells = (_STATUS, LABEL, _STATUS, SETTING)
        table.when(cells, f"{kit.work.name('WinningRow', won_in)}>0", bg_color=look.WON)
        table.when(cells, over, bg_color=look.LOST)
        return won_in, over

    def _curtain(self, secret: ReadCode, over: str) -> None:
        """Mask A1, and the secret's row of pegs, until the game ends or the player asks."""
        table, row = self._table, self._design.turns
        reveal = table.choice(_REVEAL, "Reveal the secret", _SWITCH)
        shown = self._state.formula("shown", f'OR({over},{reveal}="on")', False)
        a1, mask = (_SECRET, LABEL, _SECRET, LABEL), quoted(" ".join("?" * self._design.pegs))
        name = self._kit.work.name("SecretShown", shown)
        table.when(a1, name, bg_color=look.PAPER, font_color=look.INK)
        table.when(a1, f"NOT({name})", num_format=";".join([mask] * 4), font_color=look.WHITE)
        masked = "¿" if "?" in self._design.symbols else "?"
        for place, peg in enumerate(secret.pegs):
            table.formula(row, PEGS + place, f'IF({shown},{peg},"{masked}")', "hole", masked)
        table.text(row, table.keys, "← secret", "board")

    def _note(self, number: int, row: _Row, secret: ReadCode, won_in: str) -> None:
        guess, pegs = f"C{number + 1}", self._design.pegs
        why = f'"Not scored: type {pegs} of the symbols below."'
        if addin := self._kit.addin:
            stopped = quoted(f"{NOT_RUNNING}. To see why, run xl-mastermind doctor.")
            why = f"IFERROR({addin.call('FINDMATCHEXPLAIN', '$A$1', guess)},{stopped})"
        stray = f'AND({secret.on_board},NOT({row.code.on_board}),{row.code.pegs[0]}<>"")'
        note = first_true(
            (f"ISERROR(D{number + 1})", why),
            (f"NOT({row.scored})", '""'),
            (f"AND({won_in}>0,{won_in}<={number})", '"The game was already won."'),
            (stray, '"Not all of these are among the symbols below."'),
        )
        self._table.formula(number, self._table.note, note, "note")

    def _advice(self, addin: AddIn, rows: list[_Row], over: str) -> None:
        table = self._table
        turns = [
            Turn(*(f'IF({row.scored},{table.cell(n, c)},"")' for c in (GUESS, HITS, PSEUDO_HITS)))
            for n, row in enumerate(rows)
        ]
        advice = Advice(table, addin, turns)
        for n, row in enumerate(rows):
            advice.show_count(n, row.scored)
        switch = table.choice(_HINT, "Show a hint", _SWITCH)
        if_none = "No hint: the guesses or the secret have other symbols."
        advice.show_hint(_TRY, f'AND({switch}="on",NOT({over}))', if_none)
