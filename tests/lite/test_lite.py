"""main.py for xlwings Lite, with a stand-in for its two decorators. Lite itself cannot be run."""

import ast
import inspect
import json
import os
import shutil
import subprocess
from collections import Counter
from pathlib import Path

import pytest

from tests.support.cells import columns
from tests.support.data import RELEASED_IN_0_1, RELEASED_IN_0_2, ROOT, without_wording
from xl_mastermind import udfs
from xl_mastermind.lite.script import build_script
from xl_mastermind.worksheet import FUNCTIONS

PYODIDE = "XL_MASTERMIND_PYODIDE"
SCRIPT = build_script().decode()
# Loads main.py where the only xlwings is the stand-in, and where our package cannot be imported.
LOAD = """
import sys, types
def func(f):
    registered[f.__name__] = f
    return f
def arg(name, convert, doc):
    return lambda f: f
registered, real = {}, dict(sys.modules)
sys.modules.update(xlwings=types.SimpleNamespace(func=func, arg=arg), xl_mastermind=None)
try:
    exec(compile(SCRIPT, "main.py", "exec"), {"__name__": "main"})
finally:
    for name in ("xlwings", "xl_mastermind"):
        sys.modules.pop(name)
    sys.modules.update(real)
"""


@pytest.fixture(scope="module")
def lite():
    scope = {"SCRIPT": SCRIPT}
    exec(LOAD, scope)
    return scope["registered"]


def as_lite_passes_it(value):
    """Whole numbers are ints, and an empty cell in a range is empty text."""
    if isinstance(value, list):
        return ["" if part is None else as_lite_passes_it(part) for part in value]
    return int(value) if type(value) is float and value.is_integer() else value


def has_a_zero_for_a_code(name, arguments):
    named = dict(zip(FUNCTIONS[name].arguments, arguments, strict=False))
    values = [named.get(key) for key in ("secret", "guess", "guesses", "symbols", "repeats")]
    cells = [c for v in values for row in (v if isinstance(v, list) else [[v]]) for c in row]
    return any(type(cell) in (int, float) and cell == 0 for cell in cells)


def test_every_function_is_there_with_its_arguments_and_help(lite):
    assert list(lite) == list(FUNCTIONS)
    for name, function in FUNCTIONS.items():
        assert inspect.signature(lite[name]) == inspect.signature(getattr(udfs, name))
        assert lite[name].__doc__ == function.help


def test_no_two_modules_define_one_name():
    names = Counter()
    for node in ast.parse(SCRIPT).body:
        targets = getattr(node, "targets", None) or [getattr(node, "target", ast.Pass())]
        names.update(n.id for t in targets for n in ast.walk(t) if isinstance(n, ast.Name))
        names.update([node.name] if hasattr(node, "name") else [])
    assert {name for name, times in names.items() if times > 1} == {*FUNCTIONS, "stored_text"}


def test_an_empty_cell_that_arrives_as_zero_is_refused_with_the_reason(lite):
    history = columns((1122, 1, 0), (0, 0, 0))
    assert lite["FINDMATCHREMAINING"](*history) == lite["FINDMATCHWRONGPOS"](1234, 0) == "#VALUE!"
    assert "Excel may pass an empty cell as 0" in lite["FINDMATCHSUMMARY"](*history)
    assert lite["FINDMATCHREMAINING"]("1122", 1, 0, "1-6", 4, 0) == "#VALUE!"
    assert lite["FINDMATCHREMAINING"]("0000", 0, 0, None, 4, False) == 9 * 8 * 7 * 6


def test_errors_come_in_as_dicts_and_go_back_as_plain_names(lite):
    result = lite["FINDMATCHCORRECTPOS"](
        "12", [[{"type": "Error", "basicValue": "#DIV/0!"}], [1.5]]
    )
    assert (result, type(result[0][0])) == ([["#DIV/0!"], ["#VALUE!"]], str)


@pytest.mark.node
def test_the_recorded_calls_under_pyodide(tmp_path):
    folder = Path(os.environ.get(PYODIDE, ""))
    if not shutil.which("node") or not (folder / "pyodide.mjs").exists():
        pytest.skip(f"needs Node, and {PYODIDE} set to the folder of the npm package pyodide")
    newer = [("FINDMATCHHINT", ["01123", 1, 1, "0-7", 5, True, "best"]), ("FINDMATCHPUZZLE", [7])]
    newer.append(("FINDMATCHSTEPS", [*(udfs.FINDMATCHPUZZLE(6, item=n) for n in (1, 4)), ""]))
    calls = RELEASED_IN_0_1 + RELEASED_IN_0_2 + [(n, a, getattr(udfs, n)(*a)) for n, a in newer]
    asked = [(name, [*map(as_lite_passes_it, arguments)]) for name, arguments, _ in calls]
    answer = f"import json; print(json.dumps([registered[n](*a) for n, a in {asked!r}]))"
    (tmp_path / "calls.py").write_text(f"SCRIPT = {SCRIPT!r}\n{LOAD}\n{answer}", encoding="utf-8")
    command = ["node", ROOT / "tests/support/pyodide.mjs", folder, tmp_path / "calls.py"]
    answers = json.loads(subprocess.check_output(command, timeout=600))
    for (name, arguments, recorded), answer in zip(calls, answers, strict=True):
        expected = "#VALUE!" if has_a_zero_for_a_code(name, arguments) else recorded
        assert without_wording(name, answer) == without_wording(name, expected), (name, arguments)
