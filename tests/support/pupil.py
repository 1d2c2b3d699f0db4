"""A pupil who reads a printed solution, and checks each sentence against every code.

A sentence must be true as written, and must follow from what its own step cites. A sentence of an
unknown kind fails. Symbols must be single characters.
"""

import re

from tests.support.reference import all_codes, plain_score

NUMBERS = {"no": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
NAMES = r"\S(?:(?:, \S)* and \S)?"
CLAUSE = re.compile(
    r"(?:there is (?P<copy>a second|another) (?P<again>\S), in place (?P<copy_at>\d)"
    rf"|the code looks like (?P<pattern>[^\s,;]+)|only (?P<only>{NAMES}) can be in the code"
    rf"|(?P<names>{NAMES}) (?P<verb>is|are) (?:(?P<out>not in the code)"
    r"|(?P<there>in the code|in place (?P<at>\d))?(?: but )?"
    r"(?:not in place (?P<not_at>\d(?:(?:, \d)* or \d)?))?))(?:[,;] and |; |$)"
)


def items(listed):
    return re.split(", | and | or ", listed)


def looks_like(pattern, code):
    return all(shown in ("□", peg) for shown, peg in zip(pattern, code, strict=True))


def holds(clause, code):
    if clause["copy"]:
        return code[int(clause["copy_at"]) - 1] == clause["again"]
    if clause["pattern"]:
        return looks_like(clause["pattern"], code)
    if clause["only"]:
        return set(code) <= set(items(clause["only"]))
    not_at = [int(place) - 1 for place in re.findall(r"\d", clause["not_at"] or "")]
    return all(
        not (name in code and clause["out"])
        and (name in code or not clause["there"])
        and (not clause["at"] or code[int(clause["at"]) - 1] == name)
        and all(code[place] != name for place in not_at)
        for name in items(clause["names"])
    )


def where(statement, codes):
    clauses = list(CLAUSE.finditer(statement))
    assert "".join(clause[0] for clause in clauses) == statement
    for clause in clauses:
        assert not clause["names"] or (clause["verb"] == "is") == (len(clause["names"]) == 1)
    return {code for code in codes if all(holds(clause, code) for clause in clauses)}


class Pupil:
    def __init__(self, history, symbols, pegs, repeats):
        self.history, self.codes = history, set(all_codes(symbols, pegs, repeats))
        self.known, self.kinds_read, self.placed = self.codes, set(), {}
        self._next_step()

    def _next_step(self):
        self.granted, self.turns, self.supposed, self.is_refuted = self.codes, [], None, False

    def read(self, rows):
        *sentences, last = re.split(r"(?<=\.) ", " ".join(rows))
        for sentence in sentences:
            kinds = [(kind, re.fullmatch(text + r"\.", sentence)) for kind, text in KINDS.items()]
            ((kind, found),) = [(kind, found) for kind, found in kinds if found]
            self.kinds_read.add(kind)
            try:
                kind(self, *found.groups())
            except AssertionError as fault:
                raise AssertionError(f"{sentence}\n\n{rows}") from fault
        fit = self._fitting(self.codes, range(len(self.history)))
        if self.turns:  # the last step ends with its one case
            self.known = self.left
        if len(fit) == 1:
            assert last == f"The code is {''.join(*fit)}."
            assert self.known == fit
        else:
            assert last == f"{len(fit):,} codes still fit."

    def _fitting(self, codes, turns):
        def fits(code, guess, score):
            return all(t in (None, n) for t, n in zip(score, plain_score(code, guess), strict=True))

        return {code for code in codes if all(fits(code, *self.history[turn]) for turn in turns)}

    def _cite(self, clues):
        named = re.findall(r"(\d+) \((\S+)\)", clues)
        assert named
        assert all("".join(self.history[int(n) - 1][0]) == guess for n, guess in named)
        turns = [int(number) - 1 for number, _ in named]
        self.turns += turns
        return turns

    def clue(self, clues, score):
        said = {how: NUMBERS[n] for n, how in re.findall(r"(\w+) \w+ (well|wrongly) placed", score)}
        assert said or score == "nothing correct"
        for turn in self._cite(clues):
            true = dict(zip(("well", "wrongly"), self.history[turn][1], strict=True))
            left_out = None if None in true.values() else 0
            assert {"well": left_out, "wrongly": left_out} | said == true

    def room(self, how, number):
        guess, places = self.history[self.turns[0]][0], NUMBERS[number or "no"]
        codes = self._fitting(self.codes, self.turns)
        counts = {sum(peg not in guess for peg in code) for code in codes}
        if how == "":  # with repeats, this may need the premises that follow
            self.exact_room = lambda code: sum(peg not in guess for peg in code) == places
        assert max(counts) <= places == len(guess) - sum(self.history[self.turns[0]][1])

    def premises(self, statement):
        assert where(statement, self.known) == self.known
        self.granted = where(statement, self.granted)

    def suppose(self, statement):
        self.supposed = where(statement, self.granted)
        assert self.supposed & self.known

    def link(self, clue, statement):
        fit = self._fitting(self.supposed, self._cite(clue))
        assert where(statement, fit) == fit != set()
        self.supposed = where(statement, self.supposed)

    def objection(self, clue, amount, what):
        guess, told = self.history[self._cite(clue)[0]]
        count = {"correct": sum, "well placed": lambda s: s[0], "wrongly placed": lambda s: s[1]}
        gaps = {count[what](plain_score(c, guess)) - count[what](told) for c in self.supposed}
        assert min(gaps) > 0 if amount == "many" else max(gaps) < 0
        self.is_refuted = True

    def cases(self, clue, ways):
        turns = self.turns if clue == "this clue" else self._cite(clue)
        self.left = self._fitting(self.granted if self.supposed is None else self.supposed, turns)
        assert all(any(looks_like(way, code) for way in items(ways)) for code in self.left)
        assert all(any(looks_like(way, code) for code in self.left) for way in items(ways))

    def failed_cases(self, clues):
        assert not self._fitting(self.left, self._cite(clues))
        self.is_refuted = True

    def alike(self, names):
        assert not any(name in guess for name in items(names) for guess, _ in self.history)

    def counts_in_place(self, name):
        place = self.history[self.turns[0]][0].index(name)
        assert all(name in code for code in self.granted)
        assert all(code[place] == name for code in self._fitting(self.granted, self.turns))

    def _note_places(self, clause):
        """A symbol that is placed again must be called a copy, and no other may be."""
        pegs = [(n, peg) for n, peg in enumerate(clause["pattern"] or "", 1) if peg != "□"]
        if place := clause["at"] or clause["copy_at"]:
            pegs = [(int(place), clause["names"] or clause["again"])]
        for place, peg in pegs:
            before = min(2, [*self.placed.values()].count(peg))
            assert clause["copy"] == (None, "a second", "another")[before]
            self.placed[place] = peg

    def conclusion(self, statement):
        for clause in CLAUSE.finditer(statement):
            self._note_places(clause)
        assert self.is_refuted or self.supposed is None
        fit = self._fitting(self.granted, self.turns)
        assert where(statement, fit) == fit
        assert all(map(vars(self).pop("exact_room", bool), fit))
        before, self.known = self.known, where(statement, self.known)
        assert self.known != before or not self.turns
        self._next_step()


KINDS = {
    Pupil.clue: r"(Clues? .*?) (?:has|each have) (.*)",
    Pupil.room: r"That leaves (?:no room|(at most |)(\w+) places?) (?:for|to fill with) .*",
    Pupil.premises: r"We know that (.*)",
    Pupil.suppose: r"Suppose (.*)",
    Pupil.link: r"Then (clue .*?) means that (.*)",
    Pupil.objection: r"But then (clue .*?) would have too (many|few) (.*) \w+s",
    Pupil.cases: r"To fit (this clue|clue .*?), the code must be (.*)",
    Pupil.failed_cases: r"(?:Try it: it cannot|Try each: none can) also fit (.*)",
    Pupil.alike: r"The same goes for (.*)",
    Pupil.counts_in_place: r"The (\S) of this clue counts, since it is in the code, and it can "
    "only count as well placed",
    Pupil.conclusion: r"(?:So|Try each: in every case,) (.*)",
}
