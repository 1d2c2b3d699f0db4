"""Run every benchmark, or those named. A wrong result stops the run."""

import platform
import sys

from benchmarks.board import five_letters, full_sheets
from benchmarks.hints import large_boards, proof, reviews, second_moves, waits
from benchmarks.in_calc import in_calc
from benchmarks.in_wine import in_wine
from benchmarks.puzzles import puzzles, steps_near_the_limits
from benchmarks.scoring import awkward_text, imports, pairs, ranges
from benchmarks.totals import totals

BENCHMARKS = {
    benchmark.__name__: benchmark
    for benchmark in (
        *(pairs, ranges, awkward_text, imports),
        *(in_calc, full_sheets, five_letters, in_wine),
        *(second_moves, waits, reviews, large_boards, proof, totals),
        *(puzzles, steps_near_the_limits),
    )
}

if not set(sys.argv[1:]) <= set(BENCHMARKS):
    sys.exit(f"choose from: {' '.join(BENCHMARKS)}")
print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
for name in sys.argv[1:] or BENCHMARKS:
    BENCHMARKS[name]()
