"""The `best` strategy, with every secret of a board played: its totals and its waits."""

import statistics
import time

from benchmarks.timing import check, forget, report
from tests.support.games import game_lengths
from tests.support.reference import all_codes
from xl_mastermind.solver import Position

TARGETS = {  # the symbols, pegs and repeats; then the total, and the longest game
    "4x6": ("012345", 4, True, 5625, 6),
    "4x7": ("0123456", 4, True, 11_228, 6),
    "4x8": ("01234567", 4, True, 20_471, 7),
    "4x8 without repeats": ("01234567", 4, False, 7817, 6),
    "3x10": ("0123456789", 3, True, 5242, 7),
    "4x10": ("0123456789", 4, True, 55_652, 7),
    "4x10 without repeats": ("0123456789", 4, False, 26_274, 7),
    "5x8": ("01234567", 5, True, 178_402, 7),
}


def totals():
    for name, (symbols, pegs, repeats, total, longest) in TARGETS.items():
        waits = []  # a position counts once for each game that passes through it

        def hint(history, symbols=symbols, pegs=pegs, repeats=repeats, waits=waits):
            forget()
            start = time.perf_counter()
            position = Position(history, symbols=symbols, pegs=pegs, repeats=repeats)
            guess = position.hint("best")
            waits += [time.perf_counter() - start] * position.remaining()
            return guess

        codes = all_codes(symbols, pegs, repeats)
        lengths = game_lengths(hint, codes)
        check(len(lengths) == len(codes) and len(waits) == sum(lengths), name)
        report(f"best, {name}: total guesses", sum(lengths), "", ("<=", total))
        report("  longest game", max(lengths), "", ("<=", longest))
        report("  median hint", 1000 * statistics.median(waits), " ms", ("<=", 20))
        report("  slowest hint", max(waits), " s", ("<=", 1.5))
