"""A slip of the keyboard does not change the past in silence. Calc answers any question with No."""

import re
from contextlib import suppress
from itertools import product, takewhile

import pytest

from tests.support.board import Game, one_short_sheet, secret_of
from tests.support.data import ROOT
from xl_mastermind.board.layout import BREAKER
from xl_mastermind.board.references import Column
from xl_mastermind.board.slips import score_decoys
from xl_mastermind.errors import InputError
from xl_mastermind.worksheet.clues.notation import read_score
from xl_mastermind.worksheet.sentences.counts import score_sentence


@pytest.fixture
def game(in_calc):
    game = in_calc()
    game.play("0123", secret_of(), "4567")
    return game


@pytest.mark.one_calc  # with no window, 26.8 takes no more keys once it has asked
def test_typing_above_the_last_entry_asks_first(game):
    assert not game.press(("guess", 2), "1111")
    assert not any(game.press(("secret", row), "1111") for row in (1, 2, 3))
    assert game.record()[:2] == [1, 1]
    assert game.press(("guess", 3), "8899")
    assert game.press(("secret", 4), "0975")
    game["secret", 5] = "1234"  # a guess that strayed under the friend's secret
    assert game.press(("guess", 4), "0975")


def test_a_dash_in_a_skipped_row_is_taken_without_a_question(game):
    game["guess", 5] = "8899"
    assert game.press(("guess", 4), "-")


@pytest.mark.parametrize(
    ("earlier", "typed"),
    [
        ("1 bull and 2 cows", "1 bull"),
        ("BWW", "B"),
        ("1A2B", "1"),
        ("1A1B", "1A"),
        ("Pico Pico", "Pico"),
    ],
)
def test_no_score_is_completed_to_an_earlier_one(in_calc, earlier, typed):
    breaker = in_calc().breaker
    breaker.enter(("0123", earlier))
    breaker.press(("hits", 3), typed)
    assert breaker["hits", 3].upper() == typed.upper()


def readable(text):
    """Its counts on a board of eight pegs, or None."""
    with suppress(InputError):
        return None if (score := read_score(text, None)).fault else score.counts(8)


def completed(start, cells):
    """AutoInput completes an entry as far as all the cells that begin with it agree."""
    fitting = [cell for cell in cells if cell.startswith(start)]
    agreed = takewhile(lambda letters: len(set(letters)) == 1, zip(*fitting, strict=False))
    return "".join(letters[0] for letters in agreed)


def scores_of_the_grammar():
    page = (ROOT / "docs/scores.md").read_text(encoding="utf-8").split("## Writing a score")[1]
    counts = ("0", "1", "no digit is", "none", "nothing is", "one is", "two are", "exactly one is")
    counts += ("only 2", "a number is", "all", "zero pegs")
    hits = ("in the correct position", "well placed", "correctly placed", "right and in place")
    others = ("in the wrong position", "misplaced", "wrong placed", "correct but in a wrong spot")
    hit, other = ([f"{n} {place}" for n in counts for place in side] for side in (hits, others))
    pairs = [*product(hit, other), *product(other, hit)]
    pairs += product(["well placed: 0", "well placed: 1"], ["misplaced: 0", "misplaced: 2"])
    pairs += product(["1 black peg", "0 bulls", "bull 1", "Result: 0 hits"], ["1 white", "2 cows"])
    pairs += product(["1 bull (right spot)", "two bulls", "6 bulls", "1 bull(s)"], ["1 cow"])
    joined = [f"{one}{gap}{two}" for one, two in pairs for gap in (", ", " and ")]
    written = [score_sentence(*s, "digit") for s in product((0, 1, 2), repeat=2)]
    scores = [*re.findall("`(.+?)`", page), *hit, *other, *joined, *written]
    return [score for score in map(str.upper, scores) if readable(score)]


def test_the_breaker_asks_whenever_a_score_may_have_been_completed_to_another_meaning(in_calc):
    """For each score that begins with one that is read differently, and that no decoy protects."""
    decoys, risky = [decoy.upper() for decoy in score_decoys()], {}
    for score in scores_of_the_grammar():
        starts = [score[: end.end()] for end in re.finditer(r"[BW●○)]|CORRECT|\w\b", score)]
        for start in filter(readable, starts):
            if readable(completed(start, [score, *decoys])) not in (None, readable(start)):
                risky[score] = start
    assert len(risky) > 2000
    assert risky["NOTHING IS CORRECTLY PLACED"] == "NOTHING IS CORRECT"
    calc, scores = in_calc().engine, sorted(risky)
    labels = calc.values("Breaker.A14:FZ14")[0]
    asks = Column(labels.index("may_be_completed"), BREAKER.rows).whole
    for first in range(0, len(scores), 6):
        six = (scores * 2)[first : first + 6]
        calc.put("Breaker.D2:D13", [[score] for score in six * 2])
        assert calc.column(f"Breaker.{asks}") == [True] * 12, six


@pytest.mark.one_calc  # with no window, 26.8 takes no more keys once it has asked
def test_it_asks_too_if_two_longer_scores_agree_on_only_a_part(in_calc):
    breaker = in_calc().breaker
    ends = ["wrong placed", "wrong places"]
    breaker.enter(*[(None, f"1 in the right place, 2 in the {end}") for end in ends])
    breaker.press(("hits", 4), "1 in the right place, 2 in the wrong place\x7f")  # as completed
    assert breaker["hits", 4] == ""


def test_a_score_that_only_begins_like_another_raises_no_question(in_calc):
    breaker = in_calc().breaker
    breaker.enter((None, "No digit is well placed, two are misplaced"))
    breaker.press(("hits", 3), "No digit is well placed\x7f")
    assert breaker["hits", 3] == "No digit is well placed"


def test_the_letters_sheet_shows_spaces_since_autocorrect_changes_words(in_calc):
    game = in_calc(preset="letters")
    assert "such as A B C D," in game.prompt
    assert "Put spaces" in game["note", 3]


def test_an_empty_row_above_a_filled_one_is_pointed_out_until_it_is_filled(start):
    game = start()
    game.play("0123", secret_of(), "4567")
    del game["guess", 2]
    assert game.prompt == (
        "C2 is empty. If you cleared it, later scores may have changed: press Undo. "
        "If you only skipped it, type - there. 8 guesses left."
    )
    game["guess", 2] = "-"
    assert game["note", 2] == ""
    assert game.prompt.startswith("8 guesses left. Type")


@pytest.mark.parametrize("cleared", [False, True])
def test_no_entry_is_completed_to_an_earlier_word(calc, new_workbook, cleared):
    designs = one_short_sheet(preset="letters")
    calc.open(new_workbook("calc", designs))
    game = Game(calc, *designs)
    for cells in ["C:C"] * cleared:
        calc.command("ClearContents", cells)
    entries = ["give up", "G", "GIVE", "game 4711", "GAME", "rules", "RULE", "give up"]
    for row, text in enumerate(entries, 1):
        game.press(("guess", row), text)
        assert game["guess", row].upper() == text.upper()
    assert game.record()[0] == 2


def test_a_guess_that_is_completed_to_an_earlier_typo_is_told_the_way_out(game):
    game.row = 4
    game.play("56789")
    assert not game.press(("guess", 5), "5678")
    assert game["note", 5].endswith("type it again and press Delete before Enter.")
    game.engine.press("C5", "5678\x7f")
    assert game["guess", 5] == "5678"


def test_autocorrect_leaves_a_secret_and_a_guess_of_letters_alone(calc, new_game):
    game = new_game(calc, "calc", preset="letters")
    assert game.press(("secret", 1), "ahve")
    assert game.press(("guess", 1), "ahve")
    assert game["note", 1].startswith("Friend's game of Letters: won in 1.")
