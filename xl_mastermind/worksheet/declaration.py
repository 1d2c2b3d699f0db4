"""How a worksheet function is declared. Every host's wrappers and help are made from this."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from xl_mastermind.errors import InputError
from xl_mastermind.worksheet.values import ErrorInCell, Result, error_for


class Kind(Enum):
    """What an argument holds. Calc needs to know, to tell an empty cell from a zero."""

    CODES = auto()
    SCORES = auto()
    NAME = auto()
    NUMBER = auto()


class Argument(NamedTuple):
    name: str
    kind: Kind
    help: str
    optional: bool = False


class Function(NamedTuple):
    name: str
    help: str
    arguments: tuple[Argument, ...]
    body: Callable[..., Result]

    def __call__(self, *values: object, **named: object) -> Result:
        """The body's result, or the spreadsheet error that stands for its complaint."""
        try:
            return self.body(*values, **named)
        except (InputError, ErrorInCell) as fault:
            return error_for(fault)


FUNCTIONS: dict[str, Function] = {}


def declare(help: str, *arguments: Argument) -> Callable[[Callable[..., Result]], Function]:
    """Make the decorated body a worksheet function of the same name, in every host."""

    def register(body: Callable[..., Result]) -> Function:
        FUNCTIONS[body.__name__] = Function(body.__name__, help, arguments, body)
        return FUNCTIONS[body.__name__]

    return register
