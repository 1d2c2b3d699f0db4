"""In Calc: 10,000 rows against a Basic macro, and a guess typed on the board."""

import statistics
import tempfile
import time
from pathlib import Path

from benchmarks.scoring import random_codes, two_counters
from benchmarks.timing import check, race, report, report_speed_up, skipped, timed
from tests.support.board import Sheet
from tests.support.calc import Calc, User, why_no_calc
from xl_mastermind.board.layout import GAME_ROWS

ROWS = 10_000
RESULTS = f"D1:D{ROWS}"


def in_calc():
    if reason := why_no_calc():
        return skipped("formulas in Calc", reason)
    guesses = random_codes(ROWS, 4)
    expected = [two_counters("0123", guess)[1] for guess in guesses]

    def side(formula, one_range=False):
        def recalculated():
            calc.clear(RESULTS)
            if one_range:
                calc.array_formula(RESULTS, formula)
            else:
                calc.type("D1", formula)
                calc.fill_down(RESULTS)
            seconds = calc.recalculate()
            check(calc.column(RESULTS) == expected, formula)
            return seconds

        return recalculated

    with tempfile.TemporaryDirectory() as folder:
        user = User(Path(folder))
        user.run("install").check_returncode()
        with Calc(user) as calc:
            calc.add_basic(Path(__file__).with_name("star_marking.bas").read_text())
            calc.put("A1", [["0123"]])
            calc.put(f"C1:C{ROWS}", [[guess] for guess in guesses])
            macro, cells, one_range = race(
                side("=STARREDPSEUDOHITS($A$1;C1)"),
                side("=FINDMATCHWRONGPOS($A$1;C1)"),
                side(f"=FINDMATCHWRONGPOS(A1;C1:C{ROWS})", one_range=True),
                rounds=5,
            )
    report_speed_up("10,000 formulas in Calc / a Basic macro", cells, macro, 12)
    report_speed_up("the same rows as one formula / that macro", one_range, macro, 50)


def typed_guesses():
    """From Enter to the last visible cell worked out, on the default board with no hint asked."""
    if reason := why_no_calc():
        return skipped("a typed guess in Calc", reason)
    with tempfile.TemporaryDirectory() as folder:
        user = User(Path(folder))
        user.run("play", "--game=1").check_returncode()
        with Calc(user) as calc:
            calc.open(user.home / "mastermind.xlsx")
            game, guesses = Sheet(calc), random_codes(GAME_ROWS, 5)

            def wait(row):
                start = time.perf_counter()
                calc.type(f"C{row}", guesses[row - 1])
                calc.values(f"A{max(1, row - 7)}:U{min(row + 7, GAME_ROWS)}")
                seconds = time.perf_counter() - start
                check(game["codes left", row] != "" or "secret was" in game["note", row], row)
                return seconds

            def again(row):
                calc.clear(f"C{row}")
                calc.values(f"A1:U{GAME_ROWS}")
                return wait(row)

            (first,) = race(lambda: again(1), rounds=11)
            waits = [wait(row) for row in range(1, GAME_ROWS + 1)]
            (last,) = race(lambda: again(GAME_ROWS), rounds=11)
            calc.save(user.home / "full.xlsx")

            def reopen():
                calc.open(user.home / "full.xlsx")
                return game.record()[0]

            opening, recalculation = race(
                timed(reopen, game.record()[0]), calc.recalculate, rounds=3
            )
    report("a typed guess in Calc, on the first row", 1000 * first, " ms", ("<=", 100))
    report("a typed guess in Calc, on the last row", 1000 * last, " ms", ("<=", 100))
    report("  median of all rows", 1000 * statistics.median(waits), " ms")
    report("  slowest of all rows", 1000 * max(waits), " ms")
    report("opening a full sheet", opening, " s", ("<=", 2))
    report("calculating a full sheet afresh", recalculation, " s")
