import pytest

from tests.support.engines import IronCalc


@pytest.fixture(
    params=[
        pytest.param("calc in Calc", marks=pytest.mark.calc),
        pytest.param("portable in Calc", marks=[pytest.mark.calc, pytest.mark.one_calc]),
        "portable in IronCalc",
    ]
)
def start(request, new_game):
    """Opens a new game, in each edition and quick engine. test_editions_agree.py has another."""
    edition, _, name = request.param.split()
    engine = IronCalc() if name == "IronCalc" else request.getfixturevalue("calc")
    return lambda **options: new_game(engine, edition, **options)


@pytest.fixture
def in_calc(calc, new_game):
    return lambda **options: new_game(calc, "calc", **options)
