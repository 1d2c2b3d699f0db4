"""The secret that a game number stands for, as solver/dealing.py has it, in formulas."""

from xl_mastermind.board.design import Design
from xl_mastermind.board.pieces import quoted
from xl_mastermind.board.sheet import Sheet
from xl_mastermind.solver.dealing import OFFSET, PRIME, WARM_UP


def deal(sheet: Sheet, design: Design) -> None:
    """Define `dealt`: the code that each row's `seed` deals."""
    state, bag, pegs = f"MOD(seed, {PRIME})", quoted(design.letters), []
    for place in range(-WARM_UP, design.pegs):
        cubed = f"MOD(MOD({state} * {state}, {PRIME}) * {state} + {OFFSET}, {PRIME})"
        state = sheet.define(f"shuffled_{place + WARM_UP}", cubed)
        if place >= 0:
            left = len(design.symbols) - (0 if design.repeats else place)
            pegs.append(f"MID({bag}, MOD({state}, {left}) + 1, 1)")
            if not design.repeats and place < design.pegs - 1:
                bag = sheet.define(f"bag_{place}", f'SUBSTITUTE({bag}, {pegs[-1]}, "")')
    sheet.define("dealt", " & ".join(pegs))
