"""The worksheet functions that coach: what is known of each place, and how good a guess was."""

from __future__ import annotations

from xl_mastermind.solver.position import Review
from xl_mastermind.worksheet.breaking import HISTORY, NOTHING_FITS
from xl_mastermind.worksheet.declaration import Argument, Kind, declare
from xl_mastermind.worksheet.history import History
from xl_mastermind.worksheet.options import read_count
from xl_mastermind.worksheet.values import Answer, Result

_SOUND = 1.3  # times the least average
_ENDGAME = 20  # with so few secrets left, it matters that a guess cannot win
_BEATEN = {"lucky": "You were lucky, but ", "unlucky": "You were unlucky, and "}

PLACE = Argument(Kind.NUMBER, "Which place, from 1. Without it, a row for each.")
REVIEW_ITEM = Argument(
    Kind.NUMBER,
    "1 secrets left on average, 2 the least possible, 3 a guess that does so, 4 whether it "
    "could win. Without it, a sentence.",
)


@declare("Gives the symbols that are still possible at a place.", *HISTORY, PLACE)
def FINDMATCHPOSSIBLE(
    guesses: object,
    hits: object,
    pseudo_hits: object = None,
    symbols: object = None,
    pegs: object = None,
    repeats: object = None,
    place: object = None,
) -> Result:
    history = History(guesses, hits, pseudo_hits, symbols, pegs, repeats)
    number = read_count(place, "place", 1, history.pegs)
    if not history.position.remaining():
        return NOTHING_FITS
    places = history.position.possible()
    return history.as_text(places[number - 1]) if number else [[history.as_text(p)] for p in places]


@declare("Judges the last guess against the secrets that fitted before it.", *HISTORY, REVIEW_ITEM)
def FINDMATCHREVIEW(
    guesses: object,
    hits: object,
    pseudo_hits: object = None,
    symbols: object = None,
    pegs: object = None,
    repeats: object = None,
    item: object = None,
) -> Result:
    history = History(guesses, hits, pseudo_hits, symbols, pegs, repeats)
    number = read_count(item, "item", 1, 4)
    if not history.turns.scored:
        return ""
    review = history.position.review()
    if review is None:
        return NOTHING_FITS
    best_guess = history.as_text(review.best_guess)
    items: list[Answer] = [review.average, review.least_average, best_guess, int(review.could_win)]
    return items[number - 1] if number else _sentence(history, review)


def _sentence(history: History, review: Review) -> str:
    """Skill is what the guess leaves on average, and luck is what it happened to leave."""
    turns, left = history.turns, history.position.remaining()
    if not left:
        return "No code that still fitted gives this score, so check the scores."
    if review.could_win and review.fitted == 1:
        return "Well deduced: it was the only code left."
    if turns.scored[-1].clue[0] == history.pegs:
        how = "A lucky hit" if review.fitted > 3 else "Well played, with a little luck"
        return f"{how}: it was one of {review.fitted:,} codes that fitted."

    ruled_out = ""
    if review.ruled_out_by is not None:
        ruled_out = f"{turns.unit} {turns.scored[review.ruled_out_by].number} had ruled this out"
    if review.average == review.fitted:
        fact = "Only one code was left" if review.fitted == 1 else "It could tell you nothing new"
        return f"{fact}, and {ruled_out}." if ruled_out else f"{fact}."

    luck, average = _luck(left, review.average), _rounded(review.average)
    if review.clearly_beaten:
        sharper = f"{history.as_text(review.best_guess)} was sharper"
        figures = f"{_rounded(review.least_average)} left on average, not {average}"
        if ruled_out and review.fitted <= _ENDGAME:
            return f"{ruled_out.capitalize()}, and {sharper}: {figures}."
        return f"{_BEATEN.get(luck, '')}{sharper}: {figures}."
    ratio = review.average / review.least_average
    skill = "A top" if ratio == 1 else "A sound" if ratio <= _SOUND else "A fair"
    skill += " guess" if review.could_win else " probe"
    if not luck:
        return f"{skill}: it cut {review.fitted:,} codes to {left:,}."
    link = "and" if luck == "lucky" else "but"
    return f"{skill}, {link} {luck}: it left {left:,}, where the average is {average}."


def _luck(left: int, average: float) -> str:
    if left <= min(average / 2, average - 1):
        return "lucky"
    return "unlucky" if left >= max(1.3 * average, average + 1) else ""


def _rounded(average: float) -> str:
    return f"{average:,.0f}" if average >= 10 else f"{round(average, 1):g}"
