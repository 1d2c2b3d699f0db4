"""Search a board's moves again: python -m benchmarks.stored_moves BOARD [--width N] [--turns N]

Each reply to the opening is one job. Finished jobs are kept in build/, so a stopped run resumes.
"""

import json
import math
import multiprocessing
import re
import time
from argparse import ArgumentParser
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.stored_moves import beam
from xl_mastermind.solver import openings
from xl_mastermind.solver.hints import proved_guess
from xl_mastermind.solver.optimal import Search
from xl_mastermind.solver.space import Space
from xl_mastermind.system.files import write_file

ROOT = Path(__file__).parents[2]
FILE = ROOT / "xl_mastermind/solver/openings.txt"


class Plan(NamedTuple):
    width: int | None  # how many guesses to try in each position; None tries all, which is a proof
    turns: int  # the longest game


PLANS = {
    Space(10, 3, True): Plan(None, 7),
    Space(6, 4, True): Plan(None, 6),
    Space(7, 4, True): Plan(None, 6),
    Space(8, 4, True): Plan(100, 7),
    Space(8, 4, False): Plan(200, 6),
    Space(10, 4, True): Plan(60, 7),
    Space(10, 4, False): Plan(120, 7),
    Space(8, 5, True): Plan(16, 7),
}
# Shares of the work that a cell may do. Moves that need more than QUICK are searched for here.
# Those that need more than INSTANT are stored too, so that a game's par costs a sheet little.
QUICK, INSTANT = 0.4, 0.01


@cache
def board(space):
    return list(space.codes()), beam.tables(space)


def parts(space, secrets, guess):
    """Each score but the win, as two digits, with the secrets that give it."""
    codes, (table, *_) = board(space)
    scores = table[codes.index(guess), secrets]
    for misses in range(space.pegs, 0, -1):
        for absent in range(misses, -1, -1):
            if len(part := secrets[scores == misses * (misses + 1) // 2 + absent]):
                yield f"{space.pegs - misses}{misses - absent}", part


def best_move(space, plan, secrets, past):
    """The guess, and the guess as it is stored."""
    codes, tables = board(space)
    if plan.width is None:
        guess = Search(space, [codes[n] for n in secrets], past).best()[1]
        return guess, "".join(map(str, guess)) + " proved"
    # The openings differ so much that a narrow search ranks them. Later sets are small.
    width = plan.width * min(len(past), 2) or 1 + plan.width // 8
    turns = plan.turns - len(past) if past else 2 * plan.turns  # too narrow to meet the limit
    number = beam.search(tables, secrets, width, turns)[1]
    if number < 0:
        raise ValueError(f"No way was found to win within {plan.turns} guesses after {past}.")
    return codes[number], "".join(map(str, codes[number]))


def unaided_total(space, turns, secrets, past):
    """The total with no stored move, if a cell finds each move quickly and wins in time."""
    codes, _ = board(space)
    guess = len(past) < turns and proved_guess(space, [codes[n] for n in secrets], past, QUICK)
    if not guess:
        return math.inf
    after = parts(space, secrets, guess)
    return len(secrets) + sum(unaided_total(space, turns, p, [*past, guess]) for _, p in after)


def subtree(space, plan, label, secrets, past):
    """The total, and the lines to store."""
    if (total := unaided_total(space, plan.turns, secrets, past)) < math.inf:
        return total, []
    guess, stored = best_move(space, plan, secrets, past)
    total, lines = len(secrets), [f"{' ' * len(past)}{label} {stored}\n"]
    for score, part in parts(space, secrets, guess):
        more, below = subtree(space, plan, score, part, [*past, guess])
        total, lines = total + more, lines + below
    return total, lines


def reply(space, plan, opening, part):
    score, secrets = part
    job = "-".join(map(str, [openings.board_name(space), *plan, *opening, score]))
    kept = ROOT / "build/stored_moves" / f"{job}.json"
    if not kept.exists():
        kept.parent.mkdir(parents=True, exist_ok=True)
        write_file(kept, json.dumps(subtree(space, plan, score, secrets, [opening])).encode())
    return score, *json.loads(kept.read_text())


def tree(space, plan):
    """The board's total and its lines."""
    start, everyone = time.monotonic(), np.arange(space.size)
    opening, stored = best_move(space, plan, everyone, [])
    jobs = sorted(parts(space, everyone, opening), key=lambda part: -len(part[1]))
    total, replies = space.size, {}
    print(f"The opening is {stored}.", flush=True)
    with multiprocessing.Pool() as pool:
        for score, more, lines in pool.imap_unordered(partial(reply, space, plan, opening), jobs):
            total, replies[score] = total + more, "".join(lines)
            done = f"{len(replies)} of {len(jobs)} after {time.monotonic() - start:.0f} s"
            print(f"{done}: the score {score} needs {more:,} guesses", flush=True)
    first = f"{openings.board_name(space)} {stored}\n"
    return total, first + "".join(replies[score] for score in sorted(replies))


def with_slow_moves(space, label, move, secrets, past):
    """The lines of a stored move or of none, with each move below that is not found instantly."""
    listed = [board(space)[0][n] for n in secrets]
    instant = not move and proved_guess(space, listed, past, INSTANT)
    move = move or openings.Move(instant or proved_guess(space, listed, past), True, {})
    below = "".join(
        with_slow_moves(space, s, move.replies.get((*map(int, s),)), part, [*past, move.guess])
        for s, part in sorted(parts(space, secrets, move.guess), key=lambda part: part[0])
    )
    line = f"{' ' * len(past)}{label} {''.join(map(str, move.guess))}{' proved' * move.proved}\n"
    return line + below if below or not instant else ""


def main():
    boards = {openings.board_name(space): space for space in PLANS}
    parser = ArgumentParser(prog="python -m benchmarks.stored_moves", description=__doc__)
    parser.add_argument("board", choices=boards)
    parser.add_argument("--width", type=int, help="how many guesses to try in each position")
    parser.add_argument("--turns", type=int, help="the most guesses that a game may take")
    options = parser.parse_args()
    space = boards[options.board]
    usual = PLANS[space]
    total, lines = tree(space, Plan(options.width or usual.width, options.turns or usual.turns))
    trees = dict.fromkeys(boards, "")
    for text in re.findall(r"(?m)^\S.*\n(?: .*\n)*", FILE.read_text()):
        trees[text.split()[0]] = text
    first = openings.parse(lines)[options.board]
    trees[options.board] = with_slow_moves(space, options.board, first, np.arange(space.size), [])
    write_file(FILE, "".join(trees.values()).encode(), replace=True)
    print(f"Wrote {FILE}. The total is {total:,}: compare it with docs/strategies.md.")


if __name__ == "__main__":
    main()
