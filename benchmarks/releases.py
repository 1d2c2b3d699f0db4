"""Compare today's answers with those of the released commits: python -m benchmarks.releases

It makes seeded calls in the layouts that people use, and prints each kind of difference.
"""

import json
import random
import subprocess
import sys
import tempfile
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path

from tests.support.data import ROOT, without_wording
from tests.support.reference import plain_score
from xl_mastermind.worksheet.sentences.counts import lock_clue

RELEASES = {"0.1.0": "1fb93af", "0.2.0": "1687e1d", "0.3.0": "e644697"}
BOARDS = {
    "digits": "0 1 2 3 4 5 6 7 8 9",
    "six digits": "1 2 3 4 5 6",
    "initials": "R G B Y O P",
    "colours": "red green blue pink black",
    "animals": "cat dog owl horse",
    "animals of three letters": "cat dog owl cow elk",
    "animals of four letters": "bear lion wolf fish goat frog",
    "rare colours": "red magenta violet gray cyan",
    "amounts": "5 50 100 200 500",
    "emoji": "🔴 🟢 🔵 ⚪",
}
SPELLINGS = {
    "joined": lambda code: "".join(code) if max(map(len, code)) == 1 else " ".join(code),
    "spaces": " ".join,
    "commas": ",".join,
    "lower case": lambda code: ", ".join(code).lower(),
    "number": lambda code: float("".join(code)) if "".join(code).isdigit() else "-".join(code),
}
NOTATIONS = {
    "two counts": lambda hits, others: (float(hits), float(others)),
    "hits only": lambda hits, others: (float(hits), None),
    "1A2B": lambda hits, others: (f"{hits}A{others}B", None),
    "1B2W or 0": lambda hits, others: (f"{hits}B{others}W" if hits + others else 0.0, None),
    "key pegs": lambda hits, others: ("●" * hits + "○" * others or "-", None),
    "words": lambda hits, others: (f"{hits} bulls, {others} cows", None),
    "Fermi": lambda hits, others: ("Fermi " * hits + "Pico " * others or "Bagels", None),
    "lock clue": lambda hits, others: (lock_clue(hits, others, "digit"), None),
    "hits in words": lambda hits, others: (f"{hits or 'None'} in the right place", None),
    "squares": lambda hits, others: ("⬛" * hits + "⬜" * others or "-", None),
    "squares for misses": lambda hits, others: (("⚫" * hits + "⚪" * others).ljust(4, "⬜"), None),
    "X and O": lambda hits, others: ("X" * hits + "O" * others or None, None),
}
HEADINGS = {
    "no heading": [],
    "heading": [("Guess", "Hits", "Near")],
    "Fermi heading": [("Guess", "Fermi", None)],
    "German heading": [("Versuch", "●", "○")],
    "title": [("Game 3", None, None), ("Name: Sam", None, None), ("My guess", "Score", None)],
}
SCORING = {"CORRECTPOS": [], "WRONGPOS": [None, "tally"], "ITEM": [1, 2, 3, 4], "EXPLAIN": []}
BREAKING = {
    **{name: [] for name in ("REMAINING", "CONFLICT", "SUMMARY")},
    "CANDIDATES": [3],
    "HINT": ["knuth", "parts", "entropy"],
    "POSSIBLE": [None, 1],
    "REVIEW": [None, 1, 2, 3, 4],
}
ANSWER = """import json, sys, xl_mastermind.udfs as u
calls = json.load(sys.stdin)
print(json.dumps([getattr(u, n)(*a) if hasattr(u, n) else None for n, a in calls]))"""


def ordinary_call(rng):
    """What is particular about the layout, the function's name and its arguments."""
    board, spelling = rng.choice(list(BOARDS)), rng.choice(list(SPELLINGS))
    symbols, pegs, spell = BOARDS[board].split(), rng.choice([3, 4, 4]), SPELLINGS[spelling]
    secret, *guesses = (rng.choices(symbols, k=pegs) for _ in range(rng.randint(2, 5)))
    name, options = rng.choice([*SCORING.items(), *BREAKING.items()])
    last = [rng.choice(options)] if options else []
    if name in SCORING:
        shapes = {
            "cell": lambda codes: spell(codes[0]),
            "row": lambda codes: [codes[0]],
            "column": lambda codes: [[peg] for peg in codes[0]],
            "list": lambda codes: [[spell(code)] for code in codes] + [[None]] * rng.randrange(3),
        }
        one, other = rng.choice(list(shapes)[:3]), rng.choice(list(shapes))
        arguments = [shapes[one]([secret]), shapes[other](guesses), *last]
        return f"{board}, {one} against {other}", f"FINDMATCH{name}", arguments
    notation, heading = rng.choice(list(NOTATIONS)), rng.choice(list(HEADINGS))
    rows = [(spell(g), *NOTATIONS[notation](*plain_score(secret, g))) for g in guesses]
    rows = [*HEADINGS[heading], *rows[: rng.randrange(6)], (None, None, None)]
    given = rng.choice([None, BOARDS[board], BOARDS[board], BOARDS[board].replace(" ", ",")])
    arguments = [[[cell] for cell in column] for column in zip(*rows, strict=True)]
    arguments += [given, rng.choice([None, pegs]), rng.choice([None, None, False]), *last]
    return notation, f"FINDMATCH{name}", arguments


def answers(folder, calls):
    asked = json.dumps([call[1:] for call in calls])
    return json.loads(
        subprocess.check_output([sys.executable, "-c", ANSWER], input=asked.encode(), cwd=folder)
    )


@contextmanager
def checked_out(release):
    """A folder with that release's package in it."""
    with tempfile.TemporaryDirectory() as folder:
        command = ["git", "archive", RELEASES[release], "xl_mastermind"]
        subprocess.run(
            ["tar", "-x"], input=subprocess.check_output(command, cwd=ROOT), cwd=folder, check=True
        )
        yield Path(folder)


def main(count=20_000):
    rng = random.Random(16)
    calls = [ordinary_call(rng) for _ in range(count)]
    today = answers(ROOT, calls)
    for release in RELEASES:
        with checked_out(release) as folder:
            released = answers(folder, calls)
        kinds = defaultdict(list)
        for (layout, name, arguments), then, now in zip(calls, released, today, strict=True):
            old, new = (without_wording(name, answer) for answer in (then, now))
            if then is not None and old != new:
                kind = "now refused" if "#VALUE!" in str(new) else "another answer"
                kind = "now answered" if "#VALUE!" in str(old) and kind != "now refused" else kind
                kinds[kind, layout].append((name, arguments, then, now))
        print(f"\n{release}: {sum(map(len, kinds.values()))} of {count} calls differ")
        for (kind, layout), found in sorted(kinds.items()):
            print(
                f"{len(found):5} {kind}: {layout}, such as {min(found, key=lambda f: len(str(f)))}"
            )


if __name__ == "__main__":
    main()
