"""The recorded cases in tests/data, and the places in the checkout."""

import csv
import json
import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"
CELL_FORMS, LAYOUTS, RELEASED_IN_0_1, RELEASED_IN_0_2 = (
    json.loads((DATA / f"{name}.json").read_text(encoding="utf-8"))
    for name in ("cell_forms", "layouts", "released_calls", "released_calls_0.2")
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


def without_wording(name, answer):
    """An answer, less what a later release may reword: reviews, summaries and reasons."""
    if isinstance(answer, list):
        return [without_wording(name, part) for part in answer]
    if not isinstance(answer, str) or not answer.endswith("."):
        return answer
    if name == "FINDMATCHCONFLICT":
        return re.findall(r"(?:row|column) \d+", answer)
    if name == "FINDMATCHSUMMARY":
        facts = re.findall(r"\d+ turn|\d+ peg|[\d,]+ codes? fit|No secret fits", answer)
        return facts if answer.startswith("Read") else "#VALUE!"
    if name == "FINDMATCHEXPLAIN":
        return answer if re.search("right place|is right", answer) else "#VALUE!"
    return "a sentence"
