"""Run another program, and never wait for it in silence or without a limit."""

import os
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import NamedTuple

from xl_mastermind.errors import SetupError

_SILENT_SECONDS = 15


class Finished(NamedTuple):
    returncode: int
    output: str

    @property
    def last_line(self) -> str:
        return (self.output.strip() or f"exit code {self.returncode}").splitlines()[-1]


@contextmanager
def waiting_for(what: str, seconds: float) -> Iterator[None]:
    """If it takes long, say what we are waiting for, and how long we will wait."""
    notice = f"Still waiting for {what}, for at most {seconds:g} s in all."
    timer = threading.Timer(_SILENT_SECONDS, partial(print, notice, flush=True))
    timer.daemon = True
    timer.start()
    try:
        yield
    finally:
        timer.cancel()


def run(
    command: Sequence[str], seconds: float, remedy: str, env: Mapping[str, str] | None = None
) -> Finished:
    """The output goes to a file. A pipe would stay open while anything that it started runs."""
    with tempfile.TemporaryFile() as file, waiting_for(command[0], seconds):
        process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=file,
            stderr=file,
            env=env,
            # Keep Ctrl+C from the program: the first option on Unix, and the second on Windows.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        try:
            process.communicate(timeout=seconds)
        except subprocess.TimeoutExpired:
            raise SetupError(f"{command[0]} did not finish in {seconds:g} s. {remedy}") from None
        except (KeyboardInterrupt, SystemExit):
            with suppress(subprocess.TimeoutExpired):
                process.wait(seconds)  # if cut short, LibreOffice would leave its profile locked
            raise
        finally:
            if sys.platform != "win32" and process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)  # soffice only starts the real office
            process.kill()
        file.seek(0)
        return Finished(process.returncode, file.read().decode(errors="replace"))
