"""The worksheet functions that break a code. They see guesses and scores, never a secret."""

from __future__ import annotations

from xl_mastermind.solver.hints import STRATEGIES
from xl_mastermind.worksheet.declaration import Argument, Kind, declare
from xl_mastermind.worksheet.history import History
from xl_mastermind.worksheet.options import read_choice, read_count
from xl_mastermind.worksheet.values import CellError, Result

MAX_CANDIDATES = 100_000
NOTHING_FITS = CellError("#N/A")

HISTORY = (
    Argument(Kind.CODES, "The guesses so far, one a row."),
    Argument(Kind.SCORES, "For each guess, how many pegs were in the right place."),
    Argument(Kind.SCORES, "For each guess, how many were in the wrong place."),
    Argument(Kind.CODES, "The symbols in play. The default is 0123456789."),
    Argument(Kind.NUMBER, "The length of a code. The default is the longest guess."),
    Argument(Kind.NUMBER, "FALSE if no symbol repeats. The default is TRUE."),
)
LIMIT = Argument(Kind.NUMBER, "The most secrets to list. The default is 100.")
STRATEGY = Argument(Kind.NAME, "knuth (the default), parts, entropy or optimal.")


@declare("Counts the secrets that still fit the scores.", *HISTORY)
def FINDMATCHREMAINING(
    guesses: object,
    hits: object,
    pseudo_hits: object,
    symbols: object = None,
    pegs: object = None,
    repeats: object = None,
) -> Result:
    return History(guesses, hits, pseudo_hits, symbols, pegs, repeats).position.remaining()


@declare("Lists the secrets that still fit the scores, one a row.", *HISTORY, LIMIT)
def FINDMATCHCANDIDATES(
    guesses: object,
    hits: object,
    pseudo_hits: object,
    symbols: object = None,
    pegs: object = None,
    repeats: object = None,
    limit: object = None,
) -> Result:
    history = History(guesses, hits, pseudo_hits, symbols, pegs, repeats)
    codes = history.position.candidates(read_count(limit, "limit", 1, MAX_CANDIDATES) or 100)
    return [[history.as_text(code)] for code in codes] or NOTHING_FITS


@declare("Gives the best next guess. It may be a probe that cannot win.", *HISTORY, STRATEGY)
def FINDMATCHHINT(
    guesses: object,
    hits: object,
    pseudo_hits: object,
    symbols: object = None,
    pegs: object = None,
    repeats: object = None,
    strategy: object = None,
) -> Result:
    history = History(guesses, hits, pseudo_hits, symbols, pegs, repeats)
    hint = history.position.hint(read_choice(strategy, "strategy", STRATEGIES))
    return history.as_text(hint) if hint else NOTHING_FITS


@declare("Says which score may be mistyped when no secret fits. Otherwise empty.", *HISTORY)
def FINDMATCHCONFLICT(
    guesses: object,
    hits: object,
    pseudo_hits: object,
    symbols: object = None,
    pegs: object = None,
    repeats: object = None,
) -> Result:
    history = History(guesses, hits, pseudo_hits, symbols, pegs, repeats)
    if history.position.remaining():
        return ""
    suspects = [history.row_numbers[turn] for turn in history.position.suspects()]
    impossible = [history.row_numbers[turn] for turn in history.position.impossible()]
    if suspects and impossible:
        return f"No secret fits: the score in {_rows(impossible, 'and')} is impossible."
    if suspects:
        return f"No secret fits: check the score in {_rows(suspects, 'or')}."
    also = f", but the score is impossible in {_rows(impossible, 'and')}" if impossible else ""
    return f"No secret fits, and no single row explains it{also}."


def _rows(numbers: list[int], word: str) -> str:
    *others, last = [f"row {number}" for number in numbers]
    return f"{', '.join(others)} {word} {last}" if others else last
