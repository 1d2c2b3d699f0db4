"""The formula port never gives a score that differs from Python's."""

import random

import pytest

from tests.support.board import opened
from tests.support.calc import VALUE
from tests.support.data import CELL_FORMS, ROOT, expected_pair
from tests.support.engines import IronCalc
from xl_mastermind.board.layout import GAME
from xl_mastermind.scoring import RULES
from xl_mastermind.udfs import FINDMATCHCORRECTPOS, FINDMATCHITEM, FINDMATCHWRONGPOS

LAMBDAS_REFUSE = {
    "spaces between",
    "commas",
    "brackets",
    "words",
    "full-width digits",
    "emoji",
    "a peg a cell",
    "row against text",
}
BOARD_REFUSES = {
    "secret lost its zero",
    "secret lost its zero, both numbers",
    "zero is a code",
    "brackets",
    "words",
    "full-width digits",
    "emoji",
}
BOARD_SYMBOLS = "01234ABEGRSY*"


@pytest.fixture
def iron():
    engine = IronCalc()
    engine.open(ROOT / "workbook" / "mastermind-portable.xlsx")
    return engine


def put(iron, row, column, value):
    if value is None:
        iron.model.clear_cell_contents(0, row, column)
    else:
        kind = {str: "text", float: "number", bool: "bool"}[type(value)]
        getattr(iron.model, f"update_cell_with_{kind}")(0, row, column, value)


def results(iron, formulas):
    for row, formula in enumerate(formulas, 300):
        iron.model.set_user_input(0, row, 1, f"={formula}")
    iron.recalculate()
    return [iron.value(f"A{row}") for row in range(300, 300 + len(formulas))]


def expected(case, refused):
    pair = ["#VALUE!"] * 2 if case["form"] in refused else expected_pair(case)
    return [VALUE if result == "#VALUE!" else result for result in pair]


def random_pairs(count, lengths):
    rng = random.Random(4)
    for length in rng.choices(lengths, k=count):
        yield ["".join(rng.choices("AaB1*?~", k=length)) for _ in range(2)]


@pytest.mark.slow
def test_the_lambdas_agree_with_python(iron):
    calls = [
        call
        for pair in random_pairs(300, range(1, 9))
        for call in [
            (FINDMATCHCORRECTPOS, *pair),
            (FINDMATCHWRONGPOS, *pair),
            *[(FINDMATCHWRONGPOS, *pair, rule) for rule in RULES],
            *[(FINDMATCHITEM, *pair, item) for item in (1, 2, 3, 4)],
        ]
    ]
    formulas = [f"{f.__name__}{tuple(arguments)}".replace("'", '"') for f, *arguments in calls]
    assert results(iron, formulas) == [function(*arguments) for function, *arguments in calls]


def test_the_lambdas_refuse_bad_options_and_hand_errors_on(iron):
    bad = ['FINDMATCHITEM("AB","BA",5)', 'FINDMATCHITEM("AB","BA",1.5)']
    bad += ['FINDMATCHWRONGPOS("AB","BA","lax")', 'FINDMATCHCORRECTPOS("AB",C1:C3)']
    assert results(iron, bad) == [VALUE] * 4
    assert results(iron, ['FINDMATCHWRONGPOS("AB",1/0)']) == [{"error": "#DIV/0!"}]


@pytest.mark.slow
@pytest.mark.parametrize("case", CELL_FORMS, ids=lambda case: case["form"])
def test_the_lambdas_take_a_form_or_refuse_it(iron, case):
    ranges = []
    for row, value in ((40, case["secret"]), (41, case["guess"])):
        for column, cell in enumerate(value[0] if isinstance(value, list) else [value], 1):
            put(iron, row, column, cell)
        ranges.append(f"A{row}:D{row}" if isinstance(value, list) else f"A{row}")
    formulas = [f"FINDMATCH{name}POS({','.join(ranges)})" for name in ("CORRECT", "WRONG")]
    assert results(iron, formulas) == expected(case, LAMBDAS_REFUSE)


ONE_CELL_FORMS = [
    case for case in CELL_FORMS if list not in (type(case["secret"]), type(case["guess"]))
] + [
    {"form": "grows in upper case", "secret": "SSAB", "guess": "ßAB", "result": "#VALUE!"},
    {"form": "only separators", "secret": "1234", "guess": "----", "result": "#VALUE!"},
    {"form": "two pieces", "secret": "1234", "guess": "1 23", "result": "#VALUE!"},
    {"form": "very long", "secret": "1234", "guess": "1 " * 9000, "result": "#VALUE!"},
]


def on_the_board(case):
    """The board leaves a refused guess unscored, and says why in its note."""
    return ["" if result == VALUE else result for result in expected(case, BOARD_REFUSES)]


@pytest.mark.slow
def test_the_board_takes_a_form_or_refuses_it_in_ironcalc(new_game):
    game = opened(IronCalc(), new_game("portable", symbols=BOARD_SYMBOLS))
    for case in ONE_CELL_FORMS:
        for name, turn in (("secret", None), ("guess", 1)):
            row, column = GAME.place(name, turn)
            put(game.engine, row + 1, column + 1, case[name])
        game.engine.recalculate()
        assert game.score(1) == on_the_board(case), case["form"]


def test_the_board_takes_a_form_or_refuses_it_in_calc(calc, new_game):
    game = opened(calc, new_game("portable", symbols=BOARD_SYMBOLS))
    calc.protect(GAME.sheet, False)
    for case in sorted(ONE_CELL_FORMS, key=lambda case: case["guess"] is True):
        calc.put(game.at("secret"), [[case["secret"]]])
        calc.put(game.at("guess", 1), [[case["guess"]]])
        assert game.score(1) == on_the_board(case), case["form"]


@pytest.mark.slow
def test_the_board_agrees_with_python_on_duplicates(new_game):
    game = opened(IronCalc(), new_game("portable", symbols="AB1*?~", turns=1))
    game["help"] = "debug"
    for secret, guess in random_pairs(200, range(3, 9)):
        game.settings["pegs"], game["secret"], game["guess", 1] = len(secret), secret, guess
        items = [FINDMATCHITEM(secret, guess, item) for item in (1, 3, 2, 4)]
        assert (game.score(1), game["note", 1]) == (items[::2], "{}   {}\n{}   {}".format(*items))
