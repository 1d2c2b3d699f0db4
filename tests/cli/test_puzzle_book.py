import re
import subprocess
from pathlib import Path

import openpyxl
import pytest

from xl_mastermind.cli import main
from xl_mastermind.udfs import FINDMATCHPUZZLE


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def sheets(*options):
    assert main(["puzzles", "book", *options]) == 0
    book = openpyxl.load_workbook("book.xlsx")
    assert all(cell.data_type != "f" for sheet in book for row in sheet for cell in row)
    return [[[c for c in row if c] for row in sheet.values] for sheet in book]


def test_the_puzzles_are_those_of_the_function_easiest_first_and_the_key_starts_with_answers():
    puzzles, key = sheets("--first=3", "--count=4")
    assert [row for row in puzzles if str(row[:1]).startswith("['Puzzle")] == [
        ["Puzzle 1", "easy, number 3"],
        ["Puzzle 2", "easy, number 5"],
        ["Puzzle 3", "medium, number 4"],
        ["Puzzle 4", "hard, number 6"],
    ]
    clues = [f"{''.join(row[1:4])}: {row[4]}" for row in puzzles if row[4:]]
    assert clues == [clue for n in (3, 5, 4, 6) for (clue,) in FINDMATCHPUZZLE(n)]
    assert key[:2] == [["Answers"], ["1:  092", "2:  532", "3:  996", "4:  835"]]
    assert key[3] == ["Puzzle 1: 092", "easy, number 3"]
    assert key[4][0].startswith("1. Clues 1 (351), 2 (863) and 3 (738) each have nothing correct.")
    assert not re.search("092|532|996|835", str(puzzles))
    assert puzzles.count(["Cross out", "    ".join("0123456789")]) == 4


def test_the_key_stops_once_it_has_the_code():
    *_, (step,), (outcome,) = filter(None, sheets("--first=26650", "--count=1")[1])
    assert step.endswith("To fit this clue, the code must be 419.")
    assert outcome.endswith(". The code is 419.")


PLAIN = '012, the clue 102 would say "One digit is correct and well placed, and two digits'
REPEATED = (
    '001, the clue 012 would say "One digit is correct and well placed, and one digit is '
    'correct but wrongly placed." The clue has only one 0'
)


@pytest.mark.parametrize(
    ("board", "rule", "examples"),
    [
        ("--pegs=3", "three digits, and a digit may be used more than once.", [PLAIN, REPEATED]),
        ("--symbols=AB", "three letters", ['AAB, the clue ABA would say "One letter is correct']),
        ("--no-repeats", "no digit is used twice.", [PLAIN]),
    ],
)
def test_the_sheet_has_a_title_a_name_the_task_and_a_plain_example_first(board, rule, examples):
    (title,), (name,), (task,), *rest = sheets("--first=1", "--count=1", board)[0]
    assert title == "Crack the lock"
    assert name.startswith("Name: __")
    assert rule in task
    for (shown,), example in zip(rest[: rest.index([])], examples, strict=True):
        assert shown.startswith(f"Example: if the code were {example}")


@pytest.mark.parametrize(
    ("difficulty", "clues"), [("easy", {1}), ("medium", {1, 2}), ("hard", {3, 4})]
)
def test_each_difficulty_on_a_board_of_formula_characters(difficulty, clues):
    symbols = "=+@abcdef"
    puzzles, _ = sheets(
        "--first=1", "--count=3", f"--difficulty={difficulty}", f"--symbols={symbols}"
    )
    numbers = [*map(int, re.findall(rf"{difficulty}, number (\d+)", str(puzzles)))]
    assert len(numbers) == 3
    assert {FINDMATCHPUZZLE(n, symbols, 3, None, 6) for n in numbers} <= clues


def test_a_puzzle_that_needs_trying_is_medium_however_it_is_asked_for():
    assert FINDMATCHPUZZLE(26, item=6) == 1
    for asked in ([], ["--difficulty=medium"]):
        _, key = sheets("--first=26", "--count=1", "--force", *asked)
        assert "medium, number 26" in str(key)
        assert "Try each" in str(key)


def test_the_easy_puzzles_of_a_mix_come_first_and_are_those_that_easy_gives():
    mix = re.findall(r"(\w+), number (\d+)", str(sheets("--first=20", "--count=30")[0]))
    grades = [grade for grade, _ in mix]
    assert grades == sorted(grades, key=["easy", "medium", "hard"].index)
    count = grades.count("easy")
    _, key = sheets("--first=20", f"--count={count}", "--difficulty=easy", "--force")
    assert re.findall(r"(\w+), number (\d+)", str(key)) == mix[:count]
    assert "Try each" not in str(key)


def test_no_puzzle_comes_twice_on_a_board_that_has_few():
    puzzles, _ = sheets("--first=1", "--count=20", "--symbols=AB")
    clues = [
        {*re.findall(r"'Clue \d', (.*?)]", text)} for text in str(puzzles).split("Puzzle ")[1:]
    ]
    assert len({*map(frozenset, clues)}) == 20


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--symbols=AB", "--difficulty=hard"], "no new hard puzzle"),
        (["--count=0"], "from 1 to 1,000"),
        (["--first=-1"], "first puzzle number"),
        (["--preset=letters"], "at most 100,000 codes"),
    ],
)
def test_what_cannot_be_made_is_said_and_nothing_is_written(capsys, options, cause):
    assert main(["puzzles", "book", *options]) == 2
    assert cause in capsys.readouterr().err
    assert list(Path().iterdir()) == []


def test_a_long_run_shows_progress_and_an_existing_file_stops_it_at_once(capsys, monkeypatch):
    monkeypatch.setattr("xl_mastermind.system.shell._SECONDS_BETWEEN_REPORTS", -1)
    sheets("--count=2")
    assert "Made 1 of 2 puzzles." in capsys.readouterr().out
    assert main(["puzzles", "book"]) == 1
    assert capsys.readouterr().out == ""


@pytest.mark.one_calc
@pytest.mark.parametrize("paper", [1, 9], ids=["Letter", "A4"])
@pytest.mark.parametrize("board", ["--pegs=3", "--symbols=crocodile hippopotamus elephant owl"])
def test_no_puzzle_is_split_over_two_pages(calc, tmp_path, paper, board):
    sheets("--first=1", "--count=20", board)
    book = openpyxl.load_workbook("book.xlsx")
    del book["Key"]
    book["Puzzles"].page_setup.paperSize = paper
    book.save("book.xlsx")
    calc.open(tmp_path / "book.xlsx")
    calc.save(tmp_path / "book.pdf")
    pages = subprocess.check_output(["pdftotext", "book.pdf", "-"], text=True).split("\f")[:-1]
    assert len(pages) == len(book["Puzzles"].row_breaks) + 1
    assert all(page.count("Puzzle ") == page.count("Answer") > 0 for page in pages)
