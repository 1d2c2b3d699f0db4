"""How the Game sheet stands: its status line, and the prompt that says what to do next."""

from xl_mastermind.board import look
from xl_mastermind.board.curtain import Curtain
from xl_mastermind.board.formulas import counted, first_true, quoted, span, worded
from xl_mastermind.board.page import MOVED, Page
from xl_mastermind.board.reader import Board

_START = "Type a guess in C1. For another secret, change the game number."
_TYPED_OVER = "A1 is typed over, so the game number is unused. Undo or a new file restores it."
_FRIENDS = "A friend set the secret. Empty that cell to use the game number again."
_UNFIT = "It is no code of this board: {fault}. See Settings."
_AGAIN = "New game: clear {guesses}, set Reveal to off, and {renew}."
_LOST = "To see the secret, set Reveal to {word}. {again}"


class Outcome:
    """`hits` has a cell for each turn, which is empty unless the guess counts."""

    def __init__(self, page: Page, board: Board, curtain: Curtain, hits: list[str]) -> None:
        self._page, self._board, self._curtain, self._turns = page, board, curtain, len(hits)
        line = page.working.line()
        self.won_in = line.formula("won in", f"IFERROR(MATCH({board.pegs},{span(hits)},0),0)")
        counts = [
            f"IF(OR({self.won_in}=0,{self.won_in}>{n}),COUNT({h}),0)" for n, h in enumerate(hits)
        ]
        self._used = line.formula("guesses used", "+".join(counts))
        self._left = line.formula("guesses left", f"{len(hits)}-{self._used}")
        self.over = line.formula("over", f"OR({self.won_in}>0,{self._left}=0)")

    def show(self, unmoved: str, ready: str, started: str) -> None:
        page, curtain, problem = self._page, self._curtain, self._board.problem
        again, won = self._new_game(), f"{self.won_in}>0"
        cases = [  # a test, the status and the prompt
            (f"NOT({unmoved})", '"Press Undo"', quoted(MOVED)),
            (f'{problem}<>""', '"Check the Settings sheet"', problem),
            (f"AND({curtain.dealt},NOT({ready}))", '"Type a game number"', '""'),
            (f"NOT({curtain.code.typed})", '"A1 is empty"', '"Press Undo, or type a secret."'),
            (f"NOT({ready})", '"Check the secret"', worded(_UNFIT, fault=curtain.code.fault)),
            (won, f'"You won in "&{counted(self._used, "guess!", "guesses!")}', again),
            (
                self.over,
                '"You lost. No guesses left."',
                worded(_LOST, word=curtain.word, again=again),
            ),
        ]
        left = counted(self._left, "guess left", "guesses left")
        status = first_true(*[case[:2] for case in cases], otherwise=left)
        prompt = first_true(
            *[case[::2] for case in cases],
            (curtain.typed_over, quoted(_TYPED_OVER)),
            (curtain.from_friend, quoted(_FRIENDS)),
            (f"NOT({started})", quoted(_START)),
        )
        first = f"{self._turns} guess{'es' * (self._turns > 1)} left"
        page.banner("status", "status", f'IFERROR({status},"Press Undo")', first)
        first = _TYPED_OVER if page.kit.design.own_secret else _START
        page.banner("prompt", "panel note", f"IFERROR({prompt},{quoted(MOVED)})", first)
        page.when(page.fixed("status"), f"NOT(AND({unmoved},{ready}))", bg_color=look.LOST)
        page.when(page.fixed("status"), won, bg_color=look.WON)
        page.when(page.fixed("status"), self.over, bg_color=look.LOST)

    def _new_game(self) -> str:
        guesses = span([self._page.layout.cell("guess", turn) for turn in (1, self._turns)])
        renew = first_true(
            (self._curtain.typed_over, '"type another secret in A1"'),
            (self._curtain.from_friend, quoted("retype or empty the friend's secret")),
            otherwise='"change the game number"',
        )
        return worded(_AGAIN, guesses=quoted(guesses), renew=renew)
