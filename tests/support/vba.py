"""Run a built add-in's VBA in an interpreter. Only its calls into Windows are stood in for."""

import re
from contextlib import contextmanager
from decimal import Decimal
from unittest import mock

from pyopenvba import ExcelFile, VBAModuleKind
from pyopenvba.apps.excel import ExcelApplication
from pyopenvba.apps.excel._model import Range
from pyopenvba.interpreter._objects import VBAObject, member, method
from pyopenvba.interpreter._values import (
    EMPTY,
    MISSING,
    VBAArray,
    VBADate,
    VBAErrorValue,
    VBAInt,
    error,
)

from xl_mastermind.errors import SetupError

COM_ERROR = -2146828288  # plus an error's number
COM_MISSING = -2147352572

DECLARED = """
Public Function StrPtr(text)
    StrPtr = text
End Function
Public Function LoadLibraryW(path)
    LoadLibraryW = CreateObject("Windows").Load(path)
End Function
Public Function XLPyDLLActivateAuto(ByRef result, commandLine, mode)
    Dim outcome
    outcome = CreateObject("Windows").Activate(commandLine, mode)
    If IsObject(outcome(1)) Then Set result = outcome(1) Else result = outcome(1)
    XLPyDLLActivateAuto = outcome(0)
End Function
"""


def from_vba(value):
    """A value as pywin32 delivers it. A Range would mean callbacks into Excel."""
    assert not isinstance(value, VBAObject)
    if isinstance(value, VBAArray) and value.dimensions == 2:
        rows, columns = (range(low, high + 1) for low, high in value.bounds)
        return tuple(tuple(from_vba(value.get([r, c])) for c in columns) for r in rows)
    if isinstance(value, VBAArray):
        return tuple(map(from_vba, value.items))
    if isinstance(value, VBAErrorValue):
        return COM_ERROR + value.number
    if isinstance(value, VBADate):
        return value.to_datetime()
    if isinstance(value, VBAInt | Decimal):
        return float(value)
    return None if value is EMPTY else COM_MISSING if value is MISSING else value


def to_vba(value):
    if isinstance(value, list | tuple):
        cells = [to_vba(cell) for (cell,) in value]
        return VBAArray([(0, len(cells) - 1), (0, 0)], items=cells)
    return (
        VBAInt(value) if isinstance(value, int) else value if type(value) is float else str(value)
    )


class ComServer(VBAObject):
    def __init__(self, server):
        self.server = server

    @method
    def CallUDF(self, module, name, values):
        try:
            return to_vba(self.server.call_udf(module, name, from_vba(values)))
        except SetupError as fault:
            raise error(440, str(fault)) from fault

    @method
    def Bool(self, value):
        try:
            return self.server.invoke("Bool", value)
        except SetupError as fault:
            raise error(440, str(fault)) from fault


class Windows(VBAObject):
    """The DLL and the file system object. `machine` has load, start, stop and write_log."""

    def __init__(self, machine):
        self.machine = machine

    @method
    def Load(self, path):
        return VBAInt(self.machine.load(path))

    @method
    def Activate(self, command, mode):
        try:
            made = (
                ComServer(self.machine.start(command)) if mode == 1 else self.machine.stop(command)
            )
            return VBAArray([(0, 1)], items=[VBAInt(0), made or EMPTY])
        except SetupError as fault:
            return VBAArray([(0, 1)], items=[VBAInt(-1), str(fault)])

    @method
    def GetSpecialFolder(self, which):
        self.folder = self.machine.special_folder(int(which))
        return self

    @member
    def Path(self):
        return self.folder

    @method
    def CreateTextFile(self, path, overwrite, unicode):
        self.file = (path, overwrite, unicode)
        return self

    @method
    def WriteLine(self, line):
        self.machine.write_log(*self.file, line)

    @method
    def Close(self):
        pass


class Excel:
    """The add-in, loaded behind an empty workbook that is the active one."""

    def __init__(self, addin, machine):
        self.app = ExcelApplication.open(addin, with_vba=False)
        self.app.application._this_workbook = self.app.workbook
        self.app.add_workbook()
        self.app.interpreter.host.create = lambda name: Windows(machine)
        self.app.add_module(DECLARED, name="Declared")
        with ExcelFile(addin) as file:
            for module in file.vba_project().modules:
                source = re.sub(r"(?m)^(Attribute|Private Declare) .*$", "", module.source)
                source = source.replace("Private WithEvents ", "Private ")  # see raise_event
                kind = "standard" if module.kind is VBAModuleKind.standard else "class"
                if module.name == "ThisWorkbook":
                    self._events = self.app.add_module(source, name=module.name, kind="document")
                else:
                    self.app.add_module(source, name=module.name, kind=kind)
        self.sheet = self.app.sheet(1)

    def raise_event(self, handler, *arguments):
        """The interpreter raises none of the application's events."""
        document = self.app.application._this_workbook.vba_document
        procedure = self._events.procedure(handler)
        self.app.interpreter.call(procedure, self._events, list(arguments), {}, me=document)

    def put(self, **cells):
        """Text stays text, and text that starts with = is a formula."""
        for address, value in cells.items():
            is_text = isinstance(value, str) and not value.startswith("=")
            self.sheet.set_value(
                address, f"'{value}" if is_text else EMPTY if value is None else value
            )

    def call(self, formula):
        """A call in a cell's notation. An error comes back as {"error": its number}."""
        ranges = re.sub(r'"[^"]*"|\b([A-Z]\d*:[A-Z]\d*|[A-Z]\d+)\b', _as_range, formula)
        return _readable(self.app.evaluate(ranges))


@contextmanager
def uncalculated(address):
    """While this lasts, VBA sees the cell as Empty, as Excel shows one that it has not reached."""
    get = Range.vba_get

    def with_a_gap(block, name, *arguments, **named):
        value = get(block, name, *arguments, **named)
        if name != "Value":
            return value
        if not isinstance(value, VBAArray):
            return EMPTY if get(block, "Address") == address else value
        for row in range(1, value.bounds[0][1] + 1):
            if get(get(block, "Cells", [VBAInt(row), VBAInt(1)]), "Address") == address:
                value.items[row - 1] = EMPTY
        return value

    with mock.patch.object(Range, "vba_get", with_a_gap):
        yield


def form_as_cells(case):
    """The cells to fill for a recorded form, and then the two formulas that score it."""
    cells, ranges = {}, []
    for row, value in enumerate([case["secret"], case["guess"]], 1):
        pegs = value[0] if isinstance(value, list) else [value]
        cells |= {f"{column}{row}": peg for column, peg in zip("FGHI", pegs, strict=False)}
        ranges.append(f"F{row}:I{row}" if isinstance(value, list) else f"F{row}")
    return cells, *(f"FINDMATCH{name}POS({', '.join(ranges)})" for name in ("CORRECT", "WRONG"))


def layout_as_cells(case, rows_each=10):
    """The cells to fill for a recorded layout, an argument under another, and the formula."""
    cells, ranges = {"Z999": 1}, []  # or the interpreter cuts a range at the last filled row
    for top, value in zip(range(1, 999, rows_each), case["arguments"], strict=False):
        rows = value if isinstance(value, list) else [[value]]
        block = {
            f"{column}{top + r}": cell
            for r, row in enumerate(rows)
            for column, cell in zip("FGHI", row, strict=False)
        }
        cells |= block
        ranges.append(f"F{top}:{list(block)[-1]}" if isinstance(value, list) else f"F{top}")
    return cells, f"{case['function']}({', '.join(ranges)})"


def _as_range(match):
    return f'Range("{match[1]}")' if match[1] else match[0]


def _readable(value):
    if isinstance(value, list):
        return [_readable(item) for item in value]
    return {"error": value.number} if isinstance(value, VBAErrorValue) else value
