"""Read a score from its two cells: as two counts, or whole in the first, such as 1A3B."""

from __future__ import annotations

import re
from typing import NamedTuple

from xl_mastermind.errors import InputError
from xl_mastermind.solver.space import Clue
from xl_mastermind.worksheet.score_words import ALL, read_words
from xl_mastermind.worksheet.text import DASHES, narrow
from xl_mastermind.worksheet.values import count_in, is_blank

_HIT, _PSEUDO_HIT = "B●⚫⬤■⬛", "W○⚪◯□⬜"
_NO_PEG = DASHES + "·_"
_KEY_PEGS = re.compile(f"[{re.escape(_HIT + _PSEUDO_HIT + _NO_PEG)}]+")
_COUNT = "(0|[1-9][0-9]?)"  # no leading zero, and no full stop below: those are dates and fractions
_PAIR = re.compile(rf"[(\[]? ?{_COUNT}(?: ?[,;:/|{re.escape(DASHES)}] ?| ){_COUNT} ?[)\]]?")
_OUT_OF = re.compile(rf"{_COUNT} ?/ ?{_COUNT} CORRECT[.!]?")
_LONGEST = 200  # characters


class TypedScore(NamedTuple):
    """A count of None is unknown."""

    hits: int | None
    pseudo_hits: int | None
    is_whole: bool = False  # whether it was all in one cell
    is_dash: bool = False
    out_of: int | None = None  # the 8 of "2/8 correct"

    def clue(self, pegs: int) -> Clue:
        if self.out_of not in (None, pegs):
            raise InputError(f"The score is out of {self.out_of}, but a code has {pegs} pegs.")
        hits, pseudo_hits = (pegs if count == ALL else count for count in self[:2])
        return hits, pseudo_hits


def read_score(hits: object, pseudo_hits: object) -> TypedScore:
    text = _tidied(hits) if isinstance(hits, str) and is_blank(pseudo_hits) else ""
    if found := _OUT_OF.fullmatch(text):
        return TypedScore(int(found[1]), None, out_of=int(found[2]))
    if whole := 0 < len(text) <= _LONGEST and _whole_score(text):
        return TypedScore(*whole, is_whole=not _is_dash(text), is_dash=_is_dash(text))
    return TypedScore(_count(hits), _count(pseudo_hits))


def like_the_rest(scores: list[TypedScore]) -> list[TypedScore]:
    """A dash means nothing right, and so does a lone 0 among whole scores.

    But where the other rows count only hits, a dash means just that there are no hits.
    """
    if {score.pseudo_hits for score in scores if not score.is_dash} == {None}:
        return [score._replace(pseudo_hits=None) for score in scores]
    if any(score.is_whole for score in scores):
        return [TypedScore(0, 0) if score == TypedScore(0, None) else score for score in scores]
    return scores


def _is_dash(cell: object) -> bool:
    return isinstance(cell, str) and not _tidied(cell).strip(DASHES + " ")


def _count(cell: object) -> int | None:
    if is_blank(cell):
        return None
    count = 0 if _is_dash(cell) else count_in(cell)
    if count is None:
        raise InputError(
            "The score cannot be read. Type two whole numbers, or put the whole score in the hits "
            "cell, such as 1A3B or 1 bull and 3 cows."
        )
    return count


def _whole_score(text: str) -> Clue | None:
    if found := _PAIR.fullmatch(text):
        return int(found[1]), int(found[2])
    if _KEY_PEGS.fullmatch(text.replace(" ", "").replace(",", "")):
        return sum(map(text.count, _HIT)), sum(map(text.count, _PSEUDO_HIT))
    return read_words(text)


def _tidied(text: str) -> str:
    return " ".join(re.sub("[\ufe0e\ufe0f\u200b\ufeff]", "", narrow(text)).upper().split())
