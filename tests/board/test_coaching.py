"""Counts, hints and reviews on a game sheet."""

import pytest

from tests.support.board import look_of, secret_of
from tests.support.cells import columns
from tests.support.reference import plain_score
from xl_mastermind.board import look
from xl_mastermind.solver import Position
from xl_mastermind.udfs import FINDMATCHPLAY, FINDMATCHREVIEW
from xl_mastermind.worksheet.cells.colours import COLOURS


def test_following_the_hints_plays_best_and_is_marked_as_hinted(in_calc):
    game, history = in_calc(symbols="1-6", secret="3632"), []
    while not history or history[-1][0] != "3632":
        position = Position(history, symbols="123456")
        guess, said = "".join(position.hint("best")), game.play("?" if history else "hint")
        possible = zip(("1st", "2nd", "3rd", "4th"), map("".join, position.possible()), strict=True)
        places = "   ".join(f"{place}: {left}" for place, left in possible if left != "123456")
        more = f" Still possible in these places:\n{places}" if places else ""
        assert said == f"Try {guess}.{more}"
        assert game["skill", 2] == ""
        history.append((guess, plain_score("3632", guess)))
        game.play(guess)
    assert game.column("skill", range(1, game.row)) == ["", "Hinted"] * len(history)
    assert game["note", 2] == "You followed the hint."
    assert game.record()[3] == ""


def test_a_hint_names_only_the_places_that_are_narrowed_down(in_calc):
    game = in_calc(symbols="cat dog owl", pegs=3, secret="cat dog owl")
    assert game.play("hint").count(":") == 0
    game.play("dog owl owl")
    assert game.play("hint").split("\n")[1].split() == ["1st:", "CAT", "OWL"]


def test_the_verdict_names_the_kind_of_game_and_counts_its_own_hints(in_calc):
    game = in_calc(preset="mastermind", game=4711)
    game.play("hint", "?", "RRGG", "hint")  # the second one only repeats the first
    won = game.play(secret_of(preset="mastermind", game=4711))
    assert won.startswith("Mastermind game 4711: won in 2, with 2 hints. Skill ")
    assert game.record()[:2] == [1, 1]
    assert game.play("?", "give up").startswith("Mastermind game 4712: gave up, with 1 hint. The")
    assert game.play("give up").startswith("Mastermind game 4713: gave up. The")


def test_reviews_wait_for_the_end_and_see_only_their_own_game(in_calc):
    game = in_calc(symbols="1-6")
    game.play("1123", "give up")
    game["secret", 3] = "3632"
    game.play("12o4", "1122", "?", "3526", "1344", "1462", "3344")
    turns = [(g, *plain_score("3632", g)) for g in ("1122", "3526", "1344", "1462", "3344")]
    assert game.column("note", (4, 7, 8)) == [
        "256 codes still fit.",
        "7 codes still fit.",
        "1 code still fits.",
    ]
    assert game["skill", 1] == 100
    assert game.column("skill", range(3, 10)) == [""] * 7
    game.play("give up")
    skills = [FINDMATCHREVIEW(*columns(*turns[:n]), "1-6", 4, 1, 6) for n in range(1, 6)]
    assert game.column("skill", (4, 6, 7, 8, 9)) == skills
    assert game.record()[3] == pytest.approx((100 + sum(skills)) / 6)
    assert game["note", 9].endswith("Your guess could not have won, given the score of 1122.")


def test_counts_and_skill_are_labelled_and_a_win_and_each_skill_have_their_colour(
    in_calc, tmp_path
):
    game = in_calc()
    game.play("0123", "4556", "0123", "3680")

    def ground(*key):
        return look_of(game.engine, game.at(key), tmp_path)["ground"]

    shown = [game.engine.shown(game.at((name, 1))) for name in ("hits", "pseudo_hits", "skill")]
    assert shown == ["0 in place", "2 misplaced", "skill 100"]
    assert [ground("skill", row) for row in (1, 2, 3)] == [
        s["bg_color"] for s in look.SKILLS.values()
    ]
    assert [ground("guess", 4), ground("note", 4)] == [look.GREEN] * 2
    assert ground("peg_1", 5) == look.SAND


def test_key_pegs_are_drawn_black_and_white_from_the_left_and_then_holes(in_calc, tmp_path):
    game = in_calc()
    game.play("3012")
    looks = [look_of(game.engine, game.at((key, 1)), tmp_path) for key in game.layout.key_pegs]
    assert {seen["ground"] for seen in looks} == {look.WOOD}
    black, white, *holes = (seen["areas"] for seen in looks)
    assert black["#000000"] > 150
    assert white["#FFFFFF"] > 150
    assert [hole["#000000"] + hole["#FFFFFF"] for hole in holes] == [0, 0]
    assert all(0 < hole[look.NO_KEY["font_color"]] < 50 for hole in holes)


def test_the_question_mark_for_an_unknown_count_is_smaller_than_a_key_peg(in_calc, tmp_path):
    breaker = in_calc().breaker
    breaker.enter(("0123", 1))
    black, unknown = (
        look_of(breaker.engine, breaker.at((key, 2)), tmp_path)["areas"]
        for key in ("key_1", "key_2")
    )
    assert 0 < unknown[look.NO_KEY["font_color"]] < black["#000000"] / 4


@pytest.mark.parametrize(
    ("symbols", "colours"),
    [
        ("RWKY", ["RED", "WHITE", "BLACK", "YELLOW"]),
        ("pink gray magenta xyz", ["PINK", "GREY", "MAGENTA", "WHITE"]),
        ("ABCD", ["RED", "GREEN", "BLUE", "YELLOW"]),
    ],
)
def test_pegs_have_the_colours_that_they_name(in_calc, tmp_path, symbols, colours):
    game = in_calc(symbols=symbols)
    game.play(symbols)
    cells = [game.at((name, 1)) for name in game.layout.pegs]
    grounds = [look_of(game.engine, cell, tmp_path)["ground"] for cell in cells]
    assert grounds == [COLOURS[name] for name in colours]


def test_the_largest_count_fits_and_past_it_the_sheets_say_so(in_calc):
    assert in_calc(secret="1111111").play("0000000") == "4,782,969 codes still fit."
    game = in_calc(pegs=8)
    assert game.play("?") == "This game has too many codes for hints, counts and reviews."
    assert "at most 12,000,000 codes" in game.engine.value("Breaker.A3")


def test_the_verdict_has_the_games_own_skill_and_its_par_and_a_dropped_game_is_not_averaged(
    in_calc,
):
    game = in_calc()
    game.play("0000", "game 4711", "0123")
    skill, par = (
        (100 + FINDMATCHREVIEW(*columns(("0123", 1, 1), ("0441", 4, 0)), item=6)) / 2,
        len(FINDMATCHPLAY("0441", strategy="best")),
    )
    verdict = f"Digits game 4711: won in 2. Skill {int(skill + 0.5)}. The computer needs {par}."
    assert game.play("0441").split("\n")[0] == verdict
    assert game.record()[3] == skill
    secret = secret_of(game=4712)
    par = len(FINDMATCHPLAY(secret, strategy="best"))
    assert game.play("give up").endswith(f"was {secret}. The computer needs {par}.")
    large = in_calc(pegs=6)
    assert large.play("give up") == f"Custom game 1: gave up. The secret was {secret_of(pegs=6)}."
