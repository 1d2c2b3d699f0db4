"""Reach the COM server from Python as the add-in's VBA does: through the xlwings DLL. Windows."""

import ctypes
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from xl_mastermind.errors import SetupError

START, STOP = 1, -1
BITS = 8 * ctypes.sizeof(ctypes.c_void_p)


class _Variant(ctypes.Structure):
    _fields_ = (("kind", ctypes.c_uint64), ("pointer", ctypes.c_void_p), ("rest", ctypes.c_void_p))


class Server:
    def __init__(self, dispatch: Any) -> None:
        self._dispatch = dispatch

    def call_udf(self, module: str, name: str, values: Sequence[object]) -> Any:
        return self.invoke("CallUDF", module, name, _variants(values))

    def invoke(self, name: str, *arguments: object) -> Any:
        import pythoncom

        try:
            method = self._dispatch.GetIDsOfNames(name)
            return self._dispatch.Invoke(method, 0, pythoncom.DISPATCH_METHOD, True, *arguments)
        except pythoncom.com_error as error:
            raise SetupError(error.excepinfo[2] if error.excepinfo else error.strerror) from error


def _variants(values: Sequence[object]) -> list[object]:
    """Wrapped one by one, or pywin32 would merge ranges of one shape into a single block."""
    import pythoncom
    from win32com.client import VARIANT

    return [VARIANT(pythoncom.VT_VARIANT, value) for value in values]


def start(dll: Path, command: str) -> Server:
    import pythoncom

    dispatch = _activate(dll, command, START)
    return Server(pythoncom.ObjectFromAddress(dispatch, pythoncom.IID_IDispatch))


def stop(dll: Path, command: str) -> None:
    _activate(dll, command, STOP)


def _activate(dll: Path, command: str, mode: int) -> object:
    if sys.platform != "win32":
        raise SetupError("The xlwings DLL needs Windows.")
    result = _Variant()
    try:
        entry = ctypes.WinDLL(str(dll)).XLPyDLLActivateAuto
    except OSError as error:
        raise SetupError(f"Cannot load {dll}: {error}") from error
    if entry(ctypes.byref(result), command.encode("mbcs"), mode):
        raise SetupError(ctypes.wstring_at(result.pointer))
    return result.pointer


def score_a_guess(dll: str, command: str, module: str) -> None:
    """Start the server, have it score a guess, and stop it. A failure ends this process."""
    try:
        answer = start(Path(dll), command).call_udf(module, "FINDMATCHWRONGPOS", ["RGGB", "YRGB"])
        stop(Path(dll), command)
    except SetupError as fault:
        sys.exit(" ".join(str(fault).split()))
    if answer != 1:
        sys.exit(f"The server answered {answer!r} instead of 1.")


if __name__ == "__main__":
    score_a_guess(*sys.argv[1:])
