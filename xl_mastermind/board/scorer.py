"""The Scorer sheet: the three scoring functions in the open, for people to read and copy."""

from xl_mastermind.board.layout import Layout
from xl_mastermind.board.references import Cell
from xl_mastermind.board.sheet import Book, Sheet
from xl_mastermind.names import SCORER_MARK

TITLE = "Scorer"
_CALLS = {
    "hits": "FINDMATCHCORRECTPOS(secret.first, guess)",
    "pseudo_hits": "FINDMATCHWRONGPOS(secret.first, guess)",
    **{f"item_{item}": f"FINDMATCHITEM(secret.first, guess, {item})" for item in range(1, 5)},
}
_WIDTHS = {"secret": 90, "label": 70, "guess": 90} | dict.fromkeys(_CALLS, 44)
_LAYOUT = Layout(range(1, 13), _WIDTHS | {"item_3": 240, "item_4": 240})
SECRET, GUESSES = _LAYOUT("secret").at(1), _LAYOUT("guess")
_EXAMPLES = ("YRGB", "GGRR", "RGGB")
_HELP = (
    "Type any secret in A1, and guesses down column C.",
    "D counts the right symbols in the right place: =FINDMATCHCORRECTPOS($A$1,C1)",
    "E counts the right symbols in the wrong place: =FINDMATCHWRONGPOS($A$1,C1)",
    "F to I are FINDMATCHITEM 1 to 4: the same counts, and the codes with counted pegs starred.",
)
_NO_LAMBDAS = '"This sheet needs Microsoft 365. The games work without it."'


def write_scorer(book: Book) -> None:
    sheet, below = Sheet(book, TITLE, _LAYOUT, protect=False), _LAYOUT.rows.stop
    sheet.write(SECRET, "RGGB", "setting")
    sheet.write(Cell(1, 1), SCORER_MARK, "help")
    sheet.write(GUESSES, "", "setting")
    for row, guess in enumerate(_EXAMPLES, 1):
        sheet.write(GUESSES.at(row), guess, "setting")
    for row, line in enumerate(_HELP, below + 1):
        sheet.write(Cell(row, 0), line, "help")
    calls = _CALLS
    if not book.prefix:
        # The portable edition has LAMBDAs of the same names. Calc cannot even read a call to one,
        # so only another cell can catch its error.
        works = f"""ISNUMBER({sheet.define("Trial", 'FINDMATCHCORRECTPOS("A", "A")')})"""
        calls = {n: f'IF({works}, {sheet.define(f"{n}_call", c)}, "")' for n, c in calls.items()}
        sheet.formula(Cell(below, 0), f'IF({works}, "", {_NO_LAMBDAS})', "title")
    for name, call in calls.items():
        sheet.define(name, call, "plain")
    sheet.write_formulas()
    sheet.worksheet.set_landscape()
