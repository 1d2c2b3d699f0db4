"""Colours and cell formats."""

from typing import Any

from xl_mastermind.board.design import Design

INK, FAINT, WHITE = "#1F2937", "#5B6472", "#FFFFFF"
PANEL, PANEL_TEXT, GOLD = "#1F2937", "#E5E7EB", "#FCD34D"
BOARD, HOLE, HOLE_DOT = "#EFE3CC", "#DFCFAF", "#8A7654"
PAPER, RULE, NEXT = "#FFFDF7", "#D9D2C3", "#FFF0A8"
CURTAIN, WON, LOST = "#4B5563", "#15803D", "#B91C1C"

_NAMED = {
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
}

_CENTRED = {"align": "center"}
_ON_PANEL = {"bg_color": PANEL, "font_color": PANEL_TEXT}
_BANNER = {**_ON_PANEL, **_CENTRED, "bold": True, "shrink": True}
_ON_BOARD = {"bg_color": BOARD}
_RULED = {"border": 1, "border_color": RULE}
_ENTRY = {**_CENTRED, **_RULED, "bg_color": PAPER, "bold": True, "shrink": True}
_IN_PANEL = {"border": 5, "border_color": PANEL, "right": 1}
_SMALL = {"font_size": 9, "text_wrap": True}
_SCORE = {**_CENTRED, "font_size": 10, "bottom": 1, "bottom_color": RULE}

STYLES: dict[str, dict[str, object]] = {
    "panel": {**_ON_PANEL, "indent": 1, "font_size": 10},
    "panel note": {**_ON_PANEL, **_CENTRED, **_SMALL},
    "title": {**_BANNER, "font_size": 17, "font_color": GOLD},
    "status": {**_BANNER, "font_size": 12, "font_color": WHITE},
    "conflict": {**_ON_PANEL, **_CENTRED, "bold": True, "text_wrap": True},
    "advice": {**_BANNER, "font_size": 14, "font_color": GOLD},
    "setting": {**_ENTRY, **_IN_PANEL},
    # Its text has the colour of its ground, so it is masked even where formats are not applied.
    "secret": {
        **_ENTRY,
        **{"num_format": "@", "font_size": 14, "bg_color": CURTAIN, "font_color": CURTAIN},
        **_IN_PANEL,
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
            "num_format": '[=1]0" code left";#,##0" codes left"',
        },
    },
    "hole": {
        **_CENTRED,
        **{"bold": True, "font_size": 13, "bg_color": HOLE, "font_color": HOLE_DOT},
        **{"border": 5, "border_color": BOARD, "shrink": True},
    },
    "keys": {**_ON_BOARD, "font_name": "Arial", "font_size": 18, "align": "left", "shrink": True},
    "note": {**_SMALL, "font_color": LOST, "indent": 1},
    "debug": {"font_size": 8, "font_color": FAINT, "align": "left", "shrink": True},
    "candidate": {**_CENTRED, "bg_color": HOLE, "shrink": True},
    "symbols": {"bold": True, "text_wrap": True, "align": "left", "indent": 1},
    "help": {"font_size": 10, "text_wrap": True, "align": "left", "indent": 1},
}


def make_formats(book: Any) -> dict[str, Any]:
    base = {"valign": "vcenter", "font_color": INK}
    return {name: book.add_format(base | style) for name, style in STYLES.items()}


def colour_names(design: Design) -> list[str] | None:
    """The colour that each symbol names or begins, if they all do."""
    names = [
        symbol if symbol in _NAMED else next((n for n in _NAMED if n[0] == symbol), None)
        for symbol in design.symbols
    ]
    return [name for name in names if name] if all(names) else None


def peg_colours(design: Design) -> list[tuple[str, str]]:
    """A ground and an ink for each symbol. Emoji bring their own colours."""
    if names := colour_names(design):
        return [_NAMED[name] for name in names]
    palette = list(_NAMED.values())
    return [
        _NAMED["WHITE"]
        if symbol >= "\u2190" and not symbol.isalnum()
        else palette[n % len(palette)]
        for n, symbol in enumerate(design.symbols)
    ]
