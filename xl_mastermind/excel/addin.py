"""Build xl_mastermind.xlam, on any system."""

import re
import tempfile
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree
from xml.sax.saxutils import escape

from pyopenvba import ExcelFile, VBAModuleKind

from xl_mastermind.excel.environment import SAFE_FLAGS, dll_name
from xl_mastermind.names import ADDIN_FILE, ADDIN_SHEET
from xl_mastermind.system.files import unzipped, zipped
from xl_mastermind.system.templates import fill
from xl_mastermind.worksheet import FUNCTIONS
from xl_mastermind.worksheet.cells.codes import LONGEST_CODE
from xl_mastermind.worksheet.cells.values import ERROR_NUMBERS
from xl_mastermind.worksheet.functions.declaration import Function

UDF_MODULE = "xl_mastermind.udfs"
LOG_NAME = "xl_mastermind.log"
# Our module comes first: it imports xlwings, and takes away the exit hook that ends other Excels.
_SERVE = f"import {UDF_MODULE}, xlwings; xlwings.serve('$(CLSID)')"
SERVER_ARGUMENTS = f'{" ".join(SAFE_FLAGS)} -c "{_SERVE}"'

_SETTINGS_PART = "xl/worksheets/sheet1.xml"


class ServerSettings(NamedTuple):
    """All that decides which program the add-in starts. It is kept inside the add-in."""

    interpreter: str
    dll_folder: str
    arguments: str = SERVER_ARGUMENTS

    @property
    def command(self) -> str:
        return f'"{self.interpreter}" {self.arguments}'


def build_addin(settings: ServerSettings) -> bytes:
    """pyOpenVBA's new add-in, with our modules, and with three parts that we write whole."""
    cells = {key: _cell_text(value) for key, value in settings._asdict().items()}
    functions = "".join(map(_help, FUNCTIONS.values()))
    ours = {
        _SETTINGS_PART: fill("excel/xml/settings_sheet.xml", **cells),
        "xl/workbook.xml": fill("excel/xml/workbook.xml", sheet=ADDIN_SHEET, functions=functions),
        "docProps/core.xml": fill("excel/xml/properties.xml"),
    }
    return zipped(unzipped(_with_our_vba()) | {name: text.encode() for name, text in ours.items()})


def read_settings(addin: bytes) -> ServerSettings:
    sheet = ElementTree.fromstring(unzipped(addin)[_SETTINGS_PART])
    texts = [(cell.text or "").replace("_x005F_", "_") for cell in sheet.iterfind(".//{*}v")]
    interpreter, arguments, dll_folder = texts[1::2]
    return ServerSettings(interpreter, dll_folder, arguments)


def _with_our_vba() -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, ADDIN_FILE)
        with ExcelFile.create_new(path) as addin:
            project = addin.vba_project()
            project.delete_module("Module1")
            for name, (kind, source) in _modules().items():
                project.add_module(name, source.replace("\n", "\r\n"), kind=kind)
            relinker = fill("excel/vba/ThisWorkbook.cls", addin=ADDIN_FILE)
            addin.set_module("ThisWorkbook", relinker.replace("\n", "\r\n"))
            addin.save()
        return path.read_bytes()


def _modules() -> dict[str, tuple[VBAModuleKind, str]]:
    wrappers = "\n".join(["Option Explicit\n", *map(_wrapper, FUNCTIONS.values())])
    cases = [f'        Case "{name}": RealError = CVErr({n})' for name, n in ERROR_NUMBERS.items()]
    bridge = fill("excel/vba/Bridge.bas", longest_code=LONGEST_CODE, error_cases="\n".join(cases))
    server = fill(
        "excel/vba/PythonServer.cls",
        dll32=dll_name(32),
        dll64=dll_name(64),
        module=UDF_MODULE,
        sheet=ADDIN_SHEET,
        log=LOG_NAME,
    )
    return {
        "Mastermind": (VBAModuleKind.standard, wrappers),
        "Bridge": (VBAModuleKind.standard, bridge),
        "PythonServer": (VBAModuleKind.other, server),
    }


def _wrapper(function: Function) -> str:
    names = list(function.arguments)
    parameters = [
        f"Optional {name} As Variant" if function.is_optional(name) else f"{name} As Variant"
        for name in names
    ]
    return fill(
        "excel/vba/wrapper.bas",
        name=function.name,
        help=function.help.replace('"', '""'),
        parameters=", ".join(parameters),
        arguments=", ".join(names),
        scores_a_guess=names[:2] == ["secret", "guess"],
    )


def _help(function: Function) -> str:
    descriptions = "".join(
        f'<x14:argumentDescription index="{n}">{escape(argument.help)}</x14:argumentDescription>'
        for n, argument in enumerate(function.arguments.values())
    )
    return fill(
        "excel/xml/function_help.xml",
        name=function.name,
        count=len(function.arguments),
        descriptions=descriptions,
    )


def _cell_text(text: str) -> str:
    """Escaped for XML, and against Excel's reading of _x0041_ as a letter."""
    return re.sub("_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", escape(text))
