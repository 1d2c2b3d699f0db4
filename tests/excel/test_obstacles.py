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


@pytest.fixture
def verdict(monkeypatch):
    def on(platform="win-amd64", python="C:\\Python313", registry=()):
        monkeypatch.setattr(sysconfig, "get_platform", lambda: platform)
        monkeypatch.setattr(sys, "base_prefix", python)
        monkeypatch.setattr(sys, "prefix", "C:\\Games\\.venv")
        monkeypatch.setattr(obstacles, "registry_values", lambda key: dict(registry).get(key, {}))
        try:
            obstacles.require_no_obstacle()
        except SetupError as fault:
            return str(fault)
        return "fine"

    return on


def test_a_python_that_cannot_serve_is_named_and_no_antivirus_blamed(verdict):
    assert verdict() == "fine"
    store = "C:\\Program Files\\WindowsApps\\PythonSoftwareFoundation.Python.3.13_x64"
    assert "Microsoft Store" in verdict(python=store)
    assert "an ARM Python, for which xlwings has no DLL" in verdict("win-arm64")
    assert "a 32-bit Python, for which xlwings has no DLL" in verdict("win32")


@pytest.mark.parametrize(
    ("registry", "blocked"),
    [
        ({rf"{LOCAL}\Rules": {RULE: "1"}}, True),
        ({rf"{POLICY}\Rules": {RULE: "6"}}, True),
        ({INTUNE: {"asrrules": f"0000=2|{RULE.upper()}=1"}}, True),
        ({rf"{POLICY}\Rules": {RULE: "2"}}, False),
        ({rf"{LOCAL}\Rules": {RULE: "1"}, rf"{POLICY}\Rules": {RULE: "0"}}, False),
        ({INTUNE: {"asrrules": f"{RULE}=1", "asronlyexclusions": "D:\\x|C:\\GAMES"}}, False),
        ({rf"{LOCAL}\Rules": {RULE: "1"}, rf"{LOCAL}\ASROnlyExclusions": {"d:\\": "0"}}, True),
    ],
)
def test_defenders_rule_counts_where_it_blocks_and_we_are_not_excluded(verdict, registry, blocked):
    assert ("creating child processes" in verdict(registry=registry)) == blocked
