"""Follow the games down a sheet from what was typed, just as formulas/state.txt does."""

import re
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from xl_mastermind.board.design import Design, Earlier
from xl_mastermind.solver.dealing import GAME_NUMBERS, PRIME, dealt
from xl_mastermind.worksheet.cells.text import SEPARATORS

_TIDIED = str.maketrans({**dict.fromkeys(f"{SEPARATORS}–\xa0", " "), "İ": "I"})


class Row(NamedTuple):
    secret: str | float = ""
    guess: str | float = ""
    skill: object = None  # as it was saved


@dataclass
class Game:
    first_row: int
    secret: str  # in the design's letters, or empty if the game cannot be played
    friends_secret: str | float
    is_replay: bool
    guesses: list[Row] = field(default_factory=list)
    result: int | None = None  # the guesses that a win took, or 0 for a loss


def words_of(cell: object) -> str:
    text = str(cell)[:999].replace("İ", "I")
    is_faithful = isinstance(cell, str) and text.upper().lower() == text.lower()
    return re.sub(" +", " ", text.translate(_TIDIED)).strip(" ").upper() if is_faithful else "§ §"


def code_in(cell: object, design: Design) -> str:
    """The cell's code in the design's letters, or empty if it is not valid."""
    if isinstance(cell, (int, float)) and cell > 1 and cell == int(cell):
        cell = f"{int(cell):0{design.pegs}}"
    words = code = words_of(
        cell if design.is_plain or not isinstance(cell, str) else cell.replace("\ufe0f", "")
    )
    for symbol, letter in sorted(
        zip(design.symbols, design.letters, strict=True), key=lambda p: -len(p[0])
    ):
        code = code.replace(symbol, letter)
    code, given = code.replace(" ", ""), words.count(" ") + 1
    is_spaced = given == design.pegs or given == design.symbol_length == 1
    is_valid = is_spaced and len(code) == design.pegs and set(code) <= set(design.letters)
    return code if is_valid and (design.repeats or len(set(code)) == len(code)) else ""


def picked(cell: object) -> tuple[int | None, int | None]:
    """The number that an entry such as "game 4711" gives, or else its day, such as 20261229."""
    words = words_of(cell)
    if not re.fullmatch("GAME[0-9]{1,9}", words.replace(" ", "")) or words[:4] != "GAME":
        return None, None
    if date := re.fullmatch(r"GAME ?([1-9]\d{3}) 0*([1-9]|1[0-2]) 0*([1-9]|[12]\d|3[01])", words):
        return None, int(date[1]) * 10_000 + int(date[2]) * 100 + int(date[3])
    return int(words[4:].replace(" ", "")), None


def is_filled(cell: object) -> bool:
    return bool(str(cell).strip(" "))


class Replay:
    def __init__(self, design: Design) -> None:
        self.design, self.number, self.rows = design, design.game, list[Row]()
        self.day: int | None = None
        self.games = [Game(1, "", "", False)]
        self._begun: set[int] = set()

    @property
    def game(self) -> Game:
        return self.games[-1]

    def enter(self, row: Row) -> None:
        design, code, has_ended = (
            self.design,
            code_in(row.guess, self.design),
            self.game.result is not None,
        )
        number, day = (None, None) if code else picked(row.guess)
        picks = number is not None or day is not None
        if number is not None:
            self.number = number
        elif not self.day and (has_ended or (day and self.game.guesses)):
            self.number = (self.number + 1) % GAME_NUMBERS.stop
        self.day = day if picks or has_ended else self.day
        seed = (self.day or self.number) % PRIME
        secret = "".join(design.letters[peg] for peg in dealt(design.space, seed))
        may_be_friends = (
            is_filled(self.rows[-1].guess) if self.rows else code_in(row.secret, design) != secret
        )
        self.rows.append(row)
        if is_filled(row.secret) and may_be_friends and not picks:
            self.games.append(Game(len(self.rows), code_in(row.secret, design), row.secret, False))
        elif picks or has_ended or len(self.rows) == 1:
            self.games.append(Game(len(self.rows), secret, "", seed in self._begun))

        game, gives_up = self.game, not code and words_of(row.guess) == "GIVE UP"
        if game.secret and game.first_row <= design.last_start and (code or gives_up):
            self._begun |= set() if game.friends_secret else {seed}
            game.guesses += [row] if code else []
            if code == game.secret or gives_up or len(game.guesses) == design.turns:
                game.result = len(game.guesses) if code == game.secret else 0

    def afresh(self) -> tuple[Design, list[Row]]:
        """A sheet that has only the game in progress, with the others among its earlier games."""
        guesses = [Row(guess=row.guess) for row in self.game.guesses] or [Row()]
        rows = [guesses[0]._replace(secret=self.game.friends_secret), *guesses[1:]]
        if day := str(self.day or ""):
            rows.insert(0, Row(guess=f"game {day[:4]}-{day[4:6]}-{day[6:]}"))
        return replace(self.design, game=self.number, earlier=self._record()), rows

    def _record(self) -> Earlier:
        results, total, rated, streak, longest = self.design.earlier
        counts = [*results, *[0] * (self.design.turns + 1 - len(results))]
        for game in self.games:
            if game.result is not None and not game.is_replay:
                counts[game.result] += 1
                skills = [int(row.skill) for row in game.guesses if isinstance(row.skill, float)]
                total, rated = total + sum(skills), rated + len(skills)
                streak = streak + 1 if game.result else 0
                longest = max(longest, streak)
        return Earlier(tuple(counts), total, rated, streak, longest)
