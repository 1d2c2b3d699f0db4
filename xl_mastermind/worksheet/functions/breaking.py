"""The worksheet functions that break a code. They see guesses and scores, never a secret."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from inspect import Signature, signature

from xl_mastermind.errors import InputError
from xl_mastermind.solver.hints import STRATEGIES
from xl_mastermind.solver.position import MAX_CANDIDATES, MAX_TURNS
from xl_mastermind.worksheet.cells.options import read_choice, read_count
from xl_mastermind.worksheet.cells.values import (
    Answer,
    CellError,
    ErrorInCell,
    Result,
    error_for,
    require_room,
)
from xl_mastermind.worksheet.functions.declaration import Argument, Body, Kind, declare
from xl_mastermind.worksheet.history.history import History
from xl_mastermind.worksheet.sentences.wording import conflict, summary

NOTHING_FITS = CellError("#N/A")

SYMBOLS = Argument(Kind.CODES, "The symbols in play, or a span like 1-6. The default is 0-9.")
REPEATS = Argument(Kind.NUMBER, "FALSE if no symbol repeats. The default is TRUE.")
HISTORY = (
    Argument(Kind.CODES, "The guesses so far, one in each row."),
    Argument(
        Kind.COUNTS, "How many pegs of each were in the right place, or a whole score like 1A3B."
    ),
    Argument(
        Kind.COUNTS,
        'How many were in the wrong place. A blank is unknown. Calc needs this: write "" for none.',
    ),
    SYMBOLS,
    Argument(
        Kind.NUMBER,
        "The length of a code. Numbers under 1000 need it. The default is the longest guess.",
    ),
    REPEATS,
)
LIMIT = Argument(
    Kind.NUMBER, "The most secrets to list. Leave it out for all of them, up to 100,000."
)
STRATEGY = Argument(Kind.NAME, "knuth (the default), parts, entropy, optimal or best.")
READ_ITEM = Argument(
    Kind.NUMBER,
    "1 for the guesses as they were read, 2 for their hits, 3 for their pseudo-hits. Leave it out "
    "for a sentence.",
)
TURN = Argument(Kind.NUMBER, "Which turn, counted from 1. Leave it out for a row for each turn.")


def about_a_history(help: str, *options: Argument) -> Callable[[Body], Callable[..., Result]]:
    """Declare a function whose first six arguments are read into a History for its body."""

    def register(body: Body) -> Callable[..., Result]:
        shared, (_, *own) = (signature(f).parameters.values() for f in (History, body))
        from_cells = Signature([*shared, *own])

        @wraps(body)
        def function(*values: object, **named: object) -> Result:
            cells = from_cells.bind(*values, **named).arguments
            return body(History(*[cells.pop(p.name, None) for p in shared]), **cells)

        vars(function)["__signature__"] = from_cells
        return declare(help, *HISTORY, *options)(function)

    return register


@about_a_history("Counts the secrets that still fit the scores.")
def FINDMATCHREMAINING(history: History) -> Answer:
    return history.position.remaining()


@about_a_history("Lists the secrets that still fit the scores, one in each row.", LIMIT)
def FINDMATCHCANDIDATES(history: History, limit: object = None) -> Result:
    most = read_count(limit, "limit", 1, MAX_CANDIDATES)
    require_room(
        min(most or MAX_CANDIDATES, history.position.remaining()), history.board.longest_text
    )
    codes = history.position.candidates(most)
    return [[history.board.as_text(code)] for code in codes] or NOTHING_FITS


@about_a_history(
    "Gives a strategy's next guess. It may be one that cannot win, but rules out more.", STRATEGY
)
def FINDMATCHHINT(history: History, strategy: object = None) -> Answer:
    hint = history.position.hint(read_choice(strategy, "strategy", STRATEGIES))
    return history.board.as_text(hint) if hint else NOTHING_FITS


@about_a_history("Says which score may be mistyped when no secret fits. Otherwise empty.")
def FINDMATCHCONFLICT(history: History) -> Answer:
    return "" if history.position.remaining() else conflict(history)


@declare(
    "Says how the history was read and what fits, or why it is refused.", *HISTORY, READ_ITEM, TURN
)
def FINDMATCHSUMMARY(
    guesses: object,
    hits: object,
    pseudo_hits: object = None,
    symbols: object = None,
    pegs: object = None,
    repeats: object = None,
    item: object = None,
    turn: object = None,
) -> Result:
    which = read_count(item, "item", 1, 3)
    try:
        history = History(guesses, hits, pseudo_hits, symbols, pegs, repeats)
        one_turn = read_count(turn, "turn", 1, MAX_TURNS)
        if not which:
            return (
                "Give an item with the turn, or leave both out." if one_turn else summary(history)
            )
    except (InputError, ErrorInCell) as fault:
        return error_for(fault) if which else str(fault)
    if (one_turn or 0) > len(history.turns.scored):
        raise InputError(f"The history has no turn {one_turn}.")
    turns = [one_turn - 1] if one_turn else range(len(history.turns.scored))
    read = [(history.guess(n), *history.score(n)) for n in turns]
    return [["" if (cell := row[which - 1]) is None else cell] for row in read] or ""
