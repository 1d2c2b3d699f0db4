"""Calc's way of passing cells, without Calc. test_functions.py shows that it is Calc's way."""

import struct

from xl_mastermind.calc.calls import method_for
from xl_mastermind.worksheet import FUNCTIONS


def call(name, *values):
    return method_for(FUNCTIONS[f"FINDMATCH{name}"], lambda *sent: sent)(None, *values)


def bits(result):
    return struct.pack(">d", result).hex()


def test_one_result_is_a_plain_value_and_a_column_of_texts_has_the_type_of_texts():
    assert call("CORRECTPOS", "12", "13") == 1
    assert call("PLAY", "0011", "0-5") == ("[][]string", (("0011",),))
    assert call("CORRECTPOS", "12", (("13",), ("12",))) == ("[][]any", ((1,), (2,)))
    assert call("EXPLAIN", "12", (("34",), ("",))) == ("[][]string", (("No peg is right.",), ("",)))


def test_a_lone_zero_is_an_empty_cell_unless_a_number_is_wanted():
    assert call("CORRECTPOS", "0000", 0.0) == call("CORRECTPOS", 0.0, "0000") == ""
    assert call("CORRECTPOS", "0000", ((0.0,),)) == 4
    assert call("WRONGPOS", "12", 21.0, 0.0) == 2
    assert call("REMAINING", "", (("",),), (("",),), 0.0, 2.0, 0.0) == 90


def test_a_lone_one_is_refused_as_a_code_since_it_may_be_true():
    assert "1 or TRUE" in call("EXPLAIN", "0001", 1.0)
    assert call("ITEM", "0002", 2.0, 1.0) == 4


def test_an_error_is_a_nan_that_carries_calcs_number():
    assert bits(call("CORRECTPOS", "12", "123")) == f"7ff8{519:012x}"
    assert bits(call("HINT", "1234", (("3",),), (("1",),))) == f"7ff8{32767:012x}"


def test_a_lone_zero_with_a_score_beside_it_may_be_a_guess_so_it_is_refused():
    assert call("REMAINING", 0.0, (("",),), (("",),)) == 10_000
    assert "is 0 or empty" in call("SUMMARY", 0.0, (("0",),), (("",),))
