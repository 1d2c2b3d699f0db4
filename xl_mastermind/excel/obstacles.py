"""Machines on which the add-in cannot work, or may not, however well it is installed."""

import re
import sys
import sysconfig
from collections import ChainMap

from xl_mastermind.errors import SetupError
from xl_mastermind.excel.environment import startup_folder
from xl_mastermind.system.registry import registry_values

_BETTER_PYTHON = "Install the 64-bit (x64) Python from python.org, and xl-mastermind with that."

_LOCATIONS = r"Security\Trusted Locations"
_OFFICE_KEYS = ("Common", r"Excel\Security", rf"Common\{_LOCATIONS}", rf"Excel\{_LOCATIONS}")
_OFFICE_POLICIES = {
    "requireaddinsig": "Require that application add-ins are signed by Trusted Publisher",
    "disablealladdins": "Disable all application add-ins",
    "vbaoff": "Disable VBA for Office applications",
}
_CHILD_PROCESSES = "d4f940ab-401b-4efc-aadc-ad5f3c50688a"
_DEFENDER_RULES = {
    _CHILD_PROCESSES: "Block all Office applications from creating child processes",
    "92e97fa1-2edf-4476-bdd6-9dd0b4dddc7b": "Block Win32 API calls from Office macros",
}
_BLOCK, _WARN = "1", "6"  # 0 is off, and 2 only audits
_GUARD = r"Microsoft\Windows Defender\Windows Defender Exploit Guard\ASR"
_LOCAL, _GROUP_POLICY = rf"SOFTWARE\{_GUARD}", rf"SOFTWARE\Policies\{_GUARD}"
_INTUNE = r"SOFTWARE\Policies\Microsoft\Windows Defender\Policy Manager"


def check_machine() -> list[str]:
    """Refuse what is sure to stop the add-in, and return a warning for what only might."""
    platform = sysconfig.get_platform()
    if "\\windowsapps\\" in sys.base_prefix.lower():
        raise SetupError(
            f"This Python is from the Microsoft Store, and Excel cannot use it. {_BETTER_PYTHON}"
        )
    if platform != "win-amd64":
        kind = "an ARM" if "arm" in platform else "a 32-bit"
        raise SetupError(f"This is {kind} Python, for which xlwings has no DLL. {_BETTER_PYTHON}")
    _check_office_policies()
    return [warning for rule in _DEFENDER_RULES if (warning := _check_defender(rule))]


def _office_settings(root: str) -> dict[str, str]:
    installed = registry_values(r"SOFTWARE\Classes\Excel.Application\CurVer").get("", "16")
    office = rf"SOFTWARE\{root}\Office\{installed.rpartition('.')[2]}.0"
    return dict(ChainMap(*(registry_values(rf"{office}\{key}") for key in _OFFICE_KEYS)))


def _check_office_policies() -> None:
    """Cloud Policy overrides Group Policy, which overrides the user's own Trust Center."""
    policy = _office_settings(r"Policies\Microsoft") | _office_settings(r"Policies\Microsoft\Cloud")
    settings = _office_settings("Microsoft") | policy
    causes = {name: title for name, title in _OFFICE_POLICIES.items() if settings.get(name) == "1"}
    # XLSTART is a trusted location by default. Where it is not, the rule for all macros applies.
    for name, distrusts in {"alllocationsdisabled": "1", "allow user locations": "0"}.items():
        if settings.get(name) == distrusts and settings.get("vbawarnings") in ("3", "4"):
            causes[name] = "Trusted Locations, with unsigned macros disabled"
    for name, title in causes.items():
        remedy = "Ask your administrator" if name in policy else "Change it in the Trust Center"
        raise SetupError(f'The Office setting "{title}" ({name}) turns the add-in off. {remedy}.')


def _check_defender(rule: str) -> str | None:
    intune, keys = registry_values(_INTUNE), (_LOCAL, _GROUP_POLICY)
    # Intune keeps all the rules in one value: rule=mode|rule=mode.
    mode = {
        **registry_values(rf"{_LOCAL}\Rules"),
        **dict(
            entry.partition("=")[::2] for entry in intune.get("asrrules", "").lower().split("|")
        ),
        **registry_values(rf"{_GROUP_POLICY}\Rules"),
    }.get(rule)
    paths = intune.get("asronlyexclusions", "").lower().split("|")
    paths += [path for key in keys for path in registry_values(rf"{key}\ASROnlyExclusions")]
    # The rule on macros probably wants the add-in's folder excluded, and not Python's.
    ours = [sys.prefix] if rule == _CHILD_PROCESSES else [sys.prefix, str(startup_folder())]
    excluded = [
        any(p and (p.startswith(f) or f.startswith(p)) for p in paths) for f in map(str.lower, ours)
    ]
    if mode not in (_BLOCK, _WARN) or all(excluded):
        return None

    for_one_rule = [intune.get("asronlyperruleexclusions", "").lower()]
    for_one_rule += [
        name for key in keys for name in registry_values(rf"{key}\ASROnlyPerRuleExclusions")
    ]
    may_be_excluded = re.search("[*?%]", "".join(paths)) or rule in "".join(for_one_rule)
    named = f'Microsoft Defender\'s rule "{_DEFENDER_RULES[rule]}"'
    remedy = f"ask your administrator to exclude {' and '.join(ours)} from it."
    if rule == _CHILD_PROCESSES and mode == _BLOCK and not may_be_excluded:
        raise SetupError(f"{named} keeps Excel from starting Python. To use the add-in, {remedy}")
    return (
        f"Warning: {named} may keep Excel from starting Python. If it does, allow it, or {remedy}"
    )
