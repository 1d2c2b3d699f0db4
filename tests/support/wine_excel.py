"""On Windows: the installed add-in's VBA, joined to the real DLL and the real COM server.

Reads a JSON list of steps: a formula to call, cells to fill, or null to end the server's process.
"""

import ctypes
import json
import os
import signal
import sys
import time

import pythoncom
from vba import Excel
from win32com.client import Dispatch

from xl_mastermind.excel import server
from xl_mastermind.excel.install import addin_path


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

    def end_server(self):
        python = self.server._dispatch

        def invoke(name, *values):
            return python.Invoke(
                python.GetIDsOfNames(name), 0, pythoncom.DISPATCH_METHOD, 1, *values
            )

        os.kill(int(invoke("Str", invoke("Eval", "__import__('os').getpid()"))), signal.SIGTERM)
        time.sleep(1)

    def special_folder(self, which):
        return self.files.GetSpecialFolder(which).Path

    def write_log(self, path, overwrite, unicode, line):
        file = self.files.CreateTextFile(path, overwrite, unicode)
        file.WriteLine(line)
        file.Close()


machine = Machine()
excel = Excel(addin_path(), machine)
results = []
for step in json.load(sys.stdin):
    if step is None:
        machine.end_server()
    elif isinstance(step, dict):
        excel.put(**step)
    else:
        results.append(excel.call(step))
print(json.dumps(results))
