"""Read a score from its two cells: as two counts, or whole in the first, such as 1A3B."""

from __future__ import annotations

import re

from xl_mastermind.errors import InputError
from xl_mastermind.worksheet.cells.text import DASHES, narrow
from xl_mastermind.worksheet.cells.values import count_in, is_blank
from xl_mastermind.worksheet.clues.score_sentences import read_score_sentence
from xl_mastermind.worksheet.clues.score_words import (
    TypedScore,
    as_sentence,
    read_named_counts,
    refused,
)
from xl_mastermind.worksheet.clues.wrappings import bare_score

UNREADABLE = refused(
    "The score cannot be read. Type two numbers, or a sentence such as: "
    "Two are correct, but only one is well placed."
)
_SEVERAL_DASHES = refused(
    "The score may mean nothing right, or a misplaced peg for each dash. "
    "Write 0A0B for the first, or a W for each dash."
)
_ONE_COUNT_OR_TWO = refused("The score may be one count or two. Write it as in 0A1B.")
_UNKNOWN_MARKS = refused(
    "The score has marks that differ from game to game. Use B for a hit and W for a misplaced peg."
)
LONGEST_SCORE = 200  # characters

_ROUND, _SQUARE = "○⚪◯", "□⬜"
_HIT, _PSEUDO_HIT = "B●⚫⬤■⬛", f"W{_ROUND}{_SQUARE}"
KEY_PEGS, OWN_MARKS = _HIT + _PSEUDO_HIT, "+XO×✓✔✗✘"
_COUNT = "(0|[1-9][0-9]?)"  # no leading zero, and no full stop below: those are dates and fractions
_PAIR = re.compile(rf"{_COUNT}(?: ?[{DASHES},;:/|] ?| ){_COUNT}")
_OUT_OF = re.compile(rf"{_COUNT} ?/ ?{_COUNT} CORRECT[.!]?")
# No sign that could change a count is punctuation: not -1, 1+, >1 or 1?.
_WORDS = re.compile(r"(?!-)(?:[A-Z0-9 ,;:.=()\[\]/|&\"'’“”、。–—]|(?<! )-|- | \+ )+!*")


def read_score(hits: object, pseudo_hits: object) -> TypedScore:
    if is_blank(pseudo_hits) and (whole := whole_score(hits)):
        return whole
    if is_blank(pseudo_hits) and isinstance(hits, str) and re.fullmatch(r"0\d", hits.strip()):
        return _ONE_COUNT_OR_TWO
    counts = []
    for cell in (hits, pseudo_hits):
        counts.append(0 if _is_dash(cell) else count_in(cell))
        if counts[-1] is None and not is_blank(cell):
            return _SEVERAL_DASHES if _is_dash(cell, most=LONGEST_SCORE) else UNREADABLE
    return TypedScore(counts[0], counts[1])


def whole_score(cell: object) -> TypedScore | None:
    """None for anything that is no score. A score with two readings has a fault."""
    if not isinstance(cell, str) or cell.isdecimal() or len(text := tidied(cell)) > LONGEST_SCORE:
        return None
    text = bare_score(text, _bare_score)
    score = _bare_score(text)
    return score and score._replace(whole=text)


def _bare_score(text: str) -> TypedScore | None:
    pegs = text.replace(" ", "").replace(",", "")
    if found := _OUT_OF.fullmatch(text):
        return TypedScore(int(found[1]), None, out_of=int(found[2]))
    if found := _PAIR.fullmatch(text):
        return TypedScore(int(found[1]), int(found[2]))
    if len(pegs) > 1 and not pegs.strip(DASHES):
        return _SEVERAL_DASHES
    if pegs and not pegs.strip(f"{DASHES}·_{KEY_PEGS}"):
        return TypedScore(sum(map(text.count, _HIT)), sum(map(text.count, _PSEUDO_HIT)))
    if pegs and not pegs.strip(DASHES + OWN_MARKS):
        return _UNKNOWN_MARKS
    if not _WORDS.fullmatch(text):
        return None
    return read_named_counts(sentence := as_sentence(text)) or read_score_sentence(sentence)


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
    if any(re.fullmatch(r"\d+,\d+", s.whole) for s in scores) and any(map(_is_lone_count, scores)):
        raise InputError(
            "One score is a single number among scores like 1,2. With a decimal comma, a typed 1,0 "
            "becomes 1. Format the cells as Text, and type it again."
        )
    others = [score for score in scores if not (score.whole and _is_dash(score.whole))]
    if {score.pseudo_hits for score in others} == {None}:
        return [score._replace(pseudo_hits=None) for score in scores]
    if any(score.whole and score.pseudo_hits is not None for score in others):
        return [TypedScore(0, 0) if score == TypedScore(0, None) else score for score in scores]
    return scores


def _is_lone_count(score: TypedScore) -> bool:
    return bool(score.hits) and score.pseudo_hits is None and not score.whole


def _is_dash(cell: object, most: int = 1) -> bool:
    text = tidied(cell) if isinstance(cell, str) else ""
    return 0 < len(text) <= most and not text.strip(DASHES + " ")


def tidied(text: str) -> str:
    return " ".join(re.sub("[\ufe0e\ufe0f\u200b\ufeff]", "", narrow(text)).upper().split())
