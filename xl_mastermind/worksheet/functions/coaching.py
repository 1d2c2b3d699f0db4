"""The worksheet functions that coach: what is known of each place, and how good a guess was."""

from __future__ import annotations

from xl_mastermind.worksheet.cells.options import read_count
from xl_mastermind.worksheet.cells.values import Answer, Result
from xl_mastermind.worksheet.functions.breaking import NOTHING_FITS, about_a_history
from xl_mastermind.worksheet.functions.declaration import Argument, Kind
from xl_mastermind.worksheet.history.history import History
from xl_mastermind.worksheet.sentences.review import skill, verdict

PLACE = Argument(Kind.NUMBER, "Which place, counted from 1. Leave it out for a row for each place.")
REVIEW_ITEM = Argument(
    Kind.NUMBER,
    "1 for the codes that it leaves on average, 2 for the fewest that any guess leaves, 3 for such "
    "a guess, 4 for whether it could win, 5 for a grade, 6 for its skill from 0 to 100. Leave "
    "it out for a sentence.",
)


@about_a_history("Gives the symbols that are still possible at a place.", PLACE)
def FINDMATCHPOSSIBLE(history: History, place: object = None) -> Result:
    number = read_count(place, "place", 1, history.board.pegs)
    if not history.position.remaining():
        return NOTHING_FITS
    places = [*map(history.board.as_text, history.position.possible())]
    return places[number - 1] if number else [[symbols] for symbols in places]


@about_a_history("Judges the last guess against the secrets that fitted before it.", REVIEW_ITEM)
def FINDMATCHREVIEW(history: History, item: object = None) -> Answer:
    number = read_count(item, "item", 1, 6)
    if not history.turns.scored:
        return ""
    review = history.position.review()
    if review is None:
        return NOTHING_FITS
    best_guess = history.board.as_text(review.best_guess)
    items: list[Answer] = [review.average, review.least_average, best_guess, int(review.could_win)]
    grade, sentence = verdict(history, review)
    return [*items, grade or NOTHING_FITS, skill(review)][number - 1] if number else sentence
