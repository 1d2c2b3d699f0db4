"""Decide which rows of a history are skipped. Every other row is a turn, or is refused."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice, takewhile

from xl_mastermind.errors import InputError
from xl_mastermind.solver.position import MAX_TURNS
from xl_mastermind.worksheet.cells.codes import Pegs
from xl_mastermind.worksheet.cells.values import Cells, ErrorInCell, error_in, text_in
from xl_mastermind.worksheet.clues.lines import LineReader
from xl_mastermind.worksheet.clues.notation import like_the_rest
from xl_mastermind.worksheet.history.entries import NO_TURN, Entry, Kind, read_entry
from xl_mastermind.worksheet.history.headings import GUESS_HEADING, Headings, contradiction
from xl_mastermind.worksheet.history.rows import FilledRow, filled_rows

MAX_TEXTS = 400  # rows of turns and other text, which are slow to read
_TOO_MANY = f"A history has at most {MAX_TURNS} guesses"
_TURNS = {Kind.WHOLE_LINE, Kind.GUESS_AND_SCORE}
_GUESSES = {Kind.ONLY_GUESS, *_TURNS}
_TITLES = {Kind.ONLY_GUESS, Kind.HEADINGS, Kind.PLAIN_TEXT}  # such as "Secret: 3632"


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
                fault += advice if entry.score == NO_TURN else ""
                fault += "" if entry.guess else f" A turn looks like this: {self._lines.example()}"
                raise self.refusal(entry.number, fault)
            else:
                turns.append(entry)
        if len(turns) > MAX_TURNS:
            raise self.refusal(turns[MAX_TURNS].number, f"{_TOO_MANY}. Use fewer rows.")
        scores = like_the_rest([turn.score for turn in turns])
        self.scored = [turn._replace(score=score) for turn, score in zip(turns, scores)]
        self._check_headings(entries, top)

    def refusal(self, number: int, fault: object) -> InputError:
        return InputError(f"{self.unit.title()} {number}: {fault}")

    def _check_headings(self, entries: list[Entry], top: int) -> None:
        """A title above them contradicts nothing, and nor does a heading over whole scores."""
        scores = [turn.score for turn in self.scored]
        has_counts = any(not score.whole and score[:2] != (0, 0) for score in scores)
        for row, entry in enumerate(entries, 1):
            if scores and entry.number == self.scored[0].number:
                break
            is_title = row < top and entry.text
            is_over_counts = has_counts or (entry.over_scores[1] and not scores)
            if is_over_counts and not is_title and (why := contradiction(*entry.over_scores)):
                raise self.refusal(entry.number, why)

    def _rows_down_to_headings(self, entries: list[Entry]) -> int:
        """How many to skip: the surest headings above the first turn, and all rows above them."""
        candidates = [*takewhile(lambda e: e.headings or not self._is_scored(e), entries)]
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
        """For each row under the headings, as in docs/scores.md. None means not skipped."""
        has_turn, above = any(entry.kind in _TURNS for entry in entries), set[Kind]()
        lone_score = None if any(entry.kind is Kind.ONLY_GUESS for entry in entries) else "no guess"
        for _, text, kind, guess, _, headings, _ in entries:
            is_over_guesses = not above & _GUESSES
            says_guess = headings is Headings.SURE and not guess and GUESS_HEADING.fullmatch(text)
            if kind is Kind.ONLY_GUESS:
                yield "no score"
            elif not text and is_over_guesses:
                yield "a heading" if headings else lone_score
            elif kind in (Kind.ONLY_NUMBERS, Kind.ONLY_WORDS):
                yield lone_score
            elif kind in _TITLES and is_over_guesses and (has_turn or says_guess):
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
                yield (entry := read_entry(number, guess, hits, pseudo_hits, self._lines))
            except InputError as fault:
                raise self.refusal(number, fault) from None
            slow_rows += entry.kind not in (Kind.ONLY_GUESS, Kind.ONLY_NUMBERS)
            if slow_rows > MAX_TEXTS:
                too_many = f"{_TOO_MANY}, and {MAX_TEXTS} rows of turns and other text."
                raise self.refusal(number, f"{too_many} Use fewer rows.")


def _longest_guess(rows: list[FilledRow], lines: LineReader) -> int | None:
    scored = islice(
        (guess for _, guess, hits, others in rows if text_in((*hits, *others))), MAX_TURNS
    )
    codes = [lines.on_board(*g) for g in scored if not GUESS_HEADING.fullmatch(text_in(g))]
    return max(map(len, codes), default=0) or None
