"""Calls from Calc: its way of passing cells in, and of taking errors back. Runs inside Calc."""

from __future__ import annotations

import struct
from collections.abc import Callable
from typing import Any

from xl_mastermind.worksheet.cells.codes import Unreadable
from xl_mastermind.worksheet.cells.values import CellError
from xl_mastermind.worksheet.functions.declaration import Function, Kind


def _error(number: int) -> float:
    """Calc reads a NaN with an error's number in its low bits as that error."""
    return float(struct.unpack("<d", struct.pack("<Q", 0x7FF8_0000_0000_0000 | number))[0])


_ERRORS = {"#VALUE!": _error(519), "#N/A": _error(32767)}

# Calc passes a single empty cell as 0, and TRUE as 1. Neither must be taken for a code. Scores are
# safe from this, because the extension asks for them as text.
_AMBIGUOUS_NUMBERS: dict[Kind, dict[float, object]] = {
    Kind.CODES: {0.0: None, 1.0: Unreadable("is 1 or TRUE, which Calc does not tell apart")},
    Kind.NAME: {0.0: None},
}
_ZERO_OR_EMPTY = Unreadable("is 0 or empty, which Calc does not tell apart")


def method_for(function: Function, typed: Callable[[str, Any], object]) -> Callable[..., object]:
    """The function as a method of the add-in. `typed` gives a column's rows a UNO type.

    A column of one row stays a column, or ROWS and MATCH would refuse it.
    Calc can compare a text that comes alone or as [][]string, but not one that comes as [][]any.
    """
    meanings = [
        _AMBIGUOUS_NUMBERS.get(argument.kind, {}) for argument in function.arguments.values()
    ]
    takes_turns = "guesses" in function.arguments

    def method(_addin: object, *values: Any) -> object:
        if takes_turns and values[0] == 0 and any(any(map(any, cells)) for cells in values[1:3]):
            values = (_ZERO_OR_EMPTY, *values[1:])
        if float in map(type, values):
            values = tuple(
                meaning.get(value, value) if type(value) is float else value
                for meaning, value in zip(meanings, values)
            )
        result = function(*values)
        if not isinstance(result, list):
            return _ERRORS[result] if isinstance(result, CellError) else result
        rows = tuple([(_ERRORS[a] if isinstance(a, CellError) else a,) for (a,) in result])
        is_text = all(type(answer) is str for (answer,) in rows)
        return typed("[][]string" if is_text else "[][]any", rows)

    return method
