"""A component in Python, like the grammar checker that comes with the English dictionary."""

import unohelper

g_ImplementationHelper = unohelper.ImplementationHelper()
g_ImplementationHelper.addImplementation(lambda _: unohelper.Base(), "org.xlmastermind.Checker", ())
