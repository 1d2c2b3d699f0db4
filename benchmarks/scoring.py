"""The scorer, ranges, and the import that Excel waits for."""

import random
import subprocess
import sys
import tempfile
import tracemalloc
from collections import Counter
from itertools import cycle

from benchmarks.timing import race, report, report_speed_up, timed
from xl_mastermind import score
from xl_mastermind.udfs import FINDMATCHWRONGPOS


def two_counters(secret, guess):
    hits = sum(a == b for a, b in zip(secret, guess))  # noqa: B905 - as people write it
    return hits, sum((Counter(secret) & Counter(guess)).values()) - hits


def random_codes(count, seed):
    rng = random.Random(seed)
    return [f"{rng.randrange(10_000):04}" for _ in range(count)]


def pairs():
    codes = list(zip(random_codes(50_000, 1), random_codes(50_000, 2), strict=True))
    expected = [two_counters(*pair) for pair in codes]
    sides = [
        timed(lambda scorer=scorer: [scorer(s, g) for s, g in codes], expected)
        for scorer in (score, two_counters)
    ]
    report_speed_up("score, four pegs / two Counters", *race(*sides), 2.5)


def ranges():
    def sides(rows, as_cell=str):
        guesses = random_codes(rows, 3)
        column = tuple((as_cell(guess),) for guess in guesses)  # as COM delivers it

        def loop():
            return [[two_counters("0123", guess)[1]] for guess in guesses]

        expected = loop()
        return timed(lambda: FINDMATCHWRONGPOS("0123", column), expected), timed(loop, expected)

    report_speed_up("100,000 rows of text / two Counters in a loop", *race(*sides(100_000)), 1.5)
    report_speed_up("100,000 rows of numbers / the same", *race(*sides(100_000, float)), 1.5)
    large, small = race(sides(1_000_000)[0], sides(100_000)[0], rounds=5)
    report(
        "time a row, 1,000,000 / 100,000 rows", large / small / 10, "x", ("<=", 1.5), (large, small)
    )

    tracemalloc.start()
    FINDMATCHWRONGPOS("0123", tuple((code,) for code in random_codes(1_000_000, 3)))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    report("peak allocation for 1,000,000 rows, with the input", peak / 1e6, " MB", ("<=", 500))


def imports():
    def importing(module):
        script = f"from time import perf_counter as t; a = t(); import {module}; print(t() - a)"
        command = [sys.executable, "-E", "-X", f"pycache_prefix={cache}", "-c", script]
        return lambda: float(subprocess.check_output(command))

    with tempfile.TemporaryDirectory() as cache:  # both get bytecode, as installed packages have
        times = race(importing("xl_mastermind.udfs"), importing("xlwings"), rounds=21)
    report(
        "import xl_mastermind.udfs / import xlwings", times[0] / times[1], "x", ("<=", 1.3), times
    )


def awkward_text():
    rng = random.Random(8)
    for name, pegs in (
        ("emoji", "🔴🟢🔵🟡🟠🟣"),
        ("emoji sequences", ["❤️", "⚪️", "👍🏽", "🇸🇪", "🔴"]),
    ):
        secret, *guesses = (rng.choices(pegs, k=4) for _ in range(100_001))
        cells = ("".join(secret), [("".join(guess),) for guess in guesses])
        expected = [[two_counters(secret, guess)[1]] for guess in guesses]
        (seconds,) = race(timed(lambda c=cells: FINDMATCHWRONGPOS(*c), expected), rounds=5)
        report(f"100,000 rows of {name}", seconds, " s", ("<=", 1.5))

    def accents(count):
        letters = map(chr, cycle(range(0x4E00, 0x9000)))  # never the same, so never remembered
        return timed(
            lambda: FINDMATCHWRONGPOS(next(letters) + "\u0301\u0316" * (count // 2), "a"), 0
        )

    times = race(accents(32_000), accents(3200))
    report(
        "time an accent, 32,000 / 3,200 on a letter",
        times[0] / times[1] / 10,
        "x",
        ("<=", 1.5),
        times,
    )
