"""Pieces of formulas, as text."""

from collections.abc import Sequence


def quoted(text: str) -> str:
    """Text as a formula's literal. Excel takes 255 characters in one, counting emoji twice."""
    chunks = [text[start : start + 120] for start in range(0, len(text), 120)] or [""]
    return "&".join('"' + chunk.replace('"', '""') + '"' for chunk in chunks)


def worded(text: str, **formulas: str) -> str:
    """Text with the results of formulas in it: worded("Try {code}", code="A1")."""
    first, *fields = text.split("{")
    pieces = [quoted(first)]
    for name, _, rest in (field.partition("}") for field in fields):
        pieces += [formulas[name], quoted(rest)]
    return "&".join(piece for piece in pieces if piece != '""')


def span(cells: Sequence[str]) -> str:
    """The range from the first of these cells to the last."""
    return f"{cells[0]}:{cells[-1].rpartition('!')[2]}"


def first_true(*cases: tuple[str, str], otherwise: str = '""') -> str:
    """Nested IFs: the result of the first condition that holds."""
    return "".join(f"IF({test},{result}," for test, result in cases) + otherwise + ")" * len(cases)


def counted(number: str, one: str, many: str) -> str:
    return f'{number}&IF({number}=1," {one}"," {many}")'


def filled(cell: str) -> str:
    return f'IFERROR(TRIM({cell})<>"",TRUE)'


def whole(cell: str, least: int, most: int | str) -> str:
    return f"IF(ISNUMBER({cell}),AND({cell}>={least},{cell}<={most},{cell}=INT({cell})),FALSE)"


def number_in(key: str, text: str) -> str:
    """The text's number in a key such as "101 RED,102 GREEN,", or 0.

    FIND has no wildcards and minds case, so * ? and ~ are symbols like any other.
    """
    return f'IFERROR(MID({key},FIND(" "&{text}&",",{key})-3,3)-100,0)'
