"""Run another program, and never wait for it without a limit."""

import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from xl_mastermind.errors import SetupError


class Finished(NamedTuple):
    returncode: int
    output: str

    @property
    def last_line(self) -> str:
        return (self.output.strip() or f"exit code {self.returncode}").splitlines()[-1]


def run(
    command: Sequence[str], seconds: float, remedy: str, env: Mapping[str, str] | None = None
) -> Finished:
    """The output goes to a file. A pipe would stay open while anything that it started runs."""
    with tempfile.TemporaryFile() as file:
        process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=file,
            stderr=file,
            env=env,
            start_new_session=True,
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
            process.kill()
        file.seek(0)
        return Finished(process.returncode, file.read().decode(errors="replace"))
