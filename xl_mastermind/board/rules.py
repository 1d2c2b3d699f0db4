"""The rules of the chosen game as named cells: its symbols, pegs, repeats and turns.

Programs disagree on the length of an emoji, and a symbol may be a word. So formulas work on a
*code*: one lower-case letter for each peg, padded with spaces to eight. The longest symbol is
"a", the next "b", and so on. In the Mastermind game, the guess RRGB is the code "aabc    ".
"""

import string
from typing import NamedTuple

from xl_mastermind.board import look
from xl_mastermind.board.design import PEG_COUNTS, PLACES, SYMBOL_COUNTS, TURN_COUNTS
from xl_mastermind.board.formulas import first_true, is_whole, pegs_of, quoted, replaced, spaces_in
from xl_mastermind.board.references import Cell, Column
from xl_mastermind.board.sheet import Sheet
from xl_mastermind.solver.position import MAX_CODES
from xl_mastermind.worksheet.text import SEPARATORS

HOLE = "."  # in a code, a place that has no peg yet
LETTERS = string.ascii_lowercase + "αβγδεζηθικ"
UNREADABLE = '"| |"'  # text that no board accepts


class GameTable(NamedTuple):
    """The names of the columns of the Settings sheet's table of games."""

    titles: str
    symbols: str
    pegs: str
    repeats: str
    turns: str


def tidied(text: object) -> str:
    """In upper case, with single spaces for its separators."""
    dotless = replaced(text, [('"i"', '"I"')])  # or a Turkish locale would make it İ
    pairs = {**dict.fromkeys(SEPARATORS + "\u00a0", " "), "\ufe0f": "", "İ": "I"}
    spaced = replaced(dotless, [(quoted(old), quoted(new)) for old, new in pairs.items()])
    # Some programs make ß into SS, or drop Greek accents. The add-in does neither.
    faithful = f"EXACT(LOWER(UPPER({dotless})),LOWER({dotless}))"
    return f"IF({faithful},UPPER(TRIM({spaced})),{UNREADABLE})"


class Rules:
    def __init__(self, sheet: Sheet, choice: Cell, games: GameTable, in_place: str) -> None:
        self._sheet, name = sheet, sheet.named_cell
        self.row = name("GameRow", f"IFERROR(MATCH({choice},{games.titles},0),0)")
        symbols, pegs, repeats, turns = (f"INDEX({c},MAX(1,{self.row}),1)" for c in games[1:])
        typed = name("TypedSymbols", f'IFERROR(LEFT({symbols}&"",800),"")')
        self.symbols = name("Symbols", tidied(typed))
        self.count = name("SymbolCount", f"{spaces_in(self.symbols)}+1")
        pegs_valid = is_whole(pegs, PEG_COUNTS[0], PEG_COUNTS[-1])
        self.pegs = name("Pegs", f"IF({pegs_valid},{pegs},4)")
        self.repeats = name("Repeats", f'IFERROR({repeats}<>"no",TRUE)')
        self.turns = name("Turns", f"IF({is_whole(turns, 1, TURN_COUNTS[-1])},{turns},0)")
        self.gap = name("Gap", f'IF(LEN({self.symbols})>2*{self.count}-1," ","")')
        choices = [f"IF({self.pegs}>{n},{self.count}-IF({self.repeats},0,{n}),1)" for n in PLACES]
        self.solvable = name("Solvable", f"{'*'.join(choices)}<={MAX_CODES}")
        twice = self._list_symbols()
        list_is_spaced = f"{self.count}-1={spaces_in(f'TRIM({typed})')}"
        too_few = f"AND(NOT({self.repeats}),{self.pegs}>{self.count})"
        symbols_fault = first_true(
            (f"OR({self.count}<2,NOT({list_is_spaced}))", '"Put a space between the symbols."'),
            (f"{self.count}>{SYMBOL_COUNTS[-1]}", quoted(f"Use at most {len(LETTERS)} symbols.")),
            (f"OR({twice.whole})", '"A symbol is listed twice."'),
            (too_few, '"Without repeats, each peg needs its own symbol."'),
        )
        problem = first_true(
            (f"NOT({in_place})", '"A setting was moved. Press Undo (Ctrl+Z)."'),
            (f"{self.row}=0", '"Pick a game from the list."'),
            (f"NOT({pegs_valid})", quoted(f"Choose {PEG_COUNTS[0]} to {PEG_COUNTS[-1]} pegs.")),
            (f'AND({repeats}<>"yes",{self.repeats})', '"Choose yes or no for the repeats."'),
            (f"{self.turns}=0", quoted(f"Choose 1 to {TURN_COUNTS[-1]} turns.")),
            otherwise=name("SymbolsFault", symbols_fault),
        )
        self.problem = name("Problem", f'IFERROR({problem},"A setting holds an error.")')

    def symbol(self, letter: str) -> str:
        return f"INDEX({self.by_letter},FIND({letter},{self.letters}),1)"

    def spelled(self, code: object) -> str:
        """A code as a person would type it."""
        return "TRIM({})".format(f"&{self.gap}&".join(map(self.symbol, pegs_of(code))))

    def _list_symbols(self) -> Column:
        """Give each symbol a letter and a colour. The result says which are listed twice."""
        sheet, rows = self._sheet, range(1, len(LETTERS) + 1)

        def column(label: str, formula: str = "") -> Column:
            return sheet.helper(label, formula, rows)

        # Each space becomes as long as the list, so that the nth symbol lies in the nth window.
        window = f"LEN({self.symbols})"
        spread = f'SUBSTITUTE({self.symbols}," ",REPT(" ",{window}))'
        symbol = column("symbol", f"TRIM(MID({spread},(ROW()-1)*{window}+1,{window}))")
        in_order, colours = column("letters in order"), column("colours")
        # With two spaces between the symbols, each has a space of its own on both sides.
        padded = f'SUBSTITUTE(" "&{self.symbols}&" "," ","  ")'
        again = f'LEN(SUBSTITUTE({padded}," "&{symbol}&" ","",2))<LEN({padded})'
        twice = column("twice", f'AND({symbol}<>"",{again})')

        length = column("length", f"100*LEN({symbol})-ROW()")
        rank = column("rank", f'COUNTIF({length.whole},">="&{length})')
        self.letters = sheet.named_cell("Letters", quoted(f"{LETTERS} {HOLE}"))
        letter = f'IF({symbol}="","",MID({self.letters},{rank},1))'
        sheet.fill(in_order, f"{in_order.above(quoted(''))}&{letter}")
        self.in_order = sheet.named_cell("LettersInOrder", str(in_order.at(rows[-1])))

        ranked = column("ranked", f"MATCH(ROW(),{rank.whole},0)")
        by_letter = sheet.helper("by letter", rows=range(1, len(rows) + 3))
        found = f"INDEX({symbol.whole},{ranked},1)"
        sheet.fill(Column(sheet.title, by_letter.index, rows), f'IF({found}="","|",{found})')
        sheet.formula(by_letter.at(rows.stop), '""')
        sheet.write(by_letter.at(rows.stop + 1), "·", "helper")
        self.by_letter = sheet.define("SymbolOf", by_letter.whole)

        colour = self._colour_of(symbol)
        sheet.fill(colours, f"{colours.above(quoted(''))}&INDEX({colour.whole},{ranked},1)")
        self.colours = sheet.named_cell("Colours", f'{colours.at(rows[-1])}&" {HOLE}"')
        return twice

    def _colour_of(self, symbol: Column) -> Column:
        """If most symbols name a colour, they get it. Pictures are white, and others take turns."""
        sheet, marks = self._sheet, look.COLOUR_MARKS
        key = sheet.named_cell("ColourNames", quoted(look.colour_key()))
        found = f'IFERROR(MID({key},FIND(" "&{symbol}&"=",{key})+LEN({symbol})+2,1),"")'
        named = sheet.helper("named colour", found, symbol.rows)
        is_named = sheet.helper("is named", f"LEN({named})", symbol.rows)
        in_turn = "".join(marks.values()).partition(marks["WHITE"])[0]
        colour = first_true(
            (f"2*SUM({is_named.whole})>{self.count}", f'LEFT({named}&"{marks["GREY"]}",1)'),
            (f"AND(EXACT({symbol},LOWER({symbol})),ISERROR({symbol}+0))", quoted(marks["WHITE"])),
            otherwise=f'MID("{in_turn}",MOD(ROW()-1,{len(in_turn)})+1,1)',
        )
        return sheet.helper("colour", colour, symbol.rows)
