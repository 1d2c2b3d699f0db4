import doctest
import re

import pytest

from tests.support.data import ROOT
from xl_mastermind.worksheet import FUNCTIONS

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


@pytest.mark.parametrize("function", FUNCTIONS.values(), ids=FUNCTIONS)
def test_the_reference_has_every_signature(function):
    names = [f"[{name}]" if function.is_optional(name) else name for name in function.arguments]
    signature = f"`{function.name}({', '.join(names)})`"
    assert any(signature in page.read_text(encoding="utf-8") for page in PAGES)


def test_the_python_examples_run():
    results = doctest.testfile(str(ROOT / "docs/python.md"), module_relative=False)
    assert results.attempted > 0
    assert results.failed == 0


def test_every_link_leads_somewhere():
    for page in PAGES:
        for target in re.findall(r"\]\(([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), (page.name, target)
