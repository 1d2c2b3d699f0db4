"""What a board is made for: its symbols, pegs and turns, and its first secret."""

import string
import unicodedata
from dataclasses import dataclass
from typing import NamedTuple

from xl_mastermind.errors import InputError
from xl_mastermind.solver.position import MAX_CODES
from xl_mastermind.solver.space import Space
from xl_mastermind.worksheet.codes import gap_between, pegs_of, read_code
from xl_mastermind.worksheet.symbols import read_symbols
from xl_mastermind.worksheet.text import fold, sticks, width


class NamedGame(NamedTuple):
    title: str
    symbols: tuple[str, ...]
    pegs: int = 4
    repeats: bool = True
    turns: int = 10


CUSTOM = "Custom"
PRESETS = {
    "digits": NamedGame("Digits", tuple(string.digits)),
    "mastermind": NamedGame("Mastermind", tuple("RGBYOP")),
    "super-mastermind": NamedGame("Super Mastermind", tuple("RGBYOPWK"), pegs=5, turns=12),
    "bulls-and-cows": NamedGame("Bulls and Cows", tuple(string.digits), repeats=False),
    "lock": NamedGame("Three-digit lock", tuple(string.digits), pegs=3),
    "colors": NamedGame("Four colours", tuple("RGBY")),
    "letters": NamedGame("Letters", tuple(string.ascii_uppercase)),
}
NAMED_GAMES = tuple(PRESETS.values())
PRESETS["classic"] = PRESETS["mastermind"]
PEG_COUNTS = range(3, 9)
PLACES = range(PEG_COUNTS[-1])
TURN_COUNTS = range(1, 31)
GAME_NUMBERS = range(1_000_000_000)
SYMBOL_COUNTS = range(2, 37)
MAX_SYMBOL_LENGTH = 12


@dataclass(frozen=True)
class Design:
    symbols: tuple[str, ...]
    pegs: int
    turns: int
    game: int
    own_secret: tuple[str, ...] | None
    repeats: bool

    @property
    def as_custom(self) -> NamedGame:
        return NamedGame(CUSTOM, self.symbols, self.pegs, self.repeats, self.turns)

    @property
    def title(self) -> str:
        return next((game.title for game in NAMED_GAMES if game[1:] == self.as_custom[1:]), CUSTOM)

    @property
    def solvable(self) -> bool:
        """Whether the board is small enough for counts and hints."""
        return Space(len(self.symbols), self.pegs, self.repeats).size <= MAX_CODES

    @property
    def gap(self) -> str:
        """What stands between pegs: a space unless each is one plain character."""
        return " " if max(map(len, self.symbols)) > 1 else ""

    @property
    def code_length(self) -> int:
        """The characters in the longest code, counting a wide one as two."""
        wide = any(unicodedata.east_asian_width(symbol[0]) == "W" for symbol in self.symbols)
        return self.pegs * (self.symbol_length * (1 + wide) + len(self.gap))

    @property
    def symbol_length(self) -> int:
        return max(map(width, self.symbols))


def make_design(
    preset: str | None = None,
    symbols: str | None = None,
    pegs: int | None = None,
    turns: int | None = None,
    game: int = 1,
    secret: str | None = None,
    repeats: bool | None = None,
) -> Design:
    """Check what the user asked for. Given only a secret, pick a board that suits it."""
    own = None if secret is None else _read(secret, "secret")
    usual = PRESETS[preset] if preset else _preset_for(own if symbols is None and own else ())
    listed = usual.symbols if symbols is None else tuple(map(fold, read_symbols(symbols)))
    if pegs is None:
        pegs = len(own) if own else usual.pegs
    turns = usual.turns if turns is None else turns
    repeats = usual.repeats if repeats is None else repeats
    design = Design(listed, pegs, turns, game, own, repeats)
    require_within(pegs, PEG_COUNTS, "number of pegs")
    require_within(turns, TURN_COUNTS, "number of turns")
    require_within(game, GAME_NUMBERS, "game number")
    _check_symbols(design.symbols)
    if own and len(own) != pegs:
        raise InputError(f"The secret has {len(own)} pegs, but the board has {pegs}.")
    if own and not set(own) <= set(design.symbols):
        allowed = gap_between(listed).join(listed)
        raise InputError(f"The secret has a symbol outside {allowed}. List yours with --symbols.")
    if not repeats and pegs > len(design.symbols):
        raise InputError("Without repeats, a board needs as many symbols as pegs.")
    if not repeats and own and len(set(own)) < len(own):
        raise InputError("The secret repeats a symbol. Leave out --no-repeats.")
    return design


def _preset_for(secret: tuple[str, ...]) -> NamedGame:
    choices = [PRESETS[name] for name in ("digits", "colors", "classic", "letters")]
    return next((game for game in choices if set(secret) <= set(game.symbols)), choices[0])


def _read(text: str, role: str) -> tuple[str, ...]:
    code = pegs_of(read_code([text], role))
    if not code:
        raise InputError(f"The {role} is empty.")
    return tuple(code)


def require_within(number: int, allowed: range, what: str) -> None:
    if number not in allowed:
        raise InputError(f"The {what} must be from {allowed[0]} to {allowed[-1]:,}.")


def _check_symbols(symbols: tuple[str, ...]) -> None:
    require_within(len(symbols), SYMBOL_COUNTS, "number of symbols")
    if len(set(symbols)) < len(symbols):
        raise InputError("A symbol is listed twice. Letter case makes no difference.")
    if min(map(width, symbols)) == 1 and max(map(width, symbols)) >= 3:
        raise InputError("The symbols mix words with single characters. Use one kind.")
    for symbol in symbols:
        if len(symbol) > MAX_SYMBOL_LENGTH:
            raise InputError(f"A symbol has at most {MAX_SYMBOL_LENGTH} characters.")
        kinds = {unicodedata.category(char) for char in symbol}
        unwritable = "Cs" in kinds or not {"\ufffe", "\uffff"}.isdisjoint(symbol)
        if unwritable or symbol != symbol.upper() or sticks(symbol):
            raise InputError(f"Spreadsheets do not agree on the symbol {symbol!a}. Use another.")
