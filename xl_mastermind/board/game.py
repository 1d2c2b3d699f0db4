"""Write a game sheet. Most formulas are in formulas/, and the rest follow from its design."""

import json
import math
from dataclasses import asdict, replace

from xl_mastermind.board import drawing, look, slips
from xl_mastermind.board.dealing import deal
from xl_mastermind.board.design import Design
from xl_mastermind.board.layout import game_layout
from xl_mastermind.board.parsing import parse, spell
from xl_mastermind.board.pieces import letters_of, nth_word, quoted, unmatched
from xl_mastermind.board.prompts import WORDS, prompts
from xl_mastermind.board.references import Cell
from xl_mastermind.board.sheet import NAMED_CELLS, Book, Rule, Sheet
from xl_mastermind.names import FORMAT_VERSION, GAME_MARK, RULES_LABEL
from xl_mastermind.solver.dealing import GAME_NUMBERS
from xl_mastermind.solver.position import LARGE_BOARD

_LINE_PIXELS, _LINE_CHARACTERS = 18, 92  # of a note
_ROWS_IN_SIGHT = 8
_PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th")
_MANUAL = "Calculation is set to manual. Press F9, or set it to automatic."


def write_game(book: Book, design: Design) -> Sheet:
    sheet = Sheet(book, design.title, layout := game_layout(design))
    said = prompts(design, has_hints=bool(book.prefix) and design.solvable)
    sheet.names |= _rules(design) | {name: quoted(text) for name, text in said.items()}
    sheet.define("Letters", quoted(design.letters))
    exact = "exact " * (book.edition == "calc" and design.spells_words)
    for typed_in in ("guess", "secret"):
        sheet.write(layout(typed_in), "", exact + typed_in)
        parse(sheet, typed_in, design)
    deal(sheet, design)
    for file in ("state", "with_addin" if book.prefix else "without_addin", "notes"):
        sheet.load(file)
    for code in ["dealt", "answer", "drawn", *(["scored"] if book.prefix else [])]:
        spell(sheet, code, design)
    _draw(sheet, design)
    slips.ask_before_rewriting(sheet)
    slips.confuse_autoinput(sheet, slips.game_decoys(design))

    rules = asdict(replace(design, name=design.title, own_secret=None)) | {"format": FORMAT_VERSION}
    sheet.write(Cell(layout.rows.stop, NAMED_CELLS), RULES_LABEL + json.dumps(rules), "helper")
    if design.own_secret:
        sheet.write(layout("secret").at(1), design.gap.join(design.own_secret), f"{exact}secret")
    elif layout("secret").at(1) not in sheet.typed:
        spelled = ("" if design.is_plain else " ").join(design.first_secret)
        sheet.formula(
            layout("secret").at(1), GAME_MARK, f"{exact}secret", "" if sheet.typed else spelled
        )
    sheet.write_formulas(**({} if sheet.typed else _preview(design, said, layout.pegs)))
    prompt = (f"10 guesses left. {said['what_to_type']}", said["legend"])
    lines = sum(math.ceil(len(line) / _LINE_CHARACTERS) for line in prompt)
    sheet.set_heights(dict.fromkeys(layout.rows, 4 + _LINE_PIXELS * lines))
    sheet.worksheet.print_area(0, 1, design.rows - 1, layout("note").column)
    row = 1 + max((c.row for c in sheet.typed if c.column == layout("guess").column), default=0)
    sheet.worksheet.set_selection(layout("guess").at(row).a1)
    sheet.worksheet.set_top_left_cell(max(0, row - _ROWS_IN_SIGHT), 0)
    return sheet


def _preview(design: Design, said: dict[str, str], pegs: list[str]) -> dict[str, list[str | int]]:
    """Protected View shows a new game from these, and the conditional formats that use them."""
    left = "1 guess left." if design.turns == 1 else f"{design.turns} guesses left."
    title, prompt = f"Game {design.game}", f"{left} {said['what_to_type']}"
    if design.own_secret not in (None, design.first_secret):
        title = "Friend's game"
        prompt = f"A1 sets the secret. {left} If A1 was meant as a guess, empty it."
    return {
        "game": [title],
        "note": [f"{prompt}\n{said['legend']}", said["help"], said["friend_tip"]],
        **{"NextRow": [1], "TurnsLeft": [design.turns], "Intact": [True]},
        **{peg: [drawing.HOLE] for peg in pegs},
    }


def _rules(design: Design) -> dict[str, str]:
    """The names that the formulas take from the design."""
    pegs, listed = design.pegs, quoted(" ".join(design.symbols))
    pairs = zip(letters_of("answer", pegs), letters_of("guess_code", pegs), strict=True)
    # Such as "|1st: 012|2nd: 345". A place that still allows any symbol is then taken out.
    places, narrowed = [], "possible"
    for number, place in enumerate(_PLACES[:pegs], 1):
        places.append(f'"|{place}: " & FINDMATCHPOSSIBLE(history, {number})')
        narrowed = f'SUBSTITUTE({narrowed}, "|{place}: " & AnySymbol, "")'
    names = {
        "pegs": pegs,
        "turns": design.turns,
        "repeats": int(design.repeats),
        "solvable": int(design.solvable),
        "has_par": int(design.space.size <= LARGE_BOARD),
        "first_streak": design.earlier.streak,
        "symbols": listed,
        "any_symbol": "Symbols" if design.symbol_length > 1 else 'SUBSTITUTE(Symbols, " ", "")',
        "first_number": design.game,
        "numbers": GAME_NUMBERS.stop,
        "last_row": design.rows,
        "last_start": design.last_start,
        "holes": quoted(("" if design.is_plain else " ").join(drawing.HOLE * pegs)),
        "same_pegs": " + ".join(f"EXACT({ours}, {theirs})" for ours, theirs in pairs),
        "unmatched_pegs": unmatched("answer", "guess_code", pegs),
        "each_place": " & ".join(places),
        "narrowed_places": narrowed,
        "kind": quoted(design.kind),
        "line_characters": _LINE_CHARACTERS,
    }
    for kind, words in WORDS.items():
        names[f"says_{kind}"] = f"OR({', '.join(f'guess_words = {quoted(w)}' for w in words)})"
    return {name: str(value) for name, value in names.items()}


def _draw(sheet: Sheet, design: Design) -> None:
    drawing.watch_for_moves(sheet, ["secret", "guess"])
    words = [nth_word("drawn_text", place + 1) for place in range(design.pegs)]
    symbols = letters_of("drawn", design.pegs) if design.is_plain else words
    drawing.draw_pegs(sheet, symbols, look.peg_colours(design.symbols))
    drawing.draw_key_pegs(sheet, "hits", "pseudo_hits")

    outcomes: list[Rule] = [("SUM(result) > 0", look.WON), ("ISNUMBER(result)", look.LOST)]
    sheet.style_while("secret.whole", "secret", ("NOT(ISBLANK(secret))", look.MASK))
    sheet.style_while("guess.whole", "guess", ("is_yellow", look.NEXT), *outcomes)
    hidden = ("Intact <> TRUE", look.UNSEEN)
    sheet.style_while("hits.whole:pseudo_hits.whole", "hits", hidden, *outcomes)
    bands = [(f"AND(ISNUMBER(skill), skill >= {n})", style) for n, style in look.SKILLS.items()]
    sheet.style_while("skill.whole", "skill", ('skill = "Hinted"', look.HINTED), *bands)
    # Excel works out conditional formats even while calculation is manual.
    is_stale = "IF(ISTEXT(guess), NOT(EXACT(TRIM(LEFT(guess, 999)), guess_typed)), FALSE)"
    sheet.style_while(
        "note.whole",
        "note",
        (f"IFERROR({is_stale}, FALSE)", look.instead(_MANUAL)),
        ('IFERROR(OR(Intact = FALSE, warning <> ""), TRUE)', look.WARNING),
        ("AND(ROW() = NextRow, FirstEmptyRow < NextRow)", look.WARNING),
        *outcomes,
        ("ROW() = NextRow", look.PROMPT),
        ("ROW() > NextRow", look.TIP),
    )
