"""Read typed text into a code (see Design.letters) with plain formulas, and spell a code out."""

from collections.abc import Sequence

from xl_mastermind.board.design import Design
from xl_mastermind.board.pieces import letters_of, quoted, replaced, unmatched
from xl_mastermind.board.sheet import Sheet
from xl_mastermind.worksheet.cells.text import SEPARATORS

_UNREADABLE = '"§ §"'  # text that no board accepts
_SYMBOLS_A_CELL = 12  # keeps each formula short
_LONGEST_LIST = 60  # characters


def parse(sheet: Sheet, cells: str, design: Design) -> None:
    """For the column `guess`, this defines:

    guess_typed  its text, which is empty only if the cell looks empty
    guess_words  the same in upper case, with single spaces for its separators
    guess_code   with one letter for each peg
    guess_fault  why that is not a valid code, or empty. Its label is names.END_MARK.
    """
    typed, words, code, pegs = f"{cells}_typed", f"{cells}_words", f"{cells}_code", design.pegs
    # A pasted number gets its zeros back. In Calc, 0 and 1 may be FALSE and TRUE.
    digits = f'RIGHT("0000000" & {cells}, pegs)'
    number = (
        f"IFERROR(IF(AND({cells} > 1, INT({digits}) = {cells}), {digits}, NA()), {_UNREADABLE})"
    )
    text = f"IF(ISTEXT({cells}), TRIM(LEFT({cells}, 999)), {number})"
    sheet.define(typed, f'IF(ISBLANK({cells}), "", {text})')
    sheet.define(words, f'IF({typed} = "", "", {_tidied(typed, design)})')
    # The longest symbols go first, so that 10 is not taken for 1 and 0.
    pairs = sorted(zip(design.symbols, design.letters, strict=True), key=lambda p: -len(p[0]))
    letters = words if design.is_plain else _translated(sheet, words, pairs)
    sheet.define(code, replaced(letters, [(" ", "")]))

    given = f'LEN({words}) - LEN(SUBSTITUTE({words}, " ", "")) + 1'
    if design.symbol_length == 1:  # these need no spaces
        given = f"IF({given} = 1, LEN({code}), {given})"
    found = " + ".join(f"FIND({peg}, Letters)" for peg in letters_of(code, pegs))
    listed = " ".join(design.symbols)
    only = quoted("use only " + (listed if len(listed) <= _LONGEST_LIST else "this game's symbols"))
    otherwise = '""'
    if not design.repeats:
        repeated = f"{unmatched('Letters', code, pegs)} > {len(design.symbols) - pegs}"
        otherwise = sheet.define(f"{cells}_repeat", f'IF({repeated}, "no symbol may repeat", "")')
    fault = f"IF(OR(LEN({code}) <> pegs, ISERROR({found})), {only}, {otherwise})"
    fault = f'IF({given} <> pegs, "it needs {pegs} pegs", {fault})'
    sheet.define(f"{cells}_fault", f'IF({typed} = "", "", {fault})')


def spell(sheet: Sheet, code: str, design: Design) -> None:
    """For `drawn`, define `drawn_text`, as a person would type it. Only plain symbols touch."""
    pairs = [(letter, f"{s} ") for letter, s in zip(design.letters, design.symbols, strict=True)]
    sheet.names[f"{code}_text"] = code if design.is_plain else _translated(sheet, code, pairs)


def _translated(sheet: Sheet, name: str, pairs: Sequence[tuple[str, str]]) -> str:
    text = name
    for first in range(0, len(pairs), _SYMBOLS_A_CELL):
        some_replaced = replaced(text, pairs[first:][:_SYMBOLS_A_CELL])
        text = sheet.define(f"{name}_{first}", f"TRIM({some_replaced})")
    return text


def _tidied(text: str, design: Design) -> str:
    dotless = replaced(text, [("i", "I")])  # or a Turkish locale would make it İ
    pairs = [(mark, " ") for mark in f"{SEPARATORS}–\u00a0"]  # AutoCorrect makes en dashes
    pairs += [("İ", "I")] if design.is_plain else [("İ", "I"), ("\ufe0f", "")]
    # Some programs make ß into SS, or drop Greek accents. The add-in does neither.
    is_faithful = f"EXACT(LOWER(UPPER({dotless})), LOWER({dotless}))"
    return f"IF({is_faithful}, UPPER(TRIM({replaced(dotless, pairs)})), {_UNREADABLE})"
