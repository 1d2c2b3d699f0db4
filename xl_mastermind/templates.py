"""Fill the VBA, IDL and XML templates that lie beside the code."""

from importlib.resources import files
from string import Template


def fill(name: str, /, **values: object) -> str:
    """The template at this path within the package, with each $name replaced."""
    text = files("xl_mastermind").joinpath(name).read_text(encoding="utf-8")
    return Template(text).substitute(values)
