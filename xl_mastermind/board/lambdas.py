"""Turn lambdas.txt into defined names, with the prefixes that the file format wants."""

import re
import string

from xl_mastermind.board.pieces import quoted
from xl_mastermind.board.sheet import definitions
from xl_mastermind.worksheet.cells.codes import LONGEST_CODE
from xl_mastermind.worksheet.cells.text import SEPARATORS

_NEW_FUNCTIONS = ("LAMBDA", "LET", "REDUCE", "SEQUENCE", "ISOMITTED")
_TOKEN = re.compile(r'"[^"]*"|\[[a-z]+\]|\w+|\s+')


def named_lambdas() -> dict[str, str]:
    ascii = string.digits + string.ascii_letters + string.punctuation
    plain = quoted("".join(char for char in ascii if char not in SEPARATORS))
    values = {"plain": plain, "longest_code": LONGEST_CODE, "no_break_space": "\u00a0"}
    return {name: _TOKEN.sub(_as_stored, f) for name, _, f, _ in definitions("lambdas", **values)}


def _as_stored(match: re.Match[str]) -> str:
    token = match[0].strip()
    if token in _NEW_FUNCTIONS:
        return f"_xlfn.{token}"
    if token.startswith("["):
        return f"_xlop.{token[1:-1]}"
    return f"_xlpm.{token}" if token.isalpha() and token.islower() else token
