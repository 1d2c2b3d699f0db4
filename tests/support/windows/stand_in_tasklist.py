"""tasklist /FI "IMAGENAME eq EXCEL.exe". Wine's own lists nothing, which would hide a kill."""

from contextlib import suppress

import win32api
import win32con
import win32process

print("\nImage Name PID Session Name Session# Mem Usage\n==========")
for pid in win32process.EnumProcesses():
    with suppress(win32api.error):
        rights = win32con.PROCESS_QUERY_INFORMATION | win32con.PROCESS_VM_READ
        process = win32api.OpenProcess(rights, False, pid)
        if win32process.GetModuleFileNameEx(process, 0).upper().endswith("\\EXCEL.EXE"):
            print(f"EXCEL.EXE {pid} Console 1 1,000 K")
