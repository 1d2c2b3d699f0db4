"""The worksheet functions as xlwings UDFs. They can be called from plain Python too."""

import inspect
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import xlwings as xw

from xl_mastermind.worksheet import FUNCTIONS
from xl_mastermind.worksheet.declaration import Function
from xl_mastermind.worksheet.values import Result


def _as_udf(function: Function) -> Callable[..., Result]:
    def call(*values: object, **named: object) -> Result:
        return function(*values, **named)

    udf: Any = call
    udf.__name__ = udf.__qualname__ = function.name
    udf.__doc__ = function.help
    udf.__annotations__ = {}  # xlwings would take type hints for converters
    parameters = inspect.signature(function.body).parameters.values()
    udf.__signature__ = inspect.Signature([p.replace(annotation=p.empty) for p in parameters])
    for argument in function.arguments:
        # Only "raw" keeps an error apart from a blank, and a row from a column.
        xw.arg(argument.name, "raw", doc=argument.help)(udf)
    return xw.func(category="Mastermind")(call)


globals().update({name: _as_udf(function) for name, function in FUNCTIONS.items()})
__all__ = list(FUNCTIONS)

if TYPE_CHECKING:

    def __getattr__(name: str) -> Callable[..., Result]: ...
