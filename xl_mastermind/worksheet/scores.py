"""The worksheet functions that score a guess against a secret."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from xl_mastermind.errors import InputError
from xl_mastermind.scoring import RULES, count_matches, traces
from xl_mastermind.worksheet.codes import Pegs, Reading, comparable, gap_between, read_code
from xl_mastermind.worksheet.declaration import Argument, Kind, declare
from xl_mastermind.worksheet.options import read_choice, read_count
from xl_mastermind.worksheet.values import (
    Answer,
    CellError,
    ErrorInCell,
    Refusal,
    Result,
    Row,
    error_for,
    rows_of,
    used_parts,
)

Scorer = Callable[[Pegs, Pegs], Answer]

SECRET = Argument(Kind.CODES, "The hidden code: text, a number, a row of cells, or one code a row.")
GUESS = Argument(Kind.CODES, "The code to score, in any of the same forms.")
RULE = Argument(
    Kind.NAME,
    "standard (the default) uses each peg once; tally and mask count more generously.",
)
ITEM = Argument(
    Kind.NUMBER,
    "1 for hits, 2 for pseudo-hits, 3 for the codes with hits starred, 4 with both starred.",
)


@declare("Counts the hits: right symbols in the right place.", SECRET, GUESS)
def FINDMATCHCORRECTPOS(secret: object, guess: object) -> Result:
    return _each_pair(secret, guess, _hits)


@declare("Counts the pseudo-hits: right symbols in the wrong place.", SECRET, GUESS, RULE)
def FINDMATCHWRONGPOS(secret: object, guess: object, rule: object = None) -> Result:
    def scorer() -> Scorer:
        name = read_choice(rule, "rule", RULES)
        return lambda secret, guess: count_matches(secret, guess, name)[1]

    return _each_pair(secret, guess, _pseudo_hits if rule is None else _or_its_error(scorer))


@declare("Shows one step of the scoring. Items 3 and 4 give the secret away.", SECRET, GUESS, ITEM)
def FINDMATCHITEM(secret: object, guess: object, item: object) -> Result:
    def scorer() -> Scorer:
        number = read_count(item, "item", 1, len(_ITEMS))
        if number is None:
            raise InputError("Give the item: 1, 2, 3 or 4.")
        return _ITEMS[number - 1]

    return _each_pair(secret, guess, _or_its_error(scorer))


@declare("Says the score in words, or why the guess is refused. Keeps the secret.", SECRET, GUESS)
def FINDMATCHEXPLAIN(secret: object, guess: object) -> Result:
    def in_words(answer: Answer) -> Answer:
        return answer.reason if isinstance(answer, Refusal) else answer

    result = _each_pair(secret, guess, _sentence)
    return [[in_words(row[0])] for row in result] if isinstance(result, list) else in_words(result)


def _hits(secret: Pegs, guess: Pegs) -> int:
    return count_matches(secret, guess)[0]


def _pseudo_hits(secret: Pegs, guess: Pegs) -> int:
    return count_matches(secret, guess)[1]


def _trace(step: int) -> Scorer:
    return lambda secret, guess: traces(secret, guess, gap_between([*secret, *guess]))[step]


_ITEMS: tuple[Scorer, ...] = (_hits, _pseudo_hits, _trace(0), _trace(1))


def _sentence(secret: Pegs, guess: Pegs) -> str:
    hits, pseudo_hits = count_matches(secret, guess)
    if hits == len(secret):
        return "Every peg is in the right place."
    if not hits and not pseudo_hits:
        return "No peg is right."
    return f"{hits} in the right place, {pseudo_hits} in the wrong place."


def _or_its_error(make_scorer: Callable[[], Scorer]) -> Scorer:
    """A bad option fails each row that has codes, so that blank rows stay blank."""
    try:
        return make_scorer()
    except (InputError, ErrorInCell) as fault:
        error = error_for(fault)
    return lambda secret, guess: error


def _each_pair(secret: object, guess: object, scorer: Scorer) -> Result:
    """One answer for two lone codes, and otherwise a column with an answer for each row."""
    secrets, guesses = rows_of(secret), rows_of(guess)
    if len(secrets) == 1 == len(guesses):
        return _answer(read_code(secrets[0], "secret"), read_code(guesses[0], "guess"), scorer)
    secrets, guesses = used_parts(secrets, guesses)
    if 1 != len(secrets) != len(guesses) != 1:
        return Refusal("The ranges differ in height: give one code, or as many as the other has.")
    height = max(len(secrets), len(guesses))
    pairs = zip(_readings(secrets, "secret", height), _readings(guesses, "guess", height))
    return [[_answer(ours, theirs, scorer)] for ours, theirs in pairs]


def _readings(rows: Sequence[Row], role: str, height: int) -> list[Reading]:
    if len(rows) == 1:
        return [read_code(rows[0], role)] * height
    return [read_code(row, role) for row in rows]


def _answer(secret: Reading, guess: Reading, scorer: Scorer) -> Answer:
    """An error in a cell comes first, then a blank, then a refusal, and then the score."""
    if type(secret) is str and type(guess) is str and len(secret) == len(guess):
        return scorer(secret, guess)
    if type(secret) is CellError:
        return secret
    if type(guess) is CellError:
        return guess
    if secret is None or guess is None:
        return ""
    if type(secret) is Refusal:
        return secret
    if type(guess) is Refusal:
        return guess
    try:
        return scorer(*comparable(secret, guess))
    except InputError as fault:
        return Refusal(str(fault))
