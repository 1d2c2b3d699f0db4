"""The UNO component that Calc loads from the extension. It runs nowhere else."""

import unohelper
from org.xlmastermind import XFunctions

from xl_mastermind.calc.calls import SERVICE, method_for
from xl_mastermind.worksheet import FUNCTIONS


class Functions(unohelper.Base, XFunctions):  # type: ignore[misc]
    def __init__(self, context: object) -> None:
        pass


for name, function in FUNCTIONS.items():
    setattr(Functions, name.lower(), method_for(function))

g_ImplementationHelper = unohelper.ImplementationHelper()
g_ImplementationHelper.addImplementation(Functions, SERVICE, ("com.sun.star.sheet.AddIn",))
