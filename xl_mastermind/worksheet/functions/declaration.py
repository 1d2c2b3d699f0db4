"""How a worksheet function is declared. Every host's wrappers and help are made from this.

Its name, its arguments and which are optional are those of the Python function.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple, TypeVar

from xl_mastermind.errors import InputError
from xl_mastermind.worksheet.cells.values import ErrorInCell, Result, error_for

Body = TypeVar("Body", bound=Callable[..., Result])


class Kind(Enum):
    """What an argument holds. Calc needs to know, to tell an empty cell from a zero."""

    CODES = auto()
    COUNTS = auto()  # Calc requires these, and passes them as text
    NAME = auto()
    NUMBER = auto()


class Argument(NamedTuple):
    kind: Kind
    help: str


class Function(NamedTuple):
    name: str
    help: str
    arguments: dict[str, Argument]
    body: Callable[..., Result]

    def is_optional(self, argument: str) -> bool:
        return inspect.signature(self.body).parameters[argument].default is None

    def __call__(self, *values: object, **named: object) -> Result:
        """The body's result, or the spreadsheet error that stands for its refusal."""
        try:
            return self.body(*values, **named)
        except (InputError, ErrorInCell) as fault:
            return error_for(fault)


FUNCTIONS: dict[str, Function] = {}


def declare(help: str, *arguments: Argument) -> Callable[[Body], Body]:
    """Make the decorated body a worksheet function of the same name, in every host."""

    def register(body: Body) -> Body:
        parameters = inspect.signature(body).parameters
        if len(parameters) != len(arguments):
            raise TypeError(f"{body.__name__} needs one Argument for each of its parameters.")
        named = dict(zip(parameters, arguments))
        FUNCTIONS[body.__name__] = Function(body.__name__, help, named, body)
        return body

    return register
