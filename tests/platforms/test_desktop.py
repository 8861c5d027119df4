"""The window's size, the full screen and restarts, on monitors that have a window manager."""

import json
import os
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageGrab

from tests.platforms import needs, plays
from tests.platforms.remote import PATIENCE_SECONDS
from tests.platforms.window import environment, opened, running, virtual_display, x_tool
from tests.tiers import slow

pytestmark = slow

FULL_SCREEN = "cabinet().services.preferences.now.full_screen"


@contextmanager
def desktop(size):
    with virtual_display(size) as display:
        quietly = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with running([needs.program("openbox")], env=environment(display), **quietly):
            eventually(lambda: "window id" in x_tool(display, needs.program("xprop"), "-root"))
            yield display


def eventually(holds):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def size_of(window):
    return window.xdotool("getwindowgeometry", window.id).split()[-1]


def lit_size(display):
    """Of all that differs from the border."""
    shot = ImageGrab.grab(xdisplay=display)
    border = Image.new(shot.mode, shot.size, shot.getpixel((0, 0)))
    left, top, right, bottom = ImageChops.difference(shot, border).getbbox() or (0, 0, 0, 0)
    return right - left, bottom - top


def with_alt(window, key):
    window.xdotool("keydown", "Alt_L", "sleep", "0.3", "key", key, "sleep", "0.3", "keyup", "Alt_L")


@pytest.mark.parametrize(("monitor", "size"), [("1920x1080", "1280x960"), ("1366x768", "640x480")])
def test_the_window_opens_at_the_largest_multiple_that_fits(monitor, size):
    with desktop(monitor) as display, opened(display) as window:
        assert size_of(window) == size


@pytest.mark.parametrize("asks_sdl", [True, False], ids=["linux", "elsewhere"])
def test_alt_enter_fills_the_height_and_the_option_follows(asks_sdl):
    with desktop("1280x800") as display, opened(display) as window:
        if not asks_sdl:
            window.ask("setattr(window.sdl, 'has_window', lambda: False)")
        with_alt(window, "Return")
        eventually(lambda: lit_size(display) in ((1066, 800), (1067, 800)))
        assert window.ask(FULL_SCREEN)
        window.ask("cabinet().services.preferences.change(whole_multiples=True)")
        eventually(lambda: lit_size(display) == (640, 480))
        with_alt(window, "Return")
        eventually(lambda: size_of(window) == "640x480")
        assert not window.ask(FULL_SCREEN)


def test_a_kiosk_stays_full_and_open_and_restarts_in_its_own_process():
    with desktop("800x600") as display, opened(display, "--kiosk") as window:
        eventually(lambda: size_of(window) == "800x600")
        with_alt(window, "Return")
        with_alt(window, "F4")
        window.frames(10)
        eventually(lambda: size_of(window) == "800x600")
        window.ask("globals().update(old=True)")
        print("window.restart()", file=window.process.stdin, flush=True)
        eventually(
            lambda: hex(int(window.id)) not in x_tool(display, "xprop", "-root", "_NET_CLIENT_LIST")
        )
        assert window.ask("cabinet().services.locked and 'old' not in globals()")
        assert window.process.poll() is None
        assert window.ask("__import__('os').environ['HOME']") == os.environ["HOME"]


@pytest.mark.parametrize(
    ("flags", "desktop_folder", "kinds"),
    [((), "Desktop", 2), (("--kiosk",), "Desktop", 0), (("--kiosk",), None, 0)],
)
def test_only_a_kiosk_refuses_a_screenshot(display, tmp_path, flags, kinds, desktop_folder):
    """With no desktop folder, Pyxel writes in the working one."""
    if desktop_folder:
        (tmp_path / desktop_folder).mkdir()
        (tmp_path / "user-dirs.dirs").write_text(f'XDG_DESKTOP_DIR="$HOME/{desktop_folder}"\n')
    with opened(display, *flags, HOME=str(tmp_path), XDG_CONFIG_HOME=str(tmp_path)) as window:
        for chord in ("alt+1", "alt+shift+0"):
            # With no delay the keys come in one frame, and Pyxel does not always notice them.
            for step in ("key", "keydown", "keyup"):
                window.xdotool(step, "--delay", "0", chord)
                window.frames(5)
        working = Path(window.ask("__import__('os').getcwd()"))
    written = *tmp_path.rglob("pyxel-*"), *working.glob("pyxel-*")
    assert len({"palette" in file.name for file in written}) == kinds


def test_an_upright_window_is_narrow_again_after_a_wide_page():
    with desktop("1280x800") as display, opened(display, "--upright") as window:
        assert size_of(window) == "360x660"
        for upright, width in ((False, "640x"), (True, "360x")):
            window.ask(f"setattr(type(cabinet().front), 'has_upright', {upright})")
            eventually(lambda width=width: size_of(window).startswith(width))


def test_the_close_button_makes_a_last_try_at_saving(tmp_path):
    data = tmp_path / "data"
    with desktop("800x600") as display, opened(display, CABINET_HOME=str(data)) as window:
        window.ask(
            "setattr(__import__('sys').modules['cabinet.shell.app'], '_RETRY_FRAMES', 10**9)"
        )
        storage = "cabinet().services.files.storage"
        window.ask(f"setattr({storage}, 'write', lambda *_: open('/dev/full/no room', 'w'))")
        window.ask("cabinet().services.preferences.change(crt=True)")
        assert window.ask("bool(cabinet().services.files.unsaved)")
        window.ask(f"delattr({storage}, 'write')")
        with_alt(window, "F4")
        assert window.process.wait(PATIENCE_SECONDS) == 0
    assert json.loads((data / "settings.json").read_bytes())["crt"] is True


def test_alt_r_loses_no_move(display):
    with opened(display, "play", "five-squared") as window:
        plays.begin(window, "five-squared")
        before = plays.play(window, "five-squared", moves=3).record
        with_alt(window, "r")
        assert window.process.wait(PATIENCE_SECONDS) == 0
        assert window.until_page("Play").record == before
