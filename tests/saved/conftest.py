import pytest

from tests.saved.workbooks import workbook
from xl_mastermind import commands, hosts, upgrading
from xl_mastermind.cli import main


@pytest.fixture
def opened(tmp_path, monkeypatch):
    """An empty folder with no spreadsheet program, and the names of the files that were opened."""
    names = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(hosts, "excel_program", lambda: None)
    monkeypatch.setattr(hosts, "find_office", lambda: None)
    monkeypatch.setattr(commands, "HOSTS", {})
    monkeypatch.setattr(commands, "open_workbook", lambda p, *_, **__: names.append(p.name) or 1)
    return names


@pytest.fixture
def run(opened, capsys):
    return lambda *arguments: (main(arguments), *capsys.readouterr())


@pytest.fixture
def at_once(monkeypatch):
    """Any new workbook is the same one, which need not be built again."""
    monkeypatch.setattr(upgrading, "build_workbook", lambda *_, **__: workbook())
