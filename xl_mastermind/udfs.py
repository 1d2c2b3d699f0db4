"""The worksheet functions as xlwings UDFs. They can be called from plain Python too."""

import atexit
import inspect
import sys
from collections.abc import Callable
from typing import Any, ParamSpec

from xl_mastermind.worksheet.cells.values import Result
from xl_mastermind.worksheet.functions import breaking, coaching, games, puzzles, scores
from xl_mastermind.worksheet.functions.declaration import FUNCTIONS

try:
    import xlwings as xw
finally:
    # On Windows xlwings, as Python exits, force-kills every Excel without a workbook window.
    if engine := sys.modules.get("xlwings._xlwindows"):
        atexit.unregister(engine.cleanup)

P = ParamSpec("P")


def _udf(body: Callable[P, Result]) -> Callable[P, Result]:
    function = FUNCTIONS[body.__name__]

    def call(*values: P.args, **named: P.kwargs) -> Result:
        return function(*values, **named)

    udf: Any = call
    udf.__name__ = udf.__qualname__ = function.name
    udf.__doc__ = function.help
    udf.__annotations__ = {}  # xlwings would take type hints for converters
    parameters = inspect.signature(body).parameters.values()
    udf.__signature__ = inspect.Signature([p.replace(annotation=p.empty) for p in parameters])
    for name, argument in function.arguments.items():
        # Only "raw" keeps an error apart from a blank, and a row from a column.
        xw.arg(name, "raw", doc=argument.help)(udf)
    return xw.func(category="Mastermind")(call)


FINDMATCHCORRECTPOS = _udf(scores.FINDMATCHCORRECTPOS)
FINDMATCHWRONGPOS = _udf(scores.FINDMATCHWRONGPOS)
FINDMATCHITEM = _udf(scores.FINDMATCHITEM)
FINDMATCHEXPLAIN = _udf(scores.FINDMATCHEXPLAIN)
FINDMATCHREMAINING = _udf(breaking.FINDMATCHREMAINING)
FINDMATCHCANDIDATES = _udf(breaking.FINDMATCHCANDIDATES)
FINDMATCHHINT = _udf(breaking.FINDMATCHHINT)
FINDMATCHCONFLICT = _udf(breaking.FINDMATCHCONFLICT)
FINDMATCHSUMMARY = _udf(breaking.FINDMATCHSUMMARY)
FINDMATCHPOSSIBLE = _udf(coaching.FINDMATCHPOSSIBLE)
FINDMATCHREVIEW = _udf(coaching.FINDMATCHREVIEW)
FINDMATCHPUZZLE = _udf(puzzles.FINDMATCHPUZZLE)
FINDMATCHSTEPS = _udf(puzzles.FINDMATCHSTEPS)
FINDMATCHSECRET = _udf(games.FINDMATCHSECRET)
FINDMATCHPLAY = _udf(games.FINDMATCHPLAY)

__all__ = [name for name in dir() if name.startswith("FINDMATCH")]
