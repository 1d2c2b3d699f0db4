"""Colours and cell formats."""

import re
import string
from typing import Any

INK, FAINT, WHITE = "#1F2937", "#5B6472", "#FFFFFF"
GREEN, RED, PAPER, SAND = "#15803D", "#B91C1C", "#FFFDF7", "#EFE3CC"

# A ground and an ink. Symbols that name no colours get those before white, in turn.
COLOURS = {
    "RED": ("#D62828", WHITE),
    "GREEN": ("#1B873F", WHITE),
    "BLUE": ("#1D5FD1", WHITE),
    "YELLOW": ("#FFD60A", INK),
    "ORANGE": ("#FB9A3C", INK),
    "PURPLE": ("#7E3FBF", WHITE),
    "CYAN": ("#6FDCEB", INK),
    "PINK": ("#F9A8D4", INK),
    "BROWN": ("#7C4A21", WHITE),
    "BLACK": ("#111111", WHITE),
    "WHITE": ("#F3F4F6", INK),
    "GREY": ("#9CA3AF", INK),
    "MAGENTA": ("#D6249F", WHITE),
    "VIOLET": ("#B79CED", INK),
}
_INITIALS = {name[0]: name for name in reversed(COLOURS)} | {"K": "BLACK", "N": "BROWN"}
_NAMES = {**{name: name for name in COLOURS}, "GRAY": "GREY", **_INITIALS}
COLOUR_MARKS = dict(zip(COLOURS, string.ascii_uppercase, strict=False))  # a letter for each

# Conditional formats.
HOLE = {"bg_color": SAND, "font_color": "#8A7654"}
WOOD = {"bg_color": "#B38B59"}
NEXT = {"bg_color": "#FFF0A8"}
DIVIDER = {"top": 1, "top_color": INK}
PROMPT = {"bold": True, "font_color": INK}
WARNING = {"font_color": RED}
WON = {"bold": True, "font_color": GREEN}
LOST = {"bold": True, "font_color": RED}
GRADES = {
    "Best": {"bg_color": GREEN, "font_color": WHITE},
    "Good": {"bg_color": "#BBE5C3"},
    "Fair": {"bg_color": "#FDE9A8"},
    "Weak": {"bg_color": "#F8B4B4"},
    "Unrated": {"bg_color": "#E5E7EB"},
    "Lucky": {"bg_color": "#DDD0F5"},
    "Hinted": {"bg_color": "#CFE3FA"},
}
# Only the number format is white, so a program that ignores it shows no secret.
MASK = {"bg_color": FAINT, "font_color": FAINT, "num_format": ";".join(['[White]"????"'] * 4)}

_CENTRED = {"align": "center", "shrink": True}
_WRAPPED = {"align": "left", "indent": 1, "text_wrap": True}
_FRAMED = {"border": 1, "border_color": "#D9D2C3"}
# No bottom border, which would cover the line between two games.
_GAPS = {"top": 2, "left": 2, "top_color": WHITE, "left_color": WHITE}
_TYPED = {"locked": False, "num_format": "@"}
_SETTING = {**_FRAMED, "align": "left", "indent": 1, "bg_color": PAPER, "bold": True}
_CELL = {"align": "left", "indent": 1, "bottom": 1, "bottom_color": SAND}
_KEYS = {"font_name": "Arial", "font_size": 16, "shrink": True, "top": 2, "top_color": WHITE}
_PANEL = {"bg_color": INK, "font_color": WHITE}

STYLES: dict[str, dict[str, object]] = {
    "helper": {},
    "plain": {"locked": False, "align": "left", "indent": 1},
    "title": {"bold": True, "font_size": 18},
    "heading": {**_CELL, "bold": True, "bg_color": SAND},
    "label": {"bold": True},
    "small label": {"font_size": 9, "font_color": FAINT, "valign": "bottom"},
    "help": {"font_size": 10, "font_color": FAINT},
    "message": {"text_wrap": True},
    "cell": _CELL,
    "average": {**_CELL, "num_format": "0.00"},
    "setting": {**_SETTING, "locked": False},
    "text setting": {**_SETTING, **_TYPED},
    # White on white, so that it is masked even where conditional formats are not applied.
    "secret": {**_CENTRED, **_TYPED, "font_color": WHITE, "bg_color": WHITE, "hidden": True},
    "game": {**_CENTRED, "bold": True, "font_size": 10},
    "guess": {**_CENTRED, **_TYPED, "bold": True, "font_size": 16},
    "score": {**_CENTRED, "font_color": FAINT},
    "peg": {**_CENTRED, **_GAPS, "bold": True, "font_size": 16},
    "palette": {**_CENTRED, **_GAPS, "bold": True},
    "black keys": {**_KEYS, "align": "right", "font_color": "#000000"},
    "white keys": {**_KEYS, "align": "left", "font_color": WHITE},
    "codes left": {**_CENTRED, "font_size": 9, "font_color": FAINT, "num_format": '#,##0" left"'},
    "grade": {**_CENTRED, **_GAPS, "bold": True, "font_size": 9},
    "note": {**_WRAPPED, "font_size": 9, "font_color": FAINT},
    "breaker guess": {**_CENTRED, **_TYPED, **_FRAMED, "bold": True, "font_size": 14},
    "score entry": {**_TYPED, **_FRAMED, "align": "center", "text_wrap": True, "font_size": 9},
    "breaker note": {**_WRAPPED, "font_size": 9, "font_color": RED},
    "step": {"font_size": 9},
    "status": {**_CENTRED, **_PANEL, "bold": True, "font_size": 14},
    "hint": {**_CENTRED, **_PANEL, "bold": True, "font_size": 14, "font_color": "#FCD34D"},
    "verdict": {**_PANEL, "align": "center", "valign": "top", "text_wrap": True, "font_size": 9},
    # Unlocked, since a paste would carry a lock into the cell of a guess.
    "candidate": {**_CENTRED, **_TYPED, "bold": True},
}
FLOATING_HEADING = {
    "font": {"size": 8, "bold": True, "color": INK},
    "align": {"vertical": "middle", "horizontal": "center", "text": "center"},
    "fill": {"color": SAND},
    "line": {"none": True},
}


def make_formats(workbook: Any) -> dict[str, Any]:
    base = {"valign": "vcenter", "font_color": INK}
    return {name: workbook.add_format(base | style) for name, style in STYLES.items()}


def peg(colour: str) -> dict[str, object]:
    ground, ink = COLOURS[colour]
    return {"bg_color": ground, "font_color": ink}


def instead(text: str) -> dict[str, object]:
    """A conditional format that shows this warning in place of a cell's text."""
    return {**LOST, "num_format": f';;;"{text}"'}


def colour_key() -> str:
    """Each name and initial with its colour's mark: " RED=A GREEN=B" and so on."""
    return "".join(f" {name}={COLOUR_MARKS[colour]}" for name, colour in _NAMES.items())


def unlocked_by_default(styles: bytes) -> bytes:
    """Unlock the Normal style, which the cells around the board have, and a cell that was cut.

    XlsxWriter cannot, and says nothing of a lock unless it is off. So each format now states it.
    """

    def with_lock(found: re.Match[bytes]) -> bytes:
        attributes, inside = found[1], found[2] or b""
        if b"<protection" in inside:
            return found[0]
        is_ours = b'fontId="0"' not in attributes  # each of our formats sets an ink
        lock = b'<protection locked="%d"/>' % is_ours
        return b'<xf%s applyProtection="1">%s%s</xf>' % (attributes, inside, lock)

    return re.sub(rb"<xf( [^>]*?)(?:/>|>(.*?)</xf>)", with_lock, styles)
