"""The worksheet functions that score a guess against a secret."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable

from xl_mastermind.errors import InputError
from xl_mastermind.scoring import RULES, count_matches, traces
from xl_mastermind.worksheet.cells.codes import (
    PADDED_SECRET,
    Digits,
    Pegs,
    Reading,
    comparable,
    gap_between,
    is_code,
    read_code,
)
from xl_mastermind.worksheet.cells.columns import codes_as_rows
from xl_mastermind.worksheet.cells.options import read_choice, read_count
from xl_mastermind.worksheet.cells.values import (
    Answer,
    CellError,
    ErrorInCell,
    Refusal,
    Result,
    error_for,
    require_room,
    rows_of,
    used_parts,
)
from xl_mastermind.worksheet.functions.declaration import Argument, Kind, declare

Scorer = Callable[[Pegs, Pegs], Answer]
_BOTH_SHORT = Refusal(
    "Both codes are shorter than another row's, so they may have lost a zero. Enter them as text."
)

SECRET = Argument(
    Kind.CODES,
    "The hidden code, as text, a number, or a peg in each cell. A range may hold one code in "
    "each row.",
)
GUESS = Argument(Kind.CODES, "The code to score, in any of the same forms.")
RULE = Argument(
    Kind.NAME,
    "standard (the default) uses each peg once; tally and mask count more generously.",
)
ITEM = Argument(
    Kind.COUNTS,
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

    return _each_pair(secret, guess, _pseudo_hits if rule is None else _scorer_or_error(scorer))


@declare("Shows one step of the scoring. Items 3 and 4 give the secret away.", SECRET, GUESS, ITEM)
def FINDMATCHITEM(secret: object, guess: object, item: object) -> Result:
    def scorer() -> Scorer:
        number = read_count(item, "item", 1, len(_ITEMS))
        if number is None:
            raise InputError("The item argument must be 1, 2, 3 or 4.")
        return _ITEMS[number - 1]

    return _each_pair(secret, guess, _scorer_or_error(scorer))


@declare(
    "Says the score in words, or why the guess is refused. It never shows the secret.",
    SECRET,
    GUESS,
)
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


_TRACES = (_trace(0), _trace(1))
_ITEMS: tuple[Scorer, ...] = (_hits, _pseudo_hits, *_TRACES)


def _sentence(secret: Pegs, guess: Pegs) -> str:
    hits, pseudo_hits = count_matches(secret, guess)
    if hits == len(secret):
        return "Every peg is in the right place."
    if not hits and not pseudo_hits:
        return "No peg is right."
    return f"{hits} in the right place, {pseudo_hits} in the wrong place."


def _scorer_or_error(make_scorer: Callable[[], Scorer]) -> Scorer:
    """A bad option fails each row that has codes, so that blank rows stay blank."""
    try:
        return make_scorer()
    except (InputError, ErrorInCell) as fault:
        error = error_for(fault)
    return lambda secret, guess: error


def _each_pair(secret: object, guess: object, scorer: Scorer) -> Result:
    """One answer for two single codes, and otherwise a column with an answer for each row."""
    secrets, guesses = rows_of(secret), rows_of(guess)
    if len(secrets) > 1 or len(guesses) > 1:
        secrets, guesses = codes_as_rows(*used_parts(secrets, guesses))
    if len(secrets) == len(guesses) == 1:
        return _answer(read_code(secrets[0], "secret"), read_code(guesses[0], "guess"), scorer)
    if min(len(secrets), len(guesses)) > 1 and len(secrets) != len(guesses):
        return Refusal("The two ranges differ in height. Use one code, or ranges of one height.")
    ours = [read_code(row, "secret") for row in secrets]
    theirs = [read_code(row, "guess") for row in guesses]
    if len(ours) == 1:
        return _one_against_many(ours[0], theirs, scorer)
    if len(theirs) == 1:
        return _one_against_many(theirs[0], ours, scorer, one_is_secret=False)
    longest = max(_lengths_of_numbers([*ours, *theirs]), default=0)
    return [
        [_BOTH_SHORT]
        if type(one) is type(other) is Digits and max(len(one), len(other)) < longest
        else [_answer(one, other, scorer)]
        for one, other in zip(ours, theirs)
    ]


def _lengths_of_numbers(codes: list[Reading]) -> Counter[int]:
    return Counter([len(code) for code in codes if isinstance(code, str) and code.isdecimal()])


def _one_against_many(
    one: Reading, many: list[Reading], scorer: Scorer, one_is_secret: bool = True
) -> Result:
    """Numbers all get the same length, so 123 against 12 and 4567 is 0123 against 0012 and 4567."""
    if isinstance(one, Digits):
        times = _lengths_of_numbers(many)  # a few long numbers are typos, but most are not
        usual = [n for n in times if n <= PADDED_SECRET or 2 * times[n] > sum(times.values())]
        length = max(usual, default=0)
        many = [Digits(code.zfill(length)) if isinstance(code, Digits) else code for code in many]
    if scorer in _TRACES and is_code(one):  # each row's trace repeats the one code
        require_room(sum(map(is_code, many)), sum(map(len, one)))
    if not one_is_secret:
        return [[_answer(secret, one, scorer)] for secret in many]
    return [[_answer(one, guess, scorer)] for guess in many]


def _answer(secret: Reading, guess: Reading, scorer: Scorer) -> Answer:
    """An error in a cell comes first, then a blank, then #VALUE!, and then the score."""
    # The usual case first, for speed. Errors are subclasses of str, so isinstance would not do.
    if type(secret) is str and type(guess) is str and len(secret) == len(guess):
        return scorer(secret, guess)
    if is_code(secret) and is_code(guess):
        try:
            return scorer(*comparable(secret, guess))
        except InputError as fault:
            return Refusal(str(fault))
    errors = [reading for reading in (secret, guess) if isinstance(reading, CellError)]
    for error in errors:
        if not isinstance(error, Refusal):
            return error
    return "" if secret is None or guess is None else errors[0]
