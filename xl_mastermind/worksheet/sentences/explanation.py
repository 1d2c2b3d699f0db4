"""A solution that a child can check: only the steps that the answer needs, each with its reason."""

from __future__ import annotations

import re
from typing import NamedTuple

from xl_mastermind.solver.space import Counts
from xl_mastermind.solver.steps import Deduction, Step
from xl_mastermind.worksheet.history.history import History
from xl_mastermind.worksheet.sentences.phrases import Phrases
from xl_mastermind.worksheet.sentences.reasoning import Reasoning

# Excel may lose a text of over 255 characters, counting emoji twice. This also fits a small screen.
_LONGEST_ROW = 230


class Solution(NamedTuple):
    """A paragraph for each step, and one for the outcome. There are none if no code fits."""

    paragraphs: list[str]
    until_the_code: list[str]  # one clue may leave only the code before each peg has been placed
    tries_cases: bool  # of a single clue


def explain(history: History) -> Solution:
    deduction, left = history.position.deduction(), history.position.remaining()
    if not left:
        return Solution([], [], False)
    say, steps = Phrases(history), _with_placings(deduction)
    needed = {fact for step in steps for fact in step.facts if fact.places_a_peg or left > 1}
    code = history.board.as_text(history.position.candidates(1)[0])
    outcome = f"{left:,} codes still fit." if left > 1 else f"The code is {code}."
    paragraphs, shown, tries_cases = [outcome], [outcome], False
    openers: dict[Counts, list[Step]] = {}  # steps that need only a clue and place no peg, by score
    while steps:  # backwards, since each step decides which earlier facts are needed
        if (step := steps.pop().only(needed)).facts:
            premises, sentences, cases = Reasoning(deduction, say, step, steps, needed).argument()
            needed.update(premises)
            tries_cases |= len(cases) > 1
            if len(sentences) == 2 and not (premises or any(f.places_a_peg for f in step.facts)):
                score = history.score(step.turns[0])
                openers[score] = [step, *openers.pop(score, [])]
                continue
            paragraphs.insert(0, " ".join(sentences))
            has_the_code = [*map(len, cases)] == [history.board.pegs]
            shown = [" ".join(sentences[:-1]), outcome] if has_the_code else [paragraphs[0], *shown]
    opening = list[str]()
    for alike in openers.values():
        turns, facts = sorted({s.turns[0] for s in alike}), [f for s in alike for f in s.facts]
        opening.insert(0, f"{say.score(turns)} So {say.facts(facts)}.")
    return Solution(opening + paragraphs, opening + shown, tries_cases)


def _with_placings(deduction: Deduction) -> list[Step]:
    """After each step, one with no turns for the pegs that the facts so far have placed."""
    steps, known = [], deduction.everyone
    for step in deduction.steps():
        told = {*deduction.true_of(known), *step.facts}
        known &= deduction.where(step.facts)
        placed = [f for f in deduction.true_of(known) if f.places_a_peg and f not in told]
        steps += [step, Step((), tuple(placed))]
    return steps


def in_rows(paragraph: str) -> list[str]:
    """A long step goes on in the next row: after a sentence if it can, and else after a word."""
    rows = [""]
    for sentence in re.split(r"(?<=\. )", paragraph):
        words = re.findall(r"\S{1,99} ?", sentence)
        for piece in [sentence] if _length(sentence) <= _LONGEST_ROW else words:
            if _length(rows[-1] + piece) > _LONGEST_ROW:
                rows.append("")
            rows[-1] += piece
    return [row.strip() for row in rows]


def _length(text: str) -> int:
    return len(text) + sum(char > "\uffff" for char in text)
