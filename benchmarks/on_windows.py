"""What in_wine.py runs on Windows Python. It calls the server as the add-in's VBA does."""

import json
import time
from itertools import count
from pathlib import Path

from benchmarks.timing import check, race, timed
from xl_mastermind import score
from xl_mastermind.excel import server
from xl_mastermind.excel.addin import UDF_MODULE
from xl_mastermind.excel.environment import dll_name
from xl_mastermind.excel.install import own_settings

CALLS, ROWS = 100, 100_000
settings, serial = own_settings(), count()
dll = Path(settings.dll_folder, dll_name(server.BITS))
SIDES = [
    (settings.command, UDF_MODULE, "FINDMATCHWRONGPOS"),
    (settings.command.replace(f"{UDF_MODULE}, ", ""), "bare_udf", "nothing"),
]


def cold_start(command, *udf):
    """Up to the first answer."""

    def side():
        numbered, start = f"{command} {next(serial)}", time.perf_counter()
        check(server.start(dll, numbered).call_udf(*udf, ["RGGB", "YRGB"]) == 1, command)
        seconds = time.perf_counter() - start
        server.stop(dll, numbered)
        return seconds

    return side


def single_calls(command, *udf):
    running = server.start(dll, command)
    return timed(
        lambda: [running.call_udf(*udf, ["RGGB", "YRGB"]) for _ in range(CALLS)], [1] * CALLS
    )


def one_range(command, *udf):
    running, column = server.start(dll, command), [(f"{n % 10_000:04}",) for n in range(ROWS)]
    expected = tuple((score("0123", guess).pseudo_hits,) for (guess,) in column)
    return timed(lambda: running.call_udf(*udf, ["0123", column]), expected)


starts = race(*(cold_start(*side) for side in SIDES), rounds=11)
*calls, whole = race(*(single_calls(*side) for side in SIDES), one_range(*SIDES[0]), rounds=11)
print(json.dumps([starts, [seconds / CALLS for seconds in calls], whole / ROWS]))
