"""Score two codes with plain formulas, for the portable edition and when the add-in is missing."""

from xl_mastermind.board.design import PLACES
from xl_mastermind.board.formulas import pegs_of, shared_pegs
from xl_mastermind.board.references import Column
from xl_mastermind.board.rules import Rules
from xl_mastermind.board.sheet import Sheet


def score_by_formula(
    sheet: Sheet, rules: Rules, secret: Column, guess: Column, wanted: Column
) -> tuple[Column, Column]:
    """The hits and the pseudo-hits. The spaces that pad both codes match, and are taken off."""
    padding = f"({len(PLACES)}-{rules.pegs})"
    same = "+".join(f"EXACT({a},{b})" for a, b in zip(pegs_of(secret), pegs_of(guess), strict=True))
    hits = sheet.helper("hits", f'IF({wanted},{same}-{padding},"")')
    others = f'IF({wanted},{shared_pegs(secret, guess)}-{padding}-{hits},"")'
    return hits, sheet.helper("pseudo-hits", others)
