"""Machines on which the add-in cannot work, however well it is installed."""

import sys
import sysconfig

from xl_mastermind.errors import SetupError
from xl_mastermind.registry import registry_values

_BETTER_PYTHON = "Install the 64-bit (x64) Python from python.org, and xl-mastermind with that."

_DEFENDER_RULES = {
    "d4f940ab-401b-4efc-aadc-ad5f3c50688a": (
        "Block all Office applications from creating child processes"
    ),
    "92e97fa1-2edf-4476-bdd6-9dd0b4dddc7b": "Block Win32 API calls from Office macros",
}
_BLOCKING = ("1", "6")  # block, and warn; 0 is off, and 2 only audits
_GUARD = r"Microsoft\Windows Defender\Windows Defender Exploit Guard\ASR"
_LOCAL, _GROUP_POLICY = rf"SOFTWARE\{_GUARD}", rf"SOFTWARE\Policies\{_GUARD}"
_INTUNE = r"SOFTWARE\Policies\Microsoft\Windows Defender\Policy Manager"


def require_no_obstacle() -> str:
    platform = sysconfig.get_platform()
    if "\\windowsapps\\" in sys.base_prefix.lower():
        raise SetupError(
            f"This Python is from the Microsoft Store, and cannot serve Excel. {_BETTER_PYTHON}"
        )
    if platform != "win-amd64":
        kind = "an ARM" if "arm" in platform else "a 32-bit"
        raise SetupError(f"This is {kind} Python, for which xlwings has no DLL. {_BETTER_PYTHON}")
    modes = _defender_modes()
    for rule, title in _DEFENDER_RULES.items():
        if modes.get(rule) in _BLOCKING and not _is_excluded():
            raise SetupError(
                f'Microsoft Defender\'s rule "{title}" keeps Excel from starting Python. '
                f"Ask your administrator to exclude {sys.prefix} from it."
            )
    return "a 64-bit Python that Excel can start, and no Defender rule in sight"


def _defender_modes() -> dict[str, str]:
    """Intune keeps all the rules in one value: rule=mode|rule=mode."""
    listed = registry_values(_INTUNE).get("asrrules", "").lower().split("|")
    return {
        **registry_values(rf"{_LOCAL}\Rules"),
        **dict(entry.partition("=")[::2] for entry in listed),
        **registry_values(rf"{_GROUP_POLICY}\Rules"),
    }


def _is_excluded() -> bool:
    paths = registry_values(_INTUNE).get("asronlyexclusions", "").lower().split("|")
    for key in (_LOCAL, _GROUP_POLICY):
        paths += registry_values(rf"{key}\ASROnlyExclusions")
    ours = sys.prefix.lower()
    return any(path and (path.startswith(ours) or ours.startswith(path)) for path in paths)
