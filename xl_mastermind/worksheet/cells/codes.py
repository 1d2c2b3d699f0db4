"""Read codes from cells, and make a secret and a guess comparable."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Union

from xl_mastermind.errors import InputError
from xl_mastermind.worksheet.cells.text import (
    MILLIONS,
    characters,
    fold,
    pieces,
    split_pegs,
    sticks,
    width,
)
from xl_mastermind.worksheet.cells.values import (
    CELL_CHARACTERS,
    CellError,
    Cells,
    ErrorInCell,
    Refusal,
    error_in,
    is_blank,
    whole_number,
)

if TYPE_CHECKING:
    from typing import TypeGuard

LONGEST_CODE = 1000  # pegs
WORD = 3  # characters
PADDED_SECRET = 4  # digits; in a longer secret, a typo is as likely as a lost zero
_TOO_LONG = f"is too long. A code has at most {LONGEST_CODE:,} pegs"

Pegs = Sequence[str]
Reading = Union[Pegs, CellError, None]  # None is a blank


class Digits(str):
    """A code that came as a number, and so may have lost its leading zeros."""


class Grouped(tuple[str, ...]):
    """Text like 1,234,567. It is three pegs, unless it meets pegs that are single digits."""


def ungrouped(code: Pegs, other_pegs: Iterable[str]) -> Pegs:
    if type(code) is Grouped and all(len(peg) == 1 for peg in other_pegs):
        return code[0] + code[1].zfill(3) + code[2].zfill(3)
    return code


class Unreadable:
    """Stands in for a cell that a host could not pass on exactly."""

    def __init__(self, why: str) -> None:
        self.why = why


def read_code(row: Cells, role: str) -> Reading:
    """The normalised pegs in a row of cells: a string if each is one code point, else a tuple."""
    if len(row) == 1:  # the usual forms first, for speed
        cell = row[0]
        if type(cell) is str and cell.isascii() and cell.isalnum() and len(cell) <= LONGEST_CODE:
            return cell.upper()
        if type(cell) is float and 0 <= cell < 1e15 and cell.is_integer():
            return Digits(int(cell))
    code = read_as_typed(row, role)
    if not isinstance(code, list):
        return code
    folded = tuple(map(fold, code))
    if len(folded) == 3 and isinstance(row[0], str) and MILLIONS.fullmatch(row[0]):
        return Grouped(folded)
    return "".join(folded) if max(map(len, folded)) == 1 else folded


def read_as_typed(row: Cells, role: str) -> Reading:
    """The pegs in a row of cells, spelled as they were typed."""
    try:
        if len(row) == 1 and type(row[0]) is str and len(row[0]) <= CELL_CHARACTERS:
            return None if is_blank(row[0]) else _code_in(row[0])  # the usual form first, for speed
        if len(row) > LONGEST_CODE:
            raise InputError(_TOO_LONG)
        error = error_in(row)
        if error:
            return error
        if any(isinstance(cell, str) and len(cell) > CELL_CHARACTERS for cell in row):
            raise InputError(_TOO_LONG)
        if all(map(is_blank, row)):
            return None
        return _code_in(row[0]) if len(row) == 1 else [_peg_in(cell) for cell in row]
    except InputError as fault:
        return Refusal(f"The {role} {fault}.")


def is_code(reading: Reading) -> TypeGuard[Pegs]:
    return reading is not None and not isinstance(reading, CellError)


def pegs_of(reading: Reading) -> Pegs:
    """The pegs that were read, or none for a blank. An error is raised as an exception."""
    if isinstance(reading, Refusal):
        raise InputError(reading.reason)
    if isinstance(reading, CellError):
        raise ErrorInCell(reading)
    return reading or ""


def _code_in(cell: object) -> Pegs:
    if not isinstance(cell, str):
        return _digits_in(cell)
    pegs = split_pegs(cell)
    if not pegs:
        raise InputError("has only separators. Type its pegs")
    if len(pegs) > LONGEST_CODE:
        raise InputError(_TOO_LONG)
    return pegs


def _peg_in(cell: object) -> str:
    if is_blank(cell):
        raise InputError("has an empty cell. Put a peg in every cell")
    if not isinstance(cell, str):
        return str(_digits_in(cell))
    return " ".join("".join(characters(word)) for word in pieces(cell) or cell.split()).strip()


def _digits_in(cell: object) -> Digits:
    number = whole_number(cell)
    if number is not None:
        return Digits(number)
    if isinstance(cell, Unreadable):
        what = cell.why
    elif isinstance(cell, bool):
        what = "is TRUE or FALSE"
    elif hasattr(cell, "isoformat"):
        what = "is a date or a time"
    else:
        what = "is a fraction, a negative number or over 15 digits long"
    raise InputError(f"{what}. Enter it as text")


def comparable(secret: Pegs, guess: Pegs) -> tuple[Pegs, Pegs]:
    """The two codes with lost zeros put back, if they can be scored against each other."""
    if len(secret) != len(guess):
        secret, guess = ungrouped(secret, guess), ungrouped(guess, secret)
    if type(guess) is Digits:
        guess = guess.zfill(len(secret))
    if type(secret) is Digits:
        if len(secret) < len(guess) > PADDED_SECRET:
            raise InputError(
                "The guess is too long. If the secret starts with 0, enter it as text."
            )
        secret = secret.zfill(len(guess))
    if len(secret) != len(guess):
        pegs = "1 peg" if len(guess) == 1 else f"{len(guess)} pegs"
        raise InputError(f"The guess has {pegs}, but it needs {len(secret)}.")
    has_words = tuple in (type(secret), type(guess)) and max(map(width, (*secret, *guess))) >= WORD
    if has_words and (_abbreviates(secret, guess) or _abbreviates(guess, secret)):
        raise InputError("One code is in words and one in letters. Write both the same way.")
    return secret, guess


def _abbreviates(short: Pegs, long: Pegs) -> bool:
    """Whether one code has letters where the other has words, as RGB and red green blue do."""
    words = [peg for peg in long if width(peg) >= WORD]
    if len(words) == len(long) and max(map(width, short)) == 1:
        return True
    return not {word[0] for word in words if word[0].isalpha()}.isdisjoint(short)


def gap_between(pegs: Pegs) -> str:
    """What to join pegs with: a space if they could not be told apart without one."""
    return " " if max(map(width, pegs)) > 1 or any(map(sticks, pegs)) else ""
