"""In Calc: 10,000 rows against a Basic macro."""

import tempfile
from pathlib import Path

from benchmarks.scoring import random_codes, two_counters
from benchmarks.timing import check, race, report_speed_up, skipped
from tests.support.calc import Calc, User, why_no_calc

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
    report_speed_up("the same rows as one formula / that macro", one_range, macro, 40)
