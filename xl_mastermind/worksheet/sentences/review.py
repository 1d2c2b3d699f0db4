"""What a review says of a guess: its skill, its grade and a sentence."""

import math

from xl_mastermind.solver.position import Review
from xl_mastermind.worksheet.history.history import History


def skill(review: Review) -> int:
    """How far the guess narrows the codes down, as a percentage of how far the best guess does."""
    ours, best = (
        math.log((review.fitted + 1) / (left + 1))
        for left in (review.average, review.least_average)
    )
    return min(100, round(100 * ours / best))  # a guess that breaks the rules may beat all others


def verdict(history: History, review: Review) -> tuple[str, str]:
    """A grade and a sentence. A guess is judged by what it usually leaves, and the rest is luck."""
    left, last = history.position.remaining(), history.clue(-1)
    if not left:
        return "Unrated", "No code gives all of these scores, so check them."
    if review.could_win and review.fitted == 1:
        return "Best", "Well deduced: it was the only code left."
    if last[0] == history.board.pegs and review.fitted > 3:
        return "Lucky", f"A lucky hit: it was one of {review.fitted:,} codes that fitted."
    if last[0] == history.board.pegs:
        return "Good", f"Well played, with a little luck: {review.fitted} codes still fitted."

    ruled_out, better = "", history.board.as_text(review.best_guess)
    if review.ruled_out_by is not None:
        ruled_out = f" The score of {history.guess(review.ruled_out_by)} had ruled this code out."
    if review.average == review.fitted:
        fact = "Only one code was left." if review.fitted == 1 else "It told you nothing new."
        return "Weak", fact + ruled_out
    if review.clearly_beaten:
        return "Weak", f"Weak: {better} usually leads to a quicker win.{ruled_out}"

    grade = history.position.judgement().grade
    usual = f"usually leaves {_about(review.average)}"
    if grade == "Unrated":
        figures = f"{_about(review.least_average)}, not {_rounded(review.average)}"
        return grade, f"{better} would have told you more: it usually leaves {figures}.{ruled_out}"
    skill = "One of the best guesses" if grade == "Best" else "A good guess"
    # The average is for a whole score, so half a score says nothing about luck.
    luck = _luck(left, review.average) if None not in last or history.position.hits_only else ""
    if luck:
        link = "and" if luck == "lucky" else "but"
        return grade, f"{skill}, {link} {luck}: it left {left:,}, and {usual}."
    return grade, f"{skill}: it cut {review.fitted:,} codes to {left:,}."


def _luck(left: int, average: float) -> str:
    if left <= min(average / 2, average - 1):
        return "lucky"
    return "unlucky" if left >= max(1.3 * average, average + 1) else ""


def _about(average: float) -> str:
    return "about 1 code" if _rounded(average) == "1" else f"about {_rounded(average)} codes"


def _rounded(average: float) -> str:
    return f"{average:,.0f}" if average >= 10 else f"{round(average, 1):g}"
