"""Run every benchmark, or those named. A wrong result stops the run."""

import platform
import sys

from benchmarks.hints import large_boards, proof, second_moves, waits
from benchmarks.in_calc import in_calc
from benchmarks.scoring import imports, pairs, ranges

BENCHMARKS = {
    b.__name__: b
    for b in (pairs, ranges, imports, in_calc, second_moves, waits, large_boards, proof)
}

if not set(sys.argv[1:]) <= set(BENCHMARKS):
    sys.exit(f"choose from: {' '.join(BENCHMARKS)}")
print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
for name in sys.argv[1:] or BENCHMARKS:
    BENCHMARKS[name]()
