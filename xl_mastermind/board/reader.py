"""Split a typed code into pegs with plain formulas, to draw it and, if need be, to score it.

Wildcards are avoided throughout, so that * ? and ~ are symbols like any other.
"""

import string
from typing import NamedTuple

from xl_mastermind.board.cells import Line, Work, quoted, span
from xl_mastermind.board.design import Design
from xl_mastermind.worksheet.text import SEPARATORS, width

PLAIN_CHARACTERS = [
    char
    for char in string.digits + string.ascii_uppercase + string.punctuation
    if char not in SEPARATORS
]
# Spreadsheets disagree on the length of an emoji, so each gives way to a one-unit letter.
# The letters are lower case, which nothing is once UPPER has run.
_STAND_INS = string.ascii_lowercase + "αβγδεζηθικ"


class ReadCode(NamedTuple):
    """Addresses on the hidden sheet."""

    pieces: list[str]  # upper case, with a stand-in for each emoji
    numbers: list[str]  # each peg's place among the symbols, later if a plain character, else 0
    pegs: list[str]  # as they are drawn; empty if the code has the wrong length
    on_board: str


class Reader:
    def __init__(self, work: Work, design: Design) -> None:
        self._design = design
        emoji = [
            symbol
            for symbol in design.symbols
            if width(symbol) == 1 and len(symbol.encode("utf-16-le")) > 2
        ]
        self._stand_ins = dict(zip(sorted(emoji, key=len, reverse=True), _STAND_INS, strict=False))
        known = [self._stand_ins.get(symbol, symbol) for symbol in design.symbols]
        if not design.wordy:
            known += [char for char in PLAIN_CHARACTERS if char not in known]
        line = work.line()
        self._key = line.text("key", "".join(f"{n:03} {peg}," for n, peg in enumerate(known, 1)))
        self.symbols = work.name("Symbols", span([line.text("symbol", s) for s in design.symbols]))

    def read(self, line: Line, cell: str, secret: tuple[str, ...] = ()) -> ReadCode:
        """Read a cell that holds this secret now, or else a guess that is still to come."""
        count, last = self._design.pegs, len(self._design.symbols)
        keys = [self._stand_ins.get(peg, peg) for peg in secret]
        text = self._tidied(line, cell, secret, keys)

        # Pieces are spread out so far that each falls in a window of its own.
        spaces = f'LEN({text})-LEN(SUBSTITUTE({text}," ",""))'
        gap = self._design.gap if secret else ""
        width = len(gap.join(keys)) if gap else 1
        window = line.formula("window", f"IF({spaces}>0,LEN({text}),1)", width)
        fits = f"IF({spaces}>0,{spaces}+1,LEN({text}))={count}"
        spread = f'IFERROR(IF({fits},SUBSTITUTE({text}," ",REPT(" ",{window})),""),"")'
        spread = line.formula("spread", spread, (gap * width).join(keys))

        pieces = [
            line.formula("piece", f"TRIM(MID({spread},{place}*{window}+1,{window}))", key)
            for place, key in enumerate(keys or [""] * count)
        ]
        values = [self._design.symbols.index(peg) + 1 for peg in secret] or [0] * count
        numbers = [
            line.formula("number", self._number_of(piece), value)
            for piece, value in zip(pieces, values, strict=True)
        ]
        pegs = [
            line.formula(
                "peg", f"IF(AND({n}>0,{n}<={last}),INDEX({self.symbols},1,{n}),{piece})", peg
            )
            for n, piece, peg in zip(numbers, pieces, secret or [""] * count, strict=True)
        ]
        on_board = f"AND(MIN({span(numbers)})>0,MAX({span(numbers)})<={last})"
        return ReadCode(pieces, numbers, pegs, line.formula("on board", on_board, bool(secret)))

    def _tidied(self, line: Line, cell: str, secret: tuple[str, ...], keys: list[str]) -> str:
        typed = self._design.gap.join(secret)
        zeros = "0" if secret else "0" * self._design.pegs
        whole = f"AND(NOT(ISLOGICAL({cell})),{cell}>=0,{cell}<10^15,{cell}=INT({cell}))"
        number = f'IF(ISNUMBER({cell}),IF({whole},TEXT({cell},"{zeros}"),""),"")'
        text = line.formula("text", f"IF(ISTEXT({cell}),{cell},{number})", typed)

        plain = {**dict.fromkeys(SEPARATORS + "\u00a0", " "), "\ufe0f": ""}
        text = line.formula("spaced", f"TRIM({_substituted(text, plain)})", typed)
        upper = _substituted(f"UPPER({text})", self._stand_ins)
        upper = f'IF(LEN(UPPER({text}))=LEN({text}),{upper},"")'  # some engines make ß into SS
        return line.formula("upper", upper, self._design.gap.join(keys))

    def _number_of(self, piece: str) -> str:
        return f'IFERROR(VALUE(MID({self._key},FIND(" "&{piece}&",",{self._key})-3,3)),0)'


def _substituted(formula: str, replacements: dict[str, str]) -> str:
    for old, new in replacements.items():
        formula = f"SUBSTITUTE({formula},{quoted(old)},{quoted(new)})"
    return formula
