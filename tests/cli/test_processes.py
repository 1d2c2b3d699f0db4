"""No wait on another process is without a limit."""

import os
import subprocess
import sys

import pytest

from xl_mastermind.errors import SetupError
from xl_mastermind.system import processes
from xl_mastermind.system.processes import run


def test_a_program_that_hangs_is_ended_with_a_message():
    with pytest.raises(SetupError, match=r"did not finish in 0\.2 s\. Try again\."):
        run([sys.executable, "-c", "import time; time.sleep(60)"], 0.2, "Try again.")


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
def test_what_a_hanging_program_has_started_is_ended_too(tmp_path):
    """Or an office would save its settings after we have put the user's back."""
    os.mkfifo(pipe := tmp_path / "pipe")
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    with pytest.raises(SetupError):
        run(["sh", "-c", '(sleep 3; echo alive) > "$0" & wait', pipe], 0.3, "")
    os.set_blocking(reader, True)
    assert os.read(reader, 9) == b""


def test_a_long_wait_is_announced_and_a_short_one_is_not(monkeypatch, capsys):
    run([sys.executable, "-c", ""], 20, "")
    assert capsys.readouterr().out == ""
    monkeypatch.setattr(processes, "_SILENT_SECONDS", 0)
    run([sys.executable, "-c", "import time; time.sleep(0.3)"], 20, "")
    notice = f"Still waiting for {sys.executable}, for at most 20 s in all.\n"
    assert capsys.readouterr().out == notice


def test_what_a_program_leaves_running_is_not_waited_for(tmp_path):
    """With pipes, this waits until the helper closes the output that it inherited."""
    stop = tmp_path / "stop"
    helper = (
        f"import os, time\nfor _ in range(300): os.path.exists({str(stop)!r}) or time.sleep(0.1)"
    )
    script = (
        f"import subprocess, sys; subprocess.Popen([sys.executable, '-c', {helper!r}]); print(7)"
    )
    try:
        assert run([sys.executable, "-c", script], 20, "").last_line == "7"
    finally:
        stop.touch()


def test_ctrl_c_during_start_up_prints_no_traceback():
    script = (
        "import runpy, sys\n"
        "def interrupt(event, details):\n"
        "    if event == 'import' and details[0] == 'xlsxwriter': raise KeyboardInterrupt\n"
        "sys.addaudithook(interrupt); runpy.run_module('xl_mastermind', run_name='__main__')"
    )
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True)
    assert ended.returncode == 130
    assert ended.stderr == b""
