"""For the window that ran our command: commands to paste into it, and news of long work."""

import re
import shlex
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TypeVar

Item = TypeVar("Item")
_SECONDS_BETWEEN_REPORTS = 2


def with_progress(items: Iterable[Item], news: Callable[[int], str]) -> Iterator[Item]:
    """Now and then, print the news for the number of items that are done."""
    reported = time.monotonic()
    for done, item in enumerate(items, 1):
        yield item
        if time.monotonic() > reported + _SECONDS_BETWEEN_REPORTS:
            print(news(done), flush=True)
            reported = time.monotonic()


def own_command(*arguments: str | Path) -> str:
    """A newcomer does not have xl-mastermind on the PATH, and Windows may block its launcher."""
    return python_command("xl_mastermind", *arguments)


def python_command(module: str, *arguments: str | Path) -> str:
    python = Path(sys.executable)
    if Path.cwd() in python.parents[1:]:  # such as .venv/bin/python
        python = python.relative_to(Path.cwd())
    return " ".join(map(_quoted, [python, "-m", module, *arguments]))


def _quoted(word: str | Path) -> str:
    """On Windows, for Command Prompt. A file such as -a.xlsx must not pass for an option."""
    text = f"./{word}" if isinstance(word, Path) and str(word).startswith("-") else str(word)
    if sys.platform != "win32":
        return shlex.quote(text)
    return text if re.fullmatch(r"[\w.:\\-]+", text) else f'"{text}"'
