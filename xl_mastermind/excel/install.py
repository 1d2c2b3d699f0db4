"""Install the add-in for this user, and remove it."""

import os
import sys
import tempfile
import zipfile
from pathlib import Path

from xl_mastermind.errors import SetupError
from xl_mastermind.excel import environment
from xl_mastermind.excel.addin import (
    LOG_NAME,
    SERVER_ARGUMENTS,
    UDF_MODULE,
    ServerSettings,
    build_addin,
    read_settings,
)
from xl_mastermind.excel.obstacles import check_machine
from xl_mastermind.names import ADDIN_FILE
from xl_mastermind.system.files import write_file

_LOCKED = "is locked. Close Excel, end any EXCEL.EXE left in Task Manager, and try again."


def addin_path() -> Path:
    return environment.startup_folder() / ADDIN_FILE


def log_path() -> Path:
    return Path(os.environ.get("TMP") or tempfile.gettempdir(), LOG_NAME)


def own_settings() -> ServerSettings:
    return ServerSettings(environment.own_interpreter(), environment.own_dll_folder())


def is_installed() -> bool:
    """Whether this release's add-in is in place, for whichever Python."""
    try:
        addin = addin_path().read_bytes()
        settings = read_settings(addin)._replace(arguments=SERVER_ARGUMENTS)
        return addin == build_addin(settings)
    except (SetupError, OSError, zipfile.BadZipFile, KeyError, ValueError, SyntaxError):
        return False


def install() -> str | None:
    """Say what was done, or None if the add-in was up to date."""
    path, settings = addin_path(), own_settings()
    warnings = check_machine()
    environment.require_permanent(Path(sys.prefix))
    environment.require_dlls(settings.dll_folder)
    addin, existed = build_addin(settings), path.exists()
    if existed and path.read_bytes() == addin:
        return None
    environment.require_importable(settings.interpreter, UDF_MODULE)
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        write_file(path, addin, replace=True)
    except SetupError as error:
        if existed and isinstance(error.__cause__, PermissionError):
            raise SetupError(f"{path} {_LOCKED}") from error
        raise
    done = f"{'Refreshed' if existed else 'Installed'} the Excel add-in: {path}"
    return "\n".join([done, *warnings])


def uninstall() -> str | None:
    """Say what was done, or None if there was no add-in."""
    path = addin_path()
    log_path().unlink(missing_ok=True)
    try:
        path.unlink()
    except FileNotFoundError:
        return None
    except PermissionError as error:
        raise SetupError(f"{path} {_LOCKED}") from error
    return f"Removed the Excel add-in: {path}"
