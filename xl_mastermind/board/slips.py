"""Keep a slip of the keyboard from changing games that were played."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate, product

from xl_mastermind.board.design import Design
from xl_mastermind.board.prompts import WORDS
from xl_mastermind.board.sheet import Sheet
from xl_mastermind.names import GUESSES_MARK
from xl_mastermind.worksheet.clues.score_words import NUMBER_WORDS

_REWRITES = (
    "This row has been played. Changing it may change how its game ended, and the scores of all "
    "later games. Your next entry belongs in the yellow cell's row. Change this row anyway?"
)


def ask_before_rewriting(sheet: Sheet) -> None:
    """The last entry of column C may be corrected freely. A secret beside it would rescore it."""
    rows = len(sheet.layout.rows) - 1
    sheet.validate(f"C1:C{rows}", 'OR(C1 = "-", COUNTA(C2:guess.last) = 0)', _REWRITES, "warning")
    sheet.validate(f"A1:A{rows}", "COUNTA(C1:guess.last) = 0", _REWRITES, "warning")
    sheet.validate(
        "guess.last:C9999", "1 = 0", "The sheet is full. Its last note says how to go on."
    )


def confuse_autoinput(sheet: Sheet, decoys: Mapping[str, Sequence[str]], top: int = 0) -> None:
    """A spreadsheet completes an entry from its column, as far as all the cells that fit agree.

    So hidden rows under the board, or from row `top`, hold these texts, by their columns' names.
    A filter hides the rows, because clearing a whole column then leaves them.
    """
    top, height = top or sheet.layout.rows.stop, max(map(len, decoys.values()))
    for name, texts in decoys.items():
        # Excel looks only as far as the next empty row, so fill the filter's heading too.
        for row, text in enumerate(["_", *texts], top):
            sheet.write(sheet.layout(name).at(row), text, "secret")
    sheet.worksheet.autofilter(f"B{top}:B{top + height}")
    # A value that no row has. Calc would save a filter for "not blank" as invalid XML.
    sheet.worksheet.filter_column_list("B", ["shown"])
    for row in range(top, top + height + 1):
        sheet.worksheet.set_row(row - 1, options={"hidden": True})


def game_decoys(design: Design) -> dict[str, list[str]]:
    """GIVE is never completed to "give up". A guess that strays into column A is not completed to
    a friend's secret, unless its first three pegs are right."""
    words = [word.lower() for words in WORDS.values() for word in words]
    starts = [start for word in words for start in accumulate(word)]
    return {
        "secret": [design.gap.join(pair) for pair in product(design.symbols, repeat=2)],
        "guess": sorted({GUESSES_MARK, *_with_two_endings(starts)}),
    }


def score_decoys() -> list[str]:
    """The scores that a longer one may begin with, such as B and "1 bull". Not sentences."""
    counts = [*"012345", "no", *NUMBER_WORDS[:6]]
    names = ("bull", "cow", "black", "white", "hit", "blow", "strike", "ball")
    forms = ("{0} {1}", "{0} {1}s", "{0} {1}(s)", "{1} = {0}", "{1}s: {0}", "Result: {0} {1}")
    named = [form.format(*pair) for form in forms for pair in product(counts, names)]
    letters = map("".join, product("012345", "ABCHSW"))
    pegs = [
        gap.join(keys)
        for pair, gap in (("BW", ""), ("BW", " "), ("●○", ""), (("Fermi", "Pico"), " "))
        for length in range(1, 5)
        for keys in product(pair, repeat=length)
    ]
    return _with_two_endings([*counts, "none", *named, *letters, *pegs])


def _with_two_endings(starts: Iterable[str]) -> list[str]:
    return [start + ending for start in sorted({*starts}) for ending in "_~"]
