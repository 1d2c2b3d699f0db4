"""What `doctor` reports about each link between a cell and the scorer."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from xl_mastermind.errors import SetupError

Check = tuple[str, Callable[[], str]]  # a link, and a function that describes it or raises


class Finding(NamedTuple):
    ok: bool
    link: str
    detail: str


def findings(checks: Iterable[Check]) -> Iterator[Finding]:
    """Check each link, up to the first broken one: the rest depend on it."""
    for link, check in checks:
        try:
            yield Finding(True, link, check())
        except SetupError as fault:
            yield Finding(False, link, str(fault))
            return
