"""Colours and cell formats."""

from collections.abc import Sequence
from itertools import cycle
from typing import Any

from xl_mastermind.worksheet.cells.colours import COLOURS, INITIALS
from xl_mastermind.worksheet.sentences.review import FAIR_SKILL, GOOD_SKILL

INK, FAINT, WHITE = "#1F2937", "#5B6472", "#FFFFFF"
GREEN, RED, PAPER, SAND, WOOD = "#15803D", "#B91C1C", "#FFFDF7", "#EFE3CC", "#B38B59"
_IN_TURN = list(COLOURS)[:10]  # for symbols that name no colours; the next one is white

# Conditional formats.
HOLE = {"bg_color": SAND, "font_color": "#8A7654"}
BLACK_KEY = {"bg_color": WOOD, "font_color": "#000000"}
# The cell holds a ring, so that it differs from a black one wherever the colours are lost.
WHITE_KEY = {"bg_color": WOOD, "font_color": WHITE, "num_format": ';;;"●"'}
NO_KEY = {"bg_color": WOOD, "font_color": "#6B4C24"}
UNKNOWN_KEY = {**NO_KEY, "bold": True, "num_format": ';;;" ? "'}  # the spaces make it shrink
NEXT = {"bg_color": "#FFF0A8"}
PROMPT = {"bold": True, "font_color": INK}
TIP = {"font_color": FAINT}
WARNING = {"font_color": RED}
WON = {"bg_color": GREEN, "font_color": WHITE, "bold": True}
LOST = {"bg_color": "#FBDADA"}
UNSEEN = {"font_color": WHITE}
UNUSED = {"bg_color": WHITE, "num_format": ";;;", "border": 1, "border_color": WHITE}
HINTED = {"bg_color": "#CFE3FA"}
SKILLS = {  # by the least skill that earns each
    GOOD_SKILL: {"bg_color": "#A7DFB3"},
    FAIR_SKILL: {"bg_color": "#FDE9A8"},
    0: {"bg_color": "#F8B4B4"},
}
# Only the number format is white, so a program that ignores it shows no secret.
MASK = {"bg_color": FAINT, "font_color": FAINT, "num_format": ";".join(['[White]"????"'] * 4)}

_CENTRED = {"align": "center", "shrink": True}
_WRAPPED = {"align": "left", "indent": 1, "text_wrap": True}
_FRAMED = {"border": 1, "border_color": "#D9D2C3"}
_GAPS = {"border": 2, "border_color": WHITE}
_TYPED = {"locked": False, "num_format": "@"}
_SETTING = {**_FRAMED, "align": "left", "indent": 1, "bg_color": PAPER, "bold": True}
_CELL = {"align": "center", "bottom": 1, "bottom_color": SAND}
_COUNT = {**_CENTRED, "font_size": 10, "font_color": FAINT}
_SCORE = {**_CELL, **_CENTRED, "bold": True, "font_size": 12}
_PANEL = {"bg_color": INK, "font_color": WHITE}

STYLES: dict[str, dict[str, object]] = {
    "helper": {},
    "title": {"bold": True, "font_size": 18},
    "heading": {**_CELL, "bold": True, "bg_color": SAND, "text_wrap": True},
    "label": {**_CELL, "align": "left", "indent": 1},
    "small label": {"font_size": 10, "font_color": FAINT, "align": "left", "indent": 1},
    "help": {"font_size": 10, "font_color": FAINT},
    "cell": {**_CELL, "num_format": "0"},
    "average": {**_CELL, "num_format": "0.00"},
    "setting": {**_SETTING, **_TYPED, "shrink": True},
    # White on white, so that it is masked even where conditional formats are not applied.
    "secret": {**_CENTRED, **_TYPED, "font_color": WHITE, "bg_color": WHITE, "hidden": True},
    "game": {**_CENTRED, "bold": True, "font_size": 10},
    "guess": {**_CENTRED, **_TYPED, "bold": True, "font_size": 16},
    "hits": {**_COUNT, "num_format": '0" in place"'},
    "pseudo_hits": {**_COUNT, "num_format": '0" misplaced"'},
    "peg": {**_CENTRED, **_GAPS, "bold": True, "font_size": 16},
    "key peg": {**_CENTRED, "font_size": 28, "top": 2, "top_color": WHITE},
    "skill": {**_CENTRED, **_GAPS, "bold": True, "font_size": 10, "num_format": '"skill "0'},
    "note": {**_WRAPPED, "font_size": 10},
    "entry": {**_TYPED, **_FRAMED, "align": "center", "text_wrap": True, "font_size": 9},
    "rules": {**_WRAPPED, "font_size": 10, "bold": True},
    "step": {"font_size": 10},
    "status": {**_CENTRED, **_PANEL, "bold": True, "font_size": 14},
    "advice": {**_CENTRED, **_PANEL, "bold": True, "font_size": 14, "font_color": "#FCD34D"},
    "verdict": {**_PANEL, "align": "center", "valign": "top", "text_wrap": True, "font_size": 10},
    "candidates": {**_WRAPPED, "bold": True, "font_size": 10, "bg_color": PAPER},
    "short note": {**_WRAPPED, "font_size": 9},
    "code": {**_CENTRED, **_TYPED, **_FRAMED, "bold": True, "font_size": 16},
    # The Scorer's formats say what a column is. Calc would copy a floating heading with row 1.
    "right_place": {**_SCORE, "num_format": '0" in place"'},
    "wrong_place": {**_SCORE, "num_format": '0" misplaced"'},
    **{f"item_{n}": {**_CELL, **_COUNT, "num_format": f'"item {n}: "0'} for n in range(1, 5)},
    "reason": {**_CELL, **_WRAPPED, "font_size": 9, "font_color": RED},
    "side note": {**_WRAPPED, "font_size": 10, "font_color": FAINT},
}
# Calc applies no AutoCorrect in a font of the symbol character set. Excel might draw symbols.
STYLES |= {f"exact {name}": STYLES[name] | {"font_charset": 2} for name in ("secret", "guess")}
FLOATING_HEADING = {
    "font": {"size": 8, "bold": True, "color": INK},
    "align": {"vertical": "middle", "horizontal": "center", "text": "center"},
    "fill": {"color": SAND},
    "line": {"none": True},
}


def make_formats(workbook: Any) -> dict[str, Any]:
    base = {"valign": "vcenter", "font_color": INK}
    return {name: workbook.add_format(base | style) for name, style in STYLES.items()}


def named_colours(symbols: Sequence[str]) -> dict[str, str]:
    """If most symbols are colours or their initials, the colour of each that is one."""
    named = {s: INITIALS.get(s, s) for s in symbols if s in COLOURS or s in INITIALS}
    return named if 2 * len(named) > len(symbols) else {}


def peg_colours(symbols: Sequence[str]) -> dict[str, str]:
    """Letters and numbers that name no colours take turns. A picture needs no colour."""
    in_turn = {s: colour for s, colour in zip(symbols, cycle(_IN_TURN)) if s[0].isalnum()}
    return named_colours(symbols) or in_turn


def peg(colour: str) -> dict[str, object]:
    red, green, blue = bytes.fromhex(COLOURS[colour][1:])
    is_light = 0.3 * red + 0.6 * green + 0.1 * blue > 150
    return {"bg_color": COLOURS[colour], "font_color": INK if is_light else WHITE}


def instead(text: str) -> dict[str, object]:
    """A conditional format that shows this warning in place of a cell's text."""
    return {**WARNING, "num_format": f';;;"{text}"'}
