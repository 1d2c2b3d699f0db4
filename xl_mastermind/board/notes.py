"""What the Game sheet says: beside each entry, and in the rows from the next guess on."""

from xl_mastermind.board.formulas import NEW_LINE, counted, first_true, quoted, worded
from xl_mastermind.board.layout import GAME_ROWS
from xl_mastermind.board.references import Column
from xl_mastermind.board.settings import Settings
from xl_mastermind.board.sheet import Book, Sheet
from xl_mastermind.board.solver_calls import Coach
from xl_mastermind.board.state import State

_FRIENDS = "A{row} sets the secret, so guess in C{row}. If it was a guess, empty A{row}."
_INTERRUPTS = "A{row} starts a new game. If you meant a guess, empty A{row} and type it in C{row}."
_STRAY = "A{row} is not used. Empty it. Guesses go in column C."
_BAD_SECRET = "The secret in A{row} is not valid: {why}. Type it again, or empty it."
_FULL = (
    "The sheet is {how}full. To go on, clear column C and any friend's secrets. Then type {number} "
    "as the first game number in Settings."
)
_PORTABLE = "This edition has no hints, counts, reviews or Breaker sheet."
_NO_ADDIN = (
    "The add-in is missing, so there are no hints, counts or reviews. "
    "The command xl-mastermind play sets it up."
)
_TOO_LARGE = "This game has too many codes for hints, counts and reviews."
_TIPS = (
    "Black pegs count right symbols in the right place. "
    "White pegs count right symbols in the wrong place.",
    "Type give up to see the secret. When a game ends, just keep typing.",
    "A friend can type a secret in column A, beside the yellow cell.",
)


def first_prompt(book: Book) -> list[str]:
    """What the first row says in a new game, for previews. Other rows are left to be calculated."""
    turns = book.design.turns
    left = f"{turns} {'guess' if turns == 1 else 'guesses'} left. Type a guess in the yellow cell."
    return [] if book.design.own_secret else [left]


class Progress:
    """Where the player is now. Only what is shown may depend on this, since each guess moves it."""

    def __init__(self, sheet: Sheet, settings: Settings, state: State) -> None:
        rules, name = settings.rules, sheet.named_cell
        used = sheet.helper("used row", f'IF({state.guess.typed}="",0,ROW())')
        self.next_row = name("NextRow", f"MIN(MAX({used.whole}),{GAME_ROWS})+1")
        self.game = name("CurrentGame", self.now(state.game))
        self.turns_left = name("TurnsLeft", f"{rules.turns}-{self.now(state.turn)}")
        self.is_over = f"{state.game}<{self.game}"
        is_own = f"NOT(EXACT({state.secret},INDEX({settings.dealt},{state.game},1)))"
        friends = f"IF({state.sets_secret},{is_own},FALSE)"
        self.is_friends = sheet.helper("friend's secret", friends)

    def now(self, column: Column) -> str:
        return f"INDEX({column.whole},{self.next_row},1)"


class Notes:
    def __init__(
        self,
        sheet: Sheet,
        settings: Settings,
        state: State,
        progress: Progress,
        coach: Coach | None,
    ) -> None:
        self._sheet, self._settings, self._rules = sheet, settings, settings.rules
        self._state, self._progress, self._coach = state, progress, coach
        self.warning = sheet.helper("warning", self._warning())
        prompts = self._prompts()
        ahead = f"ROW()-{progress.next_row}+1"
        remark = first_true(
            (f"{ahead}>{len(prompts.rows)}", '""'),
            (f"{ahead}>0", f"INDEX({prompts.whole},{ahead},1)"),
            otherwise=sheet.helper("remark", self._remark()),
        )
        self.text = f'IF({self.warning}="",{remark},{self.warning})'

    def _warning(self) -> str:
        state, guess, typed = self._state, self._state.guess, self._state.typed_secret
        has_no_score = f'AND({guess.typed}<>"",NOT(OR({state.counts},{state.surrenders})))'
        was_playing = f'AND({state.turn.above(0)}>0,{state.result.above(0)}="")'
        interrupts = f'AND({state.sets_secret},{guess.typed}="",{was_playing})'
        why = f"INDEX({typed.fault.whole},{state.first_row},1)"
        return first_true(
            (
                f'{self._settings.fault}<>""',
                f'IF({guess.typed}="","","Not counted: see Settings.")',
            ),
            (
                f'AND({state.secret}="",OR({state.starts},{has_no_score}))',
                worded(_BAD_SECRET, row=state.first_row, why=why),
            ),
            (
                f"AND({has_no_score},NOT({state.asks}))",
                worded("Not counted: {why}.", why=guess.fault),
            ),
            (
                f'AND({typed.typed}<>"",NOT({state.sets_secret}),{state.result}="")',
                worded(_STRAY, row="ROW()"),
            ),
            (interrupts, worded(_INTERRUPTS, row="ROW()")),
        )

    def _remark(self) -> str:
        sheet, state, coach = self._sheet, self._state, self._coach
        hint, review = '"There are no hints here."', '""'
        if coach:
            shown = worded("Try {code}. Still possible in each place:", code=coach.hint)
            hint = f'IF({coach.hint}="",{hint},{shown}&{NEW_LINE}&{coach.places})'
            review = str(coach.review)
        outcome = first_true(
            (state.surrenders, '"You gave up."'),
            (f"{state.result}=0", '"You lost: that was your last guess."'),
            otherwise=f'"You won in "&{counted(state.result, "guess!", "guesses!")}',
        )
        outcome += "&" + worded(" The secret was {code}.", code=state.secret_text)
        key = sheet.helper(
            "game and guess", f'IF({state.counts},{state.game}&{state.guess.code},"")'
        )
        same = f"MATCH({key},{key.whole},0)"
        return first_true(
            (state.asks, hint),
            (f'{state.result}<>""', f'{outcome}&IF({review}="","",{NEW_LINE}&{review})'),
            (f"NOT({state.counts})", '""'),
            (self._progress.is_over, review),
            (f"{same}<ROW()", worded("This is the same guess as in row {row}.", row=same)),
        )

    def _prompts(self) -> Column:
        """The lines for the row of the next guess, and for the rows under it."""
        sheet, settings, rules, progress = self._sheet, self._settings, self._rules, self._progress
        left, row = counted(progress.turns_left, "guess left.", "guesses left."), progress.next_row
        number = f"({settings.first_number}+{progress.game})"
        has_hints, notice = "FALSE", quoted(_PORTABLE)
        about = worded(
            "{title}: {pegs} pegs from the palette on the right. {repeats}",
            title=settings.choice,
            pegs=rules.pegs,
            repeats=f'IF({rules.repeats},"Symbols may repeat.","No symbol repeats.")',
        )
        if addin := sheet.book.addin:
            # It refers to a cell so that a saved error does not stay after the add-in is installed.
            trial = addin.call("FINDMATCHCORRECTPOS", f'"A"&{row}', f'"A"&{row}')
            answers = sheet.named_cell("AddInAnswers", f"ISNUMBER({trial})")
            has_hints = f"AND({answers},{rules.solvable})"
            notice = first_true(
                (f"NOT({answers})", quoted(_NO_ADDIN)),
                (f"NOT({rules.solvable})", quoted(_TOO_LARGE)),
            )
        status = first_true(
            (
                f'{settings.fault}<>""',
                worded("Check the Settings sheet. {why}", why=settings.fault),
            ),
            (
                f"{row}>{GAME_ROWS}",
                sheet.named_cell("SheetIsFull", worded(_FULL, how='""', number=number)),
            ),
            (progress.now(progress.is_friends), f"{left}&{NEW_LINE}&{worded(_FRIENDS, row=row)}"),
            (f"{row}=1", f'{left}&" Type a guess in the yellow cell."'),
            otherwise=f'{left}&IF({has_hints}," Type ? for a hint.","")',
        )
        nearly_full = f"{row}+{progress.turns_left}>{GAME_ROWS}+1"
        notice = f"IF({nearly_full},{worded(_FULL, how=quoted('nearly '), number=number)},{notice})"
        is_new = f'AND({progress.turns_left}={rules.turns},{settings.fault}="")'
        tips = [f'IF({is_new},{tip},"")' for tip in (about, *map(quoted, _TIPS))]
        lines = [status, notice, *tips]
        column = sheet.helper("prompts", rows=range(1, len(lines) + 1))
        for number_of_line, line in enumerate(lines, 1):
            sheet.formula(column.at(number_of_line), line)
        return column
