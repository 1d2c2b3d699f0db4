"""main.py for xlwings Lite, with a stand-in for its two decorators. Lite itself cannot be run."""

import inspect
import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from hypothesis import given, settings

from tests.support.cells import calls, columns, in_calc
from tests.support.data import LAYOUTS, ROOT
from xl_mastermind import udfs
from xl_mastermind.lite.script import build_script
from xl_mastermind.system.templates import bundle
from xl_mastermind.worksheet import FUNCTIONS

PYODIDE = "XL_MASTERMIND_PYODIDE"
SCRIPT = build_script().decode()
# Loads main.py where the only xlwings is the stand-in, and puts our own package back afterwards.
LOAD = """
import sys, types
def func(f):
    registered[f.__name__] = f
    return f
def arg(name, convert, doc):
    return lambda f: f
registered, real, path, main = {}, dict(sys.modules), [*sys.path], {"__name__": "main"}
sys.modules.update(xlwings=types.SimpleNamespace(func=func, arg=arg), xl_mastermind=None)
try:
    exec(compile(SCRIPT, "main.py", "exec"), main)
finally:
    sys.modules.pop("xlwings")
    sys.modules.update(real)
    sys.path[:] = path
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


def test_the_script_holds_each_file_as_it_is_and_calls_its_own_copy():
    scope = {"SCRIPT": SCRIPT}
    exec(LOAD, scope)
    assert scope["main"]["FILES"] == bundle("lite")
    assert scope["main"]["lite_call"].__code__.co_filename.startswith(scope["main"]["folder"])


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
    assert result == [["#DIV/0!"], ["#VALUE!"]]
    assert type(result[0][0]) is str


@pytest.mark.node
def test_under_pyodide_the_functions_answer_as_they_do_here(tmp_path):
    folder = Path(os.environ.get(PYODIDE, ""))
    if not shutil.which("node") or not (folder / "pyodide.mjs").exists():
        pytest.skip(f"needs Node, and {PYODIDE} set to the folder of the npm package pyodide")
    made = [(case["function"], case["arguments"]) for case in LAYOUTS]
    made.append(("FINDMATCHHINT", ["01123", 1, 1, "0-7", 5, True, "best"]))  # a stored move
    settings(max_examples=600)(given(calls(in_calc))(lambda call: made.append(call)))()
    made = [call for call in made if not has_a_zero_for_a_code(*call)]
    assert {name for name, _ in made} == set(FUNCTIONS)
    asked = [(name, [*map(as_lite_passes_it, arguments)]) for name, arguments in made]
    answer = f"import json; print(json.dumps([registered[n](*a) for n, a in {asked!r}]))"
    (tmp_path / "calls.py").write_text(f"SCRIPT = {SCRIPT!r}\n{LOAD}\n{answer}", encoding="utf-8")
    command = ["node", ROOT / "tests/support/pyodide.mjs", folder, tmp_path / "calls.py"]
    answers = json.loads(subprocess.check_output(command, timeout=600))
    for (name, arguments), answer in zip(made, answers, strict=True):
        assert answer == getattr(udfs, name)(*arguments), (name, arguments)
