"""A game's workbooks are a series: mastermind.xlsx, mastermind-2.xlsx, and so on."""

import re
from pathlib import Path

from xl_mastermind.saved.file import SavedFile


def latest_and_next(first: Path) -> tuple[Path, Path]:
    """The latest workbook of the series that starts with this name, and a free name after it.

    Calc offers to save a game as .ods, beside the .xlsx that it came from. The newer one counts.
    """
    name = re.compile(rf"{re.escape(first.stem)}(?:-([1-9]\d*))?\.(?:xlsx|ods)")
    found = ((path, name.fullmatch(path.name)) for path in first.parent.iterdir())
    numbers = {path: int(match[1] or 1) for path, match in found if match and path.is_file()}
    newest_first = sorted(numbers, key=lambda p: (numbers[p], p.stat().st_mtime), reverse=True)
    ours = (p for p in newest_first if p.stem == first.stem or SavedFile(p).was_carried_over)
    latest = next(ours, first)
    number = numbers.get(latest, 1) + 1
    while number in numbers.values():  # someone's own file
        number += 1
    return latest, first.with_name(f"{first.stem}-{number}.xlsx")


def first_of_series(file: SavedFile) -> Path:
    stem = re.sub(r"-[1-9]\d*$", "", file.path.stem) if file.was_carried_over else file.path.stem
    return file.path.with_stem(stem)
