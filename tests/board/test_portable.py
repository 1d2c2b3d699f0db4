"""The formula port never gives a score that differs from Python's."""

import random

import pytest

from tests.support.calc import VALUE
from tests.support.data import CELL_FORMS, expected_pair
from tests.support.engines import IronCalc, spoiled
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


@pytest.fixture
def iron(new_game):
    engine = IronCalc()
    engine.open(spoiled(new_game("portable")))
    return engine


def put(iron, row, column, value):
    if value is None:
        iron.model.clear_cell_contents(0, row, column)
    else:
        kind = {str: "text", float: "number", bool: "bool"}[type(value)]
        getattr(iron.model, f"update_cell_with_{kind}")(0, row, column, value)


def results(iron, formulas):
    for row, formula in enumerate(formulas, 50):
        iron.model.set_user_input(0, row, 1, f"={formula}")
    iron.recalculate()
    return [iron.value(f"A{row}") for row in range(50, 50 + len(formulas))]


def expected(case, refused):
    pair = ["#VALUE!"] * 2 if case["form"] in refused else expected_pair(case)
    return [VALUE if result == "#VALUE!" else result for result in pair]


def random_pairs(count, lengths):
    rng = random.Random(4)
    for length in rng.choices(lengths, k=count):
        yield ["".join(rng.choices("AaB1*?~", k=length)) for _ in range(2)]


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


def test_the_board_takes_a_form_or_refuses_it_in_ironcalc(iron):
    for case in ONE_CELL_FORMS:
        put(iron, 1, 1, case["secret"])
        put(iron, 1, 3, case["guess"])
        iron.recalculate()
        assert iron.values("D1:E1")[0] == expected(case, BOARD_REFUSES), case["form"]


def test_the_board_takes_a_form_or_refuses_it_in_calc(calc, new_game):
    game = spoiled(new_game("portable"))
    for case in ONE_CELL_FORMS:
        calc.open(game)
        calc.recalculate()
        calc.put("A1", [[case["secret"]]])
        calc.put("C1", [[case["guess"]]])
        assert calc.values("D1:E1")[0] == expected(case, BOARD_REFUSES), case["form"]


def test_the_board_agrees_with_python_on_duplicates(iron):
    iron.type("B6", "on")
    for secret, guess in random_pairs(300, [4]):
        put(iron, 1, 1, secret)
        iron.type("C1", guess)
        items = [FINDMATCHITEM(secret, guess, item) for item in (1, 2, 3, 4)]
        assert iron.values("D1:E1")[0] + iron.values("N1:Q1")[0] == items[:2] + items
