"""Follow the games down a sheet from what was typed, just as formulas/state.txt does."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from xl_mastermind.board.design import Design, Earlier
from xl_mastermind.board.prompts import WORDS
from xl_mastermind.solver.dealing import GAME_NUMBERS, PRIME, dealt
from xl_mastermind.worksheet.cells.text import SEPARATORS

_TIDIED = str.maketrans({**dict.fromkeys(f"{SEPARATORS}–\xa0", " "), "İ": "I"})


class SavedRow(NamedTuple):
    secret: str | float = ""
    guess: str | float = ""


@dataclass
class Game:
    first_row: int
    secret: str  # in the design's letters, or empty if the game cannot be played
    friends_secret: str | float
    is_replay: bool
    guesses: list[SavedRow] = field(default_factory=list)
    hints: set[int] = field(default_factory=set)  # how many guesses came before each
    result: int | None = None  # the guesses that a win took, or 0 for a loss


def words_of(cell: object) -> str:
    """The cell's text as the sheet reads it: in upper case, with single spaces for separators."""
    text = str(cell)[:999].replace("İ", "I")
    is_faithful = isinstance(cell, str) and text.upper().lower() == text.lower()
    return re.sub(" +", " ", text.translate(_TIDIED)).strip(" ").upper() if is_faithful else "§ §"


def with_zeros(cell: object, design: Design) -> object:
    """A whole number from 2 up becomes text, with the zeros that it lost. Any other cell stays."""
    if isinstance(cell, (int, float)) and cell > 1 and cell == int(cell):
        return f"{int(cell):0{design.pegs}}"
    return cell


def code_in(cell: object, design: Design) -> str:
    """The cell's code in the design's letters, or empty if it is not valid."""
    cell = with_zeros(cell, design)
    if isinstance(cell, str) and not design.is_plain:
        cell = cell.replace("\ufe0f", "")
    words = code = words_of(cell)
    pairs = zip(design.symbols, design.letters, strict=True)
    for symbol, letter in sorted(pairs, key=lambda pair: -len(pair[0])):
        code = code.replace(symbol, letter)
    code, given = code.replace(" ", ""), words.count(" ") + 1
    is_spaced = given == design.pegs or given == design.symbol_length == 1
    is_valid = is_spaced and len(code) == design.pegs and set(code) <= set(design.letters)
    return code if is_valid and (design.repeats or len(set(code)) == len(code)) else ""


def game_digits(cell: object) -> str:
    """Those after the word "game", without their separators, if nothing else follows it."""
    words = words_of(cell)
    digits = words[4:].replace(" ", "")
    return digits if words[:4] == "GAME" and re.fullmatch("[0-9]{1,9}", digits) else ""


def picked(cell: object) -> tuple[int | None, int | None]:
    """A number and a day: (4711, None) for "game 4711", (None, 20261229) for "game 2026-12-29"."""
    words = words_of(cell)
    if not game_digits(cell):
        return None, None
    if date := re.fullmatch(r"GAME ?([1-9]\d{3}) 0*([1-9]|1[0-2]) 0*([1-9]|[12]\d|3[01])", words):
        return None, int(date[1]) * 10_000 + int(date[2]) * 100 + int(date[3])
    return (int(words[4:]), None) if words[4:].strip().isdecimal() else (None, None)


def is_filled(cell: object) -> bool:
    return bool(str(cell).strip(" "))


class SheetState:
    """The games of a sheet, after the rows that have been entered so far."""

    def __init__(self, design: Design, rows: Iterable[SavedRow] = ()) -> None:
        self.design, self.number, self.rows = design, design.game, list[SavedRow]()
        self.day: int | None = None
        self.games = [Game(1, "", "", False)]  # a placeholder, until row 1 starts the first game
        self._begun: set[int] = set()  # the seeds of the dealt games that had a turn
        for row in rows:
            self.enter(row)

    @property
    def game(self) -> Game:
        return self.games[-1]

    def enter(self, row: SavedRow) -> None:
        code, has_ended = code_in(row.guess, self.design), self.game.result is not None
        number, day = (None, None) if code else picked(row.guess)
        picks = number is not None or day is not None
        if number is not None:
            self.number = number
        elif not self.day and (has_ended or (day and self.game.guesses)):
            self.number = (self.number + 1) % GAME_NUMBERS.stop
        self.day = day if picks or has_ended else self.day

        row_number, own = len(self.rows) + 1, code_in(row.secret, self.design)
        may_be_friends = is_filled(self.rows[-1].guess) if self.rows else own != self._dealt()
        if is_filled(row.secret) and may_be_friends and not picks:
            self.games.append(Game(row_number, own, row.secret, False))
        elif picks or has_ended or not self.rows:
            self.games.append(Game(row_number, self._dealt(), "", self._seed in self._begun))
        self.rows.append(row)
        if code or words_of(row.guess) == "GIVE UP":
            self._take_turn(row, code)
        elif words_of(row.guess) in WORDS["hint"] and self._can_be_played:
            self.game.hints.add(len(self.game.guesses))

    @property
    def _seed(self) -> int:
        return (self.day or self.number) % PRIME

    @property
    def _can_be_played(self) -> bool:
        return bool(self.game.secret) and self.game.first_row <= self.design.last_start

    def _dealt(self) -> str:
        return "".join(self.design.letters[peg] for peg in dealt(self.design.space, self._seed))

    def _take_turn(self, row: SavedRow, code: str) -> None:
        """With no code, the player gives up."""
        game = self.game
        if not self._can_be_played:
            return
        if not game.friends_secret:
            self._begun.add(self._seed)
        if code:
            game.guesses.append(row)
        if code == game.secret:
            game.result = len(game.guesses)
        elif not code or len(game.guesses) == self.design.turns:
            game.result = 0

    def afresh(self) -> tuple[Design, list[SavedRow]]:
        """A sheet that has only the game in progress, with the others among its earlier games."""
        entries = [row.guess for row in self.game.guesses]
        for turn in sorted(self.game.hints, reverse=True):
            entries.insert(turn, "?")
        rows = [SavedRow(guess=entry) for entry in entries or [""]]
        rows[0] = rows[0]._replace(secret=self.game.friends_secret)
        if day := str(self.day or ""):
            rows.insert(0, SavedRow(guess=f"game {day[:4]}-{day[4:6]}-{day[6:]}"))
        return replace(self.design, game=self.number, earlier=self._record()), rows

    @property
    def recorded(self) -> list[Game]:
        return [game for game in self.games if game.result is not None and not game.is_replay]

    def _record(self) -> Earlier:
        """Without the new skills, which are slow to work out."""
        results, total, rated, streak, longest = self.design.earlier
        counts = [*results, *[0] * (self.design.turns + 1 - len(results))]
        for game in self.recorded:
            counts[game.result or 0] += 1
            streak = streak + 1 if game.result else 0
            longest = max(longest, streak)
        return Earlier(tuple(counts), total, rated, streak, longest)
