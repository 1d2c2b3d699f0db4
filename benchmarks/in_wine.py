"""Excel's path under Wine: the real DLL and COM server, against a bare xlwings server."""

import json
import tempfile
from pathlib import Path

from benchmarks.timing import check, report, skipped
from tests.support.data import ROOT
from tests.support.wine import VENV, Wine, why_no_wine

BARE_UDF = "import xlwings\n\n\n@xlwings.func\ndef nothing(secret, guess):\n    return 1\n"


def in_wine():
    if reason := why_no_wine():
        return skipped("Excel's path", reason)
    with tempfile.TemporaryDirectory() as folder, Wine(Path(folder)) as wine:
        wine.install_wheel()
        (wine.drive / VENV / "Lib/site-packages/bare_udf.py").write_text(BARE_UDF)
        script = f"import sys; sys.path.append({f'Z:{ROOT}'!r}); import benchmarks.on_windows"
        run = wine.python("-B", "-c", script)
    check(run.returncode == 0, run.stderr)
    starts, calls, row = json.loads(run.stdout.splitlines()[-1])
    report("cold start / a bare xlwings server's", starts[0] / starts[1], "x", ("<=", 1.2), starts)
    report("one call / a UDF that does nothing", calls[0] / calls[1], "x", ("<=", 1.2), calls)
    report("a single call / a row of a 100,000-row range", calls[0] / row, "x", (">=", 50))
