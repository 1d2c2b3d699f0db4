"""A score as it was typed, and counts that have names, such as "1 bull and 2 cows"."""

from __future__ import annotations

import re
from typing import NamedTuple

from xl_mastermind.errors import InputError
from xl_mastermind.solver.space import Counts

ALL = -1  # a count of every peg, however many the board has. ALL - 1 is one fewer, and so on.

# The names of hits, and the names of pseudo-hits that go with them.
NAMES = (
    ("BULL", "COW"),
    ("BLACK", "WHITE"),
    ("HIT", "BLOW PSEUDOHIT"),
    ("STRIKE", "BALL"),
    ("FERMI", "PICO"),
    *map(tuple, ("AB", "HB", "SB", "BW", "BC")),  # a letter means nothing without its partner
)
NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
COUNT_WORDS = {
    **{str(number): number for number in range(100)},
    **{word.upper(): number for number, word in enumerate(NUMBER_WORDS)},
    **{"NO": 0, "NONE": 0, "TEN": 10, "ALL": ALL, "EVERY": ALL},
}


class TypedScore(NamedTuple):
    """A count of None is unknown."""

    hits: int | None
    pseudo_hits: int | None
    out_of: int | None = None  # the 8 of "2/8 correct"
    whole: str = ""  # its text, if it was all in one cell
    fault: str = ""  # why it is refused

    def counts(self, pegs: int) -> Counts:
        if self.out_of not in (None, pegs):
            raise InputError(f"The score is out of {self.out_of}, but a code has {pegs} pegs.")
        if found := re.fullmatch(rf"\W*(\d+) ?/ ?{pegs}\W*", self.whole):
            raise InputError(
                f"The score may mean {found[1]} of {pegs} in place, or {found[1]} in place and "
                f"{pegs} misplaced. Write {found[1]}/{pegs} correct, or {found[1]}A{pegs}B."
            )
        hits, pseudo_hits = (n if n is None or n >= 0 else pegs - (ALL - n) for n in self[:2])
        return hits, pseudo_hits


def refused(fault: str) -> TypedScore:
    return TypedScore(None, None, fault=fault)


def as_sentence(text: str) -> str:
    """The words and numbers of upper-case text, with a space after each: "1A,2B" is "1 A 2 B "."""
    return "".join(f"{word} " for word in re.findall(r"[A-Z]+|\d+", text))


def read_named_counts(sentence: str) -> TypedScore | None:
    """A count that is left out is zero."""
    sentence = re.sub("(BLACK|WHITE) PEGS? ", r"\1 ", sentence).replace("PSEUDO HIT", "PSEUDOHIT")
    words = [re.sub("(?<=...)S$", "", word) for word in sentence.split()]
    if words == ["BAGEL"] or (words and set(words) <= {"FERMI", "PICO"}):
        return TypedScore(words.count("FERMI"), words.count("PICO"))
    if len(words) == 5 and words[2] == "AND":
        del words[2]
    if len(words) not in (2, 4):
        return None
    pairs = [(b, a) if a in COUNT_WORDS else (a, b) for a, b in zip(words[::2], words[1::2])]
    for hit, pseudo_hit in NAMES:
        sides = {hit: 0, **dict.fromkeys(pseudo_hit.split(), 1)}
        counts = {sides[n]: COUNT_WORDS[c] for n, c in pairs if n in sides and c in COUNT_WORDS}
        if len(counts) == len(pairs) and (len(hit) > 1 or len(counts) == 2):
            return TypedScore(counts.get(0, 0), counts.get(1, 0))
    return None
