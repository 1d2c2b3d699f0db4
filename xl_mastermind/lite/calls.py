"""Calls from xlwings Lite: its way of passing cells in, and of taking errors back."""

from __future__ import annotations

from xl_mastermind.worksheet.cells.values import CellError, Result, rows_of
from xl_mastermind.worksheet.functions.declaration import FUNCTIONS, Kind

_ZERO = (
    "The {} argument holds the number 0, and Excel may pass an empty cell as 0. Leave empty cells "
    "out of the range. Type a real zero as text, such as '0000, and write FALSE for no repeats."
)
_GIVE_REASONS = ("FINDMATCHEXPLAIN", "FINDMATCHSUMMARY")


def from_lite(value: object) -> object:
    if isinstance(value, (list, tuple)):
        return [from_lite(part) for part in value]
    if isinstance(value, dict):  # an error, or a value with a format
        basic = value.get("basicValue")
        return CellError(basic) if value.get("type") == "Error" else basic
    return value if value or isinstance(value, (str, int, float)) else None  # JavaScript's null


def lite_call(name: str, *given: object) -> Result:
    """An error goes back as its name, which Lite turns into the real error."""
    function, values = FUNCTIONS[name], [from_lite(value) for value in given]
    for (argument, (kind, _)), value in zip(function.arguments.items(), values):
        cells = (cell for row in rows_of(value) for cell in row if cell is not False)
        if (kind is Kind.CODES or argument == "repeats") and 0 in cells:
            wants_words = name in _GIVE_REASONS and not any(values[6:])  # the seventh is the item
            return _ZERO.format(argument) if wants_words else "#VALUE!"
    result = function(*values)
    if isinstance(result, list):
        return [[str(answer) if isinstance(answer, str) else answer] for (answer,) in result]
    return str(result) if isinstance(result, str) else result
