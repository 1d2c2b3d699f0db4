"""Making puzzles with their steps, and the slowest histories that steps must explain."""

import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict

from benchmarks.timing import check, race, report, timed
from tests.support.cells import columns
from tests.support.reference import plain_score
from xl_mastermind.solver import space
from xl_mastermind.udfs import FINDMATCHPUZZLE, FINDMATCHSTEPS
from xl_mastermind.worksheet.functions.puzzles import LockPuzzle
from xl_mastermind.worksheet.history.board import Board


def puzzles():
    for pegs, most in ((3, 20), (4, 100)):
        board, waits = Board("0123456789", pegs, True), []
        words = defaultdict(list)
        for number in range(200):
            puzzle = LockPuzzle(board, number)
            words[puzzle.difficulty].append(len(" ".join(puzzle.solution.paragraphs).split()))

            def solved(board=board, number=number):
                space.fitting.cache_clear()
                return LockPuzzle(board, number).solution.paragraphs[-1]

            last_line = f"The code is {FINDMATCHPUZZLE(number, None, pegs, None, 5)}."
            waits.append(1000 * min(timed(solved, last_line)() for _ in range(2)))
        report(
            f"a {pegs}-digit puzzle with its steps, median of 200", statistics.median(waits), " ms"
        )
        for difficulty, counts in sorted(words.items()):
            report(
                f"  words, median of {len(counts)} at difficulty {difficulty}",
                statistics.median(counts),
                "",
            )
        report("  slowest time", max(waits), " ms", ("<=", most))

    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "xl_mastermind", "puzzles", f"{folder}/book", "--force"]
        command += ["--count=100", "--first=1"]
        side = timed(lambda: subprocess.run(command, capture_output=True).returncode, 0)
        report("100 printed puzzles", *race(side, rounds=3), " s", ("<=", 5))


def steps_near_the_limits():
    rng, worst = random.Random(9), 0
    for count, pegs in ((10, 5), (316, 2), (46, 3), (17, 4), (2, 16), (3, 10), (6, 6)):
        symbols = [str(number) for number in range(count)]
        for known in [(0, 1), (0,), (1,)] * 3:
            secret, *guesses = (rng.choices(symbols, k=pegs) for _ in range(13))
            scores = [plain_score(secret, guess) for guess in guesses]
            counts = [[s[n] if n in known else None for n in (0, 1)] for s in scores]
            rows = [(" ".join(guess), *score) for guess, score in zip(guesses, counts, strict=True)]
            start = time.perf_counter()
            check(isinstance(FINDMATCHSTEPS(*columns(*rows), [symbols]), list), rows)
            worst = max(worst, time.perf_counter() - start)
        start = time.perf_counter()
        check(FINDMATCHPUZZLE(1, [symbols], pegs, None, 6) in range(1, 13), (count, pegs))
        worst = max(worst, time.perf_counter() - start)
    report("slowest steps or puzzle on seven boards near the limit", worst, " s", ("<=", 2))
