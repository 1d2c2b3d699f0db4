"""Decide which rows of a history are skipped. Every other row is a turn, or is refused."""

from __future__ import annotations

from collections.abc import Iterator
from enum import IntEnum, auto
from itertools import islice, takewhile
from typing import NamedTuple

from xl_mastermind.errors import InputError
from xl_mastermind.solver.position import MAX_TURNS
from xl_mastermind.worksheet.cells.codes import Pegs, pegs_of
from xl_mastermind.worksheet.cells.values import Cells, ErrorInCell, count_in, error_in, text_in
from xl_mastermind.worksheet.clues.lines import LineReader, has_turn_number
from xl_mastermind.worksheet.clues.mentions import holds_score
from xl_mastermind.worksheet.clues.notation import like_the_rest, read_score
from xl_mastermind.worksheet.clues.score_words import TypedScore, refused
from xl_mastermind.worksheet.clues.wrappings import bare_line
from xl_mastermind.worksheet.history.headings import GUESS_HEADING, Headings, headings_in
from xl_mastermind.worksheet.history.rows import FilledRow, filled_rows

MAX_TEXTS = 400  # rows of turns and other text, which are slow to read
_TOO_MANY = f"A history has at most {MAX_TURNS} guesses"
_NO_TURN = refused("This is not a turn in the game's symbols. Correct it, or leave the row out.")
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


_TURNS = {Kind.WHOLE_LINE, Kind.GUESS_AND_SCORE}
_GUESSES = {Kind.ONLY_GUESS, *_TURNS}
_TITLES = {Kind.ONLY_GUESS, Kind.HEADINGS, Kind.PLAIN_TEXT}  # such as "Secret: 3632"


class Entry(NamedTuple):
    """A filled row. Unless it is skipped, it is a turn, or is refused for its score's fault."""

    number: int  # counted from the top of the ranges
    text: str  # of its guess cells
    kind: Kind
    guess: Pegs = ""
    score: TypedScore = _NO_TURN
    headings: Headings = Headings.NONE


class Turns:
    """The scored rows, and the numbers of the other filled rows by why each was skipped."""

    def __init__(self, ranges: Cells, symbols: Pegs, pegs: int | None, advice: str) -> None:
        self.unit, rows = filled_rows(*ranges)
        self._lines = LineReader(symbols, pegs or _longest_guess(rows, LineReader(symbols, None)))
        self.skipped: dict[str, list[int]] = {}
        entries, turns = [*self._entries(rows)], list[Entry]()
        top = self._rows_down_to_headings(entries)
        for entry, why in zip(entries, [*["a heading"] * top, *self._why_skipped(entries[top:])]):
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

    def _rows_down_to_headings(self, entries: list[Entry]) -> int:
        """How many to skip: the surest headings above the first turn, and all rows above them."""
        candidates = [*takewhile(lambda entry: not self._is_scored(entry), entries)]
        surest = max(candidates, key=lambda e: (e.headings, e.kind is Kind.HEADINGS), default=None)
        if not surest or not surest.headings:
            return 0
        above, has_no_turn = candidates[: candidates.index(surest)], candidates == entries
        doubts = (  # with two of these, the rows above may be turns that cannot be read
            surest.headings is Headings.WEAK,
            any(map(self._has_code, above)),
            has_no_turn and any(entry.kind not in _TITLES for entry in above),
        )
        return len(above) + 1 if sum(doubts) < 2 else 0

    def _is_scored(self, entry: Entry) -> bool:
        """It has a whole score, or a code beside its score cells. "Pegs, 4" has neither."""
        is_whole = entry.score.whole or entry.score.pseudo_hits is not None
        return entry.kind in _TURNS and bool(is_whole or self._lines.on_board(*entry.guess))

    def _has_code(self, entry: Entry) -> bool:
        is_line = entry.kind is Kind.TEXT_WITH_SCORE and self._lines.holds_code(entry.text)
        return is_line or entry.kind in _GUESSES

    def _why_skipped(self, entries: list[Entry]) -> Iterator[str | None]:
        """For each row under the headings, as in docs/scores.md. It is None if it is not."""
        has_turn, above = any(entry.kind in _TURNS for entry in entries), set[Kind]()
        for _, text, kind, _, _, headings in entries:
            is_over_guesses = not above & _GUESSES
            if kind is Kind.ONLY_GUESS:
                yield "no score"
            elif not text and is_over_guesses:
                yield "a heading" if headings else "no guess"
            elif kind in (Kind.ONLY_NUMBERS, Kind.ONLY_WORDS) and Kind.ONLY_GUESS not in above:
                yield "no guess"
            elif kind in (Kind.PLAIN_TEXT, Kind.HEADINGS) and is_over_guesses and has_turn:
                yield "a heading"
            elif kind is Kind.PLAIN_TEXT and is_over_guesses:  # with no turn, titles may be turns
                yield None if kind in above or self._lines.holds_code(text) else "a heading"
            elif kind is Kind.PLAIN_TEXT and Kind.GUESS_AND_SCORE in above:
                yield "no score"  # a note. Under whole lines, it might be one more line.
            else:
                yield None
            above.add(kind)

    def _entries(self, rows: list[FilledRow]) -> Iterator[Entry]:
        slow_rows = 0
        for number, guess, hits, pseudo_hits in rows:
            if error := error_in([*guess, *hits, *pseudo_hits]):
                raise ErrorInCell(error, f"{self.unit.title()} {number}")
            try:
                yield (entry := self._entry(number, guess, hits, pseudo_hits))
            except InputError as fault:
                raise self.refusal(number, fault) from None
            slow_rows += entry.kind not in (Kind.ONLY_GUESS, Kind.ONLY_NUMBERS)
            if slow_rows > MAX_TEXTS:
                too_many = f"{_TOO_MANY}, and {MAX_TEXTS} rows of turns and other text."
                raise self.refusal(number, f"{too_many} Use fewer rows.")

    def _entry(self, number: int, cells: Cells, hits: Cells, pseudo_hits: Cells) -> Entry:
        """What a row is, whatever stands around it."""
        if len(hits) > 1 or len(pseudo_hits) > 1:
            raise InputError("The hits and the pseudo-hits must be one column each.")
        counts = (hits[0] if hits else None, pseudo_hits[0] if pseudo_hits else None)
        has_count, text = any(count_in(cell) is not None for cell in counts), text_in(cells)
        if has_count and not text:
            return Entry(number, text, Kind.ONLY_NUMBERS, "", _NO_GUESS)
        bare = text if text.isalnum() or cells[1:] else bare_line(text, self._lines.on_board)
        if not (has_count or text_in(counts)):
            return self._without_score_cells(number, cells, text, bare)
        words = () if has_count else (text_in(hits), text_in(pseudo_hits))
        headings = headings_in(bare, *words, self._lines) if words else Headings.NONE
        if not text:
            kind = Kind.ONLY_SCORE if holds_score(" ".join(words)) else Kind.ONLY_WORDS
            return Entry(number, text, kind, "", _NO_GUESS, headings)
        if has_turn_number(bare) and self._lines.on_board(bare):
            return Entry(number, text, Kind.GUESS_AND_SCORE)
        code, score = self._lines.code_in(cells if bare == text else [bare]), read_score(*counts)
        if not headings:
            return Entry(number, text, Kind.GUESS_AND_SCORE, pegs_of(code), score)
        guess = self._lines.on_board(bare)  # under the first guess, WORD on A-Z is a turn
        return Entry(number, text, Kind.HEADINGS, guess, score if guess else _NO_TURN, headings)

    def _without_score_cells(self, number: int, cells: Cells, text: str, bare: str) -> Entry:
        """`bare` is the text without a bullet or a label."""
        if self._lines.is_only_a_guess(cells, text.removesuffix(bare), bare):
            return Entry(number, text, Kind.ONLY_GUESS)
        if line := self._lines.read(bare):
            return Entry(number, text, Kind.WHOLE_LINE, *line)
        if holds_score(text) or self._lines.holds_turn(text):
            return Entry(number, text, Kind.TEXT_WITH_SCORE)
        return Entry(number, text, Kind.PLAIN_TEXT, headings=headings_in(text, "", "", self._lines))


def _longest_guess(rows: list[FilledRow], lines: LineReader) -> int | None:
    scored = islice(
        (guess for _, guess, hits, others in rows if text_in((*hits, *others))), MAX_TURNS
    )
    codes = [lines.on_board(*g) for g in scored if not GUESS_HEADING.fullmatch(text_in(g))]
    return max(map(len, codes), default=0) or None
