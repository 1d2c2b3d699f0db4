"""Calls and their answers as recorded from releases 0.1.0 and 0.2.0. Never record them again.

Calls that 0.2.0 answered wrongly, or refused, are left out. benchmarks/releases.py lists those.
"""

import pytest

from tests.support.data import RELEASED_IN_0_1, RELEASED_IN_0_2, without_wording
from xl_mastermind import udfs

CALLS = RELEASED_IN_0_1 + RELEASED_IN_0_2
NAMES = sorted({name for name, _, _ in CALLS})


@pytest.mark.parametrize("name", NAMES)
def test_a_released_call_keeps_its_answer(name):
    for called, arguments, answer in CALLS:
        if called == name:
            now = getattr(udfs, name)(*arguments)
            assert without_wording(name, now) == without_wording(name, answer), arguments


def test_all_eleven_functions_of_0_2_are_recorded():
    assert len(NAMES) == 11
