"""A slip of the keyboard does not change the past in silence. Calc answers any question with No."""

import re
from contextlib import suppress
from itertools import product, takewhile

import pytest

from tests.support.board import Game, one_short_sheet, secret_of
from tests.support.data import ROOT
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
        ("Pico Pico", "Pico"),
        (score_sentence(1, 1, "digit"), "One digit is correct and well placed"),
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


def test_the_decoys_keep_the_meaning_of_every_score_that_begins_a_longer_one():
    """AutoInput completes an entry as far as all the cells that begin with it agree."""
    page = (ROOT / "docs/scores.md").read_text(encoding="utf-8").split("## Writing a score")[1]
    forms = {
        *re.findall("`(.+?)`", page),
        *(
            score_sentence(*s, noun)
            for s in product((1, 2), (1, 2))
            for noun in ("digit", "colour")
        ),
        *("1 right place, 2 wrong place", "2 in the wrong place, 1 in the right place"),
        "One number is correct and in the right place, and one is misplaced",
        *("No digit is well placed, two are misplaced", "None is misplaced", "1 cow(s), 1 bull(s)"),
    }
    decoys, checked = [decoy.upper() for decoy in score_decoys()], set()
    for form in filter(readable, map(str.upper, forms)):
        starts = [form[: end.end()] for end in re.finditer(r"[BW●○)]|\w\b(?<! AND)", form)]
        for start in filter(readable, starts):
            fitting = [cell for cell in (form, *decoys) if cell.startswith(start)]
            agreed = takewhile(lambda letters: len(set(letters)) == 1, zip(*fitting, strict=False))
            completed = "".join(letters[0] for letters in agreed)
            assert readable(completed) == readable(start), f"{start} becomes {completed}"
            checked.add(start)
    assert checked > {"1 IN THE RIGHT PLACE", "HIT = 1", "PICO PICO", "●○"}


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
