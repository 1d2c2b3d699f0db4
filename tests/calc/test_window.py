"""Real keys in a real window, where Calc works out the cells in sight first and the rest later."""

import random
import re
import subprocess

import pytest

from tests.support.board import Game, all_sheets, assert_up_to_date, secret_of
from tests.support.recipes import RECIPES, type_in
from tests.support.reference import plain_score
from xl_mastermind.board.breaker import CHOICE, LINES, SECRET, STATUS, STRATEGY
from xl_mastermind.board.layout import BREAKER, SCORER
from xl_mastermind.udfs import FINDMATCHPUZZLE

LOCK = [
    "682: One number is correct and well placed",
    "614: One number is correct but wrong place",
    "206: Two numbers are correct but wrong places",
]


def enter(window, address, text, *watched):
    """Type it, and see that a hard recalculation would change none of the watched cells."""
    window.key_in(address, text)
    assert_up_to_date(window, *watched, when=f"after {text!r} in {address}")


@pytest.fixture
def game(window, new_workbook):
    designs = all_sheets()[:1]
    window.open(new_workbook("calc", designs))
    return Game(window, *designs)


def test_a_game_is_never_stale(window, game):
    rng = random.Random(1)
    guesses = [f"{rng.randrange(10_000):04}" for _ in range(8)]
    entries = [*guesses[:4], "hint", "12o4", secret_of(), *guesses[4:], "?", "give up", "Game 7"]
    for row, text in enumerate(entries, 1):
        enter(window, f"Digits.C{row}", text, "Digits.A1:FZ30", "Record.A1:B21")
    assert game.column("guess", range(1, len(entries) + 1)) == entries
    assert game.record()[:2] == [2, 1]


def test_after_a_friends_secret_and_two_arrows_the_guesses_go_down_column_c(window, game):
    """After Tab, the first Enter would go back to column A."""
    window.command("Deselect", "Digits.A1")
    window.wait_until_idle()
    window.keys("5678", "Right", "Right")
    window.keys("0123\r5678\r")
    window.wait_for_cursor(lambda cursor: cursor.endswith("$C$3"))
    assert game["note", 2].startswith("Friend's game of Digits: won in 2.")


@pytest.mark.parametrize(("answer", "kept"), [("Escape", "0123"), ("alt+o", "1111")])
def test_typing_over_a_played_row_asks_and_the_game_goes_on(window, game, answer, kept):
    game.play("0123", "4567")
    window.command("Deselect", "Digits.C1")
    window.wait_until_idle()
    window.keys("1111\r")
    window.answer(answer)
    window.key_in("Digits.C3", "8899")
    assert game.column("guess", [1, 2, 3]) == [kept, "4567", "8899"]


def test_the_breaker_shows_every_step_when_its_game_is_picked_last(window, game):
    breaker = game.breaker
    for row, line in enumerate(LOCK, 2):
        window.key_in(breaker.at(("guess", row)), line)
    window.key_in(breaker.at(CHOICE), "Three-digit lock")
    steps = [line for row in LINES.rows[:20] if (line := breaker[LINES.at(row)])]
    assert len(steps) == 8
    assert steps[-1] == "The code is 042."


def test_the_whole_breaker_and_eleven_lines_of_its_steps_are_in_sight(window, game):
    if not re.search("Calibri|Carlito", subprocess.getoutput("fc-list")):
        pytest.skip("needs Calc and the font Carlito, or the columns are wider")
    window.command("Deselect", "Breaker.C2")
    row, column = window.in_sight()
    assert row >= LINES.rows[10] == BREAKER.rows[-1] + 11
    assert column > BREAKER("note").column


def test_a_score_is_not_completed_to_an_earlier_one(window, game):
    for row, score in enumerate(["1 bull and 2 cows", "1 bull", "BWW", "B"], 2):
        window.key_in(game.breaker.at(("hits", row)), score)
        assert game.breaker["hits", row] == score


@pytest.mark.parametrize("is_picked_first", [True, False])
def test_a_lock_whose_second_score_begins_the_first_is_solved_after_a_question(
    window, game, is_picked_first
):
    breaker, shorter = game.breaker, "1 in the correct position"
    if is_picked_first:
        breaker[CHOICE] = "Three-digit lock"
        breaker.enter(["179"], ["617"], ["380"], ["952"])
    window.key_in("Breaker.D2", f"{shorter}, 1 in the wrong position")
    window.keys(f"{shorter}\r")
    window.answer("Escape")
    assert breaker["hits", 3] == ""
    window.key_in("Breaker.D3", f"{shorter}\x7f")
    window.key_in("Breaker.D4", "Nothing is correct")
    window.key_in("Breaker.D5", "1 in the wrong position")
    breaker[CHOICE] = "Three-digit lock"
    breaker.enter(["179"], ["617"], ["380"], ["952"])
    assert breaker[STATUS] == "The code is 419"


def test_the_well_known_lock_and_a_short_score_twice_raise_no_question(window, game):
    scores = [line[5:] for line in LOCK] + ["Nothing is correct", LOCK[1][5:]]
    scores += ["1A1B", "1A1B", "Nothing is correct", "1 bull, 1 cow", "1 bull, 1 cow"]
    for row, score in enumerate(scores, 2):
        window.key_in(game.breaker.at(("hits", row)), score)
    assert game.breaker.column("hits", range(2, 12)) == scores


def test_the_whole_scorer_is_in_sight(window, game):
    if not re.search("Calibri|Carlito", subprocess.getoutput("fc-list")):
        pytest.skip("needs Calc and the font Carlito, or the columns are wider")
    window.command("Deselect", "Scorer.C4")
    assert window.in_sight()[1] > SCORER("reason").column


def test_the_breaker_is_never_stale(window, game):
    rng, breaker, secret = random.Random(2), game.breaker, "717"
    watched = f"Breaker.A1:FZ{LINES.rows[20]}"
    entries = []
    for row in range(2, 9):
        guess = f"{rng.randrange(1000):03}"
        hits, others = plain_score(secret, guess)
        typed = rng.choice([(guess, f"{hits}", f"{others}"), (f"{guess}: {hits}A{others}B",)])
        columns = ("guess", "hits", "pseudo_hits")
        entries += [((name, row), text) for name, text in zip(columns, typed, strict=False)]
    entries += [(CHOICE, "Three-digit lock"), (STRATEGY, "knuth"), (SECRET, secret)]
    for cell, text in rng.sample(entries, len(entries)):
        enter(window, breaker.at(cell), text, watched)
    assert breaker[STATUS] == f"The code is {secret}"
    for row in rng.sample(range(2, 9), 3):
        enter(window, breaker.at(("guess", row)), "", watched)


def test_cells_follow_a_column_that_is_out_of_sight(window):
    window.open()
    window.put("B2", [[16]])
    window.array_formula("BH1:BH3", '=IF(B1=1;FINDMATCHPUZZLE(B2);"")')
    window.type("E1", '=IFERROR(LEFT(BH1;3);"error")')
    window.fill_down("E1:E3")
    window.key_in("B1", "1")
    assert window.column("E1:E3") == ["257", "842", "768"]
    for number in random.Random(3).sample(range(1000), 4):
        window.key_in("B2", f"{number}")
        assert window.column("E1:E2") == [code for (code,) in FINDMATCHPUZZLE(number, item=1)[:2]]


WITH_A_RANGE = {
    title: steps
    for title, steps in RECIPES.items()
    if any("FINDMATCH" in text and ":" in text for step in steps for text in step.typed)
}


@pytest.mark.parametrize("steps", WITH_A_RANGE.values(), ids=WITH_A_RANGE)
def test_a_recipe_with_a_range_is_never_stale(window, steps):
    """Each entry is another one from the same column of the recipe, or nothing."""
    window.open()
    type_in(window, steps)
    rng, inputs = random.Random(4), [step for step in steps if not step.typed[0].startswith("=")]
    for step in rng.choices(inputs, k=4):
        enter(window, rng.choice(step.cells), rng.choice([*step.typed, ""]), "A1:F6")


@pytest.mark.parametrize(
    "formula",
    [
        "=FINDMATCHPUZZLE(RANDBETWEEN(1;999999))",
        '=FINDMATCHPLAY(FINDMATCHSECRET(RANDBETWEEN(1;999999));"0-9";4)',
    ],
)
def test_a_column_from_a_random_number_rests_until_the_next_entry(window, formula):
    window.open()
    window.array_formula("A1:A7", formula)
    window.key_in("C1", "1")
    first = window.column("A1:A7")
    for _ in range(5):
        window.wait_until_idle()
        assert window.column("A1:A7") == first
    window.key_in("C1", "2")
    window.key_in("C1", "3")
    assert window.column("A1:A7") != first
