"""The secret that a game number stands for, in Python and as formulas.

Cubing modulo the prime shuffles the numbers without merging any two, and every product stays
under 10^13, which all spreadsheets calculate exactly. Never change it: people share numbers.
"""

from xl_mastermind.board.design import GAMES, PLACES, Design
from xl_mastermind.board.formulas import whole
from xl_mastermind.board.reader import STAND_INS, Board
from xl_mastermind.board.working import Line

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


def write_dealing(line: Line, board: Board, game: str) -> str:
    """The cell with the secret for the number in `game`. It is empty unless that is valid."""
    valid = line.formula("valid", f'AND({whole(game, 0, GAMES[-1])},{board.problem}="")')
    state = line.formula("seed", f"IF({valid},MOD({game},{_PRIME}),0)")
    bag, pegs = line.formula("bag", f"LEFT({STAND_INS},{board.symbol_count})"), []
    for place in range(-_WARM_UP, len(PLACES)):
        cubed = f"MOD(MOD({state}*{state},{_PRIME})*{state}+{_OFFSET},{_PRIME})"
        state = line.formula("shuffled", cubed)
        if place >= 0:
            drawn = line.formula("drawn", f"MID({bag},MOD({state},MAX(1,LEN({bag})))+1,1)")
            bag = line.formula("bag", f'IF({board.repeats},{bag},SUBSTITUTE({bag},{drawn},""))')
            pegs.append(board.symbol(f"FIND({drawn},{STAND_INS})"))
    return line.formula("dealt", f'IF({valid},{board.joined(pegs)},"")')
