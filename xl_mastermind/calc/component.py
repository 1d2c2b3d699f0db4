"""The UNO component that Calc loads from the extension. It runs nowhere else."""

from functools import partial
from typing import Any
from weakref import WeakValueDictionary

import uno
import unohelper
from com.sun.star.awt import XCallback
from com.sun.star.sheet import ResultEvent, XVolatileResult

from xl_mastermind.calc.calls import method_for
from xl_mastermind.names import CALC_SERVICE
from xl_mastermind.worksheet import FUNCTIONS


class SentColumn(unohelper.Base, XVolatileResult, XCallback):  # type: ignore[misc]
    """A column of results. Every function returns UNO's type `any`, so that one value is no array.

    Python cannot return rows as that type, but it can send them as a volatile result. They are sent
    at once. Calc then works out the cells that depend on them too early, so they are sent again
    when it is idle.
    """

    def __init__(self, when_idle: Any, rows: object) -> None:
        self.when_idle, self.rows = when_idle, rows

    def addResultListener(self, listener: object) -> None:
        self.notify(listener)
        self.when_idle.addCallback(self, listener)

    def removeResultListener(self, listener: object) -> None:
        """No listener is kept."""

    def notify(self, listener: Any) -> None:
        listener.modified(ResultEvent(None, self.rows))


_COLUMNS: "WeakValueDictionary[object, SentColumn]" = WeakValueDictionary()


def _sent_column(when_idle: object, kind: str, rows: object) -> SentColumn:
    """When the rows are sent again, Calc calls the function again, and must get the same object."""
    return _COLUMNS.setdefault(rows, SentColumn(when_idle, uno.Any(kind, rows)))


def make_addin(context: Any) -> object:
    from org.xlmastermind import XFunctions  # not yet known while unopkg installs for all users

    when_idle = context.ServiceManager.createInstance("com.sun.star.awt.AsyncCallback")
    send = partial(_sent_column, when_idle)
    methods = {name.lower(): method_for(function, send) for name, function in FUNCTIONS.items()}
    return type("Functions", (unohelper.Base, XFunctions), methods)()


g_ImplementationHelper = unohelper.ImplementationHelper()
g_ImplementationHelper.addImplementation(make_addin, CALC_SERVICE, ("com.sun.star.sheet.AddIn",))
