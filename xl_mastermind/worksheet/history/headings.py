"""Tell a row of column headings from a turn, and how sure that is."""

from __future__ import annotations

import re
from enum import IntEnum
from functools import lru_cache

from xl_mastermind.errors import InputError
from xl_mastermind.worksheet.clues.lines import LineReader
from xl_mastermind.worksheet.clues.mentions import holds_score
from xl_mastermind.worksheet.clues.notation import UNREADABLE, read_score, tidied, whole_score
from xl_mastermind.worksheet.clues.score_words import NAMES, NUMBER_WORDS

GUESS_HEADING = re.compile(r"\b(MY |YOUR )?(GUESS|GUESSES|CODES?|TRY|CLUE|WORD)\b:?", re.I)
# Such as Fermi, "No. correct", "Hits (0-4)", and one letter or sign, as in B and "Bulls (●)".
_SCORE_HEADING = re.compile(r"FERMI|PICO|\bNO(\.| OF)|\(0-\d\)|(?<![^ (/#,])\D(?![^ )/:,])")
_STARTS_WITH_COUNT = re.compile(rf"\d|(none|{'|'.join(NUMBER_WORDS)})\b", re.I)
_HIT, _PSEUDO_HIT = (1, 0), (0, 1)
_ONLY_IN_HEADINGS = {"EXACT": _HIT, "FIJAS": _HIT}
_ONLY_IN_HEADINGS |= dict.fromkeys(("NEAR", "CLOSE", "PARTIAL", "PICAS"), _PSEUDO_HIT)
_AROUND_A_NAME = re.compile(r"^(#|NO\.|NUMBER |TOTAL )( ?OF )?| (\(?0-\d\)?|COUNT|TOTAL)$|:$")
_CONTRADICTS = (
    'The heading "{:.40}" does not suit the {} argument. Give the counts for the right place as '
    "hits, and those for the wrong place as pseudo_hits. A total less the hits gives the "
    "pseudo-hits. Leave the headings out if this game uses the words in another way."
)


class Headings(IntEnum):
    NONE = 0
    WEAK = 1  # such as "Attempt, Score", which under a guess may be its score in unknown words
    FIRM = 2  # a lone "Guess", any two headings over the scores, or a code beside their names
    SURE = 3  # "Guess" beside a heading for the score, or the names of the two counts


def headings_in(guess: str, hits: str, others: str, lines: LineReader) -> Headings:
    """From the texts of a row that has no count in its score cells."""
    if not (hits or others):  # with a colon, it may be the prompt at the end of a pasted log
        is_heading = GUESS_HEADING.fullmatch(guess) and not guess.endswith(":")
        return Headings.FIRM if is_heading else Headings.NONE
    may_be_turn = bool(others and whole_score(hits) and (not guess or lines.on_board(guess)))
    named = hits and others and (_count_named(hits), _count_named(others))
    if named == (_PSEUDO_HIT, _HIT) and not is_surely_a_code(guess, lines):
        raise InputError(_CONTRADICTS.format(hits, "hits"))
    if named == (_HIT, _PSEUDO_HIT) and not may_be_turn:
        return Headings.FIRM if is_surely_a_code(guess, lines) else Headings.SURE
    if not _are_headings(guess, hits, others, lines):
        return Headings.NONE
    if GUESS_HEADING.search(guess):
        return Headings.SURE
    has_both = others and hits and not (may_be_turn or _STARTS_WITH_COUNT.match(hits))
    return Headings.FIRM if has_both else Headings.WEAK


def is_surely_a_code(guess: str, lines: LineReader) -> bool:
    """WORD on A-Z is not, since it may also be the heading of the guesses."""
    return bool(lines.on_board(guess)) and not GUESS_HEADING.fullmatch(guess)


def contradiction(hits: str, others: str) -> str | None:
    """Why the headings over these arguments are refused. A letter counts only with its partner."""
    is_swapped = (_name_in(others), _name_in(hits)) in NAMES
    for heading, argument, its_own in ((hits, "hits", _HIT), (others, "pseudo_hits", _PSEUDO_HIT)):
        name = _name_in(heading).rstrip(":?")
        named = None if re.fullmatch("[A-Z]?", name) else _count_named(name)
        named = named or _ONLY_IN_HEADINGS.get(name.rsplit(" ", 1)[0])  # as in "Near misses"
        is_total = not named and re.search(r"(?i)(?<![a-z])totals?(?![a-z])", heading)
        if is_swapped or is_total or (named in (_HIT, _PSEUDO_HIT) and named != its_own):
            return _CONTRADICTS.format(heading, argument)
    return None


def _name_in(heading: str) -> str:
    return _AROUND_A_NAME.sub("", heading.replace("_", " ").upper()).strip()


@lru_cache(maxsize=64)
def _count_named(heading: str) -> object:
    """Cows names the pseudo-hits, because "1 Cows" is one of them. A key peg names itself."""
    name = _name_in(heading)
    score = whole_score(name if len(name) == 1 else f"1 {name}")
    return score and score[:2]


def _are_headings(guess: str, hits: str, others: str, lines: LineReader) -> bool:
    """They hold no code and no score, except for the usual ones, such as Guess and Fermi."""
    if is_surely_a_code(guess, lines):
        return False
    score, over_scores = read_score(hits, others), f"{hits} {others}"
    is_label = bool(GUESS_HEADING.fullmatch(guess))
    if is_label and score == UNREADABLE and not lines.holds_code(over_scores):
        return True
    if holds_score(guess) or holds_score(_SCORE_HEADING.sub(" ", tidied(over_scores))):
        return False
    if score == UNREADABLE:
        return not lines.holds_code(GUESS_HEADING.sub("", guess))
    if re.search("[AEIOU]", score.whole):  # Fermi or Pico, beside a word that is no mistyped code
        is_word = guess.isalpha() and guess.istitle()
        return is_label or (is_word and not any(map(lines.on_board, guess)))
    return is_label and not lines.on_board(guess)  # on A-Z, WORD beside B is a turn
