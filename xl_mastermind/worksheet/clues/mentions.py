"""Find a score anywhere in a text, even one that cannot be read. It misses unknown words."""

import re

from xl_mastermind.worksheet.cells.text import DASHES
from xl_mastermind.worksheet.clues.notation import KEY_PEGS, OWN_MARKS, tidied
from xl_mastermind.worksheet.clues.score_sentences import NOUN, tagged
from xl_mastermind.worksheet.clues.score_words import COUNT_WORDS, NAMES, as_sentence

_COUNT = f"({'|'.join(COUNT_WORDS)})"
_NAME = f"(PSEUDO|{'|'.join(n for pair in NAMES for n in ' '.join(pair).split() if len(n) > 1)})"
_NO_SCORE = re.compile(
    r"BULLS (AND|&) COWS|^NAME:? ?_+|\bO['’](?=[A-Z]{3})"
    r"|\b[01][-–][6-9]\b|\b\d ?[X×] ?\d"  # the symbols 1-6, and a board of 4 x 6
    r"|\b\d\d?([-/.])\d\d?\2\d{2,4}\b"  # a date
    r"|^---(.*---|-*)$|^_{9,}$|(?<=[A-Z] )->(?= [A-Z])"  # a ruled line, and an arrow between words
)
_IN_SIGNS = re.compile(
    rf"(?<!\d)\d ?[{DASHES},;:/| ] ?\d(?!\d|[ -]{NOUN})"  # 1,2 but not "Game 1: 4 pegs"
    r"|\d{3}\W+\d\W*$"  # only the hits, as in "I tried 1123: 1"
    rf"|\b[XO]+\b|(?![A-Z])[{KEY_PEGS}{OWN_MARKS}]"
    rf"|[{DASHES}·_] ?([^\w ]|$)|[^\w ] ?[{DASHES}·_]"  # a dash, unless it is between two words
)
_IN_WORDS = re.compile(  # a score in letters, such as 1A2B, always has a B
    rf"\b([BW]+|FERMI|PICO|BAGEL|NONE|0 PEG|{_COUNT} {_NAME}|{_NAME}S? {_COUNT})S? "
)
_IN_TAGS = re.compile(r"<\w+> (\w+ )*(correct|hit|misplaced|elsewhere|wrong)|(hit|misplaced) <\w")


def holds_score(text: str) -> bool:
    text = _NO_SCORE.sub("TITLE", tidied(text))
    sentence = as_sentence(text)
    in_words = _IN_WORDS.search(sentence) or _IN_TAGS.search(tagged(sentence))
    return bool(in_words or _IN_SIGNS.search(f"{text} "))
