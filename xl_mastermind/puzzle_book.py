"""A workbook of "crack the lock" puzzles to print, with their key. It needs no add-in."""

import io
import math
from collections.abc import Iterator, Sequence
from itertools import count, cycle, islice
from typing import Any

import xlsxwriter

from xl_mastermind.errors import InputError
from xl_mastermind.scoring import score
from xl_mastermind.worksheet.cells.colours import noun_for
from xl_mastermind.worksheet.functions.puzzles import LockPuzzle
from xl_mastermind.worksheet.history.board import Board
from xl_mastermind.worksheet.sentences.counts import score_sentence, spelled_count

DIFFICULTIES = ("easy", "medium", "hard")
MAX_PUZZLES = 1000  # Excel takes 1,023 page breaks

_PATIENCE = 500  # numbers in a row that give no puzzle of the kind that was asked for
_PAGE_HEIGHT, _PAGE_WIDTH = 690, 640  # in points and in pixels: these fit both A4 and Letter
_LINE_LENGTH = 1000  # the characters that fit across a page, times their size in points
_ANSWERS_A_ROW = 4
_CENTRED = {"align": "center", "bold": True, "font_size": 14, "shrink": True}
_STYLES: dict[str, dict[str, Any]] = {
    "heading": {"bold": True, "font_size": 20},
    "title": {"bold": True, "font_size": 13, "bottom": 1},
    "small print": {"font_size": 8, "bottom": 1, "align": "right"},
    "text": {"font_size": 11, "text_wrap": True},
    "peg": {**_CENTRED, "border": 1},
    "box": {**_CENTRED, "border": 5},
    "clue": {"indent": 1, "text_wrap": True, "font_size": 10},
    "label": {"font_size": 10},
    "symbols": {"font_size": 14, "text_wrap": True},
    "answer": {"font_size": 13, "border": 1, "indent": 1, "shrink": True},
    "step": {"valign": "top", "text_wrap": True, "font_size": 10},
}

PrintedRow = tuple[float, Sequence[tuple[str, str]]]  # a height, and the cells' texts and styles
Block = list[PrintedRow]  # is kept on one page


def grade(puzzle: LockPuzzle) -> str:
    """Easy takes one clue at a time, and tries no cases. Hard takes three or more together."""
    if puzzle.difficulty >= 3:
        return "hard"
    is_easy = puzzle.difficulty == 1 and not puzzle.solution.tries_cases
    return "easy" if is_easy else "medium"


def _effort(puzzle: LockPuzzle) -> tuple[int, int, int]:
    """Its grade, and within a grade the clues that it combines and the length of its solution."""
    length = sum(map(len, puzzle.solution.paragraphs))
    return DIFFICULTIES.index(grade(puzzle)), puzzle.difficulty, length


def puzzles_from(board: Board, first: int, difficulty: str | None) -> Iterator[LockPuzzle]:
    """The puzzles from this number on, of this difficulty if one is given, and no two alike."""
    patience = min(_PATIENCE, max(50, 1_500_000 // board.space.size))  # a larger board is slower
    seen, last_found = set(), first - 1
    for number in count(first):
        if number - last_found > patience:
            kind = f"{difficulty} puzzle" if difficulty else "puzzle"
            raise InputError(
                f"There is no new {kind} among the {patience} numbers from {last_found + 1}. "
                "This board has few or none. Try another difficulty or board, or fewer puzzles."
            )
        puzzle = LockPuzzle(board, number)
        clues = frozenset(zip(map(tuple, puzzle.codes), puzzle.scores, strict=True))
        if clues not in seen and (not difficulty or difficulty == grade(puzzle)):
            seen.add(clues)
            last_found, patience = number, _PATIENCE
            yield puzzle


def build_puzzle_book(board: Board, puzzles: Sequence[LockPuzzle]) -> bytes:
    numbered = list(enumerate(sorted(puzzles, key=_effort), 1))
    answers = [(f"{number}:  {puzzle.answer}", "answer") for number, puzzle in numbered]
    key: list[Block] = [[_across("Answers", "heading")]]
    key += [[(24, answers[n : n + _ANSWERS_A_ROW])] for n in range(0, len(answers), _ANSWERS_A_ROW)]
    key += [_solution(number, puzzle) for number, puzzle in numbered]

    file, box = io.BytesIO(), max(34, 14 + 11 * max(map(len, board.symbols)))
    with xlsxwriter.Workbook(file, {"in_memory": True}) as workbook:
        formats = {n: workbook.add_format({"valign": "vcenter"} | s) for n, s in _STYLES.items()}
        widths = [64, *[box] * board.pegs, max(300, _PAGE_WIDTH - 64 - box * board.pegs)]
        blocks = [_introduction(board), *(_puzzle(board, *puzzle) for puzzle in numbered)]
        _lay_out(workbook.add_worksheet("Puzzles"), formats, widths, blocks)
        widths = [_PAGE_WIDTH // _ANSWERS_A_ROW] * _ANSWERS_A_ROW
        _lay_out(workbook.add_worksheet("Key"), formats, widths, key)
    return file.getvalue()


def _across(text: str, style: str) -> PrintedRow:
    """A row of text from edge to edge."""
    size = _STYLES[style]["font_size"]
    return 4 + 1.3 * size * math.ceil(len(text) * size / _LINE_LENGTH), [(text, style)]


def _introduction(board: Board) -> Block:
    noun = noun_for(board.symbols)
    repeats = (
        f"a {noun} may be used more than once" if board.repeats else f"no {noun} is used twice"
    )
    task = (
        f"Each lock has a secret code of {spelled_count(board.pegs, noun)}, and {repeats}. Find it "
        f"from the clues, which count every {noun} that is correct (in the code) and say whether "
        "it is well placed (in the right place)."
    )
    heading, name = _across("Crack the lock", "heading"), (34, [(f"Name: {'_' * 40}", "text")])
    return [heading, name, *(_across(text, "text") for text in (task, *_examples(board)))]


def _examples(board: Board) -> Iterator[str]:
    """A plain one first, if there are enough symbols, and then one in which a symbol repeats."""

    def example(code: Sequence[str], clue: Sequence[str]) -> str:
        said = score_sentence(*score(code, clue), noun_for(board.symbols))
        code, clue = board.gap.join(code), board.gap.join(clue)
        return f'Example: if the code were {code}, the clue {clue} would say "{said}"'

    first, second, *rest = board.symbols
    if len(board.symbols) >= board.pegs:
        yield example(board.symbols[: board.pegs], [second, first, *rest][: board.pegs])
    if board.repeats:
        code = [first, first, *[second] * (board.pegs - 2)]
        clue = [first, second, *islice(cycle(rest or [first]), board.pegs - 2)]
        why = f" The clue has only one {first}, so it counts only once." if rest else ""
        yield example(code, clue) + why


def _title(text: str, puzzle: LockPuzzle, columns: int) -> Block:
    small_print = (f"{grade(puzzle)}, number {puzzle.number}", "small print")
    return [(10, []), (20, [(text, "title"), *[("", "title")] * (columns - 2), small_print])]


def _puzzle(board: Board, number: int, puzzle: LockPuzzle) -> Block:
    rows = [*_title(f"Puzzle {number}", puzzle, board.pegs + 2), (4, [])]
    for clue, (code, sentence) in enumerate(zip(puzzle.codes, puzzle.sentences, strict=True), 1):
        pegs = [(peg, "peg") for peg in code]
        rows.append((26, [(f"Clue {clue}", "label"), *pegs, (sentence, "clue")]))
    height, symbols = _across("    ".join(board.symbols), "symbols")
    answer = [("Answer", "label"), *[("", "box")] * board.pegs]
    return [*rows, (height + 6, [("Cross out", "label"), *symbols]), (28, answer)]


def _solution(number: int, puzzle: LockPuzzle) -> Block:
    title = _title(f"Puzzle {number}: {puzzle.answer}", puzzle, _ANSWERS_A_ROW)
    steps = puzzle.solution.until_the_code
    return title + [_across(f"{n}. {step}", "step") for n, step in enumerate(steps, 1)]


def _lay_out(sheet: Any, formats: dict[str, Any], widths: list[int], blocks: list[Block]) -> None:
    """One block under another, with a new page before any that would not fit."""
    breaks, row, used = [], 0, 0.0
    for block in blocks:
        height = sum(height for height, _ in block)
        if used and used + height > _PAGE_HEIGHT:
            breaks.append(row)
            used = 0
        used += height
        for height, cells in block:
            sheet.set_row(row, height)
            for column, (text, style) in enumerate(cells):
                write = sheet.write_string if text else sheet.write_blank
                if _STYLES[style].get("text_wrap") and column < len(widths) - 1:
                    sheet.merge_range(row, column, row, len(widths) - 1, "", formats[style])
                write(row, column, text, formats[style])
            row += 1
    for column, pixels in enumerate(widths):
        sheet.set_column_pixels(column, column, pixels)
    sheet.set_h_pagebreaks(breaks)
    sheet.set_print_scale(min(100, 100 * _PAGE_WIDTH // sum(widths)))
    sheet.set_margins(left=0.5, right=0.4, top=0.6, bottom=0.7)
    sheet.set_footer("&C&A, page &P")
    sheet.hide_gridlines(2)
    sheet.ignore_errors({"number_stored_as_text": f"A1:Z{row}"})
