"""Read a score from its two cells: as two counts, or whole in the first, such as 1A3B."""

from __future__ import annotations

import re

from xl_mastermind.errors import InputError
from xl_mastermind.worksheet.cells.text import DASHES, narrow
from xl_mastermind.worksheet.cells.values import count_in, is_blank
from xl_mastermind.worksheet.clues.lock_clues import read_lock_clue
from xl_mastermind.worksheet.clues.score_words import TypedScore, read_named_counts

UNREADABLE = (
    "The score cannot be read. Type two numbers, or a clue such as: "
    "Two are correct, but only one is well placed."
)
LINE_MARK = re.compile(
    rf"[:：→⇒]|[-=–—]>|[{DASHES}]\s"
)  # between a code and its score, in one cell

_ROUND, _SQUARE = "○⚪◯", "□⬜"
_HIT, _PSEUDO_HIT = "B●⚫⬤■⬛", f"W{_ROUND}{_SQUARE}"
_NO_PEG = DASHES + "·_"
_KEY_PEGS = re.compile(f"[{re.escape(_HIT + _PSEUDO_HIT + _NO_PEG)}]+")
_COUNT = "(0|[1-9][0-9]?)"  # no leading zero, and no full stop below: those are dates and fractions
_PAIR = re.compile(rf"[(\[]? ?{_COUNT}(?: ?[,;:/|{re.escape(DASHES)}] ?| ){_COUNT} ?[)\]]?")
_OUT_OF = re.compile(rf"{_COUNT} ?/ ?{_COUNT} CORRECT[.!]?")
# No sign that could change a count is punctuation: not -1, 1+, >1 or 1?.
_WORDS = re.compile(r"(?!-)(?:[A-Z0-9 ,;:.=()\[\]/|&\"'’“”、。–—]|(?<! )-|- | \+ )+!*")
_LONGEST = 200  # characters


def read_score(hits: object, pseudo_hits: object) -> TypedScore:
    whole = isinstance(hits, str) and is_blank(pseudo_hits) and _whole_score(hits)
    return whole or TypedScore(_count(hits), _count(pseudo_hits))


def split_line(line: str) -> tuple[str, str]:
    """What stands before a whole score, as in "738: Nothing is correct", and that score or ""."""
    marks = LINE_MARK.finditer(line if len(line) <= 2 * _LONGEST else "")
    splits = ((line[: mark.start()], line[mark.end() :]) for mark in marks)
    return next((split for split in splits if _whole_score(split[1])), (line, ""))


def like_the_rest(scores: list[TypedScore]) -> list[TypedScore]:
    """A dash means nothing right, and so does a lone 0 among whole scores.

    But where the other rows count only hits, a dash means just that there are no hits.
    """
    marks = set("".join(score.whole for score in scores))
    if (marks & set(_ROUND) and marks & set(_SQUARE)) or marks >= {"⚫", "⬜"}:
        raise InputError(
            "The scores have round pegs and white squares, and a square may mean a miss. "
            "Take out the pegs that are misses, and use one shape."
        )
    others = [score for score in scores if not (score.whole and _is_dash(score.whole))]
    if {score.pseudo_hits for score in others} == {None}:
        return [score._replace(pseudo_hits=None) for score in scores]
    if any(score.whole and score.pseudo_hits is not None for score in others):
        return [TypedScore(0, 0) if score == TypedScore(0, None) else score for score in scores]
    return scores


def _is_dash(cell: object) -> bool:
    return isinstance(cell, str) and not _tidied(cell).strip(DASHES + " ")


def _count(cell: object) -> int | None:
    if is_blank(cell):
        return None
    count = 0 if _is_dash(cell) else count_in(cell)
    if count is None:
        raise InputError(UNREADABLE)
    return count


def _whole_score(typed: str) -> TypedScore | None:
    text, score = _tidied(typed), None
    if found := _OUT_OF.fullmatch(text):
        score = TypedScore(int(found[1]), None, out_of=int(found[2]))
    elif len(text) > _LONGEST:
        return None
    elif found := _PAIR.fullmatch(text):
        score = TypedScore(int(found[1]), int(found[2]))
    elif _KEY_PEGS.fullmatch(text.replace(" ", "").replace(",", "")):
        score = TypedScore(sum(map(text.count, _HIT)), sum(map(text.count, _PSEUDO_HIT)))
    elif _WORDS.fullmatch(text):
        sentence = "".join(f"{word} " for word in re.findall(r"[A-Z]+|\d+", text))
        score = read_named_counts(sentence) or read_lock_clue(sentence)
    return score and score._replace(whole=text)


def _tidied(text: str) -> str:
    return " ".join(re.sub("[\ufe0e\ufe0f\u200b\ufeff]", "", narrow(text)).upper().split())
