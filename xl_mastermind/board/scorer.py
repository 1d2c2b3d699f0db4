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
_HEADINGS = {
    **{"secret": "", "label": "", "guess": "Guess"},
    "right_place": "Right place\nFINDMATCHCORRECTPOS",
    "wrong_place": "Wrong place\nFINDMATCHWRONGPOS",
    **{"item_1": "Item 1", "item_2": "Item 2"},
    "item_3": "Right place starred\nFINDMATCHITEM 3",
    "item_4": "Wrong place starred too\nFINDMATCHITEM 4",
    "reason": "",
}
_HELP = (
    "Type any secret in A1, and guesses down column C.\n\n"
    "Select a score to read its formula, or to copy it.\n\n"
    "F to I are the four items of FINDMATCHITEM: the same two counts, and then both codes with a "
    "star for each peg that was counted."
)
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
    sheet.write(Cell(1, 1), SCORER_MARK, "pointer")
    sheet.write(GUESSES, "", "code")
    for row, guess in enumerate(_EXAMPLES, 1):
        sheet.write(GUESSES.at(row), guess, "code")
    sheet.worksheet.merge_range("A2:B8", _HELP, book.formats["side note"])
    sheet.float_headings(_HEADINGS, _ROW_PIXELS)
    sheet.style_while("guess.whole", "code", ('AND(guess = "", ROW() = Entries + 1)', look.NEXT))
    # An error is hidden only while a note explains it, so a copy on another sheet shows its own.
    is_explained = 'AND(ISERROR(right_place), OR(ISERROR(Trial), reason <> ""))'
    sheet.style_while("right_place.whole:item_4.whole", "item_1", (is_explained, look.UNSEEN))
    sheet.write_formulas()
    sheet.set_heights(dict.fromkeys(SCORER.rows, _ROW_PIXELS) | {1: 2 * _ROW_PIXELS})
    sheet.worksheet.freeze_panes(1, 0)
    sheet.worksheet.set_landscape()
