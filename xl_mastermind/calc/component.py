"""The UNO component that Calc loads from the extension. It runs nowhere else."""

import unohelper

from xl_mastermind.calc.calls import method_for
from xl_mastermind.names import CALC_SERVICE
from xl_mastermind.worksheet import FUNCTIONS


def make_addin(context: object) -> object:
    from org.xlmastermind import XFunctions  # not yet known while unopkg installs for all users

    methods = {name.lower(): method_for(function) for name, function in FUNCTIONS.items()}
    return type("Functions", (unohelper.Base, XFunctions), methods)()


g_ImplementationHelper = unohelper.ImplementationHelper()
g_ImplementationHelper.addImplementation(make_addin, CALC_SERVICE, ("com.sun.star.sheet.AddIn",))
