"""Work out the skills of finished games from what was typed, as formulas/with_addin.txt does."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from xl_mastermind.board.design import Design
from xl_mastermind.saved.state import Game, code_in
from xl_mastermind.scoring import count_matches
from xl_mastermind.solver.position import Position
from xl_mastermind.worksheet.sentences.review import skill


def with_skills(design: Design, games: Iterable[Game]) -> Design:
    """The design, with the skills of these games added to those of its earlier ones."""
    skills = [points for game in games if design.solvable for points in _skills(design, game)]
    total, rated = design.earlier.skill_total + sum(skills), design.earlier.rated + len(skills)
    return replace(design, earlier=design.earlier._replace(skill_total=total, rated=rated))


def _skills(design: Design, game: Game) -> Iterator[int]:
    """A guess that followed its hint has none."""
    codes = [code_in(row.guess, design) for row in game.guesses]
    turns = [(code, count_matches(game.secret, code)) for code in codes]

    def after(count: int) -> Position:
        symbols, pegs, repeats = design.letters, design.pegs, design.repeats
        return Position(turns[:count], symbols=symbols, pegs=pegs, repeats=repeats)

    for turn, code in enumerate(codes):
        is_hinted = turn in game.hints and after(turn).hint("best") == tuple(code)
        if not is_hinted and (review := after(turn + 1).review()):
            yield skill(review)
