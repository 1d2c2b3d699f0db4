"""The secret that a game number stands for, in Python and as formulas.

Cubing modulo the prime shuffles the numbers without merging any two, and every product stays
under 10^13, which all spreadsheets calculate exactly. Never change it: people share numbers.
"""

from xl_mastermind.board.design import PLACES, Design
from xl_mastermind.board.references import Cell
from xl_mastermind.board.rules import Rules
from xl_mastermind.board.sheet import Sheet

_PRIME = 999_983
_OFFSET = 314_159
_WARM_UP = 3


def dealt_secret(design: Design) -> tuple[str, ...]:
    state, bag, secret = design.game % _PRIME, list(design.symbols), []
    for place in range(-_WARM_UP, design.pegs):
        state = (state**3 + _OFFSET) % _PRIME
        if place >= 0:
            secret.append(bag[state % len(bag)] if design.repeats else bag.pop(state % len(bag)))
    return tuple(secret)


def deal(sheet: Sheet, rules: Rules, first_number: Cell) -> str:
    """The name of a column with the code of each game. It is empty if the settings are not valid.

    A deck is the pegs that were drawn, followed by the letters that are left to draw from.
    """
    state = sheet.helper("seed", f"MOD({first_number}+ROW()-1,{_PRIME})")
    deck: object = rules.in_order
    for place in range(-_WARM_UP, len(PLACES)):
        cubed = f"MOD(MOD({state}*{state},{_PRIME})*{state}+{_OFFSET},{_PRIME})"
        state = sheet.helper("shuffled", cubed)
        if place >= 0:
            bag = f"MID({deck},{place + 1},99)"
            drawn = f"MID({bag},MOD({state},LEN({bag}))+1,1)"
            left = f'IF({rules.repeats},{bag},SUBSTITUTE({bag},{drawn},""))'
            longer = f"IF({rules.pegs}>{place},LEFT({deck},{place})&{drawn}&{left},{deck})"
            deck = sheet.helper("deck", longer)
    code = f'LEFT({deck},{rules.pegs})&REPT(" ",{len(PLACES)}-{rules.pegs})'
    valid = f'AND({rules.problem}="",{first_number}>=0)'
    return sheet.define("Dealt", sheet.helper("dealt", f'IF({valid},{code},"")').whole)
