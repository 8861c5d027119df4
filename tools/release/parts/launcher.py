"""What a desktop download runs."""

import ctypes
import io
import sys

from cabinet.cli import main

_ERROR_ICON, _BAD_INPUT = 0x10, 2


def run() -> int:
    if sys.argv[1:2] == ["web"]:
        words = "cabinet: a download can't write the browser build, which needs the source"
        print(words, file=sys.stderr)
        return _BAD_INPUT
    return main()


# Pyxel's restart runs the command that Python was given.
sys.orig_argv = [sys.executable, *sys.argv[1:]]
if sys.platform == "win32" and sys.stdout is None and sys.stderr is None:
    # With no console, the reason for not starting would be lost.
    sys.stderr = complaints = io.StringIO()
    if status := run():
        ctypes.windll.user32.MessageBoxW(None, complaints.getvalue(), "Poker Cabinet", _ERROR_ICON)
    sys.exit(status)
sys.exit(run())
