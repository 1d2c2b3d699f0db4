"""The Scorer sheet: the three scoring functions in the open, for people to read and copy."""

from xl_mastermind.board.editions import AddIn
from xl_mastermind.board.references import Column
from xl_mastermind.board.sheet import Book, Sheet

TITLE = "Scorer"
_ROWS = range(1, 13)
_EXAMPLES = ("YRGB", "GGRR", "RGGB")
_HELP = (
    "Type any secret in A1, and guesses down column C. Select a cell to see its formula.",
    "D counts the right symbols in the right place, and E the right symbols in the wrong place.",
    "F to I are FINDMATCHITEM 1 to 4: the same counts, and the codes with counted pegs starred.",
)


def write_scorer(book: Book) -> None:
    sheet = Sheet(book, TITLE, [90, 70, 90, 44, 44, 44, 44, 240, 240], protect=False)
    secret, guess = sheet.write(sheet.cell(1, 0), "RGGB", "text setting"), Column(TITLE, 2, _ROWS)
    sheet.write(sheet.cell(1, 1), "← secret", "help")
    for row in _ROWS:
        sheet.write(guess.at(row), dict(enumerate(_EXAMPLES, 1)).get(row, ""), "text setting")
    addin = book.addin or AddIn("")  # the portable edition has LAMBDAs of the same names
    calls = [
        addin.call("FINDMATCHCORRECTPOS", secret, guess),
        addin.call("FINDMATCHWRONGPOS", secret, guess),
        *(addin.call("FINDMATCHITEM", secret, guess, item) for item in range(1, 5)),
    ]
    for index, call in enumerate(calls, guess.index + 1):
        sheet.fill(Column(TITLE, index, _ROWS), call, "plain")
    needs = "the add-in" if book.addin else "Microsoft 365"
    for row, line in enumerate([*_HELP, f"These formulas need {needs}."], _ROWS.stop + 1):
        sheet.write(sheet.cell(row, 0), line, "help")
    sheet.worksheet.set_landscape()
