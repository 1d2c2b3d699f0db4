"""The formula port never gives a score that differs from Python's."""

import random

import pytest

from tests.support.board import built, one_short_sheet
from tests.support.calc import VALUE
from tests.support.data import CELL_FORMS, expected_pair
from tests.support.engines import IronCalc
from tests.support.excel_engine import ExcelEngine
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
    "zero is a code",
    "brackets",
    "words",
    "full-width digits",
    "emoji",
}
BOARD_SYMBOLS = "01234ABEGRSY*"


@pytest.fixture(scope="module", params=[IronCalc, ExcelEngine])
def engine(request, tmp_path_factory):
    engine, path = request.param(), tmp_path_factory.mktemp("lambdas") / "game.xlsx"
    path.write_bytes(built(one_short_sheet(rows=2, turns=1), "portable"))
    engine.open(path)
    return engine


def results(engine, formulas):
    cells = [f"Scorer.A{row}" for row in range(300, 300 + len(formulas))]
    for cell, formula in zip(cells, formulas, strict=True):
        engine.set_formula(cell, f"={formula}")
    answers = [engine.value(cell) for cell in cells]
    for cell in cells:
        engine.put(cell, [[None]])  # or every later test would calculate them again
    return answers


def expected(case, refused):
    pair = ["#VALUE!"] * 2 if case["form"] in refused else expected_pair(case)
    return [VALUE if result == "#VALUE!" else result for result in pair]


def random_pairs(count, lengths):
    rng = random.Random(4)
    for length in rng.choices(lengths, k=count):
        yield ["".join(rng.choices("AaB1*?~", k=length)) for _ in range(2)]


@pytest.mark.slow
def test_the_lambdas_agree_with_python(engine):
    calls = [
        call
        for pair in random_pairs(300 if isinstance(engine, IronCalc) else 20, range(1, 9))
        for call in [
            (FINDMATCHCORRECTPOS, *pair),
            (FINDMATCHWRONGPOS, *pair),
            *[(FINDMATCHWRONGPOS, *pair, rule) for rule in RULES],
            *[(FINDMATCHITEM, *pair, item) for item in (1, 2, 3, 4)],
        ]
    ]
    formulas = [f"{f.__name__}{tuple(arguments)}".replace("'", '"') for f, *arguments in calls]
    assert results(engine, formulas) == [function(*arguments) for function, *arguments in calls]


@pytest.mark.slow
def test_the_lambdas_refuse_bad_options_and_hand_errors_on(engine):
    bad = ['FINDMATCHITEM("AB","BA",5)', 'FINDMATCHITEM("AB","BA",1.5)']
    bad += ['FINDMATCHWRONGPOS("AB","BA","lax")', 'FINDMATCHCORRECTPOS("AB",C1:C3)']
    assert results(engine, bad) == [VALUE] * 4
    assert results(engine, ['FINDMATCHWRONGPOS("AB",1/0)']) == [{"error": "#DIV/0!"}]


@pytest.mark.slow
@pytest.mark.parametrize("case", CELL_FORMS, ids=lambda case: case["form"])
def test_the_lambdas_take_a_form_or_refuse_it(engine, case):
    ranges = []
    for row, value in ((240, case["secret"]), (241, case["guess"])):
        for column, cell in enumerate(value[0] if isinstance(value, list) else [value], 1):
            engine.put(f"Scorer.{'ABCD'[column - 1]}{row}", [[cell]])
        ranges.append(f"A{row}:D{row}" if isinstance(value, list) else f"A{row}")
    formulas = [f"FINDMATCH{name}POS({','.join(ranges)})" for name in ("CORRECT", "WRONG")]
    assert results(engine, formulas) == expected(case, LAMBDAS_REFUSE)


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


def test_the_board_takes_a_form_or_refuses_it(start):
    game = start(symbols=BOARD_SYMBOLS)
    for case in sorted(ONE_CELL_FORMS, key=lambda case: case["guess"] is True):
        if str(case["secret"] or "").strip():  # an empty A1 means the dealt secret
            game["secret", 1], game["guess", 1] = case["secret"], case["guess"]
            assert game.score(1) == on_the_board(case), case["form"]


@pytest.mark.slow
@pytest.mark.parametrize("pegs", [3, 5, 8])
def test_the_board_agrees_with_python_on_duplicates(new_game, pegs):
    game = new_game(IronCalc(), "portable", symbols="AB1*?~", pegs=pegs, turns=1, rows=101)
    pairs = list(random_pairs(100, [pegs]))
    for row, (secret, guess) in enumerate(pairs, 1):
        game["secret", row], game["guess", row] = secret, guess
    expected = [[FINDMATCHCORRECTPOS(*pair), FINDMATCHWRONGPOS(*pair)] for pair in pairs]
    assert game.engine.values("D1:E100") == expected


def test_in_calc_the_scorer_shows_scores_or_one_sentence(calc, new_game):
    """Calc has no LAMBDAs, but version 25.2 calls our extension for names like theirs."""
    new_game(calc, "portable")
    assert calc.errors() == []
    note = "" if calc.value("Scorer.D1") == 2 else "This sheet needs Microsoft 365."
    assert calc.value("Scorer.J1")[:31] == note
