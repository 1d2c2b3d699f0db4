"""The tables of docs/recipes.md."""

import re
from typing import NamedTuple

from openpyxl.utils import rows_from_range

from tests.support.data import ROOT


class Step(NamedTuple):
    address: str
    typed: list[str]
    shows: list[str]

    @property
    def cells(self):
        return [cell for (cell,) in rows_from_range(self.address)]


def _steps(section):
    rows = re.findall(r"(?m)^\| ([A-Z]\d[\w:]*) \|(.*)\|(.*)\|$", section)
    return [Step(address, *(re.findall("`(.+?)`", c) for c in rest)) for address, *rest in rows]


_, *_SECTIONS = (ROOT / "docs/recipes.md").read_text(encoding="utf-8").split("\n## ")
RECIPES = {section.partition("\n")[0]: _steps(section) for section in _SECTIONS}


def type_in(calc, steps):
    """One formula for several cells is an array formula."""
    for step in steps:
        if len(step.typed) < len(step.cells):
            calc.array_formula(step.address, step.typed[0].replace(",", ";"))
        else:
            for cell, text in zip(step.cells, step.typed, strict=True):
                calc.type(cell, text)
