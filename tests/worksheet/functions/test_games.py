import pytest

from tests.support.cells import columns, down
from tests.support.reference import all_codes, plain_score
from xl_mastermind.solver.dealing import PRIME
from xl_mastermind.udfs import FINDMATCHHINT, FINDMATCHPLAY, FINDMATCHSECRET


@pytest.mark.parametrize(
    ("arguments", "secret"),
    [
        ((4711,), "0441"),
        ((1,), "3680"),
        ((12, "rgbyop"), "pbrg"),
        ((327_468, None, None, False), "7932"),
        ((227_468, "RGBYOPWK", 5), "RPWYW"),
        ((1, None, 3), "368"),
        ((None,), ""),
        *[(bad, "#VALUE!") for bad in ((-1,), (1.5,), (10**9,), (1, "AB", 3, False), (1, "AA"))],
    ],
)
def test_a_game_number_keeps_its_secret(arguments, secret):
    assert FINDMATCHSECRET(*arguments) == secret


def test_game_0_is_dealt_like_the_next_game_with_its_secret():
    assert FINDMATCHSECRET(0) == FINDMATCHSECRET(PRIME) != "#VALUE!"


def test_a_secret_is_dealt_on_a_board_that_is_too_large_to_solve():
    assert FINDMATCHSECRET(1, None, 8)[:4] == "3680"


@pytest.mark.parametrize("strategy", [None, "entropy", "best"])
def test_each_guess_is_the_hint_for_the_turns_before_it(strategy):
    board, turns = ("red green blue pink", 4, None, strategy), [(None, None, None)]
    secret = "pink blue pink red"
    for (guess,) in FINDMATCHPLAY(secret.upper(), *board):
        assert guess == FINDMATCHHINT(*columns(*turns), *board)
        turns.append((guess, *plain_score(secret.split(), guess.split())))
    assert guess == secret


@pytest.mark.slow
@pytest.mark.parametrize(("strategy", "total"), [("knuth", 5801), ("best", 5625)])
def test_the_games_add_up_to_the_published_totals(strategy, total):
    secrets = map("".join, all_codes("123456", 4))
    assert sum(len(FINDMATCHPLAY(s, "1-6", strategy=strategy)) for s in secrets) == total


def test_the_secret_is_read_as_a_guess_is():
    assert FINDMATCHPLAY(None) == ""
    assert FINDMATCHPLAY(441.0, None, 4)[-1] == FINDMATCHPLAY(down(*"0441"))[-1] == ["0441"]
    for bad in ((441.0,), ("12x4",), ("1123", None, 4, False), ("123456",), (down("12", "34"),)):
        assert FINDMATCHPLAY(*bad) == "#VALUE!"
