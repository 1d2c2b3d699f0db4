"""Split a whole line, such as "738: Nothing is correct", into its code and its score."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import cycle, groupby, islice
from typing import NamedTuple

from xl_mastermind.solver.position import MAX_PEGS
from xl_mastermind.worksheet.cells.codes import (
    Pegs,
    Reading,
    gap_between,
    is_code,
    read_code,
    ungrouped,
)
from xl_mastermind.worksheet.cells.text import DASHES, SEPARATORS, fold
from xl_mastermind.worksheet.cells.values import Cells
from xl_mastermind.worksheet.clues.mentions import holds_score
from xl_mastermind.worksheet.clues.notation import whole_score
from xl_mastermind.worksheet.clues.score_sentences import NOUN
from xl_mastermind.worksheet.clues.score_words import TypedScore, refused

FEWEST_PEGS, USUAL_PEGS = 3, 4  # of a board whose pegs are not known

_MARK = rf"[:=→⇒\t]|[{DASHES}]+\s|(?=[(\[])"  # between a code and its score
_ARROW = "[-=–—]+>"
_BREAK = re.compile(rf"[\s{re.escape(SEPARATORS + DASHES)}=>→⇒~?!…’”]+")
_GAP = re.compile(rf"[ )\]}}\"'’”,.;\xa0]*?(?P<mark>{_ARROW}|{_MARK})\s*|[)\]}}\"'’”]*\s+")
_WORD_OR_PEG = re.compile(rf"[^{DASHES}\d\s,;:/|]")
_MARK_AND_COUNT = re.compile(rf"^.*(?P<mark>[:=→⇒>{DASHES}])\D*\d(?!\d|[ -](?i:{NOUN}))")
_DATE = re.compile(r"\b\d+([-/.]\d\d){2,}")
_NO_SCORE = refused("The score cannot be read.")
_NO_WORD = refused("What follows the code may be one more peg.")
_NO_END = refused("It is not clear where the code ends.")
_LONGEST_LINE = 500  # characters

Line = tuple[Pegs, TypedScore]


class _Split(NamedTuple):
    code: Pegs
    has_mark: bool
    has_word: bool
    rest: str  # it starts with ~ where neither a mark nor a space follows the code


class LineReader:
    """For a board with these symbols, and with so many pegs if that is known."""

    def __init__(self, symbols: Pegs, pegs: int | None) -> None:
        self._in_order, self._symbols, self._pegs = symbols, set(symbols), pegs

    def example(self) -> str:
        code = islice(cycle(self._in_order), self._pegs or USUAL_PEGS)
        return f"{gap_between(self._in_order).join(code)}: 1A0B"

    def code_in(self, cells: Cells) -> Reading:
        code = read_code(cells, "guess")
        return ungrouped(code, self._symbols) if is_code(code) else code

    def on_board(self, *cells: object) -> Pegs:
        """Their code if it is made of the board's symbols, and otherwise no pegs."""
        return code if is_code(code := self.code_in(cells)) and self._symbols >= {*code} else ""

    def is_only_a_guess(self, cells: Cells, label: str, text: str) -> bool:
        """The line "1 2 3 4: 1 0" is made of pegs too, and so are the scores "1,0" and "BBW"."""
        length, pegs = len(self.on_board(text)), self._pegs or USUAL_PEGS
        fewest = FEWEST_PEGS if isinstance(cells[0], str) else 2  # a number may have lost zeros
        if not length or length < fewest <= pegs or (label and holds_score(f"{label}code")):
            return False
        if (label or length != pegs) and whole_score(text.strip(f"{SEPARATORS} ")):
            return False
        fits = length <= (self._pegs or max(pegs, len(cells))) and not _has_one_mark(text)
        return not _BREAK.search(text) or (fits and text.rstrip(".)]")[-1] not in DASHES)

    def read(self, text: str) -> Line | None:
        """None if the text does not begin with a code."""
        splits = self._splits(text := text[:_LONGEST_LINE])
        starts = [split for split in splits if self._is_long_enough(split.code)]
        lines = _lines(s for s in splits if s.has_mark) or _lines(s for s in starts if s.has_word)
        if len(lines) > 1 or (splits and self.on_board(text) and not _has_one_mark(text)):
            if not self._pegs:
                return "", _NO_END
            lines = {line for line in lines if len(line[0]) == self._pegs}
        if lines := lines or _lines(s for s in splits if s.has_word):  # as in "12 1A0B"
            return min(lines, key=lambda line: len(line[0]))
        if not starts or _DATE.fullmatch(text):
            return None
        return "", _NO_SCORE if starts[-1].has_mark or starts[-1].has_word else _NO_WORD

    def holds_code(self, text: str) -> bool:
        """Anywhere: as one word, or as a word for each peg. Signs between the pegs do not count."""
        words = re.findall(r"[^\W_]+|\S", text := _DATE.sub("", text))
        are_pegs = [fold(w) in self._symbols for w in words if w.isalnum() or w in self._symbols]
        runs = [[*run] for is_peg, run in groupby(are_pegs) if is_peg]
        codes = map(self.on_board, {*words, *re.findall(r"\d+", text)})
        longest_run = max(map(len, runs), default=0)
        return longest_run >= (self._pegs or FEWEST_PEGS) or any(map(self._is_long_enough, codes))

    def holds_turn(self, text: str) -> bool:
        """A code, a mark and a count in any words, as in "I tried 1123: 1 exact"."""
        found = _MARK_AND_COUNT.search(f"{text[:_LONGEST_LINE]} ")
        return found is not None and self.holds_code(text[: found.start("mark")])

    def _is_long_enough(self, code: Pegs) -> bool:
        return len(code) == self._pegs if self._pegs else len(code) >= FEWEST_PEGS

    def _splits(self, text: str) -> list[_Split]:
        """At each place where a code could end. It has one peg only if the pegs are known."""
        splits = []
        for found in islice(_BREAK.finditer(text), MAX_PEGS + 1):
            code, gap = self.on_board(text[: found.start()]), _GAP.match(text, found.start())
            rest = text[gap.end() :].upper() if gap else f"~{text[found.start() :]}"
            if has_turn_number(text[: found.start()]):
                continue
            if code and (len(code) > 1 or self._pegs) and rest.strip("~)]}\"'’”.,; "):
                has_mark = bool(gap and gap["mark"] is not None)
                splits.append(_Split(code, has_mark, bool(_WORD_OR_PEG.search(rest)), rest))
        return splits


def has_turn_number(code: str) -> bool:
    """In "1: 3 9 6", the 1 is no peg. In "1: 3: 9: 6", the colons only separate the pegs."""
    return code.count(": ") == 1


def _lines(splits: Iterable[_Split]) -> set[Line]:
    return {(split.code, score) for split in splits if (score := whole_score(split.rest))}


def _has_one_mark(text: str) -> bool:
    return len(re.findall(rf"(?!^)(?:{_MARK})\s*[(\[]?", text)) == 1
