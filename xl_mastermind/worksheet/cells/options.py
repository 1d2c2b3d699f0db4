"""Read the arguments that are not codes: names, counts and switches."""

from __future__ import annotations

from collections.abc import Sequence

from xl_mastermind.errors import InputError
from xl_mastermind.worksheet.cells.values import count_in, single_value


def read_choice(value: object, name: str, choices: Sequence[str]) -> str:
    """One of the choices, in any case. A blank means the first."""
    cell = single_value(value, name)
    choice = choices[0] if cell is None else isinstance(cell, str) and cell.strip().lower()
    if not choice or choice not in choices:
        raise InputError(f"The {name} argument must be one of {', '.join(choices)}.")
    return choice


def read_count(value: object, name: str, least: int, most: int) -> int | None:
    """A whole number within bounds, typed as a number or as text, or None for a blank."""
    cell = single_value(value, name)
    if cell is None:
        return None
    count = count_in(cell)
    if count is None or not least <= count <= most:
        raise InputError(f"The {name} argument must be a whole number from {least} to {most:,}.")
    return count


def read_switch(value: object, name: str) -> bool:
    """TRUE or FALSE, also as 1 or 0 or as text. A blank means TRUE."""
    cell = single_value(value, name)
    if isinstance(cell, str) and count_in(cell) is None:
        return read_choice(cell, name, ("true", "false")) == "true"
    if cell is None or isinstance(cell, bool):
        return cell is not False
    return read_count(cell, name, 0, 1) == 1
