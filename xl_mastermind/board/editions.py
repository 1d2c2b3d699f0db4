"""The three ways from a formula to a score."""

from typing import NamedTuple

from xl_mastermind.board.cells import Line, span
from xl_mastermind.board.link import PREFIX
from xl_mastermind.board.reader import ReadCode
from xl_mastermind.names import CALC_SERVICE


class Scoring(NamedTuple):
    """Formulas for one guess."""

    hits: str
    pseudo_hits: str
    items: list[str]


class AddIn(NamedTuple):
    """The Python functions, under the prefix by which a host's files name them."""

    prefix: str

    def call(self, name: str, *arguments: object) -> str:
        return f"{self.prefix}{name}({','.join(map(str, arguments))})"

    def scoring(self, secret: str, guess: str) -> Scoring:
        return Scoring(
            self.call("FINDMATCHCORRECTPOS", secret, guess),
            self.call("FINDMATCHWRONGPOS", secret, guess),
            [self.call("FINDMATCHITEM", secret, guess, item) for item in (1, 2, 3, 4)],
        )


EXCEL, CALC = AddIn(PREFIX), AddIn(f"{CALC_SERVICE.upper()}.")
EDITIONS = {"excel": EXCEL, "calc": CALC, "portable": None}


def plain_scoring(line: Line, cells: tuple[str, str], codes: tuple[ReadCode, ReadCode]) -> Scoring:
    """The classic macro's two passes in plain formulas, with 0 for a starred peg."""
    ours, theirs = (code.numbers for code in codes)
    known = line.formula("known", f"MIN({span(ours)},{span(theirs)})>0", False)

    def without_hits(code: list[str], other: list[str]) -> list[str]:
        return [
            line.formula("no hit", f'IF({known},IF({peg}={facing},0,{peg}),"")')
            for peg, facing in zip(code, other, strict=True)
        ]

    def without_matches(code: list[str], other: list[str]) -> list[str]:
        matched = [
            f"COUNTIF({span(code[: place + 1])},{peg})<=COUNTIF({span(other)},{peg})"
            for place, peg in enumerate(code)
        ]
        return [
            line.formula("no match", f'IF({known},IF({test},0,{peg}),"")')
            for test, peg in zip(matched, code, strict=True)
        ]

    first = [without_hits(ours, theirs), without_hits(theirs, ours)]
    second = [without_matches(first[0], first[1]), without_matches(first[1], first[0])]
    gap = line.formula("gap", f'IF({known},IF({_has_long_peg(codes)}," ",""),"")')

    def trace(title: str, left: list[list[str]]) -> str:
        starred = [
            f"&{gap}&".join(f'IF({n}=0,"*",{peg})' for n, peg in zip(ns, code.pegs, strict=True))
            for ns, code in zip(left, codes, strict=True)
        ]
        return f'"{title} CHECK: "&{starred[0]}&","&{starred[1]}'

    def or_refused(formula: str) -> str:
        blank = ",".join(f'TRIM({cell})=""' for cell in cells)
        return f'IF(OR({blank}),"",IF({known},{formula},#VALUE!))'

    hits = f"COUNTIF({span(first[1])},0)"
    pseudo_hits = f"COUNTIF({span(second[1])},0)-{hits}"
    items = [hits, pseudo_hits, trace("CORRECT", first), trace("WRONG", second)]
    return Scoring(or_refused(hits), or_refused(pseudo_hits), [*map(or_refused, items)])


def _has_long_peg(codes: tuple[ReadCode, ReadCode]) -> str:
    pieces = [piece for code in codes for piece in code.pieces]
    return f"LEN({'&'.join(pieces)})>{len(pieces)}"
