"""Where everything is. Each sheet is a list of named columns, and a panel of named fields."""

from typing import NamedTuple

from xlsxwriter.utility import xl_rowcol_to_cell

from xl_mastermind.board.design import PLACES


class Column(NamedTuple):
    name: str
    pixels: int
    repeated: int = 1
    ground: str = ""  # the style of its empty cells
    holds: str = ""  # "code" or "peg": it widens for long symbols


class Field(NamedTuple):
    """A part of the panel. With a label it is a setting beside that, and otherwise a banner."""

    name: str
    label: str = ""
    rows: int = 1


class Layout(NamedTuple):
    sheet: str
    columns: tuple[Column, ...]
    panel: tuple[Field, ...]
    first_turn: int = 0  # rows and columns count from 0

    def column(self, name: str) -> int:
        names = [column.name for column in self.columns]
        return sum(column.repeated for column in self.columns[: names.index(name)])

    def field(self, name: str) -> Field:
        return {field.name: field for field in self.panel}[name]

    def place(self, name: str, turn: int | None = None, nth: int = 0) -> tuple[int, int]:
        """The row and column of a field, or of a column's nth cell in a turn, counted from 1."""
        if turn is not None:
            return self.first_turn + turn - 1, self.column(name) + nth
        field = self.field(name)
        row = sum(above.rows for above in self.panel[: self.panel.index(field)])
        return row, self.column("setting" if field.label else "label")

    def cell(self, name: str, turn: int | None = None, nth: int = 0, fixed: bool = False) -> str:
        return str(xl_rowcol_to_cell(*self.place(name, turn, nth), fixed, fixed))


# Calc draws columns a tenth wider than this, and a sheet then just fits 1366 pixels.
_PANEL = (Column("label", 126, ground="panel", holds="code"), Column("setting", 72, ground="panel"))
_BOARD = (
    Column("turn", 28, ground="board"),
    Column("pegs", 29, len(PLACES), ground="board", holds="peg"),
    Column("keys", 82, ground="board"),
    Column("codes left", 110, ground="board"),
)

GAME = Layout(
    "Game",
    (
        *_PANEL,
        Column("guess", 86, holds="code"),
        Column("hits", 73),
        Column("pseudo-hits", 80),
        *_BOARD,
        Column("note", 246, holds="code"),
    ),
    (
        Field("secret"),
        Field("title"),
        Field("status"),
        Field("prompt", rows=2),
        Field("number", "Game number"),
        Field("second player", "Or a friend's secret"),
        Field("reveal", "Reveal the secret"),
        Field("help", "Help"),
        Field("hint"),
        Field("hint note"),
    ),
)

BREAKER = Layout(
    "Breaker",
    (
        *_PANEL,
        Column("guess", 86, holds="code"),
        Column("hits", 54),
        Column("pseudo-hits", 54),
        *_BOARD,
        Column("candidates", 78, ground="board", holds="code"),
        Column("note", 212),
    ),
    (
        Field("title"),
        Field("status"),
        Field("hint"),
        Field("hint note"),
        Field("strategy", "Strategy"),
        Field("secret", "The secret, if known"),
        Field("verdict", rows=4),
    ),
    first_turn=1,
)

OWN_ROWS, OWN_COLUMNS = 3, 12
SETTINGS = Layout(
    "Settings",
    (*_PANEL, Column("gap", 20), Column("own", 60, OWN_COLUMNS)),
    (
        Field("title"),
        Field("symbols", "Symbols"),
        Field("pegs", "Pegs"),
        Field("repeats", "Symbols may repeat"),
        Field("status", rows=2),
    ),
    first_turn=1,
)
