"""Run every benchmark, or those named. A wrong result stops the run."""

import platform
import sys

from benchmarks.hints import large_boards, proof, reviews, second_moves, waits
from benchmarks.in_calc import in_calc
from benchmarks.scoring import imports, pairs, ranges
from benchmarks.totals import totals

BENCHMARKS = {
    b.__name__: b
    for b in (
        pairs,
        ranges,
        imports,
        in_calc,
        second_moves,
        waits,
        reviews,
        large_boards,
        proof,
        totals,
    )
}

if not set(sys.argv[1:]) <= set(BENCHMARKS):
    sys.exit(f"choose from: {' '.join(BENCHMARKS)}")
print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
for name in sys.argv[1:] or BENCHMARKS:
    BENCHMARKS[name]()
