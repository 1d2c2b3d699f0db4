"""Write a command so that it works when it is pasted into the window that ran ours."""

import re
import shlex
import sys
from pathlib import Path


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
