"""Decide which rows of a history are skipped. Every other row is a turn, or is refused."""

from __future__ import annotations

import re
from collections.abc import Iterator
from enum import Enum
from itertools import islice
from math import inf
from typing import NamedTuple

from xl_mastermind.errors import InputError
from xl_mastermind.solver.position import MAX_TURNS
from xl_mastermind.worksheet.cells.codes import Pegs, pegs_of
from xl_mastermind.worksheet.cells.values import Cells, ErrorInCell, count_in, error_in, text_in
from xl_mastermind.worksheet.clues.lines import LineReader, has_turn_number
from xl_mastermind.worksheet.clues.mentions import holds_score
from xl_mastermind.worksheet.clues.notation import UNREADABLE, like_the_rest, read_score, tidied
from xl_mastermind.worksheet.clues.score_words import TypedScore, refused
from xl_mastermind.worksheet.clues.wrappings import bare_line
from xl_mastermind.worksheet.history.rows import FilledRow, filled_rows

MAX_TEXTS = 200  # rows that are no turn, and no guess or score by itself
_TOO_MANY = f"A history has at most {MAX_TURNS} guesses"
_NO_TURN = refused("This is not a turn in the game's symbols. Correct it, or leave the row out.")
_GUESS_HEADING = re.compile(r"\b(MY |YOUR )?(GUESS|GUESSES|CODES?|TRY|CLUE|WORD)\b:?", re.I)
# Such as Fermi, "No. correct", "Hits (0-4)", and one letter or sign, as in B and "Bulls (●)".
_SCORE_HEADING = re.compile(r"FERMI|PICO|\bNO(\.| OF)|\(0-\d\)|(?<![^ (/#,])\D(?![^ )/:,])")

Kind = Enum("Kind", "ONLY_GUESS ONLY_SCORE HEADINGS TEXT WHOLE_LINE GUESS_AND_SCORE")


class Entry(NamedTuple):
    """A filled row. Unless it is skipped, it is a turn, or is refused for its score's fault."""

    number: int  # counted from the top of the ranges
    kind: Kind
    text: str  # of its guess cells
    guess: Pegs = ""
    score: TypedScore = _NO_TURN


class Turns:
    """The scored rows, and the numbers of the other filled rows by why each was skipped."""

    def __init__(self, ranges: Cells, symbols: Pegs, pegs: int | None, advice: str) -> None:
        self.unit, rows = filled_rows(*ranges)
        self._lines = LineReader(symbols, pegs or _longest_guess(rows, LineReader(symbols, None)))
        self.skipped: dict[str, list[int]] = {}
        entries, turns = [*self._entries(rows)], list[Entry]()
        for entry, why in zip(entries, self._why_skipped(entries)):
            if why:
                self.skipped.setdefault(why, []).append(entry.number)
            elif fault := entry.score.fault:
                fault += advice if entry.score == _NO_TURN else ""
                fault += "" if entry.guess else f" A turn looks like this: {self._lines.example()}"
                raise self.refusal(entry.number, fault)
            else:
                turns.append(entry)
        if len(turns) > MAX_TURNS:
            raise self.refusal(turns[MAX_TURNS].number, f"{_TOO_MANY}. Use fewer rows.")
        scores = like_the_rest([turn.score for turn in turns])
        self.scored = [turn._replace(score=score) for turn, score in zip(turns, scores)]

    def refusal(self, number: int, fault: object) -> InputError:
        return InputError(f"{self.unit.title()} {number}: {fault}")

    def _why_skipped(self, entries: list[Entry]) -> Iterator[str | None]:
        """The table in docs/scores.md, row for row. It gives None for any other entry."""

        def first(*kinds: Kind, below: int = 0) -> float:
            return next((e.number for e in entries if e.kind in kinds and e.number > below), inf)

        headings = [e for e in entries if e.kind is Kind.HEADINGS and e.text]
        # A lone code above a heading such as Guess is no guess, but a title like "Game: 4711".
        top = next((e.number for e in headings if _GUESS_HEADING.search(e.text)), 0)
        first_turn = first(Kind.WHOLE_LINE, Kind.GUESS_AND_SCORE)
        first_guess = min(first_turn, first(Kind.ONLY_GUESS, below=top))
        # With no turn, any later headings may be turns in a form that cannot be read.
        main_headings = top or (headings[0].number if headings else 0)
        titles_end = first_turn if first_turn < inf else main_headings
        notes_start = first(Kind.GUESS_AND_SCORE)  # under whole lines, a note may be one more line

        for number, kind, text, _, _ in entries:
            is_above = number < first_guess
            is_plain = kind is Kind.TEXT and not (holds_score(text) or self._lines.holds_turn(text))
            if kind is Kind.ONLY_GUESS:
                yield "no score"
            elif not text:
                yield "a heading" if kind is Kind.HEADINGS and is_above else "no guess"
            elif kind is Kind.HEADINGS and is_above and number <= titles_end:
                yield "a heading"
            elif is_plain and is_above:  # a title, with or without a code
                yield None if number > titles_end and self._lines.holds_code(text) else "a heading"
            elif is_plain and number > notes_start:
                yield "no score"  # a note
            else:
                yield None

    def _entries(self, rows: list[FilledRow]) -> Iterator[Entry]:
        slow_rows = 0
        for number, guess, hits, pseudo_hits in rows:
            try:
                yield (entry := self._entry(number, guess, hits, pseudo_hits))
            except InputError as fault:
                raise self.refusal(number, fault) from None
            slow_rows += bool(entry.text) and entry.kind is not Kind.ONLY_GUESS
            if slow_rows > MAX_TURNS + MAX_TEXTS:
                too_many = f"{_TOO_MANY}, and {MAX_TEXTS} rows of other text."
                raise self.refusal(number, f"{too_many} Use fewer rows.")

    def _entry(self, number: int, cells: Cells, hits: Cells, pseudo_hits: Cells) -> Entry:
        """What a row is, whatever stands around it."""
        if len(hits) > 1 or len(pseudo_hits) > 1:
            raise InputError("The hits and the pseudo-hits must be one column each.")
        if error := error_in([*cells, *hits, *pseudo_hits]):
            raise ErrorInCell(error, f"{self.unit.title()} {number}")
        counts = (hits[0] if hits else None, pseudo_hits[0] if pseudo_hits else None)
        has_count = any(count_in(cell) is not None for cell in counts)
        if not (text := text_in(cells)):
            return Entry(number, Kind.ONLY_SCORE if has_count else Kind.HEADINGS, text)
        bare = text if text.isalnum() or cells[1:] else bare_line(text, self._lines.on_board)
        if not (has_count or text_in(counts)):
            if self._lines.is_only_a_guess(cells, text.removesuffix(bare), bare):
                return Entry(number, Kind.ONLY_GUESS, text)
            line = self._lines.read(bare)
            return Entry(number, Kind.WHOLE_LINE if line else Kind.TEXT, text, *line or ())
        if has_turn_number(bare) and self._lines.on_board(bare):
            return Entry(number, Kind.GUESS_AND_SCORE, text)
        code, score = self._lines.code_in(cells if bare == text else [bare]), read_score(*counts)
        if has_count or not self._is_headings(bare, counts, score):
            return Entry(number, Kind.GUESS_AND_SCORE, text, pegs_of(code), score)
        guess = self._lines.on_board(bare)  # under the first guess, WORD on A-Z is a turn
        return Entry(number, Kind.HEADINGS, text, guess, score if guess else _NO_TURN)

    def _is_headings(self, text: str, counts: Cells, score: TypedScore) -> bool:
        """They hold no code and no score, except for the usual ones, such as Guess and Fermi."""
        is_label, is_code = bool(_GUESS_HEADING.fullmatch(text)), self._lines.on_board(text)
        if is_code and not is_label:
            return False
        if holds_score(text) or holds_score(_SCORE_HEADING.sub(" ", tidied(text_in(counts)))):
            return False
        if score == UNREADABLE:
            return not self._lines.holds_code(_GUESS_HEADING.sub("", text))
        if re.search("[AEIOU]", score.whole):
            is_word = text.isalpha() and text.istitle()
            return is_label or (is_word and not any(map(self._lines.on_board, text)))
        return is_label and not is_code  # on A-Z, WORD beside B is a turn


def _longest_guess(rows: list[FilledRow], lines: LineReader) -> int | None:
    scored = islice(
        (guess for _, guess, hits, others in rows if text_in((*hits, *others))), MAX_TURNS
    )
    codes = [lines.on_board(*g) for g in scored if not _GUESS_HEADING.fullmatch(text_in(g))]
    return max(map(len, codes), default=0) or None
