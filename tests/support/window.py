"""Calc in a real window on a virtual screen, with keys that come from the X server."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager, suppress

from tests.support.calc import Calc

WIDTH, HEIGHT = 1366, 768
DIALOG, SHEET = "^LibreOffice Calc$", ". LibreOffice Calc$"
# So that no greeting takes the keyboard, or rows of the window.
NO_GREETINGS = {
    "Office.Common/Misc": {"ShowTipOfTheDay": "false", "FirstRun": "false"},
    "Office.UI.Infobar/Enabled": {"WarnGenericVCL": "false"},
    "Setup/Product": {"ooSetupLastVersion": "99.9"},
}


def why_no_window():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        return "needs Calc in a window: Xvfb or xdotool is not installed"
    return None


@contextmanager
def screen():
    """Gives the name of its display."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-dpi", "96"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


class Window(Calc):
    def __init__(self, user, display):
        user.settings["DISPLAY"] = self.display = display
        user.settings["SAL_USE_VCLPLUGIN"] = "gen"  # GTK has other keys, and taller toolbars
        user.configure(NO_GREETINGS)
        super().__init__(user)

    def open(self, *path):
        self.call("open", *path)
        self.fill_screen(WIDTH, HEIGHT)
        self._focus(SHEET)

    def key_in(self, address, text):
        """Go to the cell, and press a key for each character and Enter. No text is Delete."""
        self.command("Deselect", address)
        self.wait_until_idle()
        before = self.cursor()
        self.keys(f"{text}\r" if text else "\x7f\r")
        self.wait_for_cursor(lambda cursor: cursor != before)

    def keys(self, text, *names):
        """Type the text where the cursor is, and then press the keys with these names."""
        self._xdotool("type", "--", text)
        for name in names:
            self._xdotool("key", name)

    def answer(self, key):
        """Wait for a dialog, press this key in it, and go back to the sheet."""
        self._focus(DIALOG)
        self._xdotool("key", key)
        self._focus(SHEET)
        self.wait_until_idle()

    def _focus(self, title):
        """The search fails if any window, such as a tip, closes while it is being looked at."""
        search = ["search", "--sync", "--onlyvisible", "--name", title, "windowfocus"]
        search += ["--sync"] * (title == DIALOG)
        for _ in range(4):
            with suppress(subprocess.CalledProcessError):
                return self._xdotool(*search)
            time.sleep(0.2)
        return self._xdotool(*search)

    def wait_for_cursor(self, has_arrived):
        for _ in range(600):
            self.wait_until_idle()
            if has_arrived(self.cursor()):
                return
            time.sleep(0.05)
        raise AssertionError(f"The cursor stays in {self.cursor()}.")

    def _xdotool(self, *arguments):
        settings = os.environ | {"DISPLAY": self.display}
        subprocess.run(["xdotool", *arguments], env=settings, check=True, timeout=60)
