"""The recorded cases in tests/data, and the places in the checkout."""

import csv
import json
from pathlib import Path

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"
CELL_FORMS, LAYOUTS = (
    json.loads((DATA / f"{name}.json").read_text(encoding="utf-8"))
    for name in ("cell_forms", "layouts")
)


def recorded(name):
    with (DATA / name).open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def expected_pair(case):
    result = case["result"]
    return result if isinstance(result, list) else [result, result]


def as_recorded(result):
    """A one-cell result is recorded as its value."""
    return result[0][0] if isinstance(result, list) and len(result) == 1 else result
