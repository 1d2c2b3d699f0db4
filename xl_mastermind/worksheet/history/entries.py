"""What a filled row of a history is, whatever stands around it."""

from __future__ import annotations

from enum import IntEnum, auto
from typing import NamedTuple

from xl_mastermind.errors import InputError
from xl_mastermind.worksheet.cells.codes import Pegs, pegs_of
from xl_mastermind.worksheet.cells.values import Cells, count_in, text_in
from xl_mastermind.worksheet.clues.lines import LineReader, has_turn_number
from xl_mastermind.worksheet.clues.mentions import holds_score
from xl_mastermind.worksheet.clues.notation import read_score
from xl_mastermind.worksheet.clues.score_words import TypedScore, refused
from xl_mastermind.worksheet.clues.wrappings import bare_line
from xl_mastermind.worksheet.history.headings import Headings, headings_in, is_surely_a_code

NO_TURN = refused("This is not a turn in the game's symbols. Correct it, or leave the row out.")
_NO_GUESS = refused("There is no guess beside this score. Put all of it in the row of its guess.")


class Kind(IntEnum):
    ONLY_GUESS = auto()
    ONLY_NUMBERS = auto()  # this and the next two are in the score cells, with no guess
    ONLY_SCORE = auto()  # in words or marks
    ONLY_WORDS = auto()
    HEADINGS = auto()
    PLAIN_TEXT = auto()  # a title or a note
    TEXT_WITH_SCORE = auto()
    WHOLE_LINE = auto()
    GUESS_AND_SCORE = auto()


class Entry(NamedTuple):
    """Unless it is skipped, it is a turn, or is refused for its score's fault."""

    number: int  # counted from the top of the ranges
    text: str  # of its guess cells
    kind: Kind
    guess: Pegs = ""
    score: TypedScore = NO_TURN
    headings: Headings = Headings.NONE
    over_scores: tuple[str, str] = ("", "")  # the texts of its score cells, if they may be headings


def read_entry(number: int, cells: Cells, hits: Cells, others: Cells, lines: LineReader) -> Entry:
    if len(hits) > 1 or len(others) > 1:
        raise InputError("The hits and the pseudo-hits must be one column each.")
    counts = (hits[0] if hits else None, others[0] if others else None)
    has_count, text = any(count_in(cell) is not None for cell in counts), text_in(cells)
    if not text and has_count:
        return Entry(number, "", Kind.ONLY_NUMBERS, "", _NO_GUESS)
    if not text:
        return _without_guess(number, text_in(hits), text_in(others), lines)
    bare = text if text.isalnum() or cells[1:] else bare_line(text, lines.on_board)
    if not (has_count or text_in(counts)):
        return _without_score_cells(number, cells, text, bare, lines)
    if has_turn_number(bare) and lines.on_board(bare):
        return Entry(number, text, Kind.GUESS_AND_SCORE)
    score = read_score(*counts)
    texts = ("", "") if has_count else (text_in(hits), text_in(others))
    if not has_count and (headings := headings_in(bare, *texts, lines)):
        guess = lines.on_board(bare)  # under the first guess, WORD on A-Z is a turn
        kind = Kind.GUESS_AND_SCORE if is_surely_a_code(bare, lines) else Kind.HEADINGS
        return Entry(number, text, kind, guess, score if guess else NO_TURN, headings, texts)
    code = lines.code_in(cells if bare == text else [bare])
    return Entry(number, text, Kind.GUESS_AND_SCORE, pegs_of(code), score)


def _without_guess(number: int, hits: str, others: str, lines: LineReader) -> Entry:
    kind = Kind.ONLY_SCORE if holds_score(f"{hits} {others}") else Kind.ONLY_WORDS
    headings = headings_in("", hits, others, lines)
    return Entry(number, "", kind, "", _NO_GUESS, headings, (hits, others))


def _without_score_cells(n: int, cells: Cells, text: str, bare: str, lines: LineReader) -> Entry:
    """`bare` is the text without a bullet or a label."""
    if lines.is_only_a_guess(cells, text.removesuffix(bare), bare):
        return Entry(n, text, Kind.ONLY_GUESS)
    if line := lines.read(bare):
        return Entry(n, text, Kind.WHOLE_LINE, *line)
    if holds_score(text) or lines.holds_turn(text):
        return Entry(n, text, Kind.TEXT_WITH_SCORE)
    return Entry(n, text, Kind.PLAIN_TEXT, headings=headings_in(text, "", "", lines))
