"""The rules of a game sheet in plain Python, and a careless player to try them with."""

import re
from dataclasses import replace
from typing import NamedTuple

from tests.support.reference import plain_score


class Row(NamedTuple):
    """What a row shows."""

    game: str
    score: list
    outcome: str  # the first sentences of its note, if it ends a game


class Model:
    def __init__(self, design, has_hints=False):
        self._has_hints = has_hints
        self.design, self.rows, self.results = design, [], []
        self.number, self._day, self._is_over, self._last_entry = design.game, "", False, "none"
        self.turn, self._begun, self._recorded_rows = 0, set(), []
        self._start()

    def _start(self, friends_secret=""):
        self._seed = None if friends_secret else int(self._day.replace("-", "") or self.number)
        secret = self._code(friends_secret) if friends_secret else self._dealt()
        self._is_replay = self._seed in self._begun
        self.title = f"{'Replay' if self._is_replay else 'Game'} {self._day or self.number}"
        self.title = "Friend's game" if friends_secret else self.title
        has_room = self.design.rows - len(self.rows) >= 2 * self.design.turns
        self.secret, self.turn, self.has_room = secret if has_room else None, 0, has_room
        self._first_row, self._hinted_turns = len(self.rows) + 1, set()

    def _dealt(self):
        return "".join(replace(self.design, game=self._seed).first_secret)

    def _code(self, text):
        pegs, design = text.upper().replace(" ", ""), self.design
        is_valid = len(pegs) == design.pegs and set(pegs) <= set(design.symbols)
        return pegs if is_valid and (design.repeats or len(set(pegs)) == len(pegs)) else None

    def _pick(self, entry):
        """Whether the entry starts a game."""
        if re.fullmatch(r"game \d+", entry):
            self.number, self._day = int(entry[5:]), ""
            return True
        is_day = re.fullmatch(r"game \d{4}-\d\d-\d\d", entry)
        if not self._day and (self._is_over or (is_day and self.turn)):
            self.number += 1
        self._day = entry[5:] if is_day else "" if self._is_over else self._day
        return is_day

    def enter(self, entry, friends_secret=""):
        picks, label = self._pick(entry), ""
        is_friends = friends_secret and self._last_entry and not picks
        if is_friends or picks or self._is_over or not self.rows:
            self._start(friends_secret if is_friends else "")
            label = self.title if self.has_room else ""
        score, result, outcome, guess = ["", ""], None, "", self._code(entry)
        if self._has_hints and entry in ("hint", "?"):
            self._hinted_turns.add(self.turn)
        if self.secret and guess:
            score, self.turn = list(plain_score(self.secret, guess)), self.turn + 1
        if self.secret and (guess or entry == "give up") and self._seed is not None:
            self._begun.add(self._seed)
        if self.secret and guess == self.secret:
            result, outcome = self.turn, self._verdict(f"won in {self.turn}")
        elif self.secret and (entry == "give up" or self.turn == self.design.turns):
            how = "gave up" if entry == "give up" else "lost"
            result, outcome = 0, f"{self._verdict(how)} The secret was {self.secret}."
        self._is_over, self._last_entry = result is not None, entry
        self.rows.append(Row(label, score, outcome))
        if self._is_over and not self._is_replay:
            self.results.append(result)
            self._recorded_rows += range(self._first_row, len(self.rows) + 1)

    def _verdict(self, how):
        kind, hints = self.design.kind, len(self._hinted_turns)
        name = f"{self.title} of {kind}" if self._seed is None else f"{kind} {self.title.lower()}"
        return f"{name}: {how}" + {0: ".", 1: ", with 1 hint."}.get(hints, f", with {hints} hints.")

    def recorded_skills(self, game):
        """Those that the sheet shows beside the games that count."""
        return [s for s in game.column("skill", self._recorded_rows) if not isinstance(s, str)]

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
    entries += [f"game {max(0, model.number - 1)}", f"game 2026-12-{rng.choice([28, 29])}"]
    entries += ["game 2/1/2027"]
    (entry,) = rng.choices(entries, [30, 5, 9, 3, 2, 1, 1, 1, 2, 1, 1, 1, 1, 2, 1])
    return entry, rng.choices(["", code(), code()[1:]], [40, 3, 0.3])[0]


def ending_in(note):
    """The sentences of a note that say how a game ended."""
    return re.match(r".*?: (won in [^.]+|(lost|gave up)[^.]*\. The secret was \w+)\.|", note)[0]
