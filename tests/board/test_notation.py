"""What a newcomer meets: a mistake in a file of formulas, and a game to add."""

import pytest

from tests.support.board import one_short_sheet, opened
from tests.support.excel_engine import ExcelEngine
from xl_mastermind.board import breaker, design
from xl_mastermind.board.book import build_workbook
from xl_mastermind.board.design import Design, NamedGame
from xl_mastermind.board.sheet import NotationError
from xl_mastermind.system import templates


@pytest.mark.parametrize(
    ("right", "wrong", "fault"),
    [
        ("FirstTip = IF(CurrentGame", "FirstTip = IF(CurentGame", "CurentGame is not defined"),
        ("FirstTip = ", "FirstTip= ", "write it as name = formula"),
        ("Help = help", "Help = hlep", "hlep is not defined"),
        ("Help = help", "Help = turn.above(hlep)", "hlep is not defined"),
    ],
)
def test_a_mistake_fails_with_its_file_and_line(monkeypatch, right, wrong, fault):
    text_of = templates.text_of
    line = text_of("board/formulas/notes.txt").partition(right)[0].count("\n") + 1
    monkeypatch.setattr(templates, "text_of", lambda name: text_of(name).replace(right, wrong))
    with pytest.raises(NotationError, match=f"notes.txt, line {line}: {fault}"):
        build_workbook(one_short_sheet(), "calc")


def test_a_named_game_takes_one_row_whatever_its_title_and_symbols(monkeypatch, new_workbook):
    zoo = Design(("CAT", "DOG", "OWL", "ELK"), pegs=3, turns=2)
    games = (*design.NAMED_GAMES, NamedGame("Noah's Ark", "ark", zoo))
    for module in (design, breaker):
        monkeypatch.setattr(module, "NAMED_GAMES", games)
    others = [Design(("A", "B"), turns=1, rows=2, name=f"Sheet {n}") for n in range(5)]
    designs = (Design(zoo.symbols, 3, turns=2, rows=4), *others)
    game = opened(ExcelEngine(), new_workbook("excel", designs), designs)
    assert game.play("give up").startswith(f"{game.design.kind} game 1: gave up.")
    assert game.title == "Noah's Ark"
    assert game.record()[0] == 1
    assert game.breaker[breaker.RULES] == "3 pegs of CAT DOG OWL ELK"
