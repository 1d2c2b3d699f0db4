"""Pieces of formulas whose shape depends on the game, as text."""

from collections.abc import Iterable


def quoted(text: str) -> str:
    """Text as a formula's literal. Excel takes 255 characters in one, counting emoji twice."""
    chunks = [text[start : start + 120] for start in range(0, len(text), 120)] or [""]
    return " & ".join('"' + chunk.replace('"', '""') + '"' for chunk in chunks)


def replaced(text: str, pairs: Iterable[tuple[str, str]]) -> str:
    """The formula's text with each old part replaced by its new one, in this order."""
    for old, new in pairs:
        text = f"SUBSTITUTE({text}, {quoted(old)}, {quoted(new)})"
    return text


def letters_of(code: str, pegs: int) -> list[str]:
    return [f"MID({code}, {place + 1}, 1)" for place in range(pegs)]


def nth_word(text: str, number: int) -> str:
    """Each space becomes longer than all the words, so that the nth word is in the nth window."""
    return f'TRIM(MID(SUBSTITUTE({text}, " ", REPT(" ", 250)), {250 * number - 249}, 250))'


def unmatched(letters: str, code: str, pegs: int) -> str:
    """How many letters are left once each peg of the code has taken one: 1 for "abb" and "bbb"."""
    for peg in letters_of(code, pegs):
        letters = f'SUBSTITUTE({letters}, {peg}, "", 1)'
    return f"LEN({letters})"
