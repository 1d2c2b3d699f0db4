"""Colours and cell formats."""

import re
from typing import Any

from xl_mastermind.board.design import Design

INK, FAINT, WHITE = "#1F2937", "#5B6472", "#FFFFFF"
PANEL, PANEL_TEXT, GOLD = "#1F2937", "#E5E7EB", "#FCD34D"
BOARD, HOLE, HOLE_DOT = "#EFE3CC", "#DFCFAF", "#8A7654"
PAPER, RULE, NEXT = "#FFFDF7", "#D9D2C3", "#FFF0A8"
CURTAIN, WON, LOST = "#4B5563", "#15803D", "#B91C1C"

# A ground and an ink. Symbols that name no colours get those up to white, in turn.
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
    "WHITE": (WHITE, INK),
    "GREY": ("#9CA3AF", INK),
    "MAGENTA": ("#D6249F", WHITE),
    "VIOLET": ("#B79CED", INK),
}
_INITIALS = {name[0]: name for name in reversed(COLOURS)} | {"K": "BLACK", "N": "BROWN"}
_NAMES = {**{name: name for name in COLOURS}, "GRAY": "GREY", **_INITIALS}

_CENTRED = {"align": "center"}
_ON_PANEL = {"bg_color": PANEL, "font_color": PANEL_TEXT}
_BANNER = {**_ON_PANEL, **_CENTRED, "bold": True, "shrink": True}
_ON_BOARD = {"bg_color": BOARD}
_RULED = {"border": 1, "border_color": RULE}
_ENTRY = {**_CENTRED, **_RULED, "bg_color": PAPER, "bold": True, "shrink": True, "locked": False}
_IN_PANEL = {"border": 5, "border_color": PANEL, "right": 1}
_SMALL = {"font_size": 9, "text_wrap": True}
_SCORE = {**_CENTRED, "font_size": 10, "bottom": 1, "bottom_color": RULE, "shrink": True}

STYLES: dict[str, dict[str, object]] = {
    "working": {},
    "panel": {**_ON_PANEL, "indent": 1, "font_size": 10, "shrink": True},
    "panel note": {**_ON_PANEL, **_CENTRED, **_SMALL},
    "title": {**_BANNER, "font_size": 17, "font_color": GOLD},
    "status": {**_BANNER, "font_size": 12, "font_color": WHITE},
    "verdict": {**_ON_PANEL, **_CENTRED, "bold": True, "text_wrap": True},
    "advice": {**_BANNER, "font_size": 14, "font_color": GOLD},
    "setting": {**_ENTRY, **_IN_PANEL},
    "code setting": {**_ENTRY, **_IN_PANEL, "num_format": "@"},
    # Its text has the colour of its ground, so it is masked even where formats are not applied.
    "masked": {
        **_ENTRY,
        **{"num_format": "@", "font_size": 14, "bg_color": CURTAIN, "font_color": CURTAIN},
        **{**_IN_PANEL, "hidden": True},
    },
    "guess": {**_ENTRY, "num_format": "@", "font_size": 14},
    "score entry": {**_ENTRY, "font_size": 14},
    "hits": {**_SCORE, "num_format": '0" right place"'},
    "pseudo-hits": {**_SCORE, "num_format": '0" wrong place"'},
    "heading": {**_CENTRED, **_SMALL, **_ON_BOARD, "bold": True},
    "board": {**_ON_BOARD, **_CENTRED, "font_size": 9, "font_color": FAINT},
    "codes left": {
        **_ON_BOARD,
        **_CENTRED,
        **{
            "font_size": 9,
            "font_color": FAINT,
            "shrink": True,
            "num_format": '[=1]0" code left";#,##0" codes left"',
        },
    },
    "hole": {
        **_CENTRED,
        **{"bold": True, "font_size": 13, "bg_color": HOLE, "font_color": HOLE_DOT},
        **{"border": 5, "border_color": BOARD, "shrink": True},
    },
    "keys": {**_ON_BOARD, "font_name": "Arial", "font_size": 18, "align": "left", "shrink": True},
    "possible": {**_ON_BOARD, **_CENTRED, **_SMALL, "font_size": 8},
    "pointer": {**_ON_BOARD, "font_size": 9, "font_color": FAINT},
    "note": {**_SMALL, "align": "left", "indent": 1},
    "warning": {**_SMALL, "align": "left", "indent": 1, "font_color": LOST},
    "candidate": {**_CENTRED, "bg_color": HOLE, "shrink": True},
    "symbols": {"bold": True, "align": "left", "indent": 1},
    "help": {"font_size": 10, "align": "left", "indent": 1},
    "notice": {"font_size": 10, "align": "left", "indent": 1, "italic": True, "font_color": FAINT},
}
FLOATING_HEADING = {
    "font": {"size": 8, "bold": True, "color": INK},
    "align": {"vertical": "middle", "horizontal": "center", "text": "center"},
    "fill": {"color": BOARD},
    "line": {"none": True},
}


def make_formats(book: Any) -> dict[str, Any]:
    base = {"valign": "vcenter", "font_color": INK}
    return {name: book.add_format(base | style) for name, style in STYLES.items()}


def number_of(colour: str) -> int:
    return list(COLOURS).index(colour) + 1


def colour_key() -> str:
    """For number_in: each name and initial with its colour's number."""
    return "".join(f"{100 + number_of(colour)} {name}," for name, colour in _NAMES.items())


def legend(design: Design) -> str:
    """What the Settings sheet's formulas make of these symbols."""
    by_name = 2 * sum(symbol in _NAMES for symbol in design.symbols) > len(design.symbols)
    named = {s: f"{s} ({name.lower()})" for s, name in _INITIALS.items() if by_name}
    return "   ".join(["Symbols:", *(named.get(symbol, symbol) for symbol in design.symbols)])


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
