"""Counts, hints and reviews on the Game sheet."""

from tests.support.board import look_of
from tests.support.reference import plain_score
from xl_mastermind.board import look
from xl_mastermind.solver import Position


def test_following_the_hints_plays_best_and_is_marked_as_hinted(in_calc):
    game, history = in_calc(symbols="1-6", secret="3632"), []
    while not history or history[-1][0] != "3632":
        position = Position(history, symbols="123456")
        guess, said = "".join(position.hint("best")), game.play("?")
        places = ["any" if len(p) == 6 else "".join(p) for p in position.possible()]
        assert said.split("\n")[0] == f"Try {guess}. Still possible in each place:"
        assert said.split("\n")[1].split()[1::2] == places
        assert (game["grade", 2], game["note", 2] if history else "") == ("", "")
        history.append((guess, plain_score("3632", guess)))
        game.play(guess)
    assert game["codes left", 2] == Position(history[:1], symbols="123456").remaining()
    assert game.column("grade", range(1, game.row)) == ["", "Hinted"] * len(history)


def test_reviews_wait_for_the_end_and_see_only_their_own_game(in_calc):
    game = in_calc(symbols="1-6")
    game.play("1123", "give up")
    game["secret", 3] = "3632"
    game.play("12o4", "1122", "?", "3526", "1344", "3344")
    after_two = Position([("1122", (1, 0)), ("3526", (1, 2))], symbols="123456").remaining()
    assert game.column("codes left", range(3, 8)) == ["", 256, "", after_two, 7]
    assert (game["grade", 1], game.column("grade", range(3, 9))) == ("Best", [""] * 6)
    game.play("give up")
    assert (game["grade", 4], game["grade", 8]) == ("Good", "Weak")
    assert game["note", 8].endswith("The score of 1122 had ruled this code out.")


def test_a_grade_has_its_colour(in_calc, tmp_path):
    game = in_calc()
    game.play("0123", "0123", "give up")
    grounds = [look_of(game.engine, game.at(("grade", row)), tmp_path)["ground"] for row in (1, 2)]
    assert grounds == [look.GRADES[grade]["bg_color"] for grade in ("Best", "Weak")]


def test_the_largest_count_fits_and_past_it_the_sheets_say_so(in_calc):
    game = in_calc(secret="1111111")
    game.play("0000000")
    assert game.engine.shown(game.at(("codes left", 1))) == "4,782,969 left"
    game = in_calc(pegs=8)
    assert "too many codes" in game["note", 2]
    assert (game.play("?"), game.engine.value("Breaker.A1")) == (
        "There are no hints here.",
        "Too many codes",
    )
