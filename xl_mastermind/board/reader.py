"""Read a typed code with plain formulas, to draw it and, if need be, to score it."""

import string
from typing import NamedTuple

from xl_mastermind.board.design import PLACES
from xl_mastermind.board.editions import AddIn
from xl_mastermind.board.formulas import filled, first_true, number_in, quoted, span, whole, worded
from xl_mastermind.board.working import Line
from xl_mastermind.worksheet.text import SEPARATORS

# A letter for each symbol. They are lower case, which nothing is once UPPER has run.
STAND_INS = quoted(string.ascii_lowercase + "αβγδεζηθικ")
_UNUSED = 40  # plus its place: the number of a peg past the board's last, which always hits


class Board(NamedTuple):
    """The settings as formulas need them: addresses in the working of the Settings sheet."""

    pegs: str
    repeats: str
    symbol_count: str
    listed: str  # the symbols with spaces between them
    symbols: str  # a range, as are their colours
    colours: str
    key: str  # for number_in
    pictures: list[tuple[str, str]]  # each such symbol, the longest first, and its stand-in
    gap: str
    legend: str
    solvable: str
    problem: str  # in words, or empty
    unmoved: str

    def symbol(self, number: str) -> str:
        return f"INDEX({self.symbols},{number},1)"

    def joined(self, pegs: list[str], gap: str = "") -> str:
        """Of a formula for each place, as many as the board has pegs."""
        later = [f'IF({self.pegs}>{n},{gap or self.gap}&{peg},"")' for n, peg in enumerate(pegs)]
        return "&".join([pegs[0], *later[1:]])


class ReadCode(NamedTuple):
    """Addresses in the working."""

    typed: str  # whether the cell holds anything
    text: str
    numbers: list[str]  # each peg's place among the symbols, or 0
    fault: str  # why it is no code of this board, or empty

    @property
    def identity(self) -> str:
        return "+".join(f"{number}*50^{place}" for place, number in enumerate(self.numbers))


def tidied(line: Line, text: str, pegs: str, addin: AddIn | None) -> str:
    """The text in upper case, with single spaces for its separators.

    The add-in knows many more spellings. Its trace against a code that nothing hits has them read.
    """
    plain = text
    for old, new in {**dict.fromkeys(SEPARATORS + "\u00a0", " "), "\ufe0f": ""}.items():
        plain = f"SUBSTITUTE({plain},{quoted(old)},{quoted(new)})"
    plain = line.formula("spaced", f"TRIM({plain})")
    upper = f'IF(LEN(UPPER({plain}))=LEN({plain}),UPPER({plain}),"?")'  # some make ß into SS
    if addin:
        trace = addin.call("FINDMATCHITEM", f'REPT("¤¤ ",{pegs})', text, 3)
        upper = f"IFERROR(MID({trace},{len('CORRECT CHECK: ') + 1}+3*{pegs},9999),{upper})"
    return line.formula("tidied", f'IF({plain}="","",{upper})')


def spaces_in(text: str) -> str:
    return f'LEN({text})-LEN(SUBSTITUTE({text}," ",""))'


def split(line: Line, text: str, count: int) -> list[str]:
    """Formulas for the words of the text, or for its characters if it has no spaces.

    Each space becomes as long as the text, so that the nth word lies in the nth window.
    """
    window = line.formula("window", f"IF({spaces_in(text)}>0,LEN({text}),1)")
    spread = line.formula("spread", f'IFERROR(SUBSTITUTE({text}," ",REPT(" ",{window})),"")')
    return [f"TRIM(MID({spread},{n}*{window}+1,{window}))" for n in range(count)]


def read(
    line: Line, cell: str, board: Board, addin: AddIn | None, *, padded: bool, any_repeats: bool
) -> ReadCode:
    """With `padded`, a number regains its zeros. In Calc, 0 and 1 may be FALSE and TRUE."""
    typed = line.formula("typed", filled(cell))
    digits = f'RIGHT("00000000"&{cell},{board.pegs})' if padded else f'{cell}&""'
    number = f'IF({whole(cell, 2, f"10^{board.pegs}-1")},{digits},"")'
    text = line.formula("text", f"IF(ISTEXT({cell}),LEFT({cell},999),{number})")
    text = tidied(line, text, board.pegs, addin)

    # Programs disagree on the length of an emoji, so each gives way to its stand-in.
    packed = text
    for picture, stand_in in board.pictures:
        packed = f"SUBSTITUTE({packed},{picture},{stand_in})"
    packed = line.formula("packed", f'IF(OR({text}="",{spaces_in(text)}>0),{text},{packed})')
    count = f"IF({spaces_in(packed)}>0,{spaces_in(packed)}+1,LEN({packed}))"
    numbers = [
        line.formula("number", f"IF({board.pegs}>{n},{number_in(board.key, piece)},{_UNUSED + n})")
        for n, piece in enumerate(split(line, packed, len(PLACES)))
    ]
    all_of = span(numbers)
    repeated = f"MAX({','.join(f'COUNTIF({all_of},{number})' for number in numbers)})>1"
    fault = first_true(
        (f"{count}<>{board.pegs}", worded("it needs {pegs} symbols", pegs=board.pegs)),
        (f"MIN({all_of})=0", worded("peg {n} is not one of the symbols", n=f"MATCH(0,{all_of},0)")),
        *[(f"AND(NOT({board.repeats}),{repeated})", '"no symbol may repeat"')] * (not any_repeats),
    )
    return ReadCode(typed, text, numbers, line.formula("fault", fault))
