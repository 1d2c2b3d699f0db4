"""Read the Windows registry. Elsewhere it is empty."""

import sys
from contextlib import suppress


def registry_values(key: str) -> dict[str, str]:
    """A key's values by lower-case name, the user's over the machine's. The default is ""."""
    values: dict[str, str] = {}
    if sys.platform == "win32":
        import winreg

        access = winreg.KEY_READ | winreg.KEY_WOW64_64KEY  # the same view from a 32-bit Python
        for hive in (winreg.HKEY_LOCAL_MACHINE, winreg.HKEY_CURRENT_USER):
            with suppress(OSError), winreg.OpenKey(hive, key, access=access) as opened:
                for index in range(winreg.QueryInfoKey(opened)[1]):
                    name, value, _ = winreg.EnumValue(opened, index)
                    values[name.lower()] = str(value)
    return values
