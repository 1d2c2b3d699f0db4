"""The rules of a game sheet in plain Python, and a careless player to try them with."""

from dataclasses import replace
from typing import NamedTuple

from tests.support.reference import plain_score


class Row(NamedTuple):
    """What a row shows."""

    game: str
    score: list
    outcome: str  # the first sentences of its note, if it ends a game


class Model:
    def __init__(self, design):
        self.design, self.rows, self.results = design, [], []
        self._number, self._is_over, self._last_entry = design.game, False, "none yet"
        self._start(self._dealt())

    def _dealt(self):
        return "".join(replace(self.design, game=self._number).first_secret)

    def _start(self, secret):
        has_room = self.design.rows - len(self.rows) >= 2 * self.design.turns
        self.secret, self.turn, self.has_room = secret if has_room else None, 0, has_room

    def _code(self, text):
        pegs, design = text.upper().replace(" ", ""), self.design
        is_valid = len(pegs) == design.pegs and set(pegs) <= set(design.symbols)
        return pegs if is_valid and (design.repeats or len(set(pegs)) == len(pegs)) else None

    def enter(self, entry, friends_secret=""):
        picks = entry.startswith("game ") and entry[5:].isdecimal()
        self._number = int(entry[5:]) if picks else self._number + self._is_over
        label = ""
        if friends_secret and self._last_entry and not picks:
            self._start(self._code(friends_secret))
            label = "Friend's game"
        elif picks or self._is_over or not self.rows:
            self._start(self._dealt())
            label = f"Game {self._number}"
        score, result, guess = ["", ""], None, self._code(entry)
        if self.secret and guess:
            score, self.turn = list(plain_score(self.secret, guess)), self.turn + 1
        if self.secret and guess == self.secret:
            result = self.turn
            outcome = f"You won in {result} {'guess' if result == 1 else 'guesses'}!"
        elif self.secret and (entry == "give up" or self.turn == self.design.turns):
            result, outcome = 0, "You gave up." if entry == "give up" else "You lost."
        self._is_over, self._last_entry = result is not None, entry
        self.results += [result] * self._is_over
        outcome = f"{outcome} The secret was {self.secret}." if self._is_over else ""
        self.rows.append(Row(label if self.has_room else "", score, outcome))

    def record(self):
        """Played, won, the average, the streak and the longest streak."""
        wins = [result for result in self.results if result]
        runs = "".join("w" if result else " " for result in self.results).split(" ")
        average = sum(wins) / len(wins) if wins else ""
        return [len(self.results), len(wins), average, len(runs[-1]), max(map(len, runs))]


def careless_entry(rng, model):
    """What goes in columns C and A of the next row."""
    design = model.design

    def code():
        return "".join(rng.choices(design.symbols, k=design.pegs))

    entries = [code(), " ".join(code()).lower(), model.secret or code(), code()[1:], "give up"]
    entries += ["hint", "?", "help", f"game {rng.randrange(10**9)}", "game over", "", "-"]
    (entry,) = rng.choices(entries, [30, 5, 9, 3, 2, 1, 1, 1, 2, 1, 1, 1])
    return entry, rng.choices(["", code(), code()[1:]], [40, 3, 0.3])[0]
