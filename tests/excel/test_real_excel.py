import pytest

from xl_mastermind.excel.doctor import play_in_excel
from xl_mastermind.excel.environment import excel_program
from xl_mastermind.excel.install import addin_path


def test_a_game_is_scored_in_real_excel():
    if not excel_program() or not addin_path().exists():
        pytest.skip("needs Excel on Windows, with the add-in installed")
    assert play_in_excel() == "a scratch game was scored in its cells"
