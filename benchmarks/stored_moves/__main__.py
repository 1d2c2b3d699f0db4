"""Search a board's moves again: python -m benchmarks.stored_moves BOARD [--width N]

Each reply to the opening is one job. Finished jobs are kept in build/, so a stopped run resumes.
"""

import json
import multiprocessing
import re
import time
from argparse import ArgumentParser
from functools import cache, partial
from pathlib import Path

import numpy as np

from benchmarks.stored_moves import beam
from xl_mastermind.files import write_file
from xl_mastermind.solver import openings
from xl_mastermind.solver.hints import proved_guess
from xl_mastermind.solver.optimal import Search
from xl_mastermind.solver.space import Space

ROOT = Path(__file__).parents[2]
FILE = ROOT / "xl_mastermind/solver/openings.txt"
# How many guesses to try in each position. None is all of them, which proves the result.
WIDTHS = {
    Space(10, 3, True): 100,
    Space(6, 4, True): None,
    Space(7, 4, True): None,
    Space(8, 4, True): 100,
    Space(10, 4, True): 60,
    Space(10, 4, False): 120,
    Space(8, 5, True): 12,
}
QUICK = 0.4  # of the work that a cell may do; a move that needs more is stored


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


def best_move(space, width, secrets, past):
    """The total, the guess, and the guess as it is stored."""
    codes, tables = board(space)
    if width is None:
        total, guess = Search(space, [codes[n] for n in secrets], past).best()
    else:
        # The openings differ so much that a narrow search ranks them. Later sets are small.
        total, number = beam.search(tables, secrets, width * min(len(past), 2) or 1 + width // 8)
        guess = codes[number]
    return int(total), guess, "".join(map(str, guess)) + (" proved" if width is None else "")


def subtree(space, width, label, secrets, past):
    """The total, and the lines to store: none where a cell finds the best move quickly."""
    codes, tables = board(space)
    if proved_guess(space, [codes[n] for n in secrets], past, QUICK):
        return int(beam.search(tables, secrets, 2 * (width or 100))[0]), []
    _, guess, stored = best_move(space, width, secrets, past)
    total, lines = len(secrets), [f"{' ' * len(past)}{label} {stored}\n"]
    for score, part in parts(space, secrets, guess):
        more, below = subtree(space, width, score, part, [*past, guess])
        total, lines = total + more, lines + below
    return total, lines


def reply(space, width, opening, part):
    score, secrets = part
    job = f"{openings.board_name(space)}-{width}-{''.join(map(str, opening))}-{score}"
    kept = ROOT / "build/stored_moves" / f"{job}.json"
    if not kept.exists():
        kept.parent.mkdir(parents=True, exist_ok=True)
        write_file(kept, json.dumps(subtree(space, width, score, secrets, [opening])).encode())
    return score, *json.loads(kept.read_text())


def tree(space, width):
    """The board's total and its lines."""
    start, everyone = time.monotonic(), np.arange(space.size)
    _, opening, stored = best_move(space, width, everyone, [])
    jobs = sorted(parts(space, everyone, opening), key=lambda part: -len(part[1]))
    total, replies = space.size, {}
    print(f"The opening is {stored}.", flush=True)
    with multiprocessing.Pool() as pool:
        for score, more, lines in pool.imap_unordered(partial(reply, space, width, opening), jobs):
            total, replies[score] = total + more, "".join(lines)
            done = f"{len(replies)} of {len(jobs)} after {time.monotonic() - start:.0f} s"
            print(f"{done}: the score {score} needs {more:,} guesses", flush=True)
    first = f"{openings.board_name(space)} {stored}\n"
    return total, first + "".join(replies[score] for score in sorted(replies))


def main():
    boards = {openings.board_name(space): space for space in WIDTHS}
    parser = ArgumentParser(prog="python -m benchmarks.stored_moves", description=__doc__)
    parser.add_argument("board", choices=boards)
    parser.add_argument("--width", type=int, help="how many guesses to try in each position")
    options = parser.parse_args()
    space = boards[options.board]
    total, lines = tree(space, options.width or WIDTHS[space])
    trees = {
        text.split()[0]: text for text in re.findall(r"(?m)^\S.*\n(?: .*\n)*", FILE.read_text())
    }
    trees[options.board] = lines
    write_file(FILE, "".join(trees.get(name, "") for name in boards).encode(), replace=True)
    print(f"Wrote {FILE}. The total is at most {total:,}: compare it with docs/breaking.md.")


if __name__ == "__main__":
    main()
