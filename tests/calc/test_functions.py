"""The worksheet functions in real cells of Calc."""

from itertools import islice, permutations

import pytest
from hypothesis import given, settings

from tests.support.calc import NOT_AVAILABLE, VALUE
from tests.support.cells import calls, in_calc
from tests.support.data import CELL_FORMS, LAYOUTS, expected_pair
from xl_mastermind import udfs
from xl_mastermind.worksheet import FUNCTIONS
from xl_mastermind.worksheet.cells.values import CellError
from xl_mastermind.worksheet.functions.declaration import Kind


@pytest.fixture
def sheet(calc):
    calc.open()
    return calc


def placed(sheet, row, value):
    """Put a cell value or a list of rows on the sheet, and give its address."""
    rows = value if isinstance(value, list) else [[value]]
    address = f"A{row}:{'ABCD'[len(rows[0]) - 1]}{row + len(rows) - 1}"
    sheet.put(address, rows)
    return address if isinstance(value, list) else f"A{row}"


@pytest.mark.one_calc
@pytest.mark.parametrize("case", CELL_FORMS, ids=lambda case: case["form"])
def test_recorded_forms(sheet, case):
    secret, guess = placed(sheet, 1, case["secret"]), placed(sheet, 2, case["guess"])
    if case["form"] == "zero is a code":  # Calc cannot tell a lone 0 from an empty cell
        assert sheet.result("=FINDMATCHCORRECTPOS(A1;A2)") == ""
        secret = "A1:A1"
    results = [sheet.result(f"=FINDMATCH{n}POS({secret};{guess})") for n in ("CORRECT", "WRONG")]
    assert results == [VALUE if result == "#VALUE!" else result for result in expected_pair(case)]


@pytest.mark.one_calc
@pytest.mark.parametrize("case", LAYOUTS, ids=lambda case: case["form"])
def test_recorded_layouts(sheet, case):
    ranges = [placed(sheet, 10 * n + 1, value) for n, value in enumerate(case["arguments"])]
    formula = f"={case['function']}({';'.join(ranges)})"
    if "third argument left out" in case["form"]:  # Calc wants "" for it, as the docs say
        assert sheet.result(formula) in ({"error": "Err:504"}, {"error": "Err:511"})
        formula = formula.replace(")", ';"")')
    expected = case["result"] if isinstance(case["result"], list) else [[case["result"]]]
    sheet.array_formula(f"Y1:Y{len(expected)}", formula)
    assert sheet.column(f"Y1:Y{len(expected)}") == [
        VALUE if a == "#VALUE!" else a for (a,) in expected
    ]


def test_a_fraction_is_no_score(sheet):
    assert sheet.result('=FINDMATCHREMAINING("1122";1.2;"")') == VALUE


def test_an_empty_cell_is_not_a_zero(sheet):
    assert sheet.result('=FINDMATCHCORRECTPOS("0000";A1)') == ""
    assert sheet.result('=FINDMATCHWRONGPOS("12";"21";A1)') == 2
    assert sheet.result("=FINDMATCHPUZZLE(A1)") == ""
    for number in (0, 999_999_999):
        assert sheet.result(f"=FINDMATCHPUZZLE({number};;;;5)") == udfs.FINDMATCHPUZZLE(
            number, item=5
        )
    assert sheet.result('=FINDMATCHREMAINING("1122";A1;A1;A1)') == 10_000
    assert sheet.result('=FINDMATCHREMAINING("1122";0;0)') == 4096
    assert sheet.result('=FINDMATCHREMAINING("1122";0;A1)') == 9**4


def test_a_bad_row_fails_alone(sheet):
    sheet.put("C1:C4", [["YRGB"], ["RG"], [None], ["rggb"]])
    sheet.array_formula("D1:D4", '=FINDMATCHCORRECTPOS("RGGB";C1:C4)')
    assert sheet.column("D1:D4") == [2, VALUE, "", 4]
    assert sheet.result('=SUM(FINDMATCHCORRECTPOS("RGGB";A:A))') == 0


COMPARED = {
    'IF(D2="";"";IF(D2=4;"win";"miss"))': "",
    'FINDMATCHPUZZLE(16;"0-9";3;TRUE();5)="242"': 1,
    'FINDMATCHHINT("";"";"")="0123"': 1,
    'FINDMATCHSUMMARY("AB";2;0;"AB")=FINDMATCHSUMMARY("BA";2;0;"AB")': 0,
    "MATCH(E4;E1:E5;0)": 4,
    "COUNTIF(E1:E5;E1)": 1,
    'VLOOKUP("No peg is right.";E1:H5;4;0)': 0,
    'F2="AC"': 1,
    'COUNTIF(F1:F4;"CA")': 1,
    'MATCH("CA";F1:F4;0)': 4,
    'MATCH("CA";FINDMATCHCANDIDATES("AA";1;0;"A-C");0)': 4,
    'VLOOKUP("BA";F1:H4;3;0)': VALUE,
    'MATCH("AB";FINDMATCHCANDIDATES("AB";2;0;"AB");0)': 1,
    'ROWS(FINDMATCHPLAY("0011";"0-5"))': 1,
    'G2=""': 1,
    "MATCH(G4;G1:G5;0)": 4,
    "H5=4": 1,
    "H2=0": 0,
    'H2&""=""': 1,
    "COUNTIF(H1:H5;0)": 1,
    "MATCH(4;H1:H5;0)": 5,
    "VLOOKUP(0;H1:H5;1;0)": 0,
    "SUMPRODUCT(ISERROR(H1:H5))": 1,
}


@pytest.mark.parametrize("saved_as", [None, "xlsx", "ods"])
def test_results_compare_like_any_other_cell(sheet, tmp_path, saved_as):
    """D and E have single results, F and G are columns of texts, and H is a mixed column."""
    sheet.put("A1", [["RGGB"]])
    sheet.put("C1:C5", [["YRGB"], [None], ["RG"], ["OOOO"], ["RGGB"]])
    for row in range(1, 6):
        sheet.type(f"D{row}", f"=FINDMATCHCORRECTPOS($A$1;C{row})")
        sheet.type(f"E{row}", f"=FINDMATCHEXPLAIN($A$1;C{row})")
    sheet.array_formula("F1:F4", '=FINDMATCHCANDIDATES("AA";1;0;"A-C")')
    sheet.array_formula("G1:G5", "=FINDMATCHEXPLAIN(A1;C1:C5)")
    sheet.array_formula("H1:H5", "=FINDMATCHCORRECTPOS(A1;C1:C5)")
    for row, formula in enumerate(COMPARED, 1):
        sheet.type(f"J{row}", f"={formula}")
    if saved_as:
        sheet.save(tmp_path / f"saved.{saved_as}")
        sheet.open(tmp_path / f"saved.{saved_as}")
    for _ in ("as it is", "calculated again"):
        assert dict(zip(COMPARED, sheet.column(f"J1:J{len(COMPARED)}"), strict=True)) == COMPARED
        sheet.recalculate()


def test_cells_that_depend_on_a_column_of_counts_follow_each_entry(sheet):
    sheet.put("A1:C2", [["RGGB", None, "YRGB"], [None, None, "RGGB"]])
    sheet.array_formula("D1:D2", "=FINDMATCHCORRECTPOS(A1;C1:C2)")
    sheet.type("E1", "=SUM(D1:D2)")
    sheet.type("E2", "=SUMPRODUCT(FINDMATCHCORRECTPOS(A1;C1:C2))")
    for guess, total in (("OOOO", 4), ("RGGO", 7), ("YRGB", 6)):
        sheet.type("C1", guess)
        assert sheet.column("E1:E2") == [total, total]


def test_the_columns_of_a_summary_follow_their_cells_after_saving(sheet, tmp_path):
    sheet.put("A1:B2", [["0123", "1A1B"], ["4567", "0A2B"]])
    sheet.array_formula("D1:D2", '=FINDMATCHSUMMARY(A1:A2;B1:B2;"";;;;3)')
    assert sheet.column("D1:D2") == [1, 2]
    sheet.save(tmp_path / "saved.xlsx")
    sheet.open(tmp_path / "saved.xlsx")
    sheet.type("B2", "no score")
    assert sheet.column("D1:D2") == [VALUE, VALUE]
    sheet.type("B2", "1 cow")
    assert sheet.column("D1:D2") == [1, 1]
    assert sheet.result('=SUM(FINDMATCHSUMMARY(A1:A2;B1:B2;"";;;;3))') == 2


def test_a_macro_gets_the_rows_of_a_column(sheet):
    call = sheet.call_from_a_macro
    assert call("FINDMATCHCANDIDATES", ["AA", 1, 0, "AB"]) == [["AB"], ["BA"]]
    assert call("FINDMATCHPUZZLE", [16, "0-9", 3, 1, 2]) == [[1], [2], [0]]


def test_a_long_column_keeps_no_memory_from_earlier_entries(sheet):
    """If Calc kept each of these lists, they would take about 40 MB."""
    sheet.array_formula("C1:C3048", '=FINDMATCHCANDIDATES(A1;0;1;"0-9";4)')
    used = []
    for guess in islice(permutations("123456789", 4), 70):
        sheet.type("A1", "".join(guess))
        assert len(sheet.value("C3048")) == 4
        used.append(sheet.memory())
    assert used[-1] - used[10] < 10


def test_no_code_that_fits_is_not_available(sheet):
    for name in ("CANDIDATES", "STEPS", "POSSIBLE"):
        assert sheet.result(f'=FINDMATCH{name}("1234";3;1)') == NOT_AVAILABLE


def test_errors_are_real(sheet):
    assert sheet.result('=IFERROR(FINDMATCHCORRECTPOS("12";"123");"caught")') == "caught"
    assert sheet.result('=FINDMATCHCORRECTPOS("12";1/0)') == {"error": "#DIV/0!"}
    assert sheet.result('=FINDMATCHHINT("1234";3;1)') == NOT_AVAILABLE


def test_an_error_inside_a_range_fails_the_whole_call(sheet):
    """Calc's own limit, which the docs state."""
    sheet.type("C2", "=1/0")
    assert sheet.result('=FINDMATCHCORRECTPOS("RGGB";C1:C2)') == {"error": "Err:504"}


def test_omitted_arguments_take_their_defaults(sheet):
    assert sheet.result('=FINDMATCHREMAINING("";"";"";;;FALSE())') == 5040
    assert sheet.result('=FINDMATCHHINT("";"";"";"123456";;;"optimal")') == "1123"


def test_the_wizard_has_every_function_and_argument_in_order(sheet):
    sheet.result('=FINDMATCHCORRECTPOS("12";"12")')
    assert sheet.wizard() == {
        name: [function.help, [[n, a.help] for n, a in function.arguments.items()]]
        for name, function in FUNCTIONS.items()
    }


def test_an_argument_that_the_wizard_calls_optional_can_be_left_out(sheet):
    for name, function in FUNCTIONS.items():
        given = ["1" if a.kind is Kind.COUNTS else "" for a in function.arguments.values()]
        assert not isinstance(sheet.result(f"={name}({';'.join(given)})"), dict), name


@pytest.mark.one_calc
def test_calc_and_the_xlwings_path_agree(sheet):
    @settings(max_examples=400)
    @given(calls(in_calc))
    def agree(call):
        name, arguments = call
        result = getattr(udfs, name)(*arguments)
        column = [answer for (answer,) in result] if isinstance(result, list) else [result]
        sheet.clear("A1:Z100000")
        ranges = [placed(sheet, 10 * n + 1, value) for n, value in enumerate(arguments)]
        cells = f"Z1:Z{len(column)}"
        sheet.array_formula(cells, f"={name}({';'.join(ranges)})")
        expected = [{"error": a} if isinstance(a, CellError) else a for a in column]
        assert sheet.column(cells) == expected

    agree()
