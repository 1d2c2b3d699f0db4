"""Time rivals in turns, check what each returns, and print a line of the report."""

import gc
import operator
import statistics
import time

from xl_mastermind.solver import hints, review, space

_COMPARE = {">=": operator.ge, "<=": operator.le}


def timed(work, expected):
    """A side of a race: it runs the work, checks the result and gives the seconds."""

    def side():
        gc.collect()
        start = time.perf_counter()
        result = work()
        seconds = time.perf_counter() - start
        check(result == expected, work)
        return seconds

    return side


def check(right, what):
    if not right:
        raise SystemExit(f"wrong result from {what}")


def race(*sides, rounds=7):
    """The median seconds of each side, over rounds in which they take turns."""
    for side in sides:
        side()  # warm up
    laps = [[side() for side in sides] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*laps, strict=True)]


def report(work, figure, unit, target=None, times=()):
    """The target is such as (">=", 2.5)."""
    verdict = ""
    if target:
        sign, bound = target
        verdict = f"{sign} {bound}{unit} {'met' if _COMPARE[sign](figure, bound) else 'MISSED'}"
    detail = " against ".join(f"{seconds * 1000:.1f} ms" for seconds in times)
    print(f"{work:58}{figure:8.2f}{unit:4}{verdict:20}{detail}", flush=True)


def report_speed_up(work, ours, theirs, least):
    report(work, theirs / ours, "x", (">=", least), (ours, theirs))


def skipped(work, reason):
    print(f"{work:58}not run: {reason}", flush=True)


def forget():
    """Empty the solver's caches of positions."""
    for cached in (space.fitting, hints.next_guess, review.judge, review._rival):
        cached.cache_clear()
