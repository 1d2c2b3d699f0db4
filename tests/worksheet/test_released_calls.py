"""Calls and their answers as recorded from release 0.1.0. Never record them again."""

import pytest

from tests.support.data import RELEASED_CALLS
from xl_mastermind import udfs


@pytest.mark.parametrize("name", sorted({name for name, _, _ in RELEASED_CALLS}))
def test_a_released_call_keeps_its_answer(name):
    for called, arguments, answer in RELEASED_CALLS:
        if called == name:
            assert getattr(udfs, name)(*arguments) == answer, arguments
