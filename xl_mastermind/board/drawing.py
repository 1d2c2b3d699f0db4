"""Draw codes as coloured pegs and scores as key pegs, for as long as no cell has been moved."""

from collections.abc import Mapping, Sequence

from xl_mastermind.board import look
from xl_mastermind.board.pieces import letters_of, quoted
from xl_mastermind.board.references import Cell, Column
from xl_mastermind.board.sheet import Rule, Sheet

HOLE, _BLACK, _WHITE = "·", "●", "○"
MOVED = "A cell was moved, or a row or column was added or deleted. Press Undo (Ctrl+Z)."


def watch_for_moves(sheet: Sheet, columns: Sequence[str], cells: Sequence[Cell] = ()) -> None:
    """Define Intact: no input was cut or dragged, and no row or column added or deleted."""
    layout, sheet.names["moved"] = sheet.layout, quoted(MOVED)
    tests = [_in_place(name, layout(name), "ROW()") for name in columns]
    sheet.define("in_place", f"IF(AND({', '.join(tests)}), 1, 0)")
    corner = Cell(layout.rows.stop, len(layout.pixels) - 1)  # empty, or there would be a cycle
    tests = [
        _in_place(c.address, Column(c.column, range(c.row - 1, c.row + 2)), c.row) for c in cells
    ]
    tests.append(
        f"ROW({corner.address}) = {corner.row}, COLUMN({corner.address}) = {corner.column + 1}"
    )
    placed = [sheet.define(f"Placed{n}", f"IF(AND({test}), 1, 0)") for n, test in enumerate(tests)]
    all_placed = f"SUM(in_place.whole, {', '.join(placed)}) = {len(layout.rows) + len(placed)}"
    sheet.define("Intact", f"IFERROR({all_placed}, FALSE)")


def _in_place(cell: str, column: Column, row: str | int) -> str:
    """A reference follows a cell that is moved, but a range does not follow it to another sheet."""
    own = f"INDEX({column.whole}, {row} - {column.rows[0] - 1}, 1)"
    same = f"IFERROR(EXACT({cell}, {own}), TRUE)"
    return f"ROW({cell}) = {row}, COLUMN({cell}) = {column.column + 1}, {same}"


def draw_pegs(sheet: Sheet, symbols: Sequence[str], colours: Mapping[str, str]) -> None:
    """There is a formula for each peg's symbol. A symbol that has no colour is on white."""
    names = sheet.layout.pegs
    for name, symbol in zip(names, symbols, strict=True):
        sheet.define(name, f'IFERROR({symbol}, "")', "peg")
    peg = sheet.layout(names[0]).at(sheet.layout.rows[0]).a1
    rules: list[Rule] = [(f'{peg} = "{HOLE}"', look.HOLE)]
    for colour in dict.fromkeys(colours.values()):
        listed = quoted(" ".join(["", *(s for s in colours if colours[s] == colour), ""]))
        rules.append((f'ISNUMBER(FIND(" " & {peg} & " ", {listed}))', look.peg(colour)))
    rules.append((f'{peg} <> ""', look.peg("WHITE")))
    sheet.style_while(f"{names[0]}.whole:{names[-1]}.whole", "peg", *rules)


def draw_key_pegs(sheet: Sheet, hits: str, others: str) -> None:
    """Black, then white, then holes. A count is a number, or empty where it is unknown."""
    rest = f'IF(COUNT({hits}, {others}) = 2, "{HOLE}", "?")'
    keys = f'REPT("{_BLACK}", SUM({hits})) & REPT("{_WHITE}", SUM({others})) & REPT({rest}, pegs)'
    is_scored = f"AND(Intact, COUNT({hits}, {others}) > 0)"
    sheet.define("key_pegs", f'IF({is_scored}, LEFT({keys}, pegs), "")')
    names = sheet.layout.key_pegs
    for name, key in zip(names, letters_of("key_pegs", len(names)), strict=True):
        sheet.define(name, f'IFERROR({key}, "")', "key peg")
    key = sheet.layout(names[0]).at(sheet.layout.rows[0]).a1
    sheet.style_while(
        f"{names[0]}.whole:{names[-1]}.whole",
        "key peg",
        (f'{key} = "{_BLACK}"', look.BLACK_KEY),
        (f'{key} = "{_WHITE}"', look.WHITE_KEY),
        (f'{key} = "{HOLE}"', look.NO_KEY),
        (f'{key} <> ""', look.UNKNOWN_KEY),
    )
