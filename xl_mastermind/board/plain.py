"""The classic macro's two passes in plain formulas, for when there is no add-in."""

from xl_mastermind.board.design import PLACES
from xl_mastermind.board.formulas import span
from xl_mastermind.board.reader import Board, ReadCode
from xl_mastermind.board.working import Line


def plain_items(line: Line, board: Board, secret: ReadCode, guess: ReadCode) -> list[str]:
    """Formulas for FINDMATCHITEM 1 to 4, of two codes without a fault. 0 is a starred peg."""

    def without_hits(code: list[str], other: list[str]) -> list[str]:
        return [
            line.formula("no hit", f"IF({peg}={facing},0,{peg})")
            for peg, facing in zip(code, other, strict=True)
        ]

    def without_matches(code: list[str], other: list[str]) -> list[str]:
        matched = [
            f"COUNTIF({span(code[: place + 1])},{peg})<=COUNTIF({span(other)},{peg})"
            for place, peg in enumerate(code)
        ]
        return [
            line.formula("no match", f"IF({test},0,{peg})")
            for test, peg in zip(matched, code, strict=True)
        ]

    def trace(title: str, codes: list[list[str]]) -> str:
        ours, theirs = (
            board.joined([f'IF({n}=0,"*",{board.symbol(n)})' for n in code]) for code in codes
        )
        return f'"{title} CHECK: "&{ours}&","&{theirs}'

    ours, theirs = secret.numbers, guess.numbers
    first = [without_hits(ours, theirs), without_hits(theirs, ours)]
    second = [without_matches(first[0], first[1]), without_matches(first[1], first[0])]
    starred = f"COUNTIF({span(first[1])},0)"
    hits = f"{starred}-{len(PLACES)}+{board.pegs}"
    pseudo_hits = f"COUNTIF({span(second[1])},0)-{starred}"
    return [hits, pseudo_hits, trace("CORRECT", first), trace("WRONG", second)]
