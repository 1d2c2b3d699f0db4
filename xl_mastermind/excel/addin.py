"""Build xl_mastermind.xlam, on any system."""

import re
import tempfile
from importlib import metadata
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree
from xml.sax.saxutils import escape

from pyopenvba import ExcelFile, VBAModuleKind

from xl_mastermind.excel.environment import SAFE_FLAGS, dll_name
from xl_mastermind.files import replace_once, unzipped, zipped
from xl_mastermind.names import ADDIN_FILE, ADDIN_SHEET
from xl_mastermind.templates import fill
from xl_mastermind.worksheet import FUNCTIONS
from xl_mastermind.worksheet.codes import LONGEST_CODE
from xl_mastermind.worksheet.declaration import Function
from xl_mastermind.worksheet.values import ERROR_NUMBERS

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
    parts = unzipped(_base_with_our_vba())
    cells = {key: _cell_text(value) for key, value in settings._asdict().items()}
    parts[_SETTINGS_PART] = fill("excel/xml/settings_sheet.xml", **cells).encode()
    help = fill("excel/xml/help_extension.xml", functions="".join(map(_help, FUNCTIONS.values())))
    replace_once(parts, "xl/workbook.xml", '"_myaddin.conf"', f'"{ADDIN_SHEET}"')
    replace_once(parts, "xl/workbook.xml", "<extLst>", f"<extLst>{help}")
    makers_folder = rb"<mc:AlternateContent.*</mc:AlternateContent>"
    parts["xl/workbook.xml"] = re.sub(makers_folder, b"", parts["xl/workbook.xml"])
    replace_once(parts, "docProps/core.xml", "<dc:title />", "<dc:title>xl-mastermind</dc:title>")
    return zipped(parts)


def read_settings(addin: bytes) -> ServerSettings:
    sheet = ElementTree.fromstring(unzipped(addin)[_SETTINGS_PART])
    texts = [(cell.text or "").replace("_x005F_", "_") for cell in sheet.iterfind(".//{*}t")]
    interpreter, arguments, dll_folder = texts[1::2]
    return ServerSettings(interpreter, dll_folder, arguments)


def _base_with_our_vba() -> bytes:
    """xlwings' empty add-in, found without importing xlwings, with our modules for its own."""
    base = metadata.distribution("xlwings").locate_file("xlwings/quickstart_addin.xlam")
    with ExcelFile(str(base)) as addin, tempfile.TemporaryDirectory() as folder:
        project = addin.vba_project()
        for name in ("xlwings", "Dictionary", "Module1"):
            project.delete_module(name)
        addin.remove_reference("MSForms")
        for name, (kind, source) in _modules().items():
            project.add_module(name, source.replace("\n", "\r\n"), kind=kind)
        relinker = fill("excel/vba/ThisWorkbook.cls", addin=ADDIN_FILE)
        addin.set_module("ThisWorkbook", relinker.replace("\n", "\r\n"))
        built = Path(folder, ADDIN_FILE)
        addin.save(built)
        return built.read_bytes()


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
    parameters = [f"{'Optional ' * function.is_optional(name)}{name} As Variant" for name in names]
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
