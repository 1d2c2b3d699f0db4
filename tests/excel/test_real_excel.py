import pytest

from xl_mastermind.excel.environment import excel_program
from xl_mastermind.excel.install import addin_path
from xl_mastermind.excel.trial import play_in_excel


@pytest.mark.excel
def test_a_game_is_scored_in_real_excel():
    if not excel_program() or not addin_path().exists():
        pytest.skip("needs Excel on Windows, with the add-in installed")
    assert play_in_excel(addin_path()) == "a scratch game was scored in a hidden Excel"
