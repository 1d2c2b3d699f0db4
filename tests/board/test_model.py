"""Long, careless evenings on every kind of sheet, against a model of the rules."""

import random

import pytest

from tests.support.board import Game, all_sheets, one_short_sheet, opened
from tests.support.engines import IronCalc
from tests.support.game_model import Model, careless_entry, ending_in


def play_to_the_end(games, seed, has_hints=False):
    rng, models = random.Random(seed), [Model(game.design, has_hints) for game in games]
    for game, model in zip(games, models, strict=True):
        for row in range(1, game.design.rows + 1):
            entry, secret = careless_entry(rng, model)
            entry = entry if row < game.design.rows else "help"  # so that every row is reached
            model.enter(entry, secret)
            game["guess", row] = entry or None
            if secret:
                game["secret", row] = secret
    for game, model in zip(games, models, strict=True):
        shown = game.engine.values(f"{game.title}.B1:Z{game.design.rows}")
        for row, (cells, expected) in enumerate(zip(shown, model.rows, strict=True), 1):
            ending = ending_in(cells[game.layout("note").column - 1])
            assert cells[0] == expected.game, (game.title, row)
            assert cells[2:4] == expected.score, (game.title, row)
            assert ending == expected.outcome, (game.title, row)
        played, won, average, skill, *streaks = game.record()
        assert [played, won, average, *streaks] == pytest.approx(model.record())
        skills = model.recorded_skills(game)
        assert skill == (pytest.approx(sum(skills) / len(skills)) if skills else "")
        assert 0 < won < played


def test_an_evening_of_short_games(new_game):
    play_to_the_end([new_game(IronCalc(), "portable", symbols="ABC", turns=3, rows=80)], seed=1)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_an_evening_without_repeats(new_workbook, seed):
    designs = one_short_sheet(200, symbols="1-6", pegs=3, repeats=False, turns=4, game=seed)
    play_to_the_end([opened(IronCalc(), new_workbook("portable", designs), designs)], seed)


def test_every_sheet_of_a_whole_workbook_is_filled_in_calc(calc, new_workbook):
    designs = all_sheets(symbols="1-5", pegs=3, turns=4)
    calc.open(new_workbook("calc", designs))
    games = [Game(calc, design, place) for place, design in enumerate(designs)]
    play_to_the_end(games, seed=4, has_hints=True)
    calc.recalculate()
    assert calc.errors() == []
