"""The state of play on the Game sheet. Column C is the memory: each row follows from those above.

Nothing here looks at a later row, so a new guess never has the add-in score an old one again.
"""

from xl_mastermind.board.fallback import score_by_formula
from xl_mastermind.board.formulas import first_true
from xl_mastermind.board.layout import GAME
from xl_mastermind.board.parsing import parse
from xl_mastermind.board.rules import Rules
from xl_mastermind.board.sheet import Sheet


class State:
    """Each attribute is a helper column, with a cell for each row of the sheet."""

    def __init__(self, sheet: Sheet, rules: Rules, dealt: str) -> None:
        column = sheet.helper
        self.guess = guess = parse(sheet, GAME.column("guess"), rules)
        self.typed_secret = typed = parse(sheet, GAME.column("secret"), rules)
        self.asks = column("asks for a hint", f'EXACT({guess.words},"?")')
        self.gives_up = column("gives up", f'EXACT({guess.words},"GIVE UP")')
        # Column A counts only straight under an entry of column C, or in the first row.
        follows_an_entry = f'{guess.typed.above("0")}<>""'
        self.sets_secret = column("sets the secret", f'AND({typed.typed}<>"",{follows_an_entry})')

        self.game, self.first_row, self.secret = map(column, ("game", "first row", "secret code"))
        self.turn, self.result, self.streak = map(column, ("turn", "result", "streak"))
        after_an_end = f"ISNUMBER({self.result.above(0)})"
        self.starts = column("starts a game", f"OR({after_an_end},{self.sets_secret})")
        next_number = f"OR({after_an_end},AND({self.starts},{self.turn.above(0)}>0))"
        sheet.fill(self.game, f"{self.game.above(0)}+IF({next_number},1,0)")
        sheet.fill(self.first_row, f"IF({self.starts},ROW(),{self.first_row.above(1)})")
        secret = first_true(
            (self.sets_secret, f'IF({typed.fault}="",{typed.code},"")'),
            (self.starts, f"INDEX({dealt},{self.game},1)"),
            otherwise=self.secret.above('""'),
        )
        sheet.fill(self.secret, secret)

        valid = f'AND({guess.typed}<>"",{guess.fault}="",{self.secret}<>"")'
        self.counts = column("counts", valid)
        sheet.fill(self.turn, f"IF({self.starts},0,{self.turn.above(0)})+IF({self.counts},1,0)")
        self.surrenders = column("surrenders", f'AND({self.gives_up},{self.secret}<>"")')
        wanted = f"OR({self.counts},{self.surrenders})"
        self.secret_text = column("secret", f'IF({wanted},{rules.spelled(self.secret)},"")')
        self._score(sheet, rules)

        # A result is the number of guesses for a win, 0 for a loss, and empty while a game goes on.
        result = first_true(
            (f"{GAME.column('hits')}={rules.pegs}", self.turn),
            (f"OR({self.surrenders},AND({self.counts},{self.turn}>={rules.turns}))", 0),
        )
        sheet.fill(self.result, result)
        streak = first_true(
            (f'{self.result}=""', self.streak.above(0)),
            (f"{self.result}=0", 0),
            otherwise=f"{self.streak.above(0)}+1",
        )
        sheet.fill(self.streak, streak)

    def _score(self, sheet: Sheet, rules: Rules) -> None:
        """Columns D and E."""
        addin, guess = sheet.book.addin, GAME.column("guess")
        fallbacks = score_by_formula(sheet, rules, self.secret, self.guess.code, self.counts)
        functions = {"hits": "FINDMATCHCORRECTPOS", "pseudo-hits": "FINDMATCHWRONGPOS"}
        secret = sheet.define("Secret", self.secret_text) if addin else ""
        for (name, function), fallback in zip(functions.items(), fallbacks, strict=True):
            score = str(fallback)
            if addin:
                call = addin.call(function, secret, guess)
                score = f'IF({self.counts},IFERROR({call},{fallback}),"")'
            sheet.fill(GAME.column(name), score, "score")
