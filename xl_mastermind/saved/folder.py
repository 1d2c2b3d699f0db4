"""A player has one workbook, which keeps its name. The ones it replaced are in a folder."""

import datetime as dt
import re
from contextlib import suppress
from itertools import count
from pathlib import Path

from filelock import FileLock

from xl_mastermind.errors import SetupError
from xl_mastermind.saved.file import SavedFile
from xl_mastermind.system.files import write_file

_FOLDER = "earlier games"
_USUAL_NAME = re.compile(r"mastermind(?:-([2-9]|[1-9]\d))?\.(?:xlsx|ods)")
_SECONDS_TO_WAIT = 60


def usual_files() -> list[Path]:
    """In the current folder, with the one to play last. Release 0.5 numbered its workbooks."""
    names = ((path, _USUAL_NAME.fullmatch(path.name)) for path in Path().iterdir())
    numbers = {path: int(name[1] or 1) for path, name in names if name and path.is_file()}
    return sorted(numbers, key=lambda path: (numbers[path], saved_at(path)))


def saved_at(path: Path) -> float:
    return path.stat().st_mtime


def as_xlsx(path: Path) -> Path:
    return path if path.suffix.lower() == ".xlsx" else path.with_suffix(".xlsx")


def require_replaceable(path: Path) -> None:
    """Refuse if the latest games may be in a window, or in a twin with another suffix."""
    for twin in (path, path.resolve(), as_xlsx(path), path.with_suffix(".ods")):
        for lock in map(twin.with_name, (f".~lock.{twin.name}#", f"~${twin.name}")):  # Calc, Excel
            if lock.exists():
                raise SetupError(
                    f"{twin} is open. Save it, close it and run this command again. "
                    f"If no program has it open, delete the hidden file {lock} first."
                )
        if twin.exists() and saved_at(twin) > saved_at(path):
            raise SetupError(f"{twin} is newer than {path}. Play that one, or rename one of them.")


def replace_workbook(old: SavedFile, content: bytes) -> dict[Path, Path]:
    """Give where each old workbook is kept, or nothing if `old` has changed since it was read.

    The copies are whole before anything is replaced, so stopping at any point loses no game.
    """
    new, folder = as_xlsx(old.path), old.path.with_name(_FOLDER)
    folder.mkdir(exist_ok=True)
    with FileLock(lock := folder / ".lock", timeout=_SECONDS_TO_WAIT):
        if not old.path.exists() or old.path.read_bytes() != old.content:
            return {}
        require_replaceable(old.path)
        kept = {path: _keep(path, folder) for path in (old.path, new) if path.exists()}
        write_file(new, content, replace=True, mode=old.path.stat().st_mode)
        if new != old.path:
            old.path.unlink()
    with suppress(OSError):
        lock.unlink()
    return kept


def _keep(path: Path, folder: Path) -> Path:
    """A copy that an interrupted run left is used again."""
    content, stem = path.read_bytes(), f"{path.stem} {dt.date.today()}"
    copies = (folder / f"{stem}{f' ({n})' if n > 1 else ''}{path.suffix}" for n in count(1))
    copy = next(copy for copy in copies if not copy.exists() or copy.read_bytes() == content)
    write_file(copy, content, replace=True, mode=path.stat().st_mode)
    return copy
