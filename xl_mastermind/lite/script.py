"""Build main.py: the files that the functions need, and a wrapper for each function."""

from xl_mastermind import __version__
from xl_mastermind.system.templates import bundle, fill
from xl_mastermind.worksheet import FUNCTIONS
from xl_mastermind.worksheet.functions.declaration import Function


def build_script() -> bytes:
    files = "\n".join(f"\"{name}\": r'''{text}'''," for name, text in bundle("lite").items())
    wrappers = "\n\n".join(map(_wrapper, FUNCTIONS.values()))
    return fill("lite/main.py.txt", version=__version__, files=files, wrappers=wrappers).encode()


def _wrapper(function: Function) -> str:
    """Only "raw" keeps an error apart from a blank, and a row from a column."""
    names = list(function.arguments)
    decorators = "".join(
        f'@arg("{n}", "raw", doc={a.help!r})\n' for n, a in function.arguments.items()
    )
    parameters = ", ".join(f"{n}=None" if function.is_optional(n) else n for n in names)
    return (
        f'@func\n{decorators}def {function.name}({parameters}):\n    """{function.help}"""\n'
        f'    return lite_call("{function.name}", {", ".join(names)})\n'
    )
