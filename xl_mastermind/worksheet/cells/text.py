"""Split typed text into pegs, and normalise the differences that a person cannot see or mean."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache
from itertools import groupby
from typing import Literal

SEPARATORS = ",;:.-/|()[]{}\"'"
DASHES = "-‐‑‒–—−"
_TYPOGRAPHIC = DASHES + "‘’‚“”„«»…、。"  # what autocorrect and input methods make of the separators
_PIECE = re.compile(rf"[^\s{re.escape(SEPARATORS + _TYPOGRAPHIC)}]+")
_WIDTH_FORM = re.compile("[\uff01-\uffee]")
# 1,234 is a number. 50,100,200 may be one too, or three pegs: see codes.Grouped.
_MARK = "([,.'’\u066c\u00a0\u2009\u202f])"
_THOUSANDS = re.compile(rf"\s*\d{{1,3}}{_MARK}\d{{3}}\s*")
MILLIONS = re.compile(rf"\s*\d{{1,3}}{_MARK}\d{{3}}\1\d{{3}}\s*")

_JOINER = "\u200d"
_KEYCAP = "\u20e3"
_BLACK_FLAG = "\U0001f3f4"
_FILLER = re.compile("[\u034f\u115f\u1160\u3164\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_SKIN_TONE = re.compile("[\U0001f3fb-\U0001f3ff]")
_FLAG_LETTERS = re.compile("[\U0001f1e6-\U0001f1ff]{2}")
_STICKY = re.compile("[\u1161-\u11ff\U0001f1e6-\U0001f1ff\U0001f3fb-\U0001f3ff]")
_FLAG_TAG = re.compile("[\U000e0020-\U000e007f]")
_PICTURE = re.compile("[\u2190-\u2bff\U0001f000-\U0001faff]")
_USUAL_EMOJI = re.compile(
    f"{_FLAG_LETTERS.pattern}|(?!{_STICKY.pattern}){_PICTURE.pattern}{_SKIN_TONE.pattern}?\ufe0f?"
)

_cached = lru_cache(maxsize=1024)  # a range repeats a few pegs many times


def is_blank_text(text: str) -> bool:
    """Whether the text shows nothing."""
    return all(map(_shows_nothing, text))


def narrow(text: str) -> str:
    """The text with full-width and half-width forms in their ordinary width."""
    return _WIDTH_FORM.sub(lambda form: unicodedata.normalize("NFKC", form[0]), text)


def pieces(text: str) -> list[str]:
    """The parts between separators, in their ordinary width."""
    return [piece for piece in _PIECE.findall(narrow(text)) if not is_blank_text(piece)]


def split_pegs(text: str) -> list[str]:
    """Each piece is a peg. In a single piece, or a number like 1,234, each character is."""
    found = pieces(text)
    if len(found) == 1 or _THOUSANDS.fullmatch(narrow(text)):
        return characters("".join(found))
    return ["".join(characters(piece)) for piece in found]


def characters(text: str) -> list[str]:
    """The characters that a person sees: a letter with its accents is one, and so is an emoji."""
    if text.isascii() and text.isprintable():
        return list(text)
    text = _normalized("NFC", text)
    if "".join(emoji := _USUAL_EMOJI.findall(text)) == text:  # quicker than the loop below
        return emoji
    seen: list[list[str]] = []
    joined = False
    for char in text:
        if _stands_alone(char) and not joined:
            seen.append([char])
        elif seen and _continues(seen[-1], char, joined):
            seen[-1].append(_JOINER + char if joined and _PICTURE.match(char) else char)
        elif not _is_invisible(char):
            seen.append([char])
        joined = char == _JOINER
    return list(map("".join, seen))


@_cached
def width(peg: str) -> int:
    """How many characters a person sees in a peg."""
    return len(characters(peg))


def sticks(peg: str) -> bool:
    """Whether the peg would merge with one written straight before it, as half a flag does."""
    return _is_mark(peg[0]) or bool(_STICKY.match(peg) and not _FLAG_LETTERS.match(peg))


@_cached
def fold(peg: str) -> str:
    """The one spelling by which a peg is compared: upper case, composed, nothing invisible.

    A number is in the digits 0-9, without leading zeros: 7, 07 and a keycap 7 are one peg.
    """
    peg = _FILLER.sub("", peg)
    digits = peg.replace("🔟", "10").replace(_KEYCAP, "")
    if digits.isdecimal():
        return "".join(str(int(digit)) for digit in digits).lstrip("0") or "0"
    peg = _normalized("NFD", peg)
    upper = _normalized("NFC", re.sub("I\u0307+", "I", peg.casefold().upper()))  # Turkish İ is i
    if width(peg) == 1 < width(upper):  # ß stays one character
        return _normalized("NFC", peg.lower())
    return upper


def _normalized(form: Literal["NFC", "NFD"], text: str) -> str:
    """Python orders a run of accents in quadratic time, so a long text has them sorted first."""
    if len(text) > 64:
        apart = "".join(unicodedata.normalize("NFD", char) for char in text)
        runs = groupby(apart, key=lambda char: unicodedata.combining(char) > 0)
        text = "".join(char for _, run in runs for char in sorted(run, key=unicodedata.combining))
    return unicodedata.normalize(form, text)


@_cached
def _shows_nothing(char: str) -> bool:
    return char.isspace() or _is_invisible(char)


@_cached
def _stands_alone(char: str) -> bool:
    return not (_is_invisible(char) or _is_mark(char) or _STICKY.match(char))


def _is_mark(char: str) -> bool:
    return unicodedata.category(char).startswith("M")


def _is_invisible(char: str) -> bool:
    return unicodedata.category(char) in ("Cc", "Cf") or bool(_FILLER.match(char))


def _continues(character: list[str], char: str, joined: bool) -> bool:
    """Whether a code point belongs to the character before it."""
    if _PICTURE.match(character[0]) and _PICTURE.match(char):
        makes_a_flag = len(character) == 1 and _FLAG_LETTERS.match(character[0] + char)
        return bool(joined or _SKIN_TONE.match(char) or makes_a_flag)
    if _FLAG_TAG.match(char):
        return character[0] == _BLACK_FLAG
    return _is_mark(char)
