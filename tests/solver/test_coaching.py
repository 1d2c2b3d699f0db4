"""Unknown counts, places and reviews, against the plain reference."""

import random

import pytest

from tests.support.games import random_history
from tests.support.reference import (
    all_codes,
    fitting,
    is_hits_only,
    plain_average,
    plain_hint,
)
from xl_mastermind.solver import Position, hints
from xl_mastermind.solver import review as judging

BOARDS = [("DBCA", 4, True), ("ABCDE", 3, False), ("ABCDE", 3, True), ("ABC", 1, True)]
FORGETFUL = [
    lambda rng, score: score,
    lambda rng, score: (score[0], None),
    lambda rng, score: rng.choice([score, (score[0], None), (None, score[1])]),
]


def positions(symbols, pegs, repeats, count=18):
    rng, codes = random.Random(6), all_codes(symbols, pegs, repeats)
    for n in range(count):
        history = random_history(rng, codes, rng.randint(1, 4))
        history = [(guess, FORGETFUL[n % 3](rng, score)) for guess, score in history]
        yield codes, history, Position(history, symbols=symbols, pegs=pegs, repeats=repeats)


@pytest.mark.parametrize("board", BOARDS)
def test_counts_places_and_hints_with_unknown_counts(board):
    for codes, history, position in positions(*board):
        secrets = fitting(codes, history)
        assert position.candidates(999) == secrets
        assert position.possible() == [
            tuple(symbol for symbol in board[0] if symbol in column)
            for column in zip(*secrets, strict=True)
        ]
        for strategy in ("knuth", "entropy", *["optimal"] * (len(secrets) < 8)):
            assert position.hint(strategy) == plain_hint(codes, history, strategy), history


@pytest.mark.parametrize("board", BOARDS)
def test_reviews(board):
    for codes, history, position in positions(*board):
        (*earlier, (guess, _)), hits_only = history, is_hits_only(history)
        secrets, review = fitting(codes, earlier), position.review()
        least, _, best = min(
            (plain_average(secrets, code, hits_only), code not in secrets, n)
            for n, code in enumerate(codes)
        )
        assert review.average == plain_average(secrets, guess, hits_only)
        assert review.least_average == least
        assert review.best_guess == codes[best]
        assert review.could_win == (guess in secrets)
        against = [n for n, turn in enumerate(earlier) if not fitting([guess], [turn])]
        assert review.fitted == len(secrets)
        assert review.ruled_out_by == min(against, default=None)


@pytest.mark.parametrize("board", BOARDS[:3])
def test_a_guess_is_judged_exactly_even_where_the_hint_uses_a_sample(board, monkeypatch):
    exact = [position.review().average for _, _, position in positions(*board)]
    monkeypatch.setattr(hints, "_EXACT_CODES", 7)
    monkeypatch.setattr(judging, "_LISTED", 7)
    monkeypatch.setattr(judging, "_rival", judging._rival.__wrapped__)  # no cache
    monkeypatch.setattr("xl_mastermind.solver.position.judge", judging.judge.__wrapped__)
    reviews = [position.review() for _, _, position in positions(*board)]
    assert [review.average for review in reviews] == exact
    assert all(review.least_average <= review.average for review in reviews)


def test_nothing_to_review_and_nothing_possible():
    assert Position().review() is None
    contradiction = Position([("1111", (4, 0)), ("2222", (4, 0)), ("3333", (0, 0))])
    assert contradiction.review() is None
    assert contradiction.possible() == [()] * 4
