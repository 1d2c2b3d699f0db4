"""SheetState against the tests' own model, and what it hands on to the next workbook."""

import random
from dataclasses import replace

import pytest

from tests.support.board import one_short_sheet, secret_of
from tests.support.game_model import Model, careless_entry
from xl_mastermind.board.design import Earlier, make_design
from xl_mastermind.saved.skills import with_skills
from xl_mastermind.saved.state import SavedRow, SheetState, code_in, picked

(DIGITS,) = one_short_sheet()


def after(*entries, design=DIGITS):
    """An entry is a guess, or a whole SavedRow."""
    return SheetState(design, [SavedRow(guess=e) if isinstance(e, str) else e for e in entries])


@pytest.mark.parametrize("repeats", [True, False])
@pytest.mark.parametrize("seed", range(20))
def test_a_random_sheet_has_the_models_results(seed, repeats):
    (design,) = one_short_sheet(200, symbols="1-4", pegs=3, turns=3, repeats=repeats, game=seed)
    rng, model, state = random.Random(seed), Model(design), SheetState(design)
    for _ in range(design.rows):
        entry, secret = careless_entry(rng, model)
        model.enter(entry, secret)
        state.enter(SavedRow(secret, entry))
        assert state.number == model.number
    earlier = state.afresh()[0].earlier
    assert earlier.results == tuple(map(model.results.count, range(4)))
    assert earlier.streak == model.record()[3]
    assert earlier.longest_streak == model.record()[4]


@pytest.mark.parametrize(
    ("cell", "symbols", "code"),
    [
        (123.0, "0-9", "0123"),
        (123.5, "0-9", ""),
        (1.0, "0-9", ""),
        (2.0, "0-9", "0002"),
        ("0 – 1,2\xa03", "0-9", "0123"),
        ("01 23", "0-9", ""),
        ("01234", "0-9", ""),
        (True, "A-Z", ""),
        (1.0, "🔴⚪", ""),
        ("012\ufe0f3", "0-9", ""),
        ("012x", "0-9", ""),
        ("İiab", "A-Z", "IIAB"),
        ("aßb", "A-Z", ""),
        ("⚪\ufe0f🔴⚪🔴", "🔴⚪", "baba"),
        ("10 1 0 10", "0 1 10", "cbac"),
        ("catdogcatdog", "cat dog", ""),
    ],
)
def test_a_cell_is_read_as_the_sheet_reads_it(cell, symbols, code):
    assert code_in(cell, make_design(symbols=symbols)) == code


@pytest.mark.parametrize(
    ("cell", "number_and_day"),
    [
        ("Game4711", (4711, None)),
        ("Game 4 711", (None, None)),
        ("game 2/1/2027", (None, None)),
        ("game 2027/1/5", (None, 20270105)),
        ("game 2026-13-01", (None, None)),
        ("g ame 5", (None, None)),
        ("game 1234567890", (None, None)),
    ],
)
def test_what_a_row_picks(cell, number_and_day):
    assert picked(cell) == number_and_day


def test_a_valid_guess_picks_no_game():
    assert after("game1", design=make_design(symbols="GAME1", pegs=5, game=7)).number == 7


def test_the_dealt_secret_in_a1_is_no_friends():
    assert after(SavedRow(secret_of(), "0123")).game.friends_secret == ""


def test_giving_up_is_no_guess():
    assert after("give up").game.guesses == []


def test_a_cell_of_spaces_is_empty():
    assert len(after("0123", SavedRow(" ", "4567")).game.guesses) == 2


def test_the_game_numbers_go_round():
    assert after("game 999999999", "give up", "").number == 0


def test_two_numbers_that_deal_alike_are_one_game():
    assert after("give up", "game 999984").game.is_replay


def test_the_earlier_games_are_added_to():
    design = replace(DIGITS, earlier=Earlier((1, 0, 2), 300, 4, 2, 7))
    state = after("0123", "hint", "1045", secret_of(), "0123", design=design)
    fresh, _ = state.afresh()
    assert fresh.earlier == Earlier((1, 0, 2, 1, *[0] * 7), 300, 4, 3, 7)
    assert fresh.game == 2
    assert with_skills(fresh, state.recorded).earlier[1:3] == (300 + 100 + 99, 4 + 2)


def test_a_hint_that_was_not_asked_for_or_not_followed_leaves_the_guess_its_skill():
    for entries in (["0123", "1045"], ["hint", "4567", "?", "0123"]):
        assert with_skills(DIGITS, after(*entries, "give up").recorded).earlier.rated == 2


def test_a_board_that_is_too_large_has_no_skills():
    (design,) = one_short_sheet(pegs=8)
    assert with_skills(design, after("01234567", "give up", design=design).recorded) == design


def test_a_friends_game_goes_on_at_the_top():
    _, rows = after("give up", SavedRow("0975", "0123"), "oops", "4567").afresh()
    assert rows == [SavedRow("0975", "0123"), SavedRow("", "4567")]


def test_a_game_goes_on_with_its_own_hints_in_their_places():
    _, rows = after("hint", "give up", "hint", "?", "0123", "oops", "4567", "Hint").afresh()
    assert [row.guess for row in rows] == ["?", "0123", "4567", "?"]


def test_a_hint_that_the_sheet_could_not_give_does_not_go_on():
    _, rows = after("give up", SavedRow("975", "hint")).afresh()
    assert rows == [SavedRow("975", "")]


def test_a_days_game_goes_on_at_the_top():
    _, rows = after("give up", "game 2026-12-29").afresh()
    assert rows == [SavedRow("", "game 2026-12-29"), SavedRow()]
