"""On Windows: the installed add-in's VBA, joined to the real DLL and the real COM server.

Reads a JSON list of steps: a formula to call, cells to fill, or {"server": "dies" or "exits"}.
"""

import ctypes
import json
import os
import signal
import sys
import time
from pathlib import Path

import win32api
import win32con
import win32event
from vba import Excel
from win32com.client import Dispatch

from xl_mastermind.excel import server

XLSTART = Path(os.environ["APPDATA"], "Microsoft", "Excel", "XLSTART")


class Machine:
    files = Dispatch("Scripting.FileSystemObject")

    def load(self, path):
        self.dll = path
        return bool(ctypes.windll.kernel32.LoadLibraryW(path))

    def start(self, command):
        self.server = server.start(self.dll, command)
        return self.server

    def stop(self, command):
        server.stop(self.dll, command)

    def end_server(self, how):
        pid = int(
            self.server.invoke("Str", self.server.invoke("Eval", "__import__('os').getpid()"))
        )
        if how == "exits":  # in good order, so that its exit hooks run
            process = win32api.OpenProcess(win32con.SYNCHRONIZE, False, pid)
            self.server.invoke("Eval", "__import__('win32api').PostQuitMessage(0)")
            assert win32event.WaitForSingleObject(process, 30_000) == 0
        else:
            os.kill(pid, signal.SIGTERM)
        time.sleep(1)

    def special_folder(self, which):
        return self.files.GetSpecialFolder(which).Path

    def write_log(self, path, overwrite, unicode, line):
        file = self.files.CreateTextFile(path, overwrite, unicode)
        file.WriteLine(line)
        file.Close()


if __name__ == "__main__":
    machine, results = Machine(), []
    excel = Excel(XLSTART / "xl_mastermind.xlam", machine)
    for step in json.load(sys.stdin):
        if isinstance(step, str):
            results.append(excel.call(step))
        elif "server" in step:
            machine.end_server(step["server"])
        else:
            excel.put(**step)
    print(json.dumps(results))
