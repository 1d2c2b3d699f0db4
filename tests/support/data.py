"""The recorded cases in tests/data, and the places in the checkout."""

import csv
import json
from pathlib import Path

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"
CELL_FORMS = json.loads((DATA / "cell_forms.json").read_text(encoding="utf-8"))


def recorded(name):
    with (DATA / name).open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def expected_pair(case):
    result = case["result"]
    return result if isinstance(result, list) else [result, result]
