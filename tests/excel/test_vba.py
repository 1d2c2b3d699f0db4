"""The built add-in's VBA, executed against the real Python functions."""

import datetime as dt
import json
from importlib import import_module

import pytest

from tests.support.data import CELL_FORMS, LAYOUTS, as_recorded, expected_pair
from tests.support.vba import COM_MISSING, Excel, form_as_cells, layout_as_cells, uncalculated
from xl_mastermind.errors import SetupError
from xl_mastermind.excel.addin import ServerSettings, build_addin

SETTINGS = ServerSettings("C:\\Café & 李's 100%\\Scripts\\pythonw.exe", "C:\\Café & 李's 100%")
VALUE, NAME, DIV0, NA = ({"error": number} for number in (2015, 2029, 2007, 2042))


class Machine:
    """Stands in for the DLL and the COM server, and records what the VBA asks of them."""

    def __init__(self):
        self.loaded, self.started, self.calls, self.log = [], [], [], []
        self.has_dll = self.can_start = self.alive = True

    def while_starting(self):
        pass

    def load(self, path):
        self.loaded.append(path)
        return self.has_dll

    def start(self, command):
        self.started.append(command)
        self.while_starting()
        if not self.can_start:
            raise SetupError("Python process exited")
        self.alive = True
        return self

    def stop(self, command):
        self.alive = False

    def invoke(self, method, value):
        if not self.alive:
            raise SetupError("The RPC server is unavailable")
        return value

    def call_udf(self, module, name, values):
        self.invoke("CallUDF", None)
        if "BUG" in values:
            raise SetupError("Unexpected Python Error: MemoryError")
        self.calls.append(values)
        given = [None if value == COM_MISSING else value for value in values]
        return getattr(import_module(module), name)(*given)

    def special_folder(self, which):
        return {2: "T:"}[which]

    def write_log(self, path, overwrite, unicode, line):
        assert path == "T:\\xl_mastermind.log"
        assert overwrite
        assert unicode
        self.log.append(line)


@pytest.fixture(scope="module")
def addin(tmp_path_factory):
    path = tmp_path_factory.mktemp("addin") / "xl_mastermind.xlam"
    path.write_bytes(build_addin(SETTINGS))
    return path


@pytest.fixture
def machine():
    return Machine()


@pytest.fixture
def excel(addin, machine):
    excel = Excel(addin, machine)
    excel.put(A1="RGGB", C1="YRGB")
    return excel


def test_each_call_is_one_round_trip_to_one_server(excel, machine):
    assert excel.call("FINDMATCHCORRECTPOS(A1, C1)") == 2
    assert excel.call("FINDMATCHWRONGPOS(A1, C1)") == 1
    assert excel.call('FINDMATCHWRONGPOS("ABCD", "AAAA", "mask")') == 3
    assert excel.call("FINDMATCHITEM(A1, C1, 3)") == "CORRECT CHECK: RG**,YR**"
    assert excel.call("FINDMATCHEXPLAIN(A1, C1)").startswith("2 in the right place")
    assert len(machine.calls) == 5
    assert machine.started == [f"{SETTINGS.command} 1"]
    assert machine.loaded == [f"{SETTINGS.dll_folder}\\xlwings64-0.37.8.dll"]


def test_a_blank_guess_does_not_even_start_python(excel, machine):
    assert excel.call("FINDMATCHCORRECTPOS(A1, C2)") == excel.call('FINDMATCHITEM(A1, "", 3)') == ""
    assert machine.loaded == []


@pytest.mark.slow
@pytest.mark.parametrize("case", CELL_FORMS, ids=lambda case: case["form"])
def test_recorded_forms(excel, case):
    cells, *formulas = form_as_cells(case)
    excel.put(**cells)
    results = [excel.call(formula) for formula in formulas]
    assert results == [VALUE if result == "#VALUE!" else result for result in expected_pair(case)]


@pytest.mark.slow
@pytest.mark.parametrize("case", LAYOUTS, ids=lambda case: case["form"])
def test_recorded_layouts(excel, case):
    cells, formula = layout_as_cells(case)
    excel.put(**cells)
    expected = json.loads(json.dumps(case["result"]).replace('"#VALUE!"', json.dumps(VALUE)))
    assert as_recorded(excel.call(formula)) == expected


def formatted(excel, address, pattern):
    excel.sheet.sheet.vba_get("Range", [address]).vba_set("NumberFormat", pattern)


@pytest.mark.parametrize(
    ("pattern", "hits"),
    [
        *[(pattern, 2) for pattern in ("0000", "0 0 0 0", "0-0-0-0", "0000;@")],
        *[(pattern, 1) for pattern in ("General", "0", "0.00", "#,##0", "000")],
        ("000000", 4),
    ],
)
def test_a_number_has_the_zeros_that_its_format_shows(excel, pattern, hits):
    excel.put(A1=123, C1=132, C2=132, C3=1.5)
    formatted(excel, "A1:C3", pattern)
    assert excel.call("FINDMATCHCORRECTPOS(A1, C1)") == hits
    assert excel.call("FINDMATCHCORRECTPOS(A1, C1:C3)") == [[hits], [hits], [VALUE]]


def test_each_cell_of_a_range_has_its_own_format(excel):
    excel.put(A1=123, A2=123, C1=132, C2=132)
    formatted(excel, "A2:C2", "0000")
    assert excel.call("FINDMATCHCORRECTPOS(A1:A2, C1:C2)") == [[VALUE], [2]]
    formatted(excel, "A1:C1", "000")
    assert excel.call("FINDMATCHCORRECTPOS(A1:A2, C1:C2)") == [[1], [2]]


def test_a_range_to_the_last_row_sends_only_its_used_part(excel, machine):
    excel.put(C2="RGGB", C4="RGBG")
    assert excel.call("FINDMATCHCORRECTPOS(A1, C2:C1048576)") == [[4], [""], [2]]
    assert len(machine.calls[-1][1]) == 3
    assert excel.call("FINDMATCHCORRECTPOS(A:A, C2:C1048576)") == VALUE  # out of step


def test_errors_go_through_and_refusals_are_real_errors(excel):
    excel.put(C2="=1/0", C3="=DATE(2024,1,2)")
    formatted(excel, "C3", "yyyy-mm-dd")
    assert excel.call("FINDMATCHCORRECTPOS(A1, C2)") == DIV0
    assert excel.call("FINDMATCHCORRECTPOS(C2, C9)") == DIV0
    assert excel.call("FINDMATCHCORRECTPOS(A1, CVErr(2045))") == {"error": 2045}
    assert excel.call('FINDMATCHCORRECTPOS("12345", C3)') == VALUE
    assert excel.call('FINDMATCHCORRECTPOS(A1, Range("C1,C2"))') == VALUE


def test_a_bad_row_fails_alone(excel, machine):
    excel.put(C2="RG", C4="=NA()", C5="rggb")
    assert excel.call("FINDMATCHCORRECTPOS(A1, C1:C5)") == [[2], [VALUE], [""], [NA], [4]]
    assert len(machine.calls) == 1


def test_whole_columns_send_only_their_used_part(excel, machine):
    excel.put(C3="RGGB", H40="something else")
    assert excel.call("FINDMATCHCORRECTPOS(A1, C:C)") == [[2], [""], [4]]
    assert excel.call("FINDMATCHCORRECTPOS(A:A, C:C)") == [[2], [""], [""]]
    assert [len(column) for column in machine.calls[-1]] == [3, 3]


def test_breaking_a_code(excel):
    excel.put(C1="1122", D1=1, E1=0, C2="1344", D2=0, E2=1, C3="3526", D3=1, E3=2)
    history = 'C1:C9, D1:D9, E1:E9, "123456"'
    assert excel.call(f"FINDMATCHREMAINING({history})") == 7
    assert excel.call(f'FINDMATCHHINT({history}, , , "knuth")') == "1462"
    assert excel.call(f"FINDMATCHCANDIDATES({history}, 4, True, 2)") == [["3632"], ["3662"]]
    assert excel.call("FINDMATCHREMAINING(C8, D8, E8)") == 10_000
    excel.put(D3=3, E3=1)
    assert excel.call(f"FINDMATCHHINT({history})") == NA
    assert "row 3" in excel.call(f"FINDMATCHCONFLICT({history})")


def test_a_call_whose_arguments_are_not_calculated_yet_does_not_reach_python(excel, machine):
    excel.put(C2="=C1", D1=2, D2="=D1")
    assert excel.call('FINDMATCHREMAINING(C1:C3, D1:D3, , "RGBY")') == 54
    with uncalculated("$C$2"):
        assert excel.call("FINDMATCHCORRECTPOS(A1, C2)") == NA
        assert excel.call('FINDMATCHREMAINING(C1:C3, D1:D3, , "RGBY")') == NA
    assert len(machine.calls) == 1


def test_a_column_with_a_long_text_is_a_string_array(excel):
    excel.put(A1="A" * 200, C1="B" * 200, C2="A" * 200)
    assert excel.call("TypeName(FINDMATCHITEM(A1, C1:C2, 3))") == "String()"
    assert excel.call("TypeName(FINDMATCHITEM(A1, C1:C2, 1))") == "Variant()"
    assert excel.call("FINDMATCHITEM(A1, C1:C2, 3)")[1] == [
        f"CORRECT CHECK: {'*' * 200},{'*' * 200}"
    ]


def test_a_dead_server_is_started_again(excel, machine):
    excel.call("FINDMATCHCORRECTPOS(A1, C1)")
    machine.alive = False
    assert excel.call("FINDMATCHCORRECTPOS(A1, C1)") == 2
    assert len(set(machine.started)) == 2


def test_a_failed_start_is_logged_and_not_paid_for_by_each_cell(excel, machine):
    machine.can_start = False
    excel.app.freeze_clock(dt.datetime(2026, 1, 1, 12, 0))
    assert [excel.call("FINDMATCHCORRECTPOS(A1, C1)") for _ in range(5)] == [NAME] * 5
    assert len(machine.started) == 1
    assert machine.log == ["Starting Python: Python process exited"]

    machine.can_start = True
    excel.app.freeze_clock(dt.datetime(2026, 1, 1, 12, 1))
    assert excel.call("FINDMATCHCORRECTPOS(A1, C1)") == 2
    assert excel.app.dialogs == []


def test_a_start_that_failed_slowly_is_not_tried_again(excel, machine):
    machine.can_start = False
    machine.while_starting = lambda: excel.app.freeze_clock(dt.datetime(2026, 1, 1, 12, 2))
    for hour in (12, 13, 23):
        excel.app.freeze_clock(dt.datetime(2026, 1, 1, hour))
        assert excel.call("FINDMATCHCORRECTPOS(A1, C1)") == NAME
    assert len(machine.started) == 1


def test_an_exception_in_python_fails_that_cell_alone(excel, machine):
    assert excel.call('FINDMATCHCORRECTPOS("BUG", "BUG")') == VALUE
    assert excel.call("FINDMATCHCORRECTPOS(A1, C1)") == 2
    assert len(machine.started) == 1
    assert machine.log == ["FINDMATCHCORRECTPOS: Unexpected Python Error: MemoryError"]


def test_a_missing_dll_is_logged_and_not_searched_for(excel, machine):
    machine.has_dll = False
    assert excel.call("FINDMATCHCORRECTPOS(A1, C1)") == NAME
    assert "Cannot load" in machine.log[0]
    assert machine.started == []


def test_the_active_workbook_cannot_choose_the_program(excel, machine):
    excel.sheet.sheet.vba_set("Name", "xl_mastermind.conf")
    excel.put(A1="INTERPRETER_WIN", B1="C:\\other.exe", B2="/x", B3="C:\\other")
    assert excel.call('FINDMATCHCORRECTPOS("12", "12")') == 2
    assert machine.started == [f"{SETTINGS.command} 1"]
