"""Machines on which the add-in cannot work. test_wine.py has one with a real registry."""

import sys
import sysconfig

import pytest

from xl_mastermind.errors import SetupError
from xl_mastermind.excel import obstacles

RULE = "d4f940ab-401b-4efc-aadc-ad5f3c50688a"
GUARD = r"Microsoft\Windows Defender\Windows Defender Exploit Guard\ASR"
LOCAL, POLICY = rf"SOFTWARE\{GUARD}", rf"SOFTWARE\Policies\{GUARD}"
INTUNE = r"SOFTWARE\Policies\Microsoft\Windows Defender\Policy Manager"
XLSTART = r"C:\Users\Sam\XLSTART"


@pytest.fixture
def verdict(monkeypatch):
    def on(platform="win-amd64", python="C:\\Python313", registry=()):
        monkeypatch.setattr(sysconfig, "get_platform", lambda: platform)
        monkeypatch.setattr(sys, "base_prefix", python)
        monkeypatch.setattr(sys, "prefix", "C:\\Games\\.venv")
        monkeypatch.setattr(obstacles, "startup_folder", lambda: XLSTART)
        monkeypatch.setattr(obstacles, "registry_values", lambda key: dict(registry).get(key, {}))
        try:
            return " ".join(obstacles.check_machine()) or "fine"
        except SetupError as fault:
            return f"Refused: {fault}"

    return on


def test_a_python_that_cannot_serve_is_named_and_no_antivirus_blamed(verdict):
    assert verdict() == "fine"
    store = "C:\\Program Files\\WindowsApps\\PythonSoftwareFoundation.Python.3.13_x64"
    assert "Microsoft Store" in verdict(python=store)
    assert "an ARM Python, for which xlwings has no DLL" in verdict("win-arm64")
    assert "a 32-bit Python, for which xlwings has no DLL" in verdict("win32")


BLOCKS = {rf"{LOCAL}\Rules": {RULE: "1"}}


@pytest.mark.parametrize(
    ("registry", "outcome"),
    [
        (BLOCKS, "Refused"),
        ({INTUNE: {"asrrules": f"0000=2|{RULE.upper()}=1"}}, "Refused"),
        ({**BLOCKS, rf"{LOCAL}\ASROnlyExclusions": {"d:\\": "0"}}, "Refused"),
        ({**BLOCKS, rf"{POLICY}\ASROnlyPerRuleExclusions": {"another rule": "c:\\"}}, "Refused"),
        ({rf"{POLICY}\Rules": {RULE: "6"}}, "Warning"),
        ({**BLOCKS, rf"{LOCAL}\ASROnlyExclusions": {"c:\\*\\.venv": "0"}}, "Warning"),
        ({**BLOCKS, INTUNE: {"asronlyexclusions": "%SystemDrive%\\Games"}}, "Warning"),
        ({**BLOCKS, rf"{POLICY}\ASROnlyPerRuleExclusions": {RULE: "c:\\games"}}, "Warning"),
        ({rf"{POLICY}\Rules": {RULE: "2"}}, "fine"),
        ({**BLOCKS, rf"{POLICY}\Rules": {RULE: "0"}}, "fine"),
        ({INTUNE: {"asrrules": f"{RULE}=1", "asronlyexclusions": "D:\\x|C:\\GAMES"}}, "fine"),
    ],
)
def test_defenders_rule_refuses_only_where_it_is_sure_to_block(verdict, registry, outcome):
    said = verdict(registry=registry)
    assert said.partition(":")[0] == outcome
    assert ("creating child processes" in said) == (outcome != "fine")


@pytest.mark.parametrize(("excluded", "warns"), [("", True), ("C:\\Games", True), ("C:\\", False)])
def test_the_rule_on_macros_only_warns_and_names_both_folders(verdict, excluded, warns):
    rule = "92e97fa1-2edf-4476-bdd6-9dd0b4dddc7b"
    said = verdict(registry={INTUNE: {"asrrules": f"{rule}=1", "asronlyexclusions": excluded}})
    assert said.startswith("Warning" if warns else "fine")
    assert said.endswith(f"exclude C:\\Games\\.venv and {XLSTART} from it.") == warns


CLOUD = r"SOFTWARE\Policies\Microsoft\Cloud\Office\16.0"
NO_LOCATIONS = {CLOUD + r"\Excel\Security\Trusted Locations": {"alllocationsdisabled": "1"}}
NO_USER_LOCATIONS = {CLOUD + r"\Common\Security\Trusted Locations": {"allow user locations": "0"}}
OWN, MANAGED = r"SOFTWARE\Microsoft\Office\16.0", r"SOFTWARE\Policies\Microsoft\Office\16.0"
SECURITY, SIGNED = r"\Excel\Security", {"requireaddinsig": "1"}


@pytest.mark.parametrize(
    ("registry", "said"),
    [
        ({MANAGED + SECURITY: SIGNED}, "(requireaddinsig) turns the add-in off. Ask your admin"),
        ({OWN + SECURITY: {"disablealladdins": "1"}}, "Change it in the Trust Center"),
        ({MANAGED + r"\Common": {"vbaoff": "1"}}, "Disable VBA"),
        ({OWN + SECURITY: SIGNED, MANAGED + SECURITY: {"requireaddinsig": "0"}}, "fine"),
        ({OWN.replace("16", "14") + SECURITY: SIGNED}, "fine"),
        (
            {CLOUD + SECURITY: SIGNED, MANAGED + SECURITY: {"requireaddinsig": "0"}},
            "Ask your admin",
        ),
        ({MANAGED + SECURITY: SIGNED, CLOUD + SECURITY: {"requireaddinsig": "0"}}, "fine"),
        ({**NO_LOCATIONS, OWN + SECURITY: {"vbawarnings": "3"}}, "(alllocationsdisabled) turns"),
        ({**NO_USER_LOCATIONS, MANAGED + SECURITY: {"vbawarnings": "4"}}, "(allow user locations)"),
        ({**NO_USER_LOCATIONS, OWN + SECURITY: {"vbawarnings": "2"}}, "fine"),
        ({MANAGED + SECURITY: {"vbawarnings": "4"}}, "fine"),
    ],
)
def test_an_office_policy_that_turns_add_ins_off_is_named(verdict, registry, said):
    assert said in verdict(registry=registry)
