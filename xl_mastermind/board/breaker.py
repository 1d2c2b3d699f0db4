"""Write the Breaker sheet, which breaks your code. Most of its formulas are in formulas/."""

from xl_mastermind.board import drawing, look, slips
from xl_mastermind.board.design import CUSTOM, NAMED_GAMES, PEG_COUNTS, PRESETS, Design
from xl_mastermind.board.layout import BREAKER
from xl_mastermind.board.pieces import nth_word, quoted
from xl_mastermind.board.references import Cell, Column
from xl_mastermind.board.sheet import Book, Sheet
from xl_mastermind.solver.hints import STRATEGIES
from xl_mastermind.worksheet.cells.colours import COLOURS, INITIALS

TITLE = "Breaker"
STATUS, HINT, VERDICT, RULES = map(BREAKER("label").at, (1, 2, 3, 6))
SETTINGS = [*map(BREAKER("panel").at, (5, 7, 8, 11, 12, 13))]
CHOICE, STRATEGY, SECRET, SYMBOLS, PEGS, REPEATS = SETTINGS
CANDIDATES = BREAKER(BREAKER.key_pegs[0]).at(1)
LINES = Column(0, range(BREAKER.rows.stop, BREAKER.rows.stop + 100))  # the steps, or else the help
_ROW_PIXELS, _LINE_PIXELS = 29, 17  # eleven lines are in sight on a screen 768 pixels high
_HEADINGS = {
    "guess": "Guess, or a whole clue",
    "hits": "Right place,\nor whole score",
    "pseudo_hits": "Wrong\nplace",
}
_HELP = (
    "Pick the game on the left. Type each guess in column C, and its score in D and E, zeros too.",
    "Or put the whole score in D: 1A2B, 1 bull and 2 cows, or words such as Nothing is correct.",
    "Or paste whole lines, such as 738: Nothing is correct, into C2.",
    "If Calc then asks how to split them, choose Separated by, and tick only Tab.",
    "The key pegs show how each score was read.",
    f"To start again, clear columns C, D and E, and the secret in {SECRET.a1}.",
)
_COMPLETED = (
    "This score has the same words as another row's, so the spreadsheet may have added its end. "
    "If you meant a shorter score, do not keep this one: type yours again, and press Delete before "
    "Enter. Keep this score?"
)


def write_breaker(book: Book, design: Design) -> None:
    sheet = Sheet(book, TITLE, BREAKER)
    sheet.names |= {"typed_secret": SECRET, "chosen_strategy": STRATEGY, "pegs": "Pegs"}
    sheet.load("breaker")
    drawing.watch_for_moves(sheet, [*_HEADINGS], SETTINGS)
    _settings(sheet, design)
    _turns(sheet)
    _answers(sheet)
    slips.confuse_autoinput(sheet, {"hits": slips.score_decoys()}, top=LINES.rows.stop)
    sheet.write_formulas()
    sheet.set_heights(dict.fromkeys([1, *BREAKER.rows], _ROW_PIXELS))
    sheet.set_heights(dict.fromkeys(LINES.rows, _LINE_PIXELS))
    sheet.worksheet.set_selection(BREAKER("guess").at(2).a1)
    sheet.worksheet.set_landscape()


def _settings(sheet: Sheet, design: Design) -> None:
    for cell, label, value, choices in (
        (CHOICE, "Game", design.kind, [*(game.title for game in NAMED_GAMES), CUSTOM]),
        (STRATEGY, "Strategy", "best", [*reversed(STRATEGIES)]),
        (SECRET, "Secret", "", []),
        (SYMBOLS, "Symbols", " ".join(design.symbols), []),
        (PEGS, "Pegs", str(design.pegs), [*map(str, PEG_COUNTS)]),
        (REPEATS, "Repeats", "yes" if design.repeats else "no", ["yes", "no"]),
    ):
        sheet.write(Cell(cell.row, 0), label, "small label")
        sheet.write(cell, value, "setting")
        if choices:
            options = {"source": choices, "error_message": "Pick from the list."}
            sheet.worksheet.data_validation(cell.a1, {"validate": "list", **options})
    sheet.write(Cell(SECRET.row + 1, 0), "Give it to have the scores checked.", "small label")
    is_named = f"{CHOICE.address} <> {quoted(CUSTOM)}"
    heading = f'IF({is_named}, "For other rules, pick {CUSTOM}.", "Your own rules:")'
    sheet.formula(Cell(SYMBOLS.row - 1, 0), f'IFERROR({heading}, "")', "small label")
    sheet.style_while(f"A{SYMBOLS.row}:{REPEATS.a1}", "setting", (is_named, look.UNUSED))
    own = f'{SYMBOLS.address} & ""', f'{PEGS.address} & ""', f'IF({REPEATS.address} = "no", 0, 1)'
    for part, (name, formula) in enumerate(zip(("Symbols", "Pegs", "Repeats"), own, strict=True)):
        for title, _, game, _ in NAMED_GAMES:
            named = (quoted(game.gap.join(game.symbols)), game.pegs, int(game.repeats))[part]
            formula = f"IF({CHOICE.address} = {quoted(title)}, {named}, {formula})"
        sheet.define(name, f"{formula} + on_opening" if name == "Repeats" else formula)


def _turns(sheet: Sheet) -> None:
    for name, heading in _HEADINGS.items():
        # The heading floats, so that clearing the whole column leaves it.
        box = {"width": BREAKER.pixels[name], "height": _ROW_PIXELS, **look.FLOATING_HEADING}
        sheet.worksheet.insert_textbox(BREAKER(name).at(1).a1, heading, box)
        sheet.write(BREAKER(name), "", "entry")
    for outside in ("C1:E1", f"C{BREAKER.rows.stop}:E{LINES.rows[-1]}"):
        sheet.validate(outside, "1 = 0", f"The guesses go in rows 2 to {BREAKER.rows[-1]}.")
    sheet.validate("hits.whole", "NOT(may_be_completed)", _COMPLETED, "warning")
    sheet.style_while("guess.whole", "entry", ("ROW() = NextRow", look.NEXT))
    # Emoji come without spaces, and programs disagree on where one ends. They are not drawn.
    symbols = [
        f'UPPER(IF(NOT(Intact), "", IF(ISNUMBER(FIND(" ", code)), {nth_word("code", n)}, '
        f'IF(LEN(code) = Pegs + 0, MID(code, {n}, 1), ""))))'
        for n in range(1, len(BREAKER.pegs) + 1)
    ]
    digits = look.peg_colours(PRESETS["digits"].symbols)
    drawing.draw_pegs(sheet, symbols, digits | INITIALS | {name: name for name in COLOURS})
    drawing.draw_key_pegs(sheet, "read_hits", "read_others")
    sheet.define("note", "message", "short note")
    sheet.style_while("note.whole", "short note", ('IFERROR(warning <> "", TRUE)', look.WARNING))


def _answers(sheet: Sheet) -> None:
    for cell, name, rows in (
        (STATUS, "Status", 1),
        (HINT, "Advice", 1),
        (VERDICT, "Verdict", 2),
        (RULES, "Rules", 1),
    ):
        sheet.worksheet.merge_range(cell.row - 1, 0, cell.row + rows - 2, 1, "")
        broken = "Press Undo" if cell == STATUS else ""
        sheet.formula(cell, f'IFERROR({name}, "{broken}")', name.lower())
    unsolved = ("Fitting = 0", {"bg_color": look.RED})
    sheet.style_while("A1:B1", "status", ("Fitting = 1", look.WON), unsolved)

    sheet.worksheet.merge_range(0, CANDIDATES.column, 0, BREAKER("note").column, "")
    sheet.formula(CANDIDATES, 'IFERROR(Candidates, "")', "candidates")

    sheet.define("step", "{steps}", rows=LINES.rows)
    for row, help in zip(LINES.rows, [*_HELP, *[""] * len(LINES.rows)], strict=False):
        line = f'IFERROR(IF(Fitting = 1, step & "", {quoted(help)}), "")'
        sheet.formula(LINES.at(row), line, "step")
