"""Find, on this machine, what the add-in depends on: Excel, Python and the xlwings DLL."""

import os
import subprocess
import sys
import tempfile
from importlib import metadata
from pathlib import Path, PureWindowsPath

from xl_mastermind.errors import SetupError
from xl_mastermind.system.processes import run
from xl_mastermind.system.registry import registry_values
from xl_mastermind.system.shell import own_command, python_command

# Neither PYTHONPATH nor Excel's current folder may supply modules.
SAFE_FLAGS = ("-E", "-P")
_SECONDS_TO_IMPORT = 60
_EXCEL_KEY = r"SOFTWARE\Microsoft\Windows\CurrentVersion\App Paths\excel.exe"


def dll_name(bits: int) -> str:
    return f"xlwings{bits}-{metadata.version('xlwings')}.dll"


def excel_program() -> str | None:
    program = os.path.expandvars(registry_values(_EXCEL_KEY).get("", "").strip('"'))
    return program if Path(program).is_file() else None


def open_in_excel(path: Path, new_process: bool) -> bool:
    """Whether Excel was there to open it."""
    program = excel_program()
    if not program:
        return False
    # An Excel that is already running has not loaded a new add-in. /x starts another.
    flags = ["/x"] if new_process else []
    command = [program, *flags, str(path.resolve())]
    nowhere = subprocess.DEVNULL
    subprocess.Popen(command, stdin=nowhere, stdout=nowhere, stderr=nowhere)
    return True


def startup_folder() -> Path:
    if sys.platform != "win32":
        raise SetupError("The Excel add-in needs Windows. Use the calc or portable edition.")
    return Path(os.environ["APPDATA"], "Microsoft", "Excel", "XLSTART")


def own_interpreter() -> str:
    """This Python, without a console, spelled so that the DLL can start it."""
    windowless = Path(sys.executable).with_name("pythonw.exe")
    path = str(windowless) if windowless.exists() else sys.executable
    if sys.platform == "win32" and not _dll_can_start(path):
        import win32api

        path = str(Path(win32api.GetShortPathName(str(Path(path).parent)), Path(path).name))
        if not _dll_can_start(path):
            raise SetupError(
                f"Excel cannot start {sys.executable}. "
                "Install xl-mastermind in a folder with a plain name, such as C:\\mastermind."
            )
    return path


def _dll_can_start(path: str) -> bool:
    """The DLL takes its command in the system's code page, and expands $(...) in it."""
    return "$(" not in path and path.encode("mbcs", "replace").decode("mbcs") == path


def own_dll_folder() -> str:
    """Where the installer put the DLLs. With --user, that is not beside Python."""
    dll = dll_name(64)
    for file in metadata.files("xlwings") or ():
        if file.name == dll:
            return os.path.normpath(Path(file.locate()).parent)
    return sys.prefix


def usual_dll_folder(interpreter: str) -> str:
    folder = PureWindowsPath(interpreter).parent
    return str(folder.parent if folder.name.lower() == "scripts" else folder)


def require_dlls(folder: str) -> str:
    xlwings = f"xlwings=={metadata.version('xlwings')}"
    if not any(file.suffix == ".dll" for file in metadata.files("xlwings") or ()):
        raise SetupError(
            f"xlwings has no Windows build for Python {sys.version.split()[0]}, so it came without "
            "its DLL. Install xl-mastermind with an earlier Python, from 3.11 on."
        )
    for bits in (64, 32):
        if not Path(folder, dll_name(bits)).is_file():
            reinstall = python_command("pip", "install", "--force-reinstall", "--no-deps", xlwings)
            raise SetupError(
                f"{dll_name(bits)} is missing from {folder}. If antivirus took it, restore it; or "
                f"run: {reinstall}"
            )
    return folder


def require_permanent(environment: Path) -> None:
    """Refuse an environment that would vanish from under the add-in."""
    folders = environment.resolve().parents
    in_cache = any((folder / "CACHEDIR.TAG").exists() for folder in folders)
    if in_cache or Path(tempfile.gettempdir()).resolve() in folders:
        raise SetupError(
            f"{environment} is a temporary environment, which may be deleted while Excel needs it. "
            "Install xl-mastermind in a venv or with uv tool install, and run that."
        )


def require_importable(interpreter: str, module: str) -> str:
    """Import the module as the server will."""
    command = [interpreter, *SAFE_FLAGS, "-c", f"import {module}, xlwings.com_server"]
    try:
        finished = run(command, _SECONDS_TO_IMPORT, "An antivirus may be holding it up. Try again.")
    except OSError as error:
        cause = str(error.strerror)
    else:
        if finished.returncode == 0:
            return interpreter
        cause = finished.last_line
    raise SetupError(
        f"{interpreter} cannot import {module} ({cause}). "
        f"Install xl-mastermind with pip, then run: {own_command('install', 'excel')}"
    )
