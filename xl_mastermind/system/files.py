"""Write a file whole or not at all, and read and write zip packages."""

import io
import os
import re
import secrets
import zipfile
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from xl_mastermind.errors import SetupError


class NameTaken(SetupError):
    """A file of that name is there already."""


def require_free(path: Path, replace: bool) -> None:
    if not replace and os.path.lexists(path):
        raise _exists(path)


def _exists(path: Path) -> NameTaken:
    return NameTaken(f"{path} exists already. Choose another name, or add --force.")


def write_file(path: Path, content: bytes, *, replace: bool = False, mode: int = 0o666) -> None:
    """Write atomically. Without `replace`, what is there is left alone, even in a race."""
    require_free(path, replace)
    if path.is_dir():
        raise SetupError(f"{path} is a folder. Give the name of a file.")
    draft = path.with_name(f".xl-mastermind-{secrets.token_hex(6)}.tmp")
    try:
        with open(draft, "xb", opener=partial(os.open, mode=mode)) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if replace:
            draft.replace(path)
        else:
            _move_to_free_name(draft, path)
    except FileExistsError:
        raise _exists(path) from None
    except OSError as error:
        raise SetupError(f"Cannot write {path}: {error.strerror}.") from error
    finally:
        with suppress(OSError):
            draft.unlink()


def _move_to_free_name(draft: Path, path: Path) -> None:
    try:
        path.hardlink_to(draft)
    except OSError:  # the name is taken, or this file system has no links
        path.touch(exist_ok=False)
        draft.replace(path)


def require_whole(path: Path) -> None:
    """Refuse an empty file, or a zip file that is cut short. Other kinds of file pass."""
    with path.open("rb") as file:
        start = file.read(2)
    if b"PK".startswith(start) and not zipfile.is_zipfile(path):
        fault = "cut short" if start else "empty"
        raise SetupError(f"{path} is {fault}. Restore it, or give another name for a new game.")


def unzipped(package: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(package)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(parts: Mapping[str, bytes], method: int = zipfile.ZIP_DEFLATED) -> bytes:
    """A package with no dates in it, so that equal parts make equal files."""
    package = io.BytesIO()
    with zipfile.ZipFile(package, "w") as archive:
        for name, content in parts.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, content, method)
    return package.getvalue()


def replace_in(
    parts: dict[str, bytes], name: str, pattern: str, new: str | Callable[[re.Match[str]], str]
) -> None:
    """Edit a part that a library wrote, and fail loudly if it is not as expected."""
    text, found = re.subn(pattern, new, parts[name].decode())
    if not found:
        raise SetupError(f"{name} is not written as expected. Install xl-mastermind again.")
    parts[name] = text.encode()
