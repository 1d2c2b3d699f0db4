"""What a board is made for: its symbols, pegs and turns, and its first secret."""

import string
import unicodedata
from dataclasses import dataclass

from xl_mastermind.errors import InputError
from xl_mastermind.solver.position import MAX_CODES
from xl_mastermind.solver.space import Space
from xl_mastermind.worksheet.codes import gap_between, pegs_of, read_code
from xl_mastermind.worksheet.symbols import read_symbols
from xl_mastermind.worksheet.text import fold, sticks, width

PRESETS = {
    "digits": string.digits,
    "colors": "RGBY",
    "classic": "RGBYOP",
    "letters": string.ascii_uppercase,
}
PEG_COUNTS = range(3, 9)
PLACES = range(PEG_COUNTS[-1])
TURN_COUNTS = range(1, 31)
GAMES = range(1_000_000_000)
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
    def preset(self) -> str | None:
        return next((name for name, s in PRESETS.items() if tuple(s) == self.symbols), None)

    @property
    def slots(self) -> range:
        """Which of the eight columns of pegs are in use."""
        margin = (len(PLACES) - self.pegs) // 2
        return range(margin, margin + self.pegs)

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
    turns: int = 10,
    game: int = 1,
    secret: str | None = None,
    repeats: bool = True,
) -> Design:
    """Check what the user asked for. Given only a secret, pick a board that suits it."""
    own = None if secret is None else _read(secret, "secret")
    if symbols is None:
        symbols = PRESETS[preset] if preset else _symbols_for(own or ())
    if pegs is None:
        pegs = len(own) if own else 4
    design = Design(tuple(map(fold, read_symbols(symbols))), pegs, turns, game, own, repeats)
    _require(pegs, PEG_COUNTS, "number of pegs")
    _require(turns, TURN_COUNTS, "number of turns")
    _require(game, GAMES, "game number")
    _check_symbols(design.symbols)
    if own and len(own) != pegs:
        raise InputError(f"The secret has {len(own)} pegs, but the board has {pegs}.")
    if own and not set(own) <= set(design.symbols):
        listed = gap_between(design.symbols).join(design.symbols)
        raise InputError(f"The secret has a symbol outside {listed}. List yours with --symbols.")
    if not repeats and pegs > len(design.symbols):
        raise InputError("Without repeats, a board needs as many symbols as pegs.")
    if not repeats and own and len(set(own)) < len(own):
        raise InputError("The secret repeats a symbol. Leave out --no-repeats.")
    return design


def _symbols_for(secret: tuple[str, ...]) -> str:
    choices = list(PRESETS.values())
    return next((symbols for symbols in choices if set(secret) <= set(symbols)), choices[0])


def _read(text: str, role: str) -> tuple[str, ...]:
    code = pegs_of(read_code([text], role))
    if not code:
        raise InputError(f"The {role} is empty.")
    return tuple(code)


def _require(number: int, allowed: range, what: str) -> None:
    if number not in allowed:
        raise InputError(f"The {what} must be from {allowed[0]} to {allowed[-1]:,}.")


def _check_symbols(symbols: tuple[str, ...]) -> None:
    _require(len(symbols), SYMBOL_COUNTS, "number of symbols")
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
