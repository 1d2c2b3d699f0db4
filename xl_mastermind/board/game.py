"""The Game sheet: what the player sees of the state of play."""

from itertools import product

from xl_mastermind.board import look
from xl_mastermind.board.dealing import dealt_secret
from xl_mastermind.board.design import PRESETS
from xl_mastermind.board.drawing import BLANK_CODE, Drawing, holes, rows_in_place, unless_moved
from xl_mastermind.board.formulas import first_true, worded
from xl_mastermind.board.layout import GAME, GAME_ROWS
from xl_mastermind.board.notes import Notes, Progress, first_prompt
from xl_mastermind.board.parsing import as_text
from xl_mastermind.board.references import Column
from xl_mastermind.board.settings import Settings
from xl_mastermind.board.sheet import Book, Sheet
from xl_mastermind.board.solver_calls import Coach
from xl_mastermind.board.state import State

_ROW_PIXELS = 38
_PALETTE_ROWS = 12  # at most, so that the whole palette is on any screen
_MANUAL = "Calculation is set to manual. Press F9, or set it to automatic."


class GameSheet:
    def __init__(self, book: Book, settings: Settings) -> None:
        self._design, self._settings, self._rules = book.design, settings, settings.rules
        self._sheet = sheet = Sheet(book, GAME.sheet, GAME.widths(book.design), GAME.rows)
        self.state = state = State(sheet, self._rules, settings.dealt)
        self._coach = Coach(sheet, self._rules, state, book.addin) if book.addin else None

        inputs = [GAME.column("secret"), GAME.column("guess")]
        self.intact = sheet.named_cell(
            "Intact", rows_in_place(sheet, inputs, GAME.column("palette 1"))
        )
        self._progress = Progress(sheet, settings, state)
        self._is_next = f"ROW()={self._progress.next_row.address}"
        self._reached = f"ROW()<={self._progress.next_row.address}"
        self._divider = self._sheet.helper(
            "divider", f"AND({state.starts},{self._reached},ROW()>1)"
        )
        self._drawing = Drawing(sheet, GAME, self._rules, f"{self._divider}=TRUE")

        self._inputs()
        self._board()
        self._comments()
        self._palette()
        sheet.set_heights(dict.fromkeys(GAME.rows, _ROW_PIXELS))
        sheet.worksheet.print_area(0, 1, GAME_ROWS - 1, GAME.column("note").index)
        sheet.worksheet.set_selection(GAME.column("guess").at(1).a1)

    def _inputs(self) -> None:
        sheet, design = self._sheet, self._design
        secret, guess = GAME.column("secret"), GAME.column("guess")
        sheet.blank(secret, "secret")
        sheet.blank(guess, "guess")
        if design.own_secret:
            sheet.write(secret.at(1), design.gap.join(design.own_secret), "secret")
        else:
            code = sheet.named_cell("FirstCode", f"INDEX({self._settings.dealt},1,1)")
            spelled = sheet.named_cell(
                "FirstSecret", f'IF({code}="","",{self._rules.spelled(code)})'
            )
            sheet.formula(
                secret.at(1), str(spelled), "secret", design.gap.join(dealt_secret(design))
            )
        self._drawing.style(secret, secret, (f"NOT(ISBLANK({secret}))", look.MASK))
        self._drawing.style(guess, guess, (self._is_next, look.NEXT))
        full = "The sheet is full. The note in its last row says how to go on."
        sheet.validate(guess.at(GAME_ROWS + 1), guess.at(GAME_ROWS + 99), "1=0", full)
        self._confuse_autoinput(secret)

    def _confuse_autoinput(self, secret: Column) -> None:
        """Calc completes an entry from its column, but not while several cells there would fit.

        So hidden rows hold every pair of symbols, and a guess that strays into column A is not
        completed to a friend's secret unless its first three pegs are right.
        """
        boards = [self._design.symbols, *(preset.symbols for preset in PRESETS.values())]
        pairs = {self._design.gap.join(pair) for b in boards for pair in product(b, repeat=2)}
        for row, pair in enumerate(sorted(pairs), GAME_ROWS + 100):
            self._sheet.write(secret.at(row), pair, "secret")
            self._sheet.worksheet.set_row(row - 1, options={"hidden": True})

    def _board(self) -> None:
        sheet, state, progress, design = self._sheet, self.state, self._progress, self._design
        number = worded("Game {n}", n=f"({self._settings.first_number}+{state.game}-1)")
        title = f'IF({progress.is_friends},"Friend\'s game",{number})'
        labelled = f'AND({state.starts},{self._reached},{self._settings.fault}="")'
        label = f'IFERROR(IF({labelled},{title},""),"")'
        first = f"Game {design.game}"
        sheet.fill(GAME.column("game"), label, "game", [] if design.own_secret else [first])
        self._drawing.style(GAME.column("game"), GAME.column("game"))
        scores = GAME.column("hits"), GAME.column("pseudo-hits")
        self._drawing.style(*scores, (f"{self.intact.address}<>TRUE", {"font_color": look.WHITE}))

        to_come = f"AND(ROW()>={progress.next_row},ROW()<{progress.next_row}+{progress.turns_left})"
        code = first_true(
            (f"NOT({self.intact})", BLANK_CODE),
            (state.counts, state.guess.code),
            (state.surrenders, state.secret),
            (f"AND({to_come},ROW()<={GAME_ROWS})", holes(self._rules)),
            otherwise=BLANK_CODE,
        )
        drawn = self._sheet.helper("drawn", f"IFERROR({code},{BLANK_CODE})")
        self._drawing.pegs("peg", drawn, ["·" * design.pegs] * design.turns)
        self._drawing.key_pegs(*scores, drawn)

    def _comments(self) -> None:
        sheet, state, coach = self._sheet, self.state, self._coach
        left, grade, note = (GAME.column(name) for name in ("codes left", "grade", "note"))
        notes = Notes(sheet, self._settings, state, self._progress, coach)
        if coach:
            open_game = f'AND({self.intact},{coach.codes_left}<>"",SUM({state.result})=0)'
            sheet.fill(left, f'IFERROR(IF({open_game},{coach.codes_left},""),"")', "codes left")
            graded = f'AND({self.intact},{coach.grade}<>"",{self._progress.is_over})'
            sheet.fill(grade, f'IFERROR(IF({graded},{coach.grade},""),"")', "grade")
        self._drawing.style(left, left)
        self._drawing.style(grade, grade, *[(f'{grade}="{g}"', s) for g, s in look.GRADES.items()])

        sheet.fill(note, unless_moved(self.intact, notes.text), "note", first_prompt(sheet.book))
        # Excel works out conditional formats even while calculation is manual.
        guess = GAME.column("guess")
        is_stale = f"IF(ISTEXT({guess}),NOT(EXACT({as_text(guess)},{state.guess.typed})),FALSE)"
        self._drawing.style(
            note,
            note,
            (f"IFERROR({is_stale},FALSE)", look.instead(_MANUAL)),
            (f'IFERROR(OR({self.intact.address}=FALSE,{notes.warning}<>""),TRUE)', look.WARNING),
            (f"SUM({state.result})>0", look.WON),
            (f"ISNUMBER({state.result})", look.LOST),
            (self._is_next, look.PROMPT),
        )

    def _palette(self) -> None:
        """The symbols run down the edge, again and again, so that they are always in sight."""
        sheet, rules = self._sheet, self._rules
        across = sheet.named_cell("PaletteWidth", f"INT(({rules.count}-1)/{_PALETTE_ROWS})+1")
        down = sheet.named_cell("PaletteHeight", f"INT(({rules.count}-1)/{across})+2")
        letters = f"MID({rules.in_order},MOD(ROW()-1,{down})*{across}+1,{across})"
        code = self._sheet.helper(
            "palette", f'LEFT(IF({rules.problem}="",{letters},"")&{BLANK_CODE},8)'
        )
        Drawing(sheet, GAME, rules).pegs("palette", code)
