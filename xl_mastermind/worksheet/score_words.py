"""Read a score that is written in words, and write one. What is not matched in full is not read."""

from __future__ import annotations

import re

from xl_mastermind.solver.space import Clue

ALL = -1  # a count of every peg, however many the board has

# The names of hits, and the names of pseudo-hits that go with them.
_NAMES = (
    ("BULL", "COW"),
    ("BLACK", "WHITE"),
    ("HIT", "BLOW PSEUDOHIT"),
    ("STRIKE", "BALL"),
    ("FERMI", "PICO"),
    ("WELLPLACED", "MISPLACED"),
    *map(tuple, ("AB", "HB", "SB", "BW", "BC")),  # a letter means nothing without its partner
)
_NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_COUNT_WORDS = {
    **{str(number): number for number in range(100)},
    **{word.upper(): number for number, word in enumerate(_NUMBER_WORDS)},
    **{"NO": 0, "NONE": 0, "TEN": 10, "ALL": ALL, "EVERY": ALL},
}

# The grammar of lock clues, over words in upper case that each end in a space.
_NOUN = "(?:(?:OF (?:THE |THESE ))?(?:NUMBER|DIGIT|LETTER|COLOU?R|PEG|SYMBOL)S? )?"
_IS, _CORRECT = "(?:IS |ARE )?", "(?:CORRECT |RIGHT )"
_SUBJECT = f"{_CORRECT}?{_NOUN}{_IS}(?:{_CORRECT}(?:AND |BUT )?{_IS})?"
_PLACE, _IN = "(?:PLACE|POSITION|SPOT)S? ", "(?:IN (?:THE |ITS |THEIR )?)?"
_PLACED = "(?:PLACED|POSITIONED) "
_REWRITES = {
    f"{_SUBJECT}(?:(?:WELL|CORRECTLY|RIGHTLY) {_PLACED}|{_IN}{_CORRECT}{_PLACE})": "WELLPLACED ",
    f"{_SUBJECT}(?:(?:WRONG|WRONGLY|INCORRECTLY|BADLY) {_PLACED}|MISPLACED "
    f"|{_IN}(?:WRONG|INCORRECT) {_PLACE})": "MISPLACED ",
    "PSEUDO HIT": "PSEUDOHIT",
    "(BLACK|WHITE) PEGS? ": r"\1 ",
}
_NOTHING = re.compile(
    f"BAGELS? |(?:NOTHING|NONE|NO) {_NOUN}{_IS}{_CORRECT}|ALL {_NOUN}{_IS}(?:WRONG|INCORRECT) "
)
# No sign that could change a count is punctuation: not -1, 1+, >1 or 1?.
_WORDS = re.compile(r"(?!-)(?:[A-Z0-9 ,;:.=()\[\]/|&\"'“”、。–—]|(?<! )-|- | \+ )+!*")


def read_words(text: str) -> Clue | None:
    """The score in upper-case text such as 1 BULL AND 2 COWS. A count that is left out is zero."""
    if not _WORDS.fullmatch(text):
        return None
    sentence = "".join(f"{word} " for word in re.findall(r"[A-Z]+|\d+", text))
    if _NOTHING.fullmatch(sentence):
        return 0, 0
    for pattern, name in _REWRITES.items():
        sentence = re.sub(rf"\b{pattern}", name, sentence)
    words = [re.sub("(?<=...)S$", "", word) for word in sentence.split()]
    if words and set(words) <= {"FERMI", "PICO"}:
        return words.count("FERMI"), words.count("PICO")
    if len(words) == 5 and words[2] == "AND":
        del words[2]
    if len(words) not in (2, 4):
        return None
    pairs = [(b, a) if a in _COUNT_WORDS else (a, b) for a, b in zip(words[::2], words[1::2])]
    for hit, pseudo_hit in _NAMES:
        sides = {hit: 0, **dict.fromkeys(pseudo_hit.split(), 1)}
        counts = {
            sides[n]: _COUNT_WORDS[count]
            for n, count in pairs
            if n in sides and count in _COUNT_WORDS
        }
        if len(counts) == len(pairs) and (len(hit) > 1 or len(counts) == 2):
            return counts.get(0, 0), counts.get(1, 0)
    return None


def spelled_count(number: int, noun: str) -> str:
    """Such as "one digit" or "12 digits"."""
    spelled = _NUMBER_WORDS[number] if number < len(_NUMBER_WORDS) else f"{number:,}"
    return f"{spelled} {noun}" if number == 1 else f"{spelled} {noun}s"


def lock_clue(hits: int, pseudo_hits: int, noun: str) -> str:
    """The score as a lock puzzle says it."""
    clauses = [
        f"{spelled_count(count, noun)} {'is' if count == 1 else 'are'} correct {how} placed"
        for count, how in ((hits, "and well"), (pseudo_hits, "but wrongly"))
        if count
    ]
    return f"{', and '.join(clauses) or 'nothing is correct'}.".capitalize()
