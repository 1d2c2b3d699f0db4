import pytest

from xl_mastermind.worksheet.functions.declaration import (
    FUNCTIONS,
    Argument,
    Kind,
    declare,
)


@pytest.mark.parametrize("declared", [1, 3])
def test_each_parameter_needs_exactly_one_argument(declared):
    with pytest.raises(TypeError, match="one Argument for each"):
        declare("Help.", *[Argument(Kind.NAME, "Help.")] * declared)(lambda one, two: 0)
    assert "<lambda>" not in FUNCTIONS
