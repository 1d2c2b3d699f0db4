"""The add-in's VBA mends links. The interpreter has no links, so LinkSources and ChangeLink are
stood in for, and the event of an opening workbook is raised by hand."""

import pytest
from pyopenvba.apps.excel._model import Workbook
from pyopenvba.interpreter._objects import VBAObject, method
from pyopenvba.interpreter._values import EMPTY, VBAArray, error

from tests.support.vba import Excel
from xl_mastermind.excel.addin import ServerSettings, build_addin

THEIRS = "C:\\Users\\other\\XLSTART\\XL_Mastermind.xlam"
UNRELATED = ["C:\\data.xlsx", "C:\\my_xl_mastermind.xlam", "C:\\xl_mastermind.xlam\\a.xlsx"]


class Links(VBAObject):
    @method
    def LinkSources(self, kind):
        links = getattr(self.application, "links", {}).get(self, [])
        return VBAArray([(1, len(links))], items=list(links)) if links and kind == 1 else EMPTY

    @method
    def ChangeLink(self, old, new, kind):
        if any(sheet.vba_get("ProtectContents") for sheet in self.sheets_):
            raise error(1004, "The sheet is protected.")
        assert kind == 1
        assert not self.application.vba_get("DisplayAlerts")
        links = self.application.links[self]
        links[links.index(old)] = new
        self.vba_set("Saved", False)


@pytest.fixture
def excel(tmp_path, monkeypatch):
    for name in ("linksources", "changelink"):
        monkeypatch.setitem(Workbook._vba_members, name, Links._vba_members[name])
    path = tmp_path / "xl_mastermind.xlam"
    path.write_bytes(build_addin(ServerSettings("C:\\pythonw.exe", "C:\\")))
    excel = Excel(path, machine=None)
    excel.links = [*UNRELATED, THEIRS]
    excel.app.application.links = {excel.app.workbook: excel.links}
    excel.own_path = excel.app.evaluate("ThisWorkbook.FullName")
    return excel


def state(excel):
    settings = ("ProtectContents", "ProtectDrawingObjects", "Protection.AllowSorting")
    asked = ["Application.DisplayAlerts", "ActiveWorkbook.Saved"]
    return [excel.app.evaluate(x) for x in [*asked, *(f"ActiveSheet.{s}" for s in settings)]]


def protect(excel, password):
    named = {"Password": password, "DrawingObjects": False, "AllowSorting": True}
    excel.sheet.sheet.vba_call("Protect", named=named)
    excel.app.workbook.vba_set("Saved", True)


def test_a_workbook_that_is_open_as_the_add_in_loads(excel):
    excel.raise_event("Workbook_Open")
    assert excel.links == [*UNRELATED, excel.own_path]


@pytest.mark.parametrize(
    "link", [THEIRS, "xl_mastermind.xlam", "https://a.test/xl_mastermind.xlam"]
)
def test_a_workbook_that_opens_later_is_changed_in_nothing_but_its_link(excel, link):
    excel.links[-1] = link
    protect(excel, "")
    excel.raise_event("watched_WorkbookOpen", excel.app.workbook)
    assert excel.links == [*UNRELATED, excel.own_path]
    assert state(excel) == [True, True, True, False, True]


def test_a_failure_is_silent_and_harmless(excel):
    protect(excel, "secret")
    excel.raise_event("watched_WorkbookOpen", excel.app.workbook)
    assert excel.links[-1] == THEIRS
    assert excel.app.dialogs == []
    assert state(excel) == [True, True, True, False, True]
