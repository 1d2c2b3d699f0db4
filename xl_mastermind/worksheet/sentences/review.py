"""What a review says of a guess: its skill, its grade and a sentence."""

from __future__ import annotations

import math

from xl_mastermind.solver.position import Review
from xl_mastermind.worksheet.history.history import History

GOOD_SKILL, FAIR_SKILL = 90, 70  # the least of each


def skill(review: Review) -> int:
    """How far the guess narrows the codes down, as a percentage of how far the best guess does."""
    ours, best = (
        math.log((review.fitted + 1) / (left + 1))
        for left in (review.average, review.least_average)
    )
    return min(100, round(100 * ours / best))  # a guess that breaks the rules may beat all others


def verdict(history: History, review: Review) -> tuple[str | None, str]:
    """A grade and a sentence. A guess is judged by what it usually leaves, and the rest is luck."""
    left, last = history.position.remaining(), history.score(-1)
    if not left:
        return None, "No code gives all of these scores, so check them."
    if review.could_win and review.fitted == 1:
        return "Best", "Well deduced: it was the only code left."
    if last[0] == history.board.pegs and review.fitted > 3:
        return "Lucky", f"A lucky hit: it was one of {review.fitted:,} codes that fitted."
    if last[0] == history.board.pegs:
        return "Good", f"Well played, with a little luck: {review.fitted} codes still fitted."
    if (points := skill(review)) < GOOD_SKILL:
        return "Fair" if points >= FAIR_SKILL else "Weak", _advice(history, review)

    is_best = review.average <= review.least_average
    grade, praise = ("Best", "One of the best guesses") if is_best else ("Good", "A good guess")
    # The average is for a whole score, so half a score says nothing about luck.
    luck = _luck(left, review.average) if None not in last or history.position.hits_only else ""
    if luck:
        link, usual = "and" if luck == "lucky" else "but", _about(review.average)
        return grade, f"{praise}, {link} {luck}: it left {left:,}, and usually leaves {usual}."
    return grade, f"{praise}: it cut {review.fitted:,} codes to {left:,}."


def _advice(history: History, review: Review) -> str:
    advice = f"{history.board.as_text(review.best_guess)} would have told you more."
    why = f" Your guess usually leaves {_about(review.average)}."
    if review.average == review.fitted:
        advice = "Only one code was left." if review.fitted == 1 else "You learned nothing new."
        why = ""
    if (turn := review.ruled_out_by) is not None:
        why = f" Your guess could not have won, given the score of {history.guess(turn)}."
    return advice + why


def _luck(left: int, average: float) -> str:
    if left <= min(average / 2, average - 1):
        return "lucky"
    return "unlucky" if left >= max(1.3 * average, average + 1) else ""


def _about(average: float) -> str:
    rounded = f"{average:,.0f}" if average >= 10 else f"{round(average, 1):g}"
    return "about 1 code" if rounded == "1" else f"about {rounded} codes"
