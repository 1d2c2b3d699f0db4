"""The three ways from a formula to a score."""

from typing import NamedTuple

from xl_mastermind.board.link import PREFIX
from xl_mastermind.names import CALC_SERVICE


class AddIn(NamedTuple):
    """The Python functions, under the prefix by which a host's files name them."""

    prefix: str

    def call(self, name: str, *arguments: object) -> str:
        return f"{self.prefix}{name}({','.join(map(str, arguments))})"


EXCEL, CALC = AddIn(PREFIX), AddIn(f"{CALC_SERVICE.upper()}.")
EDITIONS = {"excel": EXCEL, "calc": CALC, "portable": None}
