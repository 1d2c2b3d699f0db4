"""The built add-in, read back by tools that did not write it."""

import re
from importlib import metadata
from itertools import pairwise
from xml.etree import ElementTree

import olefile
import pyopenvba
import pytest
import pyvbaanalysis
from oletools.olevba import VBA_Parser
from openxml_audit import OpenXmlValidator
from pyvbaanalysis.parser.parse_module import parse_module

from xl_mastermind.excel.addin import ServerSettings, build_addin, read_settings
from xl_mastermind.system.files import unzipped
from xl_mastermind.worksheet import FUNCTIONS

SETTINGS = ServerSettings("C:\\a & <李>\\_x0041_\\pythonw.exe", "C:\\a & <李>\\_x0041_")


@pytest.fixture(scope="module")
def addin(tmp_path_factory):
    path = tmp_path_factory.mktemp("addin") / "xl_mastermind.xlam"
    path.write_bytes(build_addin(SETTINGS))
    return path


@pytest.fixture(scope="module")
def modules(addin):
    parser = VBA_Parser(str(addin))
    yield {name: source for _, _, name, source in parser.extract_macros()}
    parser.close()


@pytest.mark.slow
def test_the_package_is_sound_and_reproducible(addin):
    assert pyopenvba.check_file(addin).issues == ()
    assert OpenXmlValidator().validate(addin).errors == []
    assert build_addin(SETTINGS) == addin.read_bytes()


def test_the_settings_survive_any_path(addin):
    assert read_settings(addin.read_bytes()) == SETTINGS
    assert b"_x005F_x0041_" in unzipped(addin.read_bytes())["xl/worksheets/sheet1.xml"]


@pytest.mark.slow
def test_the_vba_passes_static_checks(addin, modules):
    assert set(modules) >= {"Mastermind.bas", "Bridge.bas", "PythonServer.cls"}
    assert not any(pyvbaanalysis.analyze_workbook(addin).values())
    for source in modules.values():
        assert source.isascii()
        assert not parse_module(source).diagnostics
    assert parse_module(modules["Bridge.bas"].replace("End Function", "", 1)).diagnostics


def test_every_function_and_argument_has_help(addin, modules):
    helps = re.findall(r'Attribute (\w+)\.VB_Description = "(.+)"', modules["Mastermind.bas"])
    assert dict(helps) == {name: function.help for name, function in FUNCTIONS.items()}
    workbook = ElementTree.fromstring(unzipped(addin.read_bytes())["xl/workbook.xml"])
    assert workbook.find("{*}extLst")[0].find("{*}definedNames") is not None  # as Excel saves it
    described = {
        name.get("name"): [text.text for text in name.iterfind(".//{*}argumentDescription")]
        for name in workbook.iterfind(".//{*}definedName")
    }
    for name, function in FUNCTIONS.items():
        assert described[name] == [argument.help for argument in function.arguments.values()]
        assert all(0 < len(text) <= 255 for text in [function.help, *described[name]])


def test_the_project_stream_has_only_the_blank_lines_that_its_grammar_allows(addin):
    """[MS-OVBA] 2.3.1 has one before each section's heading, and no other."""
    with olefile.OleFileIO(unzipped(addin.read_bytes())["xl/vbaProject.bin"]) as project:
        lines = project.openstream("PROJECT").read().decode().removesuffix("\r\n").split("\r\n")
    after_blanks = [after for line, after in pairwise([*lines, "the end"]) if not line]
    assert after_blanks == ["[Host Extender Info]", "[Workspace]"]


def test_no_formula_can_reach_the_dll_and_nothing_reads_the_active_workbook(modules):
    for name, source in modules.items():
        assert not re.search(r"Active(Workbook|Sheet)|MsgBox|Shell", source)
        assert name.endswith(".cls") or "Declare" not in source


def test_the_dll_is_declared_as_xlwings_declares_it(modules):
    def declared(source):
        found = re.findall(
            r'PtrSafe Function XLPyDLLActivateAuto Lib "(.+?)" \((.+)\) As Long', source
        )
        return [(dll, re.findall(r"(By\w+) \w+ As (\w+)", arguments)) for dll, arguments in found]

    theirs = (
        metadata.distribution("xlwings")
        .locate_file("xlwings/xlwings_custom_addin.bas")
        .read_text("cp1252")
    )
    assert declared(modules["PythonServer.cls"]) == declared(theirs) != []
