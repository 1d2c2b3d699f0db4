"""The UNO component that Calc loads from the extension. It runs nowhere else.

Every function returns UNO's type `any`, so that one value is no array. Calc takes a column only
with its exact type, such as [][]string, which a `uno.Any` gives it. Before 26.8, Python's bridge
refuses to return one. It does return whatever the Invocation object of a struct holds, so there a
column poses as a struct. That trick could crash a later version, so it is not used there.
"""

from collections.abc import Callable
from typing import Any

import uno
import unohelper
from com.sun.star.beans import NamedValue, XIntrospection, XIntrospectionAccess
from com.sun.star.uno import XComponentContext

from xl_mastermind.calc.calls import method_for
from xl_mastermind.names import CALC_SERVICE
from xl_mastermind.worksheet import FUNCTIONS


class TypedColumn:
    """The bridge knows a struct by these two attributes."""

    __pyunostruct__ = "a column"

    def __init__(self, invocation: object) -> None:
        self.value = invocation


class BlankIntrospection(unohelper.Base, XComponentContext, XIntrospection, XIntrospectionAccess):  # type: ignore[misc]
    """A context whose introspection has a blank answer for anything.

    The real one has no answer for a column, and the bridge crashes on an Invocation without one.
    """

    def __init__(self, context: Any) -> None:
        self._context = context

    def getServiceManager(self) -> object:
        return self._context.ServiceManager

    def getValueByName(self, name: str) -> object:
        return self if name.endswith(".theIntrospection") else self._context.getValueByName(name)

    def inspect(self, _column: object) -> object:
        return self

    def queryAdapter(self, _interface: object) -> None:
        return None


def posing_as_struct(context: Any) -> Callable[[str, object], TypedColumn]:
    invocations = context.ServiceManager.createInstanceWithContext(
        "com.sun.star.script.Invocation", BlankIntrospection(context)
    )

    def typed(kind: str, rows: object) -> TypedColumn:
        arguments = (uno.Any(kind, rows),)
        return TypedColumn(uno.invoke(invocations, "createInstanceWithArguments", (arguments,)))

    return typed


def office_version(context: Any) -> list[int]:
    settings = context.getValueByName("/singletons/com.sun.star.configuration.theDefaultProvider")
    product = settings.createInstanceWithArguments(
        "com.sun.star.configuration.ConfigurationAccess",
        (NamedValue("nodepath", "/org.openoffice.Setup/Product"),),
    )
    return [int(number) for number in product.ooSetupVersion.split(".")]


def make_addin(context: Any) -> object:
    from org.xlmastermind import XFunctions  # not yet known while unopkg installs for all users

    typed = uno.Any if office_version(context) >= [26, 8] else posing_as_struct(context)
    methods = {name.lower(): method_for(function, typed) for name, function in FUNCTIONS.items()}
    return type("Functions", (unohelper.Base, XFunctions), methods)()


g_ImplementationHelper = unohelper.ImplementationHelper()
g_ImplementationHelper.addImplementation(make_addin, CALC_SERVICE, ("com.sun.star.sheet.AddIn",))
