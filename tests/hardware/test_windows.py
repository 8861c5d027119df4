"""What the cabinet asks of Windows, by imitation. `test_downloads` sees the same under Wine."""

import ctypes
import runpy
import sys
from unittest.mock import MagicMock

import pytest
import pyxel

from cabinet.hardware import sdl, window
from tools.release import PARTS


@pytest.fixture
def windows(monkeypatch):
    """It notes each call to the system and to Pyxel's `init`, in order."""
    calls = MagicMock()
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(sys, "orig_argv", sys.orig_argv)
    monkeypatch.setattr(ctypes, "windll", calls, raising=False)
    monkeypatch.setattr(ctypes, "WINFUNCTYPE", ctypes.CFUNCTYPE, raising=False)
    monkeypatch.setattr(pyxel, "init", calls.init)
    for name in ("library", "_window"):
        monkeypatch.setattr(sdl, name, lambda: None)
    monkeypatch.setattr(window.display, "_roomy", window.display._roomy)
    monkeypatch.setenv("SDL_QUIT_ON_LAST_WINDOW_CLOSE", "1")
    return calls


def start_with_no_console(monkeypatch, *arguments):
    with monkeypatch.context() as patch, pytest.raises(SystemExit) as ending:
        patch.setattr(sys, "argv", ["Poker Cabinet.exe", *arguments])
        patch.setattr(sys, "stdout", None)
        patch.setattr(sys, "stderr", None)
        runpy.run_path(str(PARTS / "launcher.py"))
    return ending.value.code


def test_it_asks_for_true_pixels_before_it_measures_the_desktop_or_opens(windows):
    window.open_window()
    order = ["user32.SetProcessDPIAware", "user32.SystemParametersInfoW", "init"]
    assert [name for name, *_ in windows.mock_calls] == order


def test_a_kiosk_keeps_alt_and_no_other_key_from_pyxel(windows):
    window.open_window(kiosk=True)
    hook = windows.user32.SetWindowsHookExW.call_args.args[1]
    assert [key for key in range(256) if hook(0, key, 0)] == [0x12]


def test_a_failure_to_start_is_shown_in_a_message_box(windows, monkeypatch):
    windows.init.side_effect = BaseException("OpenGL 2.1 is missing")
    assert start_with_no_console(monkeypatch) == 2
    _, words, title, _ = windows.user32.MessageBoxW.call_args.args
    assert "OpenGL 2.1 is missing" in words and title == "Poker Cabinet"


@pytest.mark.parametrize(("argument", "named"), [("--no-such-flag",) * 2, ("web", "browser build")])
def test_so_is_a_bad_command(windows, monkeypatch, argument, named):
    assert start_with_no_console(monkeypatch, argument) == 2
    assert named in windows.user32.MessageBoxW.call_args.args[1]
