"""A Mac's clipboard, imitated. Like the real one, it is Mac Roman unless the locale says UTF-8."""

import os
import subprocess
import sys

FROM_FINDER = """
import os, sys, types
import pyxel
from cabinet.hardware import window

def encoding():
    return "utf-8" if os.environ.get("LANG", "").endswith("UTF-8") else "mac-roman"

held = []
sys.modules["pyperclip"] = types.SimpleNamespace(
    PyperclipException=RuntimeError,
    copy=lambda text: held.append(text.encode().decode(encoding())),
    paste=lambda: held[-1].encode(encoding(), "replace").decode(),
)
sys.platform = "darwin"
from cabinet.hardware import clipboard

message = "It\\u2019s \\U0001f7e9"
clipboard.copy(message, print)
clipboard.ask_to_paste()
print(held == [message], clipboard.pasted() == message)
"""


def test_text_is_whole_when_finder_gives_no_locale():
    bare = {name: os.environ[name] for name in os.environ if not name.startswith(("LANG", "LC_"))}
    done = subprocess.run([sys.executable, "-c", FROM_FINDER], env=bare, capture_output=True)
    assert done.stdout.split() == [b"True"] * 3, done.stderr
