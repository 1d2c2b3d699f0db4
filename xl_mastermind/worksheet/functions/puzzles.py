"""The worksheet functions that make a "crack the lock" puzzle, and explain how to solve one."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from xl_mastermind.solver.puzzles import PUZZLE_NUMBERS, make_puzzle
from xl_mastermind.worksheet.cells.colours import noun_for
from xl_mastermind.worksheet.cells.options import read_count
from xl_mastermind.worksheet.cells.values import Answer, Result, require_room
from xl_mastermind.worksheet.functions.breaking import (
    NOTHING_FITS,
    REPEATS,
    SYMBOLS,
    about_a_history,
)
from xl_mastermind.worksheet.functions.declaration import Argument, Kind, declare
from xl_mastermind.worksheet.history.board import Board, read_board
from xl_mastermind.worksheet.history.history import LOCK_PEGS, History
from xl_mastermind.worksheet.sentences.counts import score_sentence
from xl_mastermind.worksheet.sentences.explanation import Solution, explain, in_rows

NUMBER = Argument(Kind.COUNTS, "The same number always makes the same puzzle.")
PEGS = Argument(Kind.NUMBER, "The length of a code. The default is 3.")
PUZZLE_ITEM = Argument(
    Kind.NUMBER,
    "1 for the clues' codes, 2 for their hits, 3 for their pseudo-hits, 4 for their scores in "
    "words, 5 for the answer, 6 for the difficulty. Leave it out for the whole clues.",
)


class LockPuzzle:
    """A puzzle in the symbols of a board."""

    def __init__(self, board: Board, number: int) -> None:
        answer, clues = make_puzzle(board.space, number)
        self.number, self.scores = number, [score for _, score in clues]
        self.answer = board.spelled(answer)
        self.codes = [[board.symbols[peg] for peg in code] for code, _ in clues]
        self.sentences = [score_sentence(*score, noun_for(board.symbols)) for score in self.scores]
        hits, pseudo_hits = ([[count] for count in column] for column in zip(*self.scores))
        self.history = History(
            self.codes, hits, pseudo_hits, [board.symbols], board.pegs, board.repeats
        )

    @cached_property
    def difficulty(self) -> int:
        """The most clues that one step of the solution has to combine."""
        return max(len(step.turns) for step in self.history.position.steps())

    @cached_property
    def solution(self) -> Solution:
        return explain(self.history)


@declare("Makes a lock puzzle that has one answer.", NUMBER, SYMBOLS, PEGS, REPEATS, PUZZLE_ITEM)
def FINDMATCHPUZZLE(
    number: object,
    symbols: object = None,
    pegs: object = None,
    repeats: object = None,
    item: object = None,
) -> Result:
    board = read_board(symbols, pegs, repeats, LOCK_PEGS)
    which = read_count(item, "item", 1, 6)
    chosen = read_count(number, "number", PUZZLE_NUMBERS[0], PUZZLE_NUMBERS[-1])
    if chosen is None:
        return ""
    puzzle = LockPuzzle(board, chosen)
    if which == 5:
        return puzzle.answer
    if which == 6:
        return puzzle.difficulty
    codes = [puzzle.history.guess(turn) for turn in range(len(puzzle.codes))]
    clues = [f"{code}: {sentence}" for code, sentence in zip(codes, puzzle.sentences)]
    columns: list[Sequence[Answer]] = [clues, codes, *zip(*puzzle.scores), puzzle.sentences]
    return [[cell] for cell in columns[which or 0]]


@about_a_history("Explains, one step in each row, how the scores lead to the code.")
def FINDMATCHSTEPS(history: History) -> Result:
    steps = explain(history).until_the_code
    require_room(len(steps), max(map(len, steps), default=0))
    return [[row] for step in steps for row in in_rows(step)] or NOTHING_FITS
