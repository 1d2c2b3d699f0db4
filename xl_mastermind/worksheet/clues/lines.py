"""Split a whole line, such as "738: Nothing is correct", into its code and its score."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from itertools import islice
from typing import NamedTuple

from xl_mastermind.solver.position import MAX_PEGS
from xl_mastermind.worksheet.cells.codes import Pegs, Reading, is_code, read_code, ungrouped
from xl_mastermind.worksheet.cells.text import DASHES, SEPARATORS
from xl_mastermind.worksheet.cells.values import Cells
from xl_mastermind.worksheet.clues.notation import UNREADABLE, whole_score
from xl_mastermind.worksheet.clues.score_words import TypedScore, refused

FEWEST_PEGS, USUAL_PEGS = 3, 4  # of a board whose pegs are not known

_MARK = rf"[:=→⇒\t]|[{DASHES}]+\s|(?=[(\[])"  # between a code and its score
_ARROW = "[-=–—]+>"
_BREAK = re.compile(rf"[\s{re.escape(SEPARATORS + DASHES)}=>→⇒~?!…’”]+")
_GAP = re.compile(rf"[ )\]}}\"'’”,.;\xa0]*?(?P<mark>{_ARROW}|{_MARK})\s*|[)\]}}\"'’”]*\s+")
_WORD_OR_PEG = re.compile(rf"[^{DASHES}\d\s,;:/|]")
_NO_WORD = refused(
    "What follows the code may be one more peg. If it is a score, put a colon first."
)
_NO_END = refused("It is not clear where the code ends. Put a colon after it, or give pegs.")
LONGEST_LINE = 500  # characters
_MISTYPED = 5  # how many ends are tried for a code that is not of the board

Line = tuple[Pegs, TypedScore]


class _Split(NamedTuple):
    code: Pegs
    has_mark: bool
    rest: str  # it starts with ~ where neither a mark nor a space follows the code

    @property
    def has_word(self) -> bool:
        return bool(_WORD_OR_PEG.search(self.rest))

    @property
    def is_like_a_line(self) -> bool:
        """Whatever its code is. "6l4 1 bull" is, but "Plan B" and "Repeats: none" are not."""
        is_one_code = self.has_mark or isinstance(self.code, str)
        return is_one_code and self.has_word and len(self.rest) > 1 and self.rest != "NONE"


class LineReader:
    """For a board with these symbols, and with so many pegs if that is known."""

    def __init__(self, symbols: Collection[str], pegs: int | None) -> None:
        self._symbols, self._pegs = symbols, pegs

    def code_in(self, cells: Cells) -> Reading:
        code = read_code(cells, "guess")
        return ungrouped(code, self._symbols) if is_code(code) else code

    def is_code(self, text: str) -> bool:
        return is_code(code := self.code_in([text])) and self.is_on_board(code)

    def is_on_board(self, code: Pegs) -> bool:
        return all(peg in self._symbols for peg in code)

    def is_only_a_guess(self, text: str, code: Pegs) -> bool:
        """For text that reads as a code, as "1 2 3 4: 1 0" and "1234 -" do too."""
        fits = len(code) <= (self._pegs or USUAL_PEGS) and not _has_one_mark(text)
        return not _BREAK.search(text) or (fits and text[-1] not in DASHES)

    def read(self, text: str) -> Line | None:
        """None if the text neither begins with a code nor ends with a score."""
        splits = self._splits(text)
        ours = [split for split in splits if self.is_on_board(split.code)]
        starts = [split for split in ours if self._is_long_enough(split.code)]
        lines = _lines(s for s in ours if s.has_mark) or _lines(s for s in starts if s.has_word)
        if len(lines) > 1 or (self.is_code(text) and not _has_one_mark(text)):
            if not self._pegs:
                return "", _NO_END
            lines = {line for line in lines if len(line[0]) == self._pegs}
        if lines := lines or _lines([s for s in splits if s.is_like_a_line][:_MISTYPED]):
            return min(lines, key=lambda line: len(line[0]))
        if not starts or re.fullmatch(r"\d+([-/.]\d\d){2,}", text):  # a date
            return None
        return "", UNREADABLE if starts[-1].has_mark or starts[-1].has_word else _NO_WORD

    def _is_long_enough(self, code: Pegs) -> bool:
        return len(code) == self._pegs if self._pegs else len(code) >= FEWEST_PEGS

    def _splits(self, text: str) -> list[_Split]:
        """At each place where a code could end."""
        splits = []
        for found in islice(_BREAK.finditer(text), MAX_PEGS + 1):
            code, gap = self.code_in([text[: found.start()]]), _GAP.match(text, found.start())
            rest = text[gap.end() :].upper() if gap else f"~{text[found.start() :]}"
            if is_code(code) and rest.strip("~)]}\"'’”.,; "):
                splits.append(_Split(code, bool(gap and gap["mark"] is not None), rest))
        return splits


def _lines(splits: Iterable[_Split]) -> set[Line]:
    return {(split.code, score) for split in splits if (score := whole_score(split.rest))}


def _has_one_mark(text: str) -> bool:
    return len(re.findall(f"(?!^)(?:{_MARK})", text)) == 1
