"""Read what is typed in a column into codes (see rules.py), with plain formulas."""

from typing import NamedTuple

from xl_mastermind.board.design import PLACES
from xl_mastermind.board.formulas import (
    first_true,
    is_whole,
    quoted,
    replaced,
    shared_pegs,
    spaces_in,
    worded,
)
from xl_mastermind.board.references import Column
from xl_mastermind.board.rules import LETTERS, UNREADABLE, Rules, tidied
from xl_mastermind.board.sheet import Sheet

_SYMBOLS_A_CELL = 13  # keeps each formula short


class Parsed(NamedTuple):
    typed: Column  # empty only if the cell looks empty
    words: Column  # the same in upper case, with spaces for separators
    code: Column
    fault: Column  # why it is not a valid code, or empty


def as_text(cell: object) -> str:
    return f"TRIM(LEFT({cell},999))"


def parse(sheet: Sheet, cells: Column, rules: Rules, any_repeats: bool = False) -> Parsed:
    def column(label: str, formula: str) -> Column:
        return sheet.helper(label, f'IF({typed}="","",{formula})', cells.rows)

    # A pasted number gets its zeros back. In Calc, 0 and 1 may be FALSE and TRUE.
    text = first_true(
        (f"ISTEXT({cells})", as_text(cells)),
        (f"ISBLANK({cells})", '""'),
        (is_whole(cells, 2, f"10^{rules.pegs}-1"), f'RIGHT("00000000"&{cells},{rules.pegs})'),
        otherwise=UNREADABLE,
    )
    typed = sheet.helper("typed", text, cells.rows)
    letters = words = column("words", tidied(typed))
    # The longest symbols go first, so that 10 is not taken for 1 and 0.
    pairs = [(f"INDEX({rules.by_letter},{n},1)", quoted(c)) for n, c in enumerate(LETTERS, 1)]
    pairs.append(('" "', '""'))
    for first in range(0, len(pairs), _SYMBOLS_A_CELL):
        letters = column("letters", replaced(letters, pairs[first : first + _SYMBOLS_A_CELL]))
    code = column("code", f'LEFT({letters}&"{" " * len(PLACES)}",{len(PLACES)})')

    known = column("known pegs", shared_pegs(f"REPT({rules.in_order},{len(PLACES)})", code))
    pieces = f"OR({spaces_in(words)}=0,{spaces_in(words)}+1={rules.pegs})"
    faults = [
        (f'{rules.problem}<>""', '"see Settings"'),
        (
            f"{known}<MIN(LEN({letters}),{len(PLACES)})",
            worded("use only {list}", list=rules.symbols),
        ),
        (
            f"NOT(AND(LEN({letters})={rules.pegs},{pieces}))",
            worded("it needs {n} pegs", n=rules.pegs),
        ),
    ]
    if not any_repeats:
        repeated = f"AND(NOT({rules.repeats}),{shared_pegs(rules.in_order, code)}<{rules.pegs})"
        faults.append((repeated, '"no symbol may repeat"'))
    return Parsed(typed, words, code, column("fault", first_true(*faults)))
