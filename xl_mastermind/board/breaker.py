"""The Breaker sheet: the workbook breaks your code, or solves a lock puzzle."""

from xl_mastermind.board import look
from xl_mastermind.board.breaker_turns import PASTED, BreakerTurns
from xl_mastermind.board.design import CUSTOM, NAMED_GAMES
from xl_mastermind.board.drawing import BLANK_CODE, Drawing, holes, rows_in_place, unless_moved
from xl_mastermind.board.editions import AddIn
from xl_mastermind.board.formulas import first_true, in_place, quoted, worded
from xl_mastermind.board.layout import BREAKER
from xl_mastermind.board.references import Column
from xl_mastermind.board.rules import Rules
from xl_mastermind.board.settings import Settings
from xl_mastermind.board.sheet import Book, Sheet
from xl_mastermind.board.solver_calls import SolverCalls
from xl_mastermind.solver.hints import STRATEGIES

_PANEL, _GUESS, CANDIDATES = map(BREAKER.column, ("panel", "guess", "candidates"))
STATUS, HINT, VERDICT, CHOICE, STRATEGY, SECRET = map(_PANEL.at, (1, 2, 3, 7, 9, 11))
LINES = Column(BREAKER.sheet, _PANEL.index, range(14, 74))  # the steps, or else the help
_LAST, _TRIAL = BREAKER.rows[-1], BREAKER.rows.stop  # the hint is tried out under the last turn
_INPUTS = {"guess": "Guess", "hits": "Right place,\nor whole score", "pseudo-hits": "Wrong\nplace"}
_AGAIN = f"To start again, clear columns C, D and E, and the secret in {SECRET.a1}."
_HELP = (
    "Pick the game on the left. Type each guess in column C, and its score in D and E, zeros too.",
    "Or put the whole score in D: 1A2B, 1 bull and 2 cows, or a clue such as Nothing is correct.",
    _AGAIN,
)


class BreakerSheet:
    def __init__(self, book: Book, settings: Settings, addin: AddIn) -> None:
        widths = BREAKER.widths(book.design)
        self._sheet = sheet = Sheet(book, BREAKER.sheet, widths, BREAKER.rows)
        self._rules = rules = Rules(sheet, CHOICE, settings.games, str(settings.in_place))
        self._turns = turns = BreakerTurns(sheet, rules, addin, SECRET)
        rows = rows_in_place(sheet, [*map(BREAKER.column, _INPUTS)], BREAKER.column("turn"))
        intact = f"AND({rows},{in_place(CHOICE, STRATEGY, SECRET)})"
        self._intact, self._solver = sheet.named_cell("Intact", intact), turns.solver(_LAST)
        self._count = sheet.named_cell("CodesLeft", self._solver.remaining(f'{rules.problem}=""'))
        self._fitting = sheet.named_cell("Fitting", f"IF({self._intact},SUM({self._count}),0)")
        self._inputs(widths)
        self._board(addin)
        self._status()
        self._verdict()

    def _inputs(self, widths: list[int]) -> None:
        sheet, worksheet, pick = self._sheet, self._sheet.worksheet, "Pick from the list."
        labels = {CHOICE: "Game", STRATEGY: "Strategy", SECRET: "The secret, to check the scores"}
        for cell, value in zip(labels, (sheet.book.design.title, "best", ""), strict=True):
            sheet.write(_PANEL.at(cell.row - 1), labels[cell], "small label")
            sheet.write(cell, value, "text setting")
        sheet.dropdown(CHOICE, [*(game.title for game in NAMED_GAMES), CUSTOM], pick)
        sheet.dropdown(STRATEGY, list(reversed(STRATEGIES)), pick)
        for name, heading in _INPUTS.items():
            column = BREAKER.column(name)
            # The heading floats, so that clearing the whole column leaves it.
            box = {"width": widths[column.index], "height": 40, **look.FLOATING_HEADING}
            worksheet.insert_textbox(column.at(1).a1, heading, box)
            sheet.blank(column, "breaker guess" if column == _GUESS else "score entry")
        for top, bottom in ((1, 1), (_TRIAL, 99)):
            last = BREAKER.column("pseudo-hits").at(bottom)
            sheet.validate(_GUESS.at(top), last, "1=0", f"The guesses go in rows 2 to {_LAST}.")
        sheet.fill(BREAKER.column("turn"), "ROW()-1", "score")
        sheet.set_heights({1: 40, **dict.fromkeys(BREAKER.rows, 25)})
        worksheet.set_selection(_GUESS.at(2).a1)
        worksheet.set_landscape()

    def _board(self, addin: AddIn) -> None:
        sheet, turns, intact = self._sheet, self._turns, self._intact
        used = sheet.helper("used row", f'IF({turns.guess.typed}&{turns.score}="",1,ROW())')
        next_row = sheet.named_cell("NextRow", f"IF({self._fitting}>1,MAX({used.whole})+1,0)")
        is_next = f"ROW()={next_row.address}"
        code = [(f"AND({intact},{turns.valid})", turns.guess.code), (is_next, holes(self._rules))]
        drawn = sheet.helper("drawn", first_true(*code, otherwise=BLANK_CODE))
        drawing = Drawing(sheet, BREAKER, self._rules)
        drawing.pegs("peg", drawn)
        drawing.style(_GUESS, _GUESS, (is_next, look.NEXT))
        # Key pegs show counts that were typed as numbers. A score in words speaks for itself.
        digit = 'IFERROR((FIND(" "&{}&" "," 0 1 2 3 4 5 6 7 8 ")-1)/2,"")'
        hits, pseudo_hits = (sheet.helper("count", digit.format(c)) for c in turns.history[1:])
        drawing.key_pegs(hits, pseudo_hits, drawn)

        so_far = SolverCalls(addin, self._rules, [column.since(1) for column in turns.history])
        left = so_far.remaining(f'{intact},{turns.fit_alone}<>""')
        sheet.fill(BREAKER.column("codes left"), f'IFERROR({left},"")', "codes left")
        warning = turns.warning(has_addin=f'{self._count}<>""')
        sheet.fill(BREAKER.column("note"), unless_moved(intact, warning), "breaker note")

    def _status(self) -> None:
        sheet, solver, fitting = self._sheet, self._solver, self._fitting
        few = f"AND({fitting}>0,{fitting}<={len(CANDIDATES.rows)})"
        listed = sheet.array("candidates", CANDIDATES.rows, solver.ask(few, "FINDMATCHCANDIDATES"))
        status = first_true(
            (f"NOT({self._intact})", '"Press Undo"'),
            (f'{self._rules.problem}<>""', '"Check the settings"'),
            (f"NOT({self._rules.solvable})", '"Too many codes"'),
            (f'{self._count}=""', '"This needs the add-in"'),
            (f"{fitting}=0", '"No code fits"'),
            (f"{fitting}=1", worded("The code is {code}", code=listed.at(2))),
            otherwise=f'FIXED({fitting},0)&" codes fit"',
        )
        sheet.formula(STATUS, f'IFERROR({status},"Press Undo")', "status")
        for count, colour in ((1, look.GREEN), (0, look.RED)):
            rule = (f"{fitting.address}={count}", {"bg_color": colour})
            sheet.conditional_format(STATUS, STATUS, rule)

        # Pasted into column C, a candidate's formula would make a circle. It finds PASTED instead.
        sheet.helper("pasted", quoted(PASTED))
        shown = f'IFERROR(IF(AND({fitting}>1,ROW()-2<{fitting}),{listed}&"",""),"")'
        codes = sheet.helper("shown", shown, skip=CANDIDATES.index - _GUESS.index - 1)
        for row in listed.rows:
            sheet.formula(CANDIDATES.at(row), codes.at(row).address.replace("!$", "!"), "candidate")
        sheet.formula(CANDIDATES.at(1), f'IF({codes.at(2)}="","","Codes that fit")', "small label")

        steps = sheet.array("steps", LINES.rows, solver.ask(f"{fitting}=1", "FINDMATCHSTEPS"))
        for row, help in zip(LINES.rows, [*_HELP, *[""] * len(LINES.rows)], strict=False):
            line = f'IFERROR(IF({fitting}=1,{steps.at(row)}&"",{quoted(help)}),"")'
            sheet.formula(LINES.at(row), line, "step")

    def _verdict(self) -> None:
        sheet, turns, fitting = self._sheet, self._turns, self._fitting
        # Between typing D and typing E, a search that is bound to give up would be felt.
        halves = sheet.helper("half a score", f"IF(LEN({turns.score})=1,1,0)")
        strategy = f'IF(AND({STRATEGY}="best",SUM({halves.whole})>0),"entropy",{STRATEGY})'
        win = (self._solver.ask(f"{fitting}>1", "FINDMATCHHINT", strategy), self._rules.pegs, 0)
        for column, formula in zip(turns.history, win, strict=True):
            sheet.formula(column.at(_TRIAL), str(formula))
        hint = turns.history[0].at(_TRIAL)
        sheet.formula(HINT, f'IFERROR(IF({hint}="","","Try "&{hint}),"")', "hint")

        wins = sheet.named_cell("HintWins", turns.solver(_TRIAL).remaining(f'{hint}<>""'))
        why = sheet.named_cell("Conflict", self._solver.ask(f"{fitting}=0", "FINDMATCHCONFLICT"))
        wrong = sheet.helper("wrong score", f'IF({turns.correction}="",0,1)')
        invalid = worded("The secret is not valid: {why}.", why=turns.secret_fault)
        verdict = first_true(
            (f'{self._rules.problem}<>""', self._rules.problem),
            (f'{turns.secret_fault}<>""', invalid),
            (f"SUM({wrong.whole})>0", '"The notes show which scores are wrong."'),
            (f"{fitting}=0", why),
            (f'{turns.secret}<>""', '"Every score is right."'),
            (f"{fitting}=1", quoted(_AGAIN)),
            (f'{hint}=""', '"This strategy has no answer here. Pick best."'),
            (f"{wins}=0", '"It cannot be the code, but it rules out the most."'),
            otherwise='"It could be the code."',
        )
        sheet.worksheet.merge_range(VERDICT.row - 1, 0, VERDICT.row + 1, 0, "")
        sheet.formula(VERDICT, f'IFERROR({verdict},"")', "verdict")
