"""The Scorer sheet: the three scoring functions in the open, for people to read and copy."""

from xl_mastermind.board import look
from xl_mastermind.board.layout import SCORER
from xl_mastermind.board.references import Cell
from xl_mastermind.board.sheet import Book, Sheet
from xl_mastermind.names import SCORER_MARK

TITLE = "Scorer"
SECRET, GUESSES = SCORER("secret").at(1), SCORER("guess")
_ROW_PIXELS = 32
_EXAMPLES = ("YRGB", "GGRR", "RGGB")
_HELP = (
    "Type any secret in A1, and guesses down column C.\n\n"
    "D is FINDMATCHCORRECTPOS.\nE is FINDMATCHWRONGPOS.\n\n"
    "F to I are FINDMATCHITEM 1 to 4: the same two counts, and then both codes with a star for "
    "each peg that was counted.\n\n"
    "Select a score to read its formula, or to copy it."
)
_TOO_FAR = f"Only the guesses down to row {SCORER.rows[-1]} are scored and carried over."
_WITH_ADDIN = {
    "why_refused": "FINDMATCHEXPLAIN(secret.first, guess)",
    "what_is_missing": '"This sheet needs the add-in. The games work without it."',
}
_WITH_LAMBDAS = {
    "why_refused": '"The codes need the same length, with only plain letters and digits."',
    "what_is_missing": '"This sheet needs Microsoft 365. The games work without it."',
}


def write_scorer(book: Book) -> None:
    sheet = Sheet(book, TITLE, SCORER, protect=False)
    sheet.names |= _WITH_ADDIN if book.prefix else _WITH_LAMBDAS
    sheet.load("scorer")
    sheet.write(SECRET, "RGGB", "code")
    sheet.write(Cell(1, 1), SCORER_MARK, "help")
    sheet.write(GUESSES, "", "code")
    for row, guess in enumerate(_EXAMPLES, 1):
        sheet.write(GUESSES.at(row), guess, "code")
    sheet.worksheet.merge_range("A2:B9", _HELP, book.formats["side note"])
    sheet.validate(f"C{SCORER.rows.stop}:C9999", "1 = 0", _TOO_FAR, "warning")
    sheet.style_while("guess.whole", "code", ('AND(guess = "", ROW() = Entries + 1)', look.NEXT))
    # An error is hidden only while a note explains it, so a copy on another sheet shows its own.
    is_explained = 'AND(ISERROR(right_place), OR(ISERROR(Trial), reason <> ""))'
    sheet.style_while("right_place.whole:item_4.whole", "item_1", (is_explained, look.UNSEEN))
    sheet.write_formulas()
    sheet.set_heights(dict.fromkeys(SCORER.rows, _ROW_PIXELS))
    sheet.worksheet.set_landscape()
