import pytest

from xl_mastermind import commands
from xl_mastermind.cli import main


@pytest.fixture
def opened(tmp_path, monkeypatch):
    """An empty folder with no spreadsheet program, and the names of the files that were opened."""
    names = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(commands, "best_edition", lambda: "portable")
    monkeypatch.setattr(commands, "open_workbook", lambda p, *_, **__: names.append(p.name) or 1)
    return names


@pytest.fixture
def run(opened, capsys):
    return lambda *arguments: (main(arguments), *capsys.readouterr())
