"""The Game sheet's secret: where it comes from, when it may change, and when it shows.

A formula has no memory, so it cannot tell a lost game from ten old guesses beside a new secret.
Hence a loss reveals nothing by itself. And Reveal has one word for a dealt secret and another
for a typed one, since emptying the friend's cell changes the secret and no rule can hold that.
"""

from xl_mastermind.board import look
from xl_mastermind.board.dealing import dealt_secret, write_dealing
from xl_mastermind.board.design import GAMES, PEG_COUNTS
from xl_mastermind.board.formulas import filled, quoted, whole
from xl_mastermind.board.page import Page
from xl_mastermind.board.reader import Board, read

_FIRST = "First clear the guesses in column C, and set Reveal and any debug help to off."


class Curtain:
    def __init__(self, page: Page, board: Board) -> None:
        self._page, self._board, self._line = page, board, page.working.line()
        line, design = self._line, page.kit.design
        self.cell, self._number = page.fixed("secret"), page.setting("number", design.game)
        self._friend = page.setting("second player", "", "masked")
        self._reveal = page.setting("reveal", "off")
        self.inputs = [self.cell, self._number, self._friend, self._reveal]

        self.from_friend = line.formula("from a friend", filled(self._friend))
        dealt = write_dealing(page.working.line(), board, self._number)
        meant = line.formula("secret", f"IF({self.from_friend},{self._friend},{dealt})")
        if design.own_secret:
            page.write(self.cell, design.gap.join(design.own_secret), "masked")
        else:
            page.formula(self.cell, meant, "masked", design.gap.join(dealt_secret(design)))
        page.write(page.fixed("setting", 1), "← secret", "panel note")
        self.typed_over = line.formula(
            "typed over", f"IFERROR(NOT(EXACT({self.cell},{meant})),TRUE)"
        )
        self.dealt = line.formula("dealt", f"NOT(OR({self.from_friend},{self.typed_over}))")
        self.word = line.formula("word to reveal", f'IF({self.dealt},"on","show")')
        self.code = read(
            page.working.line(), self.cell, board, page.kit.addin, padded=False, any_repeats=False
        )

    def hold(self, no_guesses: str) -> None:
        """Refuse a new secret while anything on the sheet could give it away."""
        page, line = self._page, self._line
        closed = line.formula("closed", f'OR({self._reveal}="",{self._reveal}="off")')
        free = line.formula("free", f"AND({closed},{no_guesses})")
        valid = whole(self._number, 0, GAMES[-1])
        page.allow(self._number, f"AND({free},{valid})", f"{_FIRST} Then type a whole number.")
        page.allow(self._friend, free, _FIRST)
        page.allow(self.cell, closed, "First set Reveal to off.")
        page.offer("reveal", ['"off"', self.word], "Pick from the list.")
        label = page.layout.field("number").label
        unused = f'"{label}"&IF({self.dealt},""," (unused)")'
        cached = label + " (unused)" * bool(page.kit.design.own_secret)
        page.formula(page.label("number"), f'IFERROR({unused},"")', "panel", cached)
        page.when(self._number, f"NOT({self.dealt})", font_color=look.FAINT, font_strikeout=True)

    def draw(self, won: str, unmoved: str) -> str:
        """Mask the secret, and give the cell that says whether it shows."""
        page, asked = self._page, f"{self._reveal}={self.word}"
        shown = self._line.formula("shown", f"IFERROR(IF({unmoved},OR({won},{asked}),FALSE),FALSE)")
        pegs = self._line.formula("pegs", self._board.pegs)
        page.when(self.cell, shown, bg_color=look.PAPER, font_color=look.INK)
        for count in PEG_COUNTS:
            page.when(self.cell, f"{pegs}={count}", num_format=_mask(" ".join("?" * count)))
        page.when(
            self._friend, f"NOT({self.from_friend})", bg_color=look.PAPER, font_color=look.INK
        )
        page.when(self._friend, self.from_friend, num_format=_mask("hidden"))
        return shown


def _mask(text: str) -> str:
    """The colour is in the number format, so a program that ignores that shows no white secret."""
    return ";".join([f"[White]{quoted(text)}"] * 4)
