"""Read a score from its two cells: as two counts, or whole in the first, such as 1A3B."""

from __future__ import annotations

import re

from xl_mastermind.errors import InputError
from xl_mastermind.solver.space import Clue
from xl_mastermind.worksheet.text import DASHES, narrow
from xl_mastermind.worksheet.values import count_in, is_blank

_HIT, _PSEUDO_HIT = "B●⚫⬤■⬛", "W○⚪◯□⬜"
_NO_PEG = DASHES + "·_"
_KEY_PEGS = re.compile(f"[{re.escape(_HIT + _PSEUDO_HIT + _NO_PEG)}]+")
_COUNT = "(0|[1-9][0-9]?)"  # no leading zero, and no full stop below: those are dates and fractions
_PAIRS = [
    re.compile(rf"[(\[]? ?{_COUNT}(?: ?[,;:/|{re.escape(DASHES)}] ?| ){_COUNT} ?[)\]]?"),
    *(re.compile(f"{_COUNT} ?{a},? ?{_COUNT} ?{b}") for a, b in ("AB", "BW", "BC")),
]
_LONGEST = 200  # characters


def read_score(hits: object, pseudo_hits: object) -> Clue:
    """Both counts, of which a blank one is None: unknown."""
    if isinstance(hits, str) and is_blank(pseudo_hits) and (whole := _whole_score(hits)):
        return whole
    return _count(hits), _count(pseudo_hits)


def is_dash(cell: object) -> bool:
    return (
        isinstance(cell, str) and set(_tidied(cell)) - {" "} <= set(DASHES) and not is_blank(cell)
    )


def _count(cell: object) -> int | None:
    if is_blank(cell):
        return None
    count = 0 if is_dash(cell) else count_in(cell)
    if count is None:
        raise InputError(
            "The score cannot be read. Type two whole numbers, or all of it in the hits cell "
            "alone, such as 1A3B or BBW."
        )
    return count


def _whole_score(typed: str) -> Clue | None:
    text = _tidied(typed)
    if len(text) > _LONGEST:
        return None
    for pair in _PAIRS:
        if found := pair.fullmatch(text):
            return int(found[1]), int(found[2])
    if _KEY_PEGS.fullmatch(text.replace(" ", "").replace(",", "")):
        return sum(map(text.count, _HIT)), sum(map(text.count, _PSEUDO_HIT))
    return None


def _tidied(text: str) -> str:
    return " ".join(re.sub("[\ufe0e\ufe0f\u200b\ufeff]", "", narrow(text)).upper().split())
