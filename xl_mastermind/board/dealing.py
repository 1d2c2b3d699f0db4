"""The secret that a game number stands for, as formulas with their values.

Cubing modulo the prime shuffles the numbers without merging any two, and every product stays
under 10^13, which all spreadsheets calculate exactly. Never change it: people share numbers.
"""

from xl_mastermind.board.cells import Work, quoted
from xl_mastermind.board.design import GAMES, Design

_PRIME = 999_983
_OFFSET = 314_159
_WARM_UP = 3


def _states(game: int, pegs: int) -> list[int]:
    states = [game % _PRIME]
    for _ in range(_WARM_UP + pegs):
        states.append((states[-1] ** 3 + _OFFSET) % _PRIME)
    return states


def dealt_secret(design: Design) -> tuple[str, ...]:
    states = _states(design.game, design.pegs)[-design.pegs :]
    return tuple(design.symbols[state % len(design.symbols)] for state in states)


def write_dealing(work: Work, design: Design, game: str, symbols: str) -> str:
    """The cell with the secret for the number in `game`. It is empty unless that is valid."""
    line = work.line()
    in_range = f"AND({game}>=0,{game}<={GAMES[-1]},{game}=INT({game}))"
    valid = line.formula("valid game", f"IF(ISNUMBER({game}),{in_range},FALSE)", True)
    first, *later = _states(design.game, design.pegs)
    states = [line.formula("seed", f"IF({valid},MOD({game},{_PRIME}),0)", first)]
    for value in later:
        last = states[-1]
        cubed = f"MOD(MOD({last}*{last},{_PRIME})*{last}+{_OFFSET},{_PRIME})"
        states.append(line.formula("shuffled", cubed, value))
    pegs = [f"INDEX({symbols},1,MOD({s},{len(design.symbols)})+1)" for s in states[-design.pegs :]]
    secret = (f"&{quoted(design.gap)}&" if design.gap else "&").join(pegs)
    return line.formula("secret", f'IF({valid},{secret},"")', design.gap.join(dealt_secret(design)))
