"""Draw codes as coloured pegs, and scores as black and white key pegs."""

from collections.abc import Sequence

from xl_mastermind.board import look
from xl_mastermind.board.formulas import in_place, pegs_of
from xl_mastermind.board.layout import Layout
from xl_mastermind.board.references import Column
from xl_mastermind.board.rules import HOLE, Rules
from xl_mastermind.board.sheet import Rule, Sheet

MOVED = "A cell was moved, or a row or column was added or deleted. Press Undo (Ctrl+Z)."
BLANK_CODE = '"        "'


def unless_moved(intact: object, text: object) -> str:
    return f'IFERROR(IF({intact},{text},"{MOVED}"),"{MOVED}")'


def holes(rules: Rules) -> str:
    return f'LEFT(REPT("{HOLE}",{rules.pegs})&{BLANK_CODE},8)'


def rows_in_place(sheet: Sheet, inputs: Sequence[Column], edge: Column) -> str:
    """Whether no input cell was cut or dragged, and no row or column added or deleted."""
    tests = [f"ROW({c})=ROW(),COLUMN({c})={c.index + 1}" for c in inputs]
    rows = sheet.helper("in place", f"IFERROR(IF(AND({','.join(tests)}),1,0),0)")
    corner = in_place(edge.at(edge.rows[-1]))
    return f"IFERROR(AND(SUM({rows.whole})={len(edge.rows)},{corner}),FALSE)"


class Drawing:
    """`divider` is the condition under which a row has a line along its top."""

    def __init__(self, sheet: Sheet, layout: Layout, rules: Rules, divider: str = "") -> None:
        self._sheet, self._layout, self._rules, self._divider = sheet, layout, rules, divider

    def style(self, first: Column, last: Column, *rules: Rule) -> None:
        """Calc applies only one rule to a cell, so each also comes with the divider."""
        if self._divider:
            lined = [(f"AND({self._divider},{test})", {**s, **look.DIVIDER}) for test, s in rules]
            rules = (*lined, (self._divider, look.DIVIDER), *rules)
        self._sheet.conditional_format(first.at(first.rows[0]), last.at(last.rows[-1]), *rules)

    def pegs(self, prefix: str, code: Column, cached: Sequence[Sequence[str]] = ()) -> None:
        """Draw a helper column of codes in the columns whose names have this prefix."""
        sheet, rules, columns = self._sheet, self._rules, self._layout.columns(prefix)
        letters = pegs_of(code)[: len(columns)]
        for place, (column, letter) in enumerate(zip(columns, letters, strict=True)):
            texts = ["".join(row[place : place + 1]) for row in cached]
            sheet.fill(column, f'IFERROR({rules.symbol(letter)},"")', prefix, texts)
        marks = "&".join(f"MID({rules.colours},FIND({a},{rules.letters}),1)" for a in letters)
        colours = sheet.helper("colours", f'IF({code}={BLANK_CODE},"",{marks})')
        mark = f"MID({colours},COLUMN()-{columns[0].index},1)"
        styles = {HOLE: look.HOLE} | {m: look.peg(name) for name, m in look.COLOUR_MARKS.items()}
        self.style(columns[0], columns[-1], *[(f'{mark}="{m}"', s) for m, s in styles.items()])

    def key_pegs(self, hits: Column, pseudo_hits: Column, code: Column) -> None:
        """Beside each code that is drawn and scored. A count is a number, or empty."""
        black, white = self._layout.column("black"), self._layout.column("white")
        drawn = f'AND(TRIM({code})<>"",{hits}&{pseudo_hits}<>"")'
        nothing = f'IF({hits}&{pseudo_hits}="00","–","")'
        for column, pegs in (
            (black, f'REPT("●",SUM({hits}))&{nothing}'),
            (white, f'REPT("●",SUM({pseudo_hits}))'),
        ):
            style = "black keys" if column == black else "white keys"
            self._sheet.fill(column, f'IFERROR(IF({drawn},{pegs},""),"")', style)
        self.style(black, white, (drawn, look.WOOD))
