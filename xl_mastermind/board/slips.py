"""Keep a slip of the keyboard from changing games that were played."""

from itertools import accumulate, product

from xl_mastermind.board.design import Design
from xl_mastermind.board.prompts import WORDS
from xl_mastermind.board.sheet import Sheet

_REWRITES = (
    "This row has been played. Changing it may change how its game ended, and the scores of all "
    "later games. Your next entry belongs in the yellow cell's row. Change this row anyway?"
)


def ask_before_rewriting(sheet: Sheet) -> None:
    """The last entry of column C may be corrected freely. A secret beside it would rescore it."""
    rows = len(sheet.layout.rows) - 1
    sheet.validate(f"C1:C{rows}", "COUNTA(C2:guess.last, A2) = 0", _REWRITES, "warning")
    sheet.validate(f"A1:A{rows}", "COUNTA(C1:guess.last) = 0", _REWRITES, "warning")
    sheet.validate(
        "guess.last:C9999", "1 = 0", "The sheet is full. Its last note says how to go on."
    )


def confuse_autoinput(sheet: Sheet, design: Design) -> None:
    """A spreadsheet completes an entry from its column, as far as all the cells that fit agree.

    So hidden rows hold each start of a word with two different endings, and GIVE is never completed
    to "give up". They also hold each pair of symbols, so a guess that strays into column A is not
    completed to a friend's secret unless its first three pegs are right. A filter hides the rows,
    because clearing a whole column then leaves them.
    """
    words = [word.lower() for words in WORDS.values() for word in words] + ["game"]
    starts = sorted({start for word in words for start in accumulate(word)})
    decoys = {
        "secret": [design.gap.join(pair) for pair in product(design.symbols, repeat=2)],
        "guess": [start + ending for start in starts for ending in "_~"],
    }
    layout = sheet.layout
    top, height = layout.rows.stop, max(map(len, decoys.values()))
    for name, texts in decoys.items():
        # Excel looks only as far as the next empty row, so fill the filter's heading too.
        for row, text in enumerate(["_", *texts], top):
            sheet.write(layout(name).at(row), text, "secret")
    sheet.worksheet.autofilter(f"B{top}:B{top + height}")
    sheet.worksheet.filter_column("B", "x == NonBlanks")
    for row in range(top, top + height + 1):
        sheet.worksheet.set_row(row - 1, options={"hidden": True})
