import pytest

from tests.support.cells import columns
from xl_mastermind.udfs import (
    FINDMATCHCANDIDATES,
    FINDMATCHCONFLICT,
    FINDMATCHHINT,
    FINDMATCHREMAINING,
    FINDMATCHSUMMARY,
)

FOUR = [FINDMATCHREMAINING, FINDMATCHCANDIDATES, FINDMATCHHINT, FINDMATCHCONFLICT]
KNUTH = [("1122", 1.0, 0.0), (1344.0, 0.0, 1.0), ("3 5 2 6", "1", "2")]


def test_a_game_in_progress():
    history = columns(*KNUTH)
    assert FINDMATCHREMAINING(*history, "123456") == 7
    assert FINDMATCHHINT(*history, 123456.0) == "1462"
    assert FINDMATCHCANDIDATES(*history, "123456", None, None, 2.0) == [["3632"], ["3662"]]
    assert FINDMATCHCONFLICT(*history, "123456") == ""


def test_rows_without_a_guess_or_a_score_are_skipped():
    history = columns((None, 1.0, 1.0), KNUTH[0], ("junk!", None, ""))
    assert FINDMATCHREMAINING(*history, "123456") == 256


def test_an_empty_history_and_the_defaults():
    assert FINDMATCHREMAINING(None, None, None) == 10_000
    assert FINDMATCHREMAINING(None, None, None, repeats=False) == 5040
    assert FINDMATCHCANDIDATES(None, None, None)[9999:] == [["9999"]]
    assert len(FINDMATCHCANDIDATES(None, None, None, pegs=5)) == 100_000
    assert FINDMATCHCANDIDATES(None, None, None, "0-9A", 5) == "#VALUE!"
    assert FINDMATCHHINT(None, None, None, "123456", strategy=" Optimal") == "1123"
    assert FINDMATCHHINT(None, None, None, "123456", repeats="false") == "1234"


def test_pegs_default_to_the_longest_guess_and_numbers_regain_their_zeros():
    assert FINDMATCHCANDIDATES(12.0, 4.0, 0.0, pegs=4) == [["0012"]]
    assert FINDMATCHCANDIDATES("012", 3.0, 0.0) == [["012"]]
    assert FINDMATCHCANDIDATES(*columns((12.0, 5.0, 0.0), (99999.0, 0.0, 0.0))) == [["00012"]]


def test_codes_come_back_as_the_symbols_were_spelled():
    assert FINDMATCHCANDIDATES("RED BLUE", 0.0, 2.0, "red blue") == [["blue red"]]
    assert FINDMATCHCANDIDATES("⚪❤", 0.0, 2.0, [["❤️", "⚪️"]]) == [["❤️⚪️"]]
    assert FINDMATCHCANDIDATES(None, None, None, "BA", 2.0) == [["BB"], ["BA"], ["AB"], ["AA"]]


def test_a_code_that_spells_an_error_stays_a_code():
    assert FINDMATCHHINT("#REF!", 5.0, 0.0, "#REF!") == "# R E F !"


def test_when_nothing_fits():
    history = columns(("1111", 4.0, 0.0), (None, None, None), ("2222", 1.0, 0.0))
    assert [function(*history) for function in FOUR] == [
        0,
        "#N/A",
        "#N/A",
        "No secret fits: check the score in row 1 or row 3.",
    ]


@pytest.mark.parametrize(
    ("rows", "sentence"),
    [
        ([KNUTH[0], ("1234", 3.0, 1.0)], "No secret fits: the score in row 2 is impossible."),
        ([("1234", 4.0, 4.0)], "No secret fits: the score in row 1 is impossible."),
        ([(d * 4, 4.0, 0.0) for d in "123"], "No secret fits, and no single row explains it."),
        ([("1234", 3.0, 1.0)] * 2, "explains it, but the score is impossible in row 1 and row 2."),
    ],
)
def test_conflicts(rows, sentence):
    assert FINDMATCHCONFLICT(*columns(*rows)).endswith(sentence)


@pytest.mark.parametrize("function", FOUR)
@pytest.mark.parametrize(
    "arguments",
    [
        ("1127", 1.0, 0.0, "123456"),
        ([["1122"], ["1344"]], [[1.0]], [[0.0]]),
        ("1122", [[1.0, 2.0]], 0.0),
        *[("1122", bad, 0.0) for bad in (5.0, -1.0, 1.5, "one", True)],
        ("1122", 1.0, 0.0, "1231"),
        ("aa", 1.0, 0.0, "abA"),
        ("1122", 1.0, 0.0, [["1", "2"], ["3", "4"]]),
        (None, None, None, [["light blue", "red"]]),
        (None, None, None, "red blue", 1.0),
        ("1122", 1.0, 0.0, None, 5.0),
        ("1122", 1.0, 0.0, None, 0.0),
        ("1122", 1.0, 0.0, None, None, "perhaps"),
        ("11223344", 1.0, 0.0),
    ],
)
def test_bad_input_is_refused(function, arguments):
    assert function(*arguments) == "#VALUE!"


def test_a_bad_strategy_or_limit_is_refused():
    assert FINDMATCHHINT(None, None, None, strategy="lucky") == "#VALUE!"
    assert FINDMATCHHINT(None, None, None, strategy="optimal") == "#VALUE!"
    assert FINDMATCHCANDIDATES(None, None, None, limit=0.0) == "#VALUE!"


@pytest.mark.parametrize("function", FOUR)
def test_an_error_in_the_history_is_handed_on(function):
    assert function("1122", -2146826281, 0.0) == "#DIV/0!"


@pytest.mark.parametrize(
    ("switch", "count"),
    [
        *[(on, 9) for on in (None, "", True, 1.0, "1", " True")],
        *[(off, 6) for off in (False, 0.0, "0", "FALSE")],
        *[(neither, "#VALUE!") for neither in (2.0, -1.0, 0.5, "no")],
    ],
)
def test_repeats_is_a_switch(switch, count):
    assert FINDMATCHREMAINING(None, None, None, "ABC", 2, switch) == count


def test_the_summary_gives_the_history_as_it_was_read():
    rows = [
        ("Guess", "Score", None),
        (42.0, "1 cow", None),
        ("4 5 6", None, None),
        ("789", 2, None),
    ]
    read = [FINDMATCHSUMMARY(*columns(*rows), None, 3, None, item) for item in (1, 2, 3, 4)]
    assert read == [[["042"], ["789"]], [[0], [2]], [[1], [""]], "#VALUE!"]
    turns = [FINDMATCHSUMMARY(*columns(*rows), None, 3, None, 1, turn) for turn in (1, 2, 0, 9)]
    assert turns == [read[0][:1], read[0][1:2], "#VALUE!", "#VALUE!"]
    assert FINDMATCHSUMMARY(*columns(*rows), None, 3, turn=1).startswith("Give an item")
    assert FINDMATCHSUMMARY(None, None, turn=1).startswith("Give an item")
    assert FINDMATCHSUMMARY("123", "All are well placed", None, None, 3, None, 2) == [[3]]
    assert FINDMATCHSUMMARY("123", None, None, None, 3, None, 1) == ""
    assert FINDMATCHSUMMARY("12x", 1, 0, None, 3, None, 1) == "#VALUE!"
