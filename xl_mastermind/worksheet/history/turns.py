"""Find the turns among the cells of a history, however they are laid out."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import repeat
from typing import NamedTuple

from xl_mastermind.errors import InputError
from xl_mastermind.solver.position import MAX_TURNS
from xl_mastermind.worksheet.cells.codes import Pegs, is_code, pegs_of, read_code, ungrouped
from xl_mastermind.worksheet.cells.columns import is_one_code
from xl_mastermind.worksheet.cells.text import pieces, split_pegs
from xl_mastermind.worksheet.cells.values import (
    ErrorInCell,
    Row,
    count_in,
    error_in,
    is_blank,
    rows_of,
    transposed,
    used_parts,
)
from xl_mastermind.worksheet.clues.notation import (
    LINE_MARK,
    UNREADABLE,
    like_the_rest,
    read_score,
    split_line,
)
from xl_mastermind.worksheet.clues.score_words import TypedScore

MAX_SKIPPED = 10_000
_HEADINGS = ("GUESS", "GUESSES", "CODE", "CODES", "TRY", "CLUE", "WORD")  # codes on A-Z too


class ScoredRow(NamedTuple):
    number: int  # counted from the top of the ranges
    guess: Pegs
    score: TypedScore


class Turns:
    """The scored rows, and the numbers of the other filled rows by why each was skipped."""

    def __init__(
        self, guesses: object, hits: object, pseudo_hits: object, symbols: Collection[str]
    ) -> None:
        ranges = used_parts(*map(rows_of, (guesses, hits, pseudo_hits)))
        across = any(len(rows) == 1 < len(rows[0]) for rows in ranges[1:])
        self.unit = "column" if across else "row"
        self.scored: list[ScoredRow] = []
        self.skipped: dict[str, list[int]] = {}
        self._symbols = symbols
        self._headings: dict[int, tuple[Row, Row]] = {}
        self._unread: dict[int, str] = {}  # text that is neither a code nor a line, with no score
        self._lines = 0
        blank = None
        for number, cells in enumerate(_lined_up(*ranges), 1):
            if cells != blank:  # skip a run of blank rows without reading each
                with self.naming_row(number):
                    blank = blank if self._read(number, *cells) else cells
        self._refuse_a_turn_that_was_skipped()
        scores = like_the_rest([row.score for row in self.scored])
        self.scored = [row._replace(score=score) for row, score in zip(self.scored, scores)]

    @contextmanager
    def naming_row(self, number: int) -> Iterator[None]:
        """Put the row's number before an error message."""
        try:
            yield
        except InputError as fault:
            raise InputError(f"{self.unit.title()} {number}: {fault}") from None
        except ErrorInCell as fault:
            raise ErrorInCell(fault.error, f"{self.unit.title()} {number}") from None

    def _read(self, number: int, guess: Row, hits: Row, pseudo_hits: Row) -> bool:
        """Whether the row held anything."""
        if len(hits) > 1 or len(pseudo_hits) > 1:
            raise InputError("The hits and the pseudo-hits must be one column each.")
        if error := error_in([*guess, *hits, *pseudo_hits]):
            raise ErrorInCell(error)
        score = (hits[0] if hits else None, pseudo_hits[0] if pseudo_hits else None)
        has_guess, has_score = (not all(map(is_blank, cells)) for cells in (guess, score))
        if not has_guess and not has_score:
            return False
        text = guess[0] if len(guess) == 1 and isinstance(guess[0], str) else ""
        if text and not has_score and not self._is_code(guess):
            code_text, score_text = split_line(
                text
            )  # "Date: 12/3" is no line, but "12o: 1 bull" is
            if score_text and (
                self._is_code([code_text]) or re.search(r"\s[^\W\d]{3}", score_text)
            ):
                guess, score, has_score = [code_text], (score_text, None), True
                self._lines += 1
            else:
                self._unread[number] = text
        if not self.scored and self._is_heading(guess, score):
            self.skipped.setdefault("a heading", []).append(number)
            self._headings[number] = (guess, score)
        elif not has_guess or not has_score:
            self.skipped.setdefault("no score" if has_guess else "no guess", []).append(number)
        elif len(self.scored) == MAX_TURNS:
            raise InputError(f"A history has at most {MAX_TURNS} guesses. Use fewer rows.")
        else:
            code = ungrouped(pegs_of(read_code(guess, "guess")), self._symbols)
            self.scored.append(ScoredRow(number, code, read_score(*score)))
        if sum(map(len, self.skipped.values())) > MAX_SKIPPED:
            raise InputError(f"Over {MAX_SKIPPED:,} rows lack a guess or a score. Use fewer rows.")
        return True

    def _refuse_a_turn_that_was_skipped(self) -> None:
        for number, text in self._unread.items():
            start, *words = re.split(r"\s(?=[^\W\d_]{2})", LINE_MARK.sub(" ", text[:400]))
            has_a_code = len(start) > 2 and self._is_code([start]) and (self.scored or words[2:])
            follows_a_turn = self.scored and number > self.scored[0].number
            if self._lines == len(self.scored) and (has_a_code or follows_a_turn):
                raise InputError(f"{self.unit.title()} {number}: {UNREADABLE}")
        if not self.scored and (number_of_turn := _first_turn_among(self._headings)):
            raise InputError(
                f"{self.unit.title()} {number_of_turn}: This looks like a turn, but it cannot be "
                "read. Set the symbols argument, and give the score its own cells, such as 1 and 2."
            )

    def _is_code(self, cells: Row) -> bool:
        code = read_code(cells, "guess")
        return is_code(code) and all(peg in self._symbols for peg in code)

    def _is_heading(self, guess: Row, score: tuple[object, object]) -> bool:
        """A heading has neither a code nor a score. A row with one of them is a mistyped turn.

        But a heading such as Fermi or "No. correct" reads as a score, so it counts beside a label.
        """
        if any(count_in(cell) is not None for cell in score):
            return False
        code = read_code(guess, "guess")
        with suppress(InputError):
            if (read := read_score(*score))[:2] != (None, None):
                is_foreign = is_code(code) and (code in _HEADINGS or not {*code} & {*self._symbols})
                is_label = is_foreign and _is_word(str(guess[0])) and not self._is_code(guess)
                return is_label and bool(re.fullmatch(r"\D*[AEIOU]\D*", read.whole))
        return code in _HEADINGS or not self._is_code(guess)


def _is_word(text: str) -> bool:
    first = [*pieces(text), ""][0]
    return first.istitle() or first.upper() in _HEADINGS or not first


def _first_turn_among(headings: dict[int, tuple[Row, Row]]) -> int | None:
    """Rows like RGBY and RRGG come in one shape, or have marks like XO for a score.

    Titles and headings differ from each other, and start with a word such as Game or Guess.
    """
    shapes, turns = {}, []
    for number, cells in headings.items():
        guess, score = (" ".join(str(c) for c in row if not is_blank(c)) for row in cells)
        is_word = _is_word(guess)
        if guess and score:
            shapes[number] = ("scored", len(split_pegs(guess[:99])))
        elif not is_word:
            shapes[number] = ("unscored", len(pieces(guess)[0]))
        if not is_word and len(guess) > 2 and 0 < len(set(score) - {" "}) <= 2:
            turns.append(number)
    times = Counter(shapes.values())
    return min(turns + [n for n, shape in shapes.items() if times[shape] > 1], default=None)


def _lined_up(
    guesses: Sequence[Row], hits: Sequence[Row], pseudo_hits: Sequence[Row]
) -> Iterator[tuple[Row, Row, Row]]:
    """The cells of each turn. The scores show whether the turns run down or across."""
    if len(hits) == 1 and len(hits[0]) < 2 and all(map(is_blank, hits[0])):
        lines = transposed(guesses) if len(guesses) == 1 else guesses
        if any(LINE_MARK.search(str(cell)) for row in lines[:MAX_TURNS] for cell in row[:1]):
            guesses, hits = lines, [(None,)] * len(lines)
    across = len(hits) == 1 < len(hits[0])
    counts = [transposed(rows) if len(rows) == 1 else rows for rows in (hits, pseudo_hits)]
    turns = len(counts[0])
    if turns == 1:
        guesses = transposed(guesses) if len(guesses) > 1 and is_one_code(guesses) else guesses
    elif len(guesses[0]) == turns and (across or len(guesses) == 1):
        guesses = transposed(guesses)
    left_out = len(counts[1]) <= 1 and all(is_blank(cell) for row in counts[1] for cell in row)
    if len(guesses) != turns or not (left_out or len(counts[1]) == turns):
        raise InputError(
            "The guesses, the hits and the pseudo-hits differ in size. Use equal ranges."
        )
    return zip(guesses, counts[0], repeat(()) if left_out else counts[1])
