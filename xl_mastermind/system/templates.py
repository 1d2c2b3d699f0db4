"""Read the package's own files: its templates, and the modules that a host gets a copy of."""

from pathlib import Path
from string import Template

_PACKAGE = Path(__file__).parents[1]
_IN_EVERY_HOST = ("__init__.py", "errors.py", "names.py", "scoring.py", "solver/*.*")


def text_of(name: str) -> str:
    """The file at this path within the package."""
    return (_PACKAGE / name).read_text(encoding="utf-8")


def fill(name: str, /, **values: object) -> str:
    """The template at this path within the package, with each $name replaced."""
    return Template(text_of(name)).substitute(values)


def bundle(host: str) -> dict[str, str]:
    """The files that the functions need in this host, by their paths from the package's parent."""
    patterns = (*_IN_EVERY_HOST, "worksheet/**/*.py", f"{host}/__init__.py", f"{host}/calls.py")
    names = (path.relative_to(_PACKAGE).as_posix() for p in patterns for path in _PACKAGE.glob(p))
    return {f"{_PACKAGE.name}/{name}": text_of(name) for name in sorted(names)}
