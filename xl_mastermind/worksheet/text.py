"""Split typed text into pegs, and fold away the differences that a person cannot see or mean."""

from __future__ import annotations

import re
import unicodedata

SEPARATORS = ",;:.-/|()[]{}\"'"
_TYPOGRAPHIC = "‐‑‒–—−‘’‚“”„«»…、。"  # what autocorrect and input methods make of the separators
_PIECE = re.compile(rf"[^\s{re.escape(SEPARATORS + _TYPOGRAPHIC)}]+")
_WIDTH_FORM = re.compile("[\uff01-\uffee]")

_JOINER = "\u200d"
_BLACK_FLAG = "\U0001f3f4"
_FILLER = re.compile("[\u034f\u115f\u1160\u3164\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_SKIN_TONE = re.compile("[\U0001f3fb-\U0001f3ff]")
_FLAG_LETTERS = re.compile("[\U0001f1e6-\U0001f1ff]{2}")
_STICKY = re.compile("[\u1161-\u11ff\U0001f1e6-\U0001f1ff\U0001f3fb-\U0001f3ff]")
_FLAG_TAG = re.compile("[\U000e0020-\U000e007f]")
_PICTURE = re.compile("[\u2190-\u2bff\U0001f000-\U0001faff]")


def is_blank_text(text: str) -> bool:
    """Whether the text shows nothing."""
    return all(char.isspace() or _is_invisible(char) for char in text)


def pieces(text: str) -> list[str]:
    """The stretches between separators, in their ordinary width."""
    text = _WIDTH_FORM.sub(lambda form: unicodedata.normalize("NFKC", form[0]), text)
    return [piece for piece in _PIECE.findall(text) if not is_blank_text(piece)]


def split_pegs(text: str) -> list[str]:
    """One peg a piece, or one a character where there is a lone piece."""
    found = pieces(text)
    return characters(found[0]) if len(found) == 1 else ["".join(characters(p)) for p in found]


def characters(text: str) -> list[str]:
    """The characters that a person sees: a letter with its accents is one, and so is an emoji."""
    if text.isascii() and text.isprintable():
        return list(text)
    seen: list[str] = []
    joined = False
    for char in unicodedata.normalize("NFC", text):
        if seen and _continues(seen[-1], char, joined):
            seen[-1] += _JOINER + char if joined and _PICTURE.match(char) else char
        elif not _is_invisible(char):
            seen.append(char)
        joined = char == _JOINER
    return seen


def sticks(peg: str) -> bool:
    """Whether the peg would merge with one written straight before it, as half a flag does."""
    is_accent = unicodedata.category(peg[0]).startswith("M")
    return is_accent or bool(_STICKY.match(peg) and not _FLAG_LETTERS.match(peg))


def fold(peg: str) -> str:
    """The one spelling by which a peg is compared: upper case, composed, nothing invisible."""
    if peg.isascii():
        return peg.upper()
    peg = unicodedata.normalize("NFD", _FILLER.sub("", peg))
    upper = unicodedata.normalize("NFC", peg.casefold().upper())
    if len(characters(peg)) == 1 < len(characters(upper)):  # ß stays one character
        return unicodedata.normalize("NFC", peg.lower())
    return upper


def _is_invisible(char: str) -> bool:
    return unicodedata.category(char) in ("Cc", "Cf") or bool(_FILLER.match(char))


def _continues(character: str, char: str, joined: bool) -> bool:
    """Whether a code point belongs to the character before it."""
    if _PICTURE.match(character) and _PICTURE.match(char):
        return bool(joined or _SKIN_TONE.match(char) or _FLAG_LETTERS.fullmatch(character + char))
    if _FLAG_TAG.match(char):
        return character.startswith(_BLACK_FLAG)
    return unicodedata.category(char).startswith("M")
