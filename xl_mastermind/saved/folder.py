"""A player has one workbook, which keeps its name. The ones it replaced are in a folder."""

import datetime as dt
import re
import stat
from contextlib import suppress
from itertools import count
from pathlib import Path

from filelock import FileLock

from xl_mastermind.errors import SetupError
from xl_mastermind.saved.file import SavedFile
from xl_mastermind.saved.rows import game_titles
from xl_mastermind.system.files import write_file

CLOSE_IT = "Save any changes, close it and run this command again."
_FOLDER = "earlier games"
_USUAL_NAME = re.compile(r"mastermind(?:-([2-9]|[1-9]\d))?\.(?:xlsx|ods)")
_SECONDS_TO_WAIT = 60


def usual_files() -> list[Path]:
    """In the current folder, with the one to play last."""
    names = ((path, _USUAL_NAME.fullmatch(path.name)) for path in Path().iterdir())
    numbers = {path: int(name[1] or 1) for path, name in names if name and path.is_file()}
    return sorted(numbers, key=lambda path: (numbers[path], saved_at(path)))


def saved_at(path: Path) -> float:
    return path.stat().st_mtime


def as_xlsx(path: Path) -> Path:
    return path if path.suffix.lower() == ".xlsx" else path.with_suffix(".xlsx")


def free_name(path: Path) -> Path:
    """For a new workbook beside this one. After a usual name, it is the one that `play` picks."""
    usual = _USUAL_NAME.fullmatch(path.name)
    stem, last = ("mastermind", int(usual[1] or 1)) if usual else (path.stem, 1)
    names = (path.with_name(f"{stem}-{number}.xlsx") for number in count(last + 1))
    return next(name for name in names if not name.exists())


def _twins(path: Path) -> list[Path]:
    """The workbook, and any game that has its name and the other suffix."""
    names = dict.fromkeys([path, as_xlsx(path), path.with_suffix(".ods")])
    return [twin for twin in names if twin == path or _is_a_game(twin)]


def _is_a_game(path: Path) -> bool:
    with suppress(SetupError, OSError):
        return bool(game_titles(SavedFile(path)))
    return False


def require_replaceable(path: Path) -> None:
    """Refuse if the latest games may be in a window, or in a twin.

    A crash leaves a lock too. Opening the workbook and closing it clears that one.
    """
    twins, new = _twins(path), as_xlsx(path)
    if new.exists() and new not in twins:
        raise SetupError(
            f"Your games are not carried over yet, because they need the name {new}. "
            "That file is not a game that can be read, so rename it and run this command again."
        )
    for twin in (*twins, path.resolve()):
        locks = (f".~lock.{twin.name}#", f"~${twin.name}")  # Calc's and Excel's
        if any(twin.with_name(lock).exists() for lock in locks):
            raise SetupError(
                f"{twin} may be open, so your games are not carried over yet. {CLOSE_IT}"
            )
        if saved_at(twin) > saved_at(path):
            raise SetupError(f"{twin} is newer than {path}. Play that one, or rename one of them.")
        twin.rename(twin)  # it changes nothing, but Windows refuses it while a program has the file


def replace_workbook(old: SavedFile, content: bytes) -> dict[Path, Path]:
    """Give where each old workbook is kept, or nothing if `old` has changed since it was read.

    The copies are whole before anything is replaced, so stopping at any point loses no game.
    """
    new, folder = as_xlsx(old.path), old.path.with_name(_FOLDER)
    folder.mkdir(exist_ok=True)
    with FileLock(lock := folder / ".xl-mastermind.lock", timeout=_SECONDS_TO_WAIT):
        if not old.path.exists() or old.path.read_bytes() != old.content:
            return {}
        require_replaceable(old.path)
        kept = {path: _keep(path, folder) for path in _twins(old.path)}
        write_file(new, content, replace=True, mode=_writable_mode(old.path))
        for path in kept.keys() - {new}:
            with suppress(OSError):  # it does no harm, since it is now the older twin
                path.unlink()
    with suppress(OSError):
        lock.unlink()
    return kept


def _keep(path: Path, folder: Path) -> Path:
    """A copy that an interrupted run left is used again."""
    content, stem = path.read_bytes(), f"{path.stem} {dt.date.today()}"
    copies = (folder / f"{stem}{f' ({n})' if n > 1 else ''}{path.suffix}" for n in count(1))
    copy = next(copy for copy in copies if not copy.exists() or copy.read_bytes() == content)
    write_file(copy, content, replace=True, mode=_writable_mode(path))
    with suppress(OSError):  # Windows will neither replace nor delete a read-only file
        path.chmod(_writable_mode(path))
    return copy


def _writable_mode(path: Path) -> int:
    return path.stat().st_mode | stat.S_IWUSR
