from xl_mastermind.board.design import NAMED_GAMES
from xl_mastermind.board.layout import BREAKER, SCORER, game_layout


def test_every_named_game_the_breaker_and_the_scorer_fit_a_window_of_1366_pixels():
    """Calc shows 1,252 pixels of columns there, and draws them about 2% wider than we ask."""
    for layout in (BREAKER, SCORER, *(game_layout(game.design) for game in NAMED_GAMES)):
        assert sum(layout.pixels.values()) * 1.02 <= 1252
