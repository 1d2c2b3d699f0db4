"""Hints against other solvers, their worst waits, and the proofs."""

import random
import time
from importlib.util import find_spec
from itertools import product

from benchmarks.timing import check, forget, race, report, report_speed_up, skipped, timed
from tests.support.games import random_history
from tests.support.reference import all_codes, fitting, partition, plain_score
from xl_mastermind.solver import Position, space
from xl_mastermind.solver.optimal import Search

BOARDS = {"4x10": ("0123456789", 4), "5x8": ("01234567", 5)}
FIRST_GUESSES = {
    4: ["0000", "0001", "0011", "0012", "0123"],
    5: ["00000", "00001", "00011", "00012", "00112", "00123", "01234"],
}


def cold_hint(history, symbols, pegs, strategy="knuth"):
    forget()
    return Position(history, symbols=symbols, pegs=pegs).hint(strategy)


def numpy_hint(history, symbols, pegs):
    """Knuth's rule by scoring every guess against every secret that fits."""
    import numpy as np

    codes = np.indices((len(symbols),) * pegs, np.uint8).reshape(pegs, -1)
    counts = np.stack([(codes == s).sum(0, dtype=np.uint8) for s in range(len(symbols))])

    def scores(guesses, secrets):
        hits = sum((row[guesses, None] == row[secrets]).view(np.uint8) for row in codes)
        return hits * (pegs + 1) + sum(
            np.minimum(row[guesses, None], row[secrets]) for row in counts
        )

    everyone = secrets = np.arange(codes.shape[1])
    for guess, (hits, pseudo_hits) in history:
        index = int("".join(guess), len(symbols))
        secrets = secrets[scores([index], secrets)[0] == hits * (pegs + 2) + pseudo_hits]
    blocks = (scores(block, secrets) for block in np.array_split(everyone, 200))
    largest = np.array([np.bincount(row).max() for block in blocks for row in block])
    best = np.argmin(2 * largest + ~np.isin(everyone, secrets))
    return tuple(symbols[symbol] for symbol in codes[:, best])


def mastermind_ai(history, symbols, pegs):
    """It has a strategy of its own, so its count is checked and its guess only for range."""
    from mastermind.jvm import MastermindSession

    session = MastermindSession(len(symbols), pegs)
    for guess, (hits, pseudo_hits) in history:
        session.recordGuess(int("".join(guess), len(symbols)), 10 * hits + pseudo_hits)
    check(0 <= session.suggestGuess() < len(symbols) ** pegs, "mastermind-ai")
    return session.getSolutionSpaceSize()


def second_moves():
    if not find_spec("numpy"):
        return skipped("second moves against other solvers", "needs the bench extra")
    for name, (symbols, pegs) in BOARDS.items():
        first = cold_hint([], symbols, pegs)
        parts = partition(all_codes(symbols, pegs), first)
        score = max(parts, key=lambda score: len(parts[score]))
        position = ([(first, score)], symbols, pegs)
        expected = numpy_hint(*position)
        ours = timed(lambda p=position: cold_hint(*p), expected)
        numpy = timed(lambda p=position: numpy_hint(*p), expected)
        report_speed_up(f"largest second move, {name} / all-pairs NumPy", *race(ours, numpy), 10)
        work = f"largest second move, {name} / mastermind-ai"
        if find_spec("mastermind"):
            theirs = timed(lambda p=position: mastermind_ai(*p), len(parts[score]))
            report_speed_up(work, *race(ours, theirs, rounds=11), 20)
        else:
            skipped(work, "needs the bench extra on Python 3.12")


def worst_wait(histories, symbols, pegs, strategy="knuth"):
    """In milliseconds: the slowest position, each taken at its best of three."""
    codes = all_codes(symbols, pegs)

    def wait(history):
        start = time.perf_counter()
        hint = cold_hint(history, symbols, pegs, strategy)
        return time.perf_counter() - start, hint

    worst = 0
    for history in histories:
        seconds, hint = min(wait(history) for _ in range(3))
        secrets = fitting(codes, history)
        check(hint in secrets or len(partition(secrets, hint)) > 1, history)
        worst = max(worst, seconds)
    return 1000 * worst


def waits():
    def after_one(symbols, pegs):
        codes = all_codes(symbols, pegs)
        return [[(g, score)] for g in FIRST_GUESSES[pegs] for score in partition(codes, g)]

    def later(symbols, pegs):
        rng = random.Random(5)
        for _ in range(20):
            secret, *guesses = rng.choices(all_codes(symbols, pegs), k=5)
            history = [(guess, plain_score(secret, guess)) for guess in guesses]
            yield from (history[:turns] for turns in (2, 3, 4))

    for (name, board), most in zip(BOARDS.items(), (20, 100), strict=True):
        second = worst_wait(after_one(*board), *board)
        report(f"slowest second move, {name}", second, " ms", ("<=", most))
        report(
            f"slowest of 60 later moves, {name}",
            worst_wait(later(*board), *board),
            " ms",
            ("<=", 300),
        )
    classic = ("012345", 4)
    optimal = worst_wait([[], *after_one(*classic), *later(*classic)], *classic, "optimal")
    report("slowest optimal hint, 4x6: second moves and 60 later", optimal, " ms", ("<=", 1000))


def large_boards():
    """The slowest answer or refusal, over boards near the limits and short and long histories."""
    rng, worst = random.Random(6), 0
    for count, pegs, repeats in [
        (10, 7, True),
        (2, 23, True),
        (228, 3, True),
        (26, 5, True),
        (11, 8, False),
        (10, 3, True),
    ]:
        board = {"symbols": [chr(n) for n in range(count)], "pegs": pegs, "repeats": repeats}
        draw = rng.choices if repeats else rng.sample
        secret, *guesses = (tuple(draw(board["symbols"], k=pegs)) for _ in range(33))
        for turns, strategy in product((0, 1, 3, 32), ("knuth", "best", "optimal")):
            history = [(guess, plain_score(secret, guess)) for guess in guesses[:turns]]
            forget()
            start = time.perf_counter()
            position = Position(history, **board)
            try:
                hint = position.hint(strategy)
                check(hint == secret if position.remaining() == 1 else len(hint) == pegs, history)
            except ValueError:
                check(strategy == "optimal", history)
            worst = max(worst, time.perf_counter() - start)
    report("slowest hint or refusal on six large boards", worst, " s", ("<=", 2))


def reviews():
    for (name, (symbols, pegs)), most in zip(BOARDS.items(), (20, 150), strict=True):
        rng, codes, waits = random.Random(7), all_codes(symbols, pegs), []
        for history in (random_history(rng, codes, turns) for turns in [1, 2, 3, 4] * 15):

            def review(history=history, symbols=symbols, pegs=pegs):
                forget()
                judged = Position(history, symbols=symbols, pegs=pegs).review()
                return judged.least_average <= judged.average

            waits.append(min(timed(review, True)() for _ in range(3)))
        report(f"slowest of 60 reviews, {name}", 1000 * max(waits), " ms", ("<=", most))


def proof():
    for board, total in ((space.Space(6, 4, True), 5625), (space.Space(7, 4, True), 11_228)):
        seconds = timed(lambda b=board: Search(b, list(b.codes()), []).best()[0], total)()
        report(f"proving {total} from nothing", seconds, " s", ("<=", 30))
