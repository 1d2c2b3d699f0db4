"""Read a score that is a sentence, as a total and its parts. It is read in full, or not at all.

Each phrase becomes a tag, and each count starts a clause. So "Three digits are right, but only one
is in its place" becomes "<3> correct but only <1> hit": a total of three, of which one is a hit.
"""

from __future__ import annotations

import re
from typing import NamedTuple

from xl_mastermind.worksheet.clues.score_words import ALL, COUNT_WORDS, TypedScore, refused

NOUN = "(NUMBER|DIGIT|LETTER|COLOU?R|PEG|SYMBOL|NUMERAL)S? "
_PLACE = "(PLACE|PLACED|POSITION|POSITIONED|SPOT|LOCATION|PLACEMENT|SLOT|ORDER)S? "
_IN = "((IN|AT|ON) )?((THE|ITS|IT S|THEIR|AN?) )?"
_WELL_PLACED = (
    f"{_IN}(WELL|RIGHT|CORRECT|PROPER|PERFECT|EXACT)(LY)? ?{_PLACE}"
    f"|IN ((ITS|IT S|THEIR) (OWN )?)?{_PLACE}|(PLACED|POSITIONED) (CORRECTLY|WELL) "
)
_WRONG = "(WRONG|INCORRECT|BAD)(LY)? "
_NOT = "(NOT|ISN T|AREN T) "
_IN_THE_CODE = "(APPEARS? )?IN THE (SECRET )?(CODE|COMBINATION|PASSWORD|ANSWER) "
_PHRASES = {  # by their tags; the first that matches wins
    "hit": _WELL_PLACED,
    "misplaced": f"{_IN}{_WRONG}{_PLACE}|MISPLACED |OUT OF {_PLACE}|(PLACED|POSITIONED) {_WRONG}",
    "elsewhere": f"{_NOT}({_WELL_PLACED}|$)|IN (A DIFFERENT|ANOTHER) {_PLACE}",
    "correct": f"CORRECT |RIGHT |PRESENT |{_IN_THE_CODE}",
    "wrong": f"WRONG |INCORRECT |{_NOT}{_IN_THE_CODE}",
    "but": "BUT |OF WHICH ",
    "only": "ONLY |JUST ",
    "exactly": "EXACTLY ",
    "thereof": f"OF (THEM|THOSE|THESE) (?!{NOUN})",
    "more": f"MORE |OTHER |THE OTHER (?=({'|'.join(COUNT_WORDS)}) )",
    "more <1>": f"ANOTHER (ONE )?|THE OTHER (?!{NOUN}(?<=S ))",
    "more <rest>": "THE (REST|OTHERS?|REMAINING) ",
    "<1>": "(A )?SINGLE |AN? ",
    "<0>": "NOTHING ",
    "<all>": "(ALL|EVERY|EVERYTHING|EACH) (THE )?",
    "<both>": "BOTH ",
    "<neither>": "NEITHER ",
    "": f"(OF (THE |THESE |THOSE )?(FOLLOWING |THREE |FOUR )?)?{NOUN}"
    "|(IS|ARE|AND|ALSO|IT S|IT|THEY RE|THEY|THERE|HAS|YOU HAVE) ",
}
_TAGS = {re.sub(r"\W", "_", f"tag {tag}"): tag for tag in _PHRASES}  # by their groups' names
_PHRASE = re.compile("".join(f"(?P<{n}>{_PHRASES[tag]})|" for n, tag in _TAGS.items()) + r"\w+ ")
_CLAUSE = re.compile(
    r"(?P<before>((but|only|exactly|more) )*)(?P<all><all> (?=<\d))?<(?P<number>\w+)> "
    r"(?P<after>((thereof|more) )*)((but )?(?P<correct>correct) )?"
    r"((but )?(?P<place>hit|misplaced|elsewhere|wrong) )?"
)
_SIDE = r"(?P<side>(correct )?(but )?(hit|misplaced) )(?P<count><\w+> )"
_COUNT_LAST = (f"^{_SIDE}", f"((?<=hit )|(?<=misplaced )){_SIDE}$")  # as in "well placed: 1"
_ALL_WRONG = re.compile(r"<all> (<\d+> )?(thereof )?wrong ")
# "The others are wrong" and "no other digit is correct" add nothing to a sentence with no total.
_NOTHING_ELSE = re.compile(r"(?<!more )(but )?(more <\w+> wrong|<0> more correct) $")
_ORDERS_OF_PARTS = re.compile("hit( misplaced| elsewhere)?|(misplaced|elsewhere)( hit)?")
_SPELL_IT = "If it is a count, write it as a word."
_BARE_NOT = 'The score ends in "not", which may mean not correct, or not in place. Say which.'


class _Clause(NamedTuple):
    number: str  # or all, both, neither or rest
    links: set[str]  # the tags that tie it to the clause before
    correct: str  # each of these is its tag, or empty
    place: str
    all: str  # as in "all four"

    def count_of(self, total: int | None) -> int | None:
        """A word such as "both" points back at any total, and must suit it."""
        words = {
            "all": ALL if total is None else total,
            "both": 2 if total in (None, 2) else None,
            "neither": 0 if total == 2 else None,
        }
        return int(self.number) if self.number.isdecimal() else words.get(self.number)


def read_score_sentence(sentence: str) -> TypedScore | None:
    tags = re.sub("correct ((but )?correct )+", "correct ", tagged(sentence))
    for count_last in _COUNT_LAST:
        tags = re.sub(count_last, r"\g<count>\g<side>", tags)
    if _ALL_WRONG.fullmatch(tags):
        return TypedScore(0, 0)
    names_a_symbol = re.match(rf"{NOUN}\d", sentence)  # as in "Digit 2 is well placed"
    if not tags or _CLAUSE.sub("", tags) or names_a_symbol:
        return None
    if figure := re.search(r"\b(?!1 )(\d+) IS ", sentence):
        return refused(f"The score may name the digit {figure[1]}, or count digits. {_SPELL_IT}")
    if sentence.endswith(("NOT ", "N T ")) and "hit" not in tags:
        return refused(_BARE_NOT)
    first, *parts = _clauses(tags)
    if first.correct and not first.place:
        return _total_and_parts(first, parts)
    return _parts_alone(_clauses(_NOTHING_ELSE.sub("", tags)))


def tagged(sentence: str) -> str:
    def tag(phrase: re.Match[str]) -> str:
        return _TAGS.get(phrase.lastgroup or "", f"<{COUNT_WORDS.get(phrase[0].strip(), '?')}>")

    return "".join(f"{name} " for name in map(tag, _PHRASE.finditer(sentence)) if name)


def _clauses(tags: str) -> list[_Clause]:
    def clause(found: dict[str, str]) -> _Clause:
        links = {*(found["before"] + found["after"]).split()}
        return _Clause(found["number"], links, found["correct"], found["place"], found["all"])

    return [clause(found.groupdict("")) for found in _CLAUSE.finditer(tags)]


def _parts_alone(parts: list[_Clause]) -> TypedScore | None:
    """A count that is left out is zero, unless the sentence only denies or limits the other."""
    places = ["misplaced" if p.correct and p.place == "elsewhere" else p.place for p in parts]
    counts = {place: part.count_of(None) for place, part in zip(places, parts)}
    is_clear = set(counts) <= {"hit", "misplaced"} and None not in counts.values()
    if not is_clear or not 0 < len(counts) == len(parts):
        return None
    only_limits = parts[0].links & {"only", "exactly"} and not parts[0].correct
    left_out = None if only_limits or 0 in counts.values() else 0
    return TypedScore(counts.get("hit", left_out), counts.get("misplaced", left_out))


def _total_and_parts(whole: _Clause, parts: list[_Clause]) -> TypedScore | None:
    total = whole.count_of(None)
    if total is None or not parts:
        return TypedScore(0, 0) if total == 0 else None
    first, last = parts[0], parts[-1]
    count, out_of = first.count_of(total), total if whole.all else None
    if count is None or count > total >= 0 or "more" in first.links:
        return None
    rest = 0 if count == total else total - count
    if total == ALL and parts[1:] and last.number.isdecimal():
        rest, out_of = int(last.number), count + int(last.number)
    adds_up = last.number == "rest" or last.count_of(total) == rest
    is_clear = adds_up if parts[1:] else _is_part(first, total)
    if not is_clear or not _ORDERS_OF_PARTS.fullmatch(" ".join(part.place for part in parts)):
        return None
    return TypedScore(*((count, rest) if first.place == "hit" else (rest, count)), out_of=out_of)


def _is_part(part: _Clause, total: int) -> bool:
    """In many games, "2 correct, 1 misplaced" is two hits and a pseudo-hit, with no total."""
    if not part.number.isdecimal() or part.number == "0" or total == ALL:
        return True
    is_linked = bool(part.links & {"but", "only", "thereof"})
    if part.place == "hit":
        return is_linked or int(part.number) < total
    return is_linked and not part.correct
