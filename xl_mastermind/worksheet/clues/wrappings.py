"""Take off what changes nothing: bullets, list numbers, labels, and a gloss that agrees."""

from __future__ import annotations

import re
from collections.abc import Callable

from xl_mastermind.worksheet.cells.text import DASHES
from xl_mastermind.worksheet.clues.score_words import COUNT_WORDS, TypedScore

Reader = Callable[[str], "TypedScore | None"]

_BULLET = re.compile(rf"[{DASHES}•·◦▪‣●○■□➤►*>]\s*|[^\w\s(\[]+\s+(?=\w)")
# The end keeps this off a code such as "1. 2. 3."
_LIST_NUMBER = re.compile(r"[#(]?\d\d?(\.\s|\)|:\s(?=\d{3}))\s*(?!\s|\(?\w\w?[.)](?!\w))")
_LINE_LABEL = re.compile(rf"[^\W\d_]+( [^\W\d_]+)?(:| ?#?\d\d?\s*([:.)]|[{DASHES}]\s))\s*")
# As in "Clue 1: Code 407". Any other word there could be a mistyped peg.
_SECOND_LABEL = re.compile(r"(CODE|COMBINATION|GUESS|NUMBER|TRY|WORD)(:\s*|\s+)", re.IGNORECASE)
# Only these, since another word may change the meaning, as in "Near: none".
_SCORE_LABEL = re.compile(
    r"^(RESULT|SCORE|FEEDBACK|ANSWER|RESPONSE|REPLY|OUTCOME|GRADE|HINT|CLUE)S?( #?\d\d?)? ?[:=] ?"
)
_GLOSSED = re.compile(r"(?<![^,;()])(?P<term>[^,;()]+?) ?\((?P<gloss>[^()]+)\)")


def bare_line(text: str, is_code: Callable[[str], object]) -> str:
    """What could be a bullet or a label stays if it is made of the board's symbols."""

    def without(wrapping: re.Pattern[str], text: str) -> str:
        found = wrapping.match(text[:40])
        if not found or found[0] == text:
            return text
        is_pegs = any(map(is_code, (text, found[0], f"{found[0]} {found[0]}")))  # or one long peg
        return text if is_pegs and wrapping is not _LIST_NUMBER else text[found.end() :]

    text = without(_LIST_NUMBER, without(_BULLET, text))
    rest = without(_LINE_LABEL, text)
    return text if rest == text else without(_SECOND_LABEL, rest)


def bare_score(text: str, read: Reader) -> str:
    """The text is in upper case. A gloss that does not agree stays, for the grammar to refuse."""

    def without_gloss(found: re.Match[str]) -> str:
        term, gloss = found["term"].rpartition(" AND ")[2], found["gloss"]
        repeats_all = read(gloss) and read(gloss) == read(text[: found.end("term")])
        agrees = repeats_all or ((side := read(f"1 {gloss}")) and side == read(_one_of(term)))
        return found["term"] if agrees else found[0]

    text = _SCORE_LABEL.sub("", re.sub(r"(?<=[A-Z]) ?\(S\)", "", text))
    text = re.sub(r"^[(\[] ?([^()\[\]]*?) ?[)\]]\.?$", r"\1", text)
    return re.sub("^(NONE|0 PEGS)[.!]?$", "0A0B", _GLOSSED.sub(without_gloss, text, count=2))


def _one_of(term: str) -> str:
    """Such as "1 COWS" for "2 COWS", which shows whether the term names hits or pseudo-hits."""
    words = [word for word in re.findall("[A-Z]+", term) if word not in (*COUNT_WORDS, "AND")]
    return " ".join(["1", *words])
