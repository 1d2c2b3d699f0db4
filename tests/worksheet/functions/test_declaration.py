import pytest

from xl_mastermind.worksheet.cells.values import Answer, Result
from xl_mastermind.worksheet.functions.declaration import (
    FUNCTIONS,
    Argument,
    Function,
    Kind,
    declare,
)


@pytest.mark.parametrize("declared", [1, 3])
def test_each_parameter_needs_exactly_one_argument(declared):
    with pytest.raises(TypeError, match="one Argument for each"):
        declare("Help.", *[Argument(Kind.NAME, "Help.")] * declared)(lambda one, two: 0)
    assert "<lambda>" not in FUNCTIONS


def test_one_value_is_told_from_a_column_however_the_annotation_is_written():
    def plain() -> Answer: ...
    def as_text() -> "Answer": ...
    def column() -> Result: ...

    functions = [Function("", "", {}, body) for body in (plain, as_text, column)]
    assert [function.gives_one_value for function in functions] == [True, True, False]
    assert FUNCTIONS["FINDMATCHHINT"].gives_one_value
