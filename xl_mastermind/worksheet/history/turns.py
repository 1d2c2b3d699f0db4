"""Read each row of a history once, and then decide whether it is a turn or is skipped."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from xl_mastermind.errors import InputError
from xl_mastermind.solver.position import MAX_PEGS, MAX_TURNS
from xl_mastermind.worksheet.cells.codes import (
    Pegs,
    Reading,
    is_code,
    pegs_of,
)
from xl_mastermind.worksheet.cells.text import narrow, pieces
from xl_mastermind.worksheet.cells.values import (
    Cells,
    ErrorInCell,
    count_in,
    error_in,
    is_blank,
    whole_number,
)
from xl_mastermind.worksheet.clues.lines import LONGEST_LINE, Line, LineReader
from xl_mastermind.worksheet.clues.notation import UNREADABLE, like_the_rest, read_score
from xl_mastermind.worksheet.clues.score_words import TypedScore
from xl_mastermind.worksheet.clues.wrappings import bare_line
from xl_mastermind.worksheet.history.rows import lined_up

MAX_FILLED, MAX_TEXTS = 10_200, 200  # rows; a text is one that is neither a turn nor a lone guess
_HEADINGS = {"GUESS", "GUESSES", "CODE", "CODES", "TRY", "CLUE", "WORD"}  # codes on A-Z too
_NO_TURN = (
    "This is not a turn, and there is a row of headings above it already. "
    "Set the symbols argument, and write the score as two numbers."
)
_NO_LINE = "This is not a code with its score, as in 738: Nothing is correct."
_TOO_MANY = f"A history has at most {MAX_TURNS} guesses"


class ScoredRow(NamedTuple):
    number: int  # counted from the top of the ranges
    guess: Pegs
    score: TypedScore


class _Entry(NamedTuple):
    """What a filled row holds."""

    number: int
    text: str  # of its guess, with no bullet or label
    code: Reading
    is_on_board: bool
    score: TypedScore | None
    has_count: bool


class Turns:
    """The scored rows, and the numbers of the other filled rows by why each was skipped."""

    def __init__(self, ranges: Cells, symbols: Collection[str], pegs: int | None) -> None:
        self.unit, rows = lined_up(*ranges)
        self.scored: list[ScoredRow] = []
        self.skipped: dict[str, list[int]] = {}
        self._lines, self._has_only_lines = LineReader(symbols, pegs), True
        self._slow_rows: set[int] = set()
        entries = [*self._entries(rows)]
        turns = [e.code or "" for e in entries if e.is_on_board and e.score and not e.score.fault]
        self._lines = LineReader(symbols, pegs or max(map(len, turns), default=None))
        for entry in entries:
            with self.naming_row(entry.number):
                if why := self._take(entry):
                    self.skipped.setdefault(why, []).append(entry.number)
        # Or a game in other symbols, with scores that we cannot read, would be all headings.
        headings = [] if self.scored else [e for e in entries if e.text and e.score]
        if headings[1:] and not _names_the_guesses(headings[-1].text):
            raise InputError(f"{self.unit.title()} {headings[-1].number}: {_NO_TURN}")
        scores = like_the_rest([row.score for row in self.scored])
        self.scored = [row._replace(score=score) for row, score in zip(self.scored, scores)]

    @contextmanager
    def naming_row(self, number: int, advice: str = "") -> Iterator[None]:
        """Put the row's number before an error message, and any advice after it."""
        try:
            yield
        except InputError as fault:
            raise InputError(f"{self.unit.title()} {number}: {fault}{advice}") from None
        except ErrorInCell as fault:
            raise ErrorInCell(fault.error, f"{self.unit.title()} {number}") from None

    def _entries(self, rows: Iterator[tuple[Cells, Cells, Cells]]) -> Iterator[_Entry]:
        blank, filled = None, 0
        for number, cells in enumerate(rows, 1):
            if cells == blank or all(is_blank(cell) for part in cells for cell in part):
                blank = cells  # so that a run of them is skipped quickly
                continue
            with self.naming_row(number):
                if (filled := filled + 1) > MAX_FILLED:
                    raise InputError(f"Over {MAX_FILLED:,} rows are filled. Use fewer rows.")
                entry = self._entry(number, *cells)
            yield entry

    def _entry(self, number: int, guess: Cells, hits: Cells, pseudo_hits: Cells) -> _Entry:
        if len(hits) > 1 or len(pseudo_hits) > 1:
            raise InputError("The hits and the pseudo-hits must be one column each.")
        if error := error_in([*guess, *hits, *pseudo_hits]):
            raise ErrorInCell(error)
        counts = (hits[0] if hits else None, pseudo_hits[0] if pseudo_hits else None)
        text = " | ".join(str(whole_number(cell) or cell) for cell in guess if not is_blank(cell))
        score = None if not text or all(map(is_blank, counts)) else read_score(*counts)
        if len(guess) == 1 and isinstance(guess[0], str):
            text = narrow(text if score else text[:LONGEST_LINE]).strip()
            guess = [text := text if text.isalnum() else bare_line(text, self._lines.is_code)]
        elif len(guess) > 1 and self._lines.is_code(text):  # a peg in each cell is no line
            text = text.replace(" | ", "")
        code = self._lines.code_in(guess)
        is_on_board = is_code(code) and self._lines.is_on_board(code)
        if score or len(pieces(text)) > (MAX_PEGS if is_on_board else 1):
            self._count_as_slow(number)
        has_count = any(count_in(cell) is not None for cell in counts)
        return _Entry(number, text[:LONGEST_LINE], code, is_on_board, score, has_count)

    def _count_as_slow(self, number: int) -> None:
        self._slow_rows.add(number)
        if len(self._slow_rows) > MAX_TURNS + MAX_TEXTS:
            raise InputError(f"{_TOO_MANY}, and {MAX_TEXTS} rows of other text. Use fewer rows.")

    def _take(self, entry: _Entry) -> str | None:
        """Add the entry to the turns, or say why it is skipped."""
        number, text, code, is_on_board, score, has_count = entry
        if not text:
            return "no guess" if self.scored or has_count else "a heading"
        if score and not self.scored and self._is_heading(entry, score):
            return "a heading"
        if score:
            self._has_only_lines = False
        elif is_on_board and self._lines.is_only_a_guess(text, pegs_of(code)):
            return "a heading" if not self.scored and code in _HEADINGS else "no score"
        elif line := self._line_in(entry):
            code, score = line
        elif self.scored and self._has_only_lines and not is_on_board:
            raise InputError(_NO_LINE)
        else:
            return "no score" if self.scored or is_on_board else "a heading"
        if len(self.scored) == MAX_TURNS:
            raise InputError(f"{_TOO_MANY}. Use fewer rows.")
        if score.fault:
            raise InputError(score.fault)
        self.scored.append(ScoredRow(number, pegs_of(code), score))
        return None

    def _line_in(self, entry: _Entry) -> Line | None:
        if entry.text.isalnum():
            return None
        self._count_as_slow(entry.number)
        return self._lines.read(entry.text)

    def _is_heading(self, entry: _Entry, score: TypedScore) -> bool:
        """A heading has neither a code nor a score. A row with one of them is a mistyped turn.

        But a heading such as Fermi or "No. correct" reads as a score, so it counts beside a label.
        """
        if entry.has_count or (entry.is_on_board and entry.code not in _HEADINGS):
            return False
        if score == UNREADABLE:
            return _names_the_guesses(entry.text) or not self._line_in(entry)
        is_foreign = not any(map(self._lines.is_on_board, entry.code or ""))
        is_word = is_foreign and entry.text.isalpha() and entry.text.istitle()
        is_label = _names_the_guesses(entry.text) or is_word
        return is_label and bool(re.fullmatch(r"\D*[AEIOU]\D*", score.whole))


def _names_the_guesses(text: str) -> bool:
    return not _HEADINGS.isdisjoint(pieces(text.upper()))
