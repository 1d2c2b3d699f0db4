"""What a game sheet is made for: its symbols, pegs and turns, and its first secret."""

import string
import unicodedata
from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple

from xl_mastermind.errors import InputError
from xl_mastermind.solver.dealing import GAME_NUMBERS, dealt
from xl_mastermind.solver.position import MAX_CODES, checked_space
from xl_mastermind.solver.space import Space
from xl_mastermind.worksheet.cells.codes import gap_between, pegs_of, read_code
from xl_mastermind.worksheet.cells.colours import noun_for
from xl_mastermind.worksheet.cells.symbols import read_symbols
from xl_mastermind.worksheet.cells.text import fold, sticks, width


class Earlier(NamedTuple):
    """The games that a sheet played in earlier workbooks."""

    results: tuple[int, ...] = ()  # how many were lost, won in one guess, won in two, and so on
    skill_total: int = 0
    rated: int = 0  # how many guesses have a skill
    streak: int = 0
    longest_streak: int = 0


@dataclass(frozen=True)
class Design:
    symbols: tuple[str, ...]
    pegs: int = 4
    repeats: bool = True
    turns: int = 10
    game: int = 1  # the number of its first game
    own_secret: tuple[str, ...] | None = None
    rows: int = 200
    name: str = ""  # of a sheet that was carried over
    earlier: Earlier = Earlier()  # noqa: RUF009 - it is a tuple

    @property
    def kind(self) -> str:
        rules = Design(self.symbols, self.pegs, self.repeats, self.turns)
        return next((game.title for game in NAMED_GAMES if game.design == rules), CUSTOM)

    @property
    def title(self) -> str:
        return self.name or self.kind

    @property
    def last_start(self) -> int:
        """The last row that leaves a game room for each guess, and a hint or a typo before each."""
        return self.rows - 2 * self.turns + 1

    @property
    def space(self) -> Space:
        return Space(len(self.symbols), self.pegs, self.repeats)

    @property
    def solvable(self) -> bool:
        """Whether the board is small enough for counts and hints."""
        return self.space.size <= MAX_CODES

    @property
    def first_secret(self) -> tuple[str, ...]:
        return tuple(self.symbols[peg] for peg in dealt(self.space, self.game))

    @property
    def gap(self) -> str:
        """What stands between pegs: a space unless each is one code point."""
        return " " if max(map(len, self.symbols)) > 1 else ""

    @property
    def symbol_length(self) -> int:
        return max(map(width, self.symbols))

    @property
    def is_plain(self) -> bool:
        """Whether each symbol is a letter or a digit that every program counts as one character."""
        return all(len(s) == 1 and s.isascii() and s.isalnum() for s in self.symbols)

    @property
    def spells_words(self) -> bool:
        """Whether AutoCorrect may change a code. It makes AHVE into HAVE, but leaves A H V E."""
        return self.is_plain and noun_for(self.symbols) == "letter"

    @property
    def letters(self) -> str:
        """The one character that stands for each symbol in the formulas. A code is made of these.

        Programs disagree on the length of an emoji, and a symbol may be a word or a wildcard. Those
        get lower-case letters, which no typed text has once it is in upper case.
        """
        return "".join(self.symbols) if self.is_plain else _STAND_INS[: len(self.symbols)]


class NamedGame(NamedTuple):
    title: str
    presets: str  # its names on the command line
    design: Design
    always_has_a_sheet: bool = False


CUSTOM, _DIGITS = "Custom", tuple(string.digits)
NAMED_GAMES = (
    NamedGame("Digits", "digits", Design(_DIGITS), True),
    NamedGame("Mastermind", "mastermind classic", Design(tuple("RGBYOP")), True),
    NamedGame("Super Mastermind", "super-mastermind", Design(tuple("RGBYOPWK"), 5, turns=12), True),
    NamedGame("Bulls and Cows", "bulls-and-cows", Design(_DIGITS, repeats=False), True),
    NamedGame("Three-digit lock", "lock", Design(_DIGITS, pegs=3)),
    NamedGame("Four colours", "colors", Design(tuple("RGBY"))),
    NamedGame("Letters", "letters", Design(tuple(string.ascii_uppercase))),
)
PRESETS = {preset: game.design for game in NAMED_GAMES for preset in game.presets.split()}
PEG_COUNTS = range(3, 9)
TURN_COUNTS = range(1, 31)
SYMBOL_COUNTS = range(2, 37)
MAX_SYMBOL_LENGTH = 12

_STAND_INS = string.ascii_lowercase + "αβγδεζηθικ"
_NUMBERS_APART = 100_000  # one number deals alike on similar boards, such as 238 and 2388


def with_usual_games(first: Design) -> list[Design]:
    """The designs of a workbook's sheets, each with a first game number of its own."""
    others = [g.design for g in NAMED_GAMES if g.always_has_a_sheet and g.title != first.kind]
    numbers = ((first.game + n * _NUMBERS_APART) % GAME_NUMBERS.stop for n in count(1))
    return [first, *(replace(design, game=next(numbers)) for design in others)]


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
    design = checked(Design(listed, pegs, repeats, turns, game, own))
    if own and len(own) != pegs:
        raise InputError(f"The secret has {len(own)} pegs, but the board has {pegs}.")
    if own and not set(own) <= set(design.symbols):
        allowed = gap_between(listed).join(listed)
        raise InputError(f"The secret has a symbol outside {allowed}. List yours with --symbols.")
    if not repeats and own and len(set(own)) < len(own):
        raise InputError("The secret repeats a symbol. Leave out --no-repeats.")
    return design


def _preset_for(secret: tuple[str, ...]) -> Design:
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


def checked(design: Design) -> Design:
    symbols = design.symbols
    require_within(design.pegs, PEG_COUNTS, "number of pegs")
    require_within(design.turns, TURN_COUNTS, "number of turns")
    require_within(design.game, GAME_NUMBERS, "game number")
    require_within(len(symbols), SYMBOL_COUNTS, "number of symbols")
    checked_space(symbols, design.pegs, design.repeats)
    if min(map(width, symbols)) == 1 and max(map(width, symbols)) >= 3:
        raise InputError("The symbols mix words with single characters. Use one kind.")
    for symbol in symbols:
        if len(symbol) > MAX_SYMBOL_LENGTH:
            raise InputError(f"A symbol has at most {MAX_SYMBOL_LENGTH} characters.")
        kinds = {unicodedata.category(char) for char in symbol}
        unwritable = "Cs" in kinds or not {"\ufffe", "\uffff"}.isdisjoint(symbol)
        if unwritable or symbol != symbol.upper() or sticks(symbol):
            raise InputError(f"Spreadsheets do not agree on the symbol {symbol!a}. Use another.")
    return design
