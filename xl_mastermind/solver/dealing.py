"""The secret that a game number stands for. Never change it: people share numbers.

Cubing modulo the prime shuffles the numbers without merging any two, and every product stays
under 10^13, which all spreadsheets calculate exactly.
"""

from xl_mastermind.solver.space import Code, Space

GAME_NUMBERS = range(1_000_000_000)
PRIME, OFFSET, WARM_UP = 999_983, 314_159, 3


def dealt(space: Space, number: int) -> Code:
    state, bag, secret = number % PRIME, list(range(space.symbols)), []
    for place in range(-WARM_UP, space.pegs):
        state = (state**3 + OFFSET) % PRIME
        if place >= 0:
            secret.append(bag[state % len(bag)] if space.repeats else bag.pop(state % len(bag)))
    return tuple(secret)
