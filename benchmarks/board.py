"""The waits of a player in Calc, on sheets that are played until they are full."""

import random
import statistics
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from benchmarks.timing import check, race, report, skipped, timed
from tests.support.board import Game, all_sheets
from tests.support.calc import Calc, User, why_no_calc
from tests.support.game_model import Model
from xl_mastermind.solver import Position


@contextmanager
def installed(*options):
    with tempfile.TemporaryDirectory() as folder:
        user = User(Path(folder))
        user.run("play", "--game=1", *options).check_returncode()
        yield user


def wait_for_guess(calc, sheet, row, guess):
    """From Enter until the cells around it are calculated."""
    start = time.perf_counter()
    calc.type(f"{sheet}.C{row}", guess)
    calc.values(f"{sheet}.A{max(1, row - 7)}:U{row + 7}")
    return time.perf_counter() - start


def full_sheets():
    """Each sheet is played to its end by someone who guesses any code that fits."""
    if reason := why_no_calc():
        return skipped("full sheets in Calc", reason)
    with installed() as user:
        with Calc(user) as calc:
            start = time.perf_counter()
            calc.open(user.home / "mastermind.xlsx")
            calc.values("A1:U8")
            report("opening a new workbook", time.perf_counter() - start, " s")
            calc.save(user.home / "unplayed.xlsx")
            for design in all_sheets():
                waits = [wait_for_guess(calc, design.title, *entry) for entry in _evening(design)]
                report(
                    f"{design.title}: median of {len(waits)} guesses",
                    1000 * statistics.median(waits),
                    " ms",
                )
                report("  the slowest, last guesses too", 1000 * max(waits), " ms", ("<=", 500))
            record = _record(calc)
            calc.save(user.home / "full.xlsx")
        _reopen(user, "four full sheets", record)
        times = race(*(_writing(user, *more) for more in (["--from=full.xlsx"], [])), rounds=5)
        report("carrying them over, beside new", times[0] / times[1], "x", None, times)


def five_letters():
    """The largest board with hints, of nearly 12 million codes."""
    if reason := why_no_calc():
        return skipped("five letters in Calc", reason)
    design = all_sheets(preset="letters", pegs=5)[0]
    with installed("--preset=letters", "--pegs=5") as user:
        with Calc(user) as calc:
            calc.open(user.home / "mastermind.xlsx")
            calc.values("A1:U8")
            calc.save(user.home / "unplayed.xlsx")
            waits = [wait_for_guess(calc, design.title, *entry) for entry in _evening(design)]
            median = 1000 * statistics.median(waits)
            report(f"five letters: median of {len(waits)} guesses", median, " ms")
            report("  the slowest", 1000 * max(waits), " ms", ("<=", 2000))
            record = _record(calc)
            calc.save(user.home / "full.xlsx")
        _reopen(user, "a full sheet of five letters", record)
        report("carrying it over, with its skills", _writing(user, "--from=full.xlsx")(), " s")


def _reopen(user, what, record):
    def seconds(name):
        with Calc(user) as calc:  # a new one, which has no review in its cache
            start = time.perf_counter()
            calc.open(user.home / name)
            calc.values("A1:U8")
            shown, wait = _record(calc), time.perf_counter() - start
        check((shown == record) == (name == "full.xlsx"), f"the Record of {name}")
        return wait

    times = race(lambda: seconds("full.xlsx"), lambda: seconds("unplayed.xlsx"), rounds=5)
    report(f"reopening {what}, beside unplayed", times[0] / times[1], "x", ("<=", 1.5), times)
    with Calc(user) as calc:
        calc.open(user.home / "full.xlsx")
        calc.recalculate()
        check(_record(calc) == record, "the Record, calculated again")


def _writing(user, *options):
    return timed(lambda: user.run("new", "new.xlsx", "--force", *options).returncode, 0)


def _record(calc):
    """Rounded, because a file holds an average to 15 digits."""
    games = [Game(calc, design, place) for place, design in enumerate(all_sheets())]
    return [value and round(value, 9) for game in games for value in game.record()]


def _evening(design):
    rng, model, history = random.Random(1), Model(design), []
    while not (len(model.rows) >= design.last_start and not history):
        board = {"symbols": design.symbols, "pegs": design.pegs, "repeats": design.repeats}
        guess = "".join(rng.choice(Position(history, **board).candidates(99_999)))
        model.enter(guess)
        history = [] if model.rows[-1].outcome else [*history, (guess, tuple(model.rows[-1].score))]
        yield len(model.rows), guess
