"""The window and the frame loop."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import pyxel

from cabinet.hardware import display, resources, sdl, video
from cabinet.hardware.colours import CLEAR, OWN

TITLE = "Poker Cabinet"
IN_BROWSER = display.IN_BROWSER

if IN_BROWSER:
    from cabinet.hardware import browser

# Pyxel moves to another folder as it opens.
_first_folder = os.curdir
_had_focus = _headless = False
_RESTING_SECONDS = 1 / 12
# Windows' numbers for a hook on one thread's keys, and for Alt.
_WH_KEYBOARD, _VK_MENU = 2, 0x12
# Windows calls it for as long as the process runs, so it must not be freed.
_key_hook: object = None


class NoDisplay(Exception):
    pass


class Keeping(NamedTuple):
    """What becomes of the player's data here."""

    # If not, a browser may delete it, as Safari does after a week away.
    for_good: bool = True
    # Whether this is the page installed as an app, and whether `install` would offer that.
    installed: bool = False
    can_install: bool = False
    # On an iPhone the installed app has storage of its own, and links open outside it.
    app_is_apart: bool = False
    # The browsers inside some apps drop downloads, and say nothing.
    drops_downloads: bool = False


def keeping() -> Keeping:
    return Keeping(*browser.keeping()) if IN_BROWSER else Keeping()


def install() -> None:
    browser.install()


def open_window(scale: int | None = None, kiosk: bool = False, upright: bool = False) -> None:
    global _first_folder
    if kiosk:
        os.environ["SDL_QUIT_ON_LAST_WINDOW_CLOSE"] = "0"
    display.keep_pixels_sharp()
    with suppress(FileNotFoundError):
        _first_folder = os.getcwd()
    with sdl.without_driver_chatter():
        if not sdl.has_display():
            raise NoDisplay("there is no display to open a window on")
        try:
            pyxel.init(
                *display.first_size(upright),
                title=TITLE,
                fps=video.FRAMES_PER_SECOND,
                quit_key=pyxel.KEY_NONE,
                display_scale=scale or display.largest_scale(*display.desktop_size()),
                # Pyxel's screen recorder would take 180 MB.
                capture_sec=0,
            )
        except KeyboardInterrupt:
            raise
        except BaseException as panic:
            raise NoDisplay(f"the window could not be opened: {panic}") from None
    # Pyxel never shrinks the picture, so a smaller window would crop it.
    sdl.set_least_size(*video.size)
    if kiosk:
        _swallow_alt() if sys.platform == "win32" else _hide_the_desktop()


def _hide_the_desktop() -> None:
    """Pyxel acts on Alt+1 before the cabinet can see the keys, so leave it nowhere to write.

    It looks for the desktop under HOME, and falls back on the working folder. Unlike `os.environ`,
    `putenv` leaves Python's own idea of HOME alone.
    """
    for name in ("HOME", "XDG_CONFIG_HOME"):
        os.putenv(name, os.devnull)
    os.chdir("/proc" if sys.platform == "linux" else "/")


def _swallow_alt() -> None:
    """Windows does not find its desktop by the environment, but can keep a key from Pyxel."""
    global _key_hook
    if sys.platform == "win32":
        import ctypes

        hook = ctypes.WINFUNCTYPE(ctypes.c_ssize_t, ctypes.c_int, ctypes.c_size_t, ctypes.c_ssize_t)
        _key_hook = hook(lambda _, key, __: key == _VK_MENU)
        thread = ctypes.windll.kernel32.GetCurrentThreadId()
        ctypes.windll.user32.SetWindowsHookExW(_WH_KEYBOARD, _key_hook, None, thread)


def open_headless() -> None:
    """A screen to draw on, with no window and no waiting between frames."""
    global _headless
    _headless = True
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    pyxel.init(
        *display.first_size(upright=False, roomy=True),
        # Pyxel adds up frame times in single precision, and hangs once one is too small to count.
        # Whole milliseconds last for four hours; at a million frames a second it is half a minute.
        fps=1000,
        quit_key=pyxel.KEY_NONE,
        capture_sec=0,
        headless=True,
    )


def run(update: Callable[[], None], draw: Callable[[], None]) -> None:
    pyxel.run(update, draw)


def rest(resting: bool) -> None:
    """Call it after each frame. While resting, frames are few, but a press brings one at once."""
    if IN_BROWSER:
        browser.rest(resting, _RESTING_SECONDS)
    elif resting and not _headless:
        sdl.wait_for_input(_RESTING_SECONDS)


def ignore_shortcuts() -> None:
    """Call it in each frame. Pyxel's own keys, such as Alt+R to restart, need Alt held."""
    if not IN_BROWSER and pyxel.btn(pyxel.KEY_ALT):
        pyxel.set_btn(pyxel.KEY_ALT, False)


def was_left() -> bool:
    """Whether the window has just lost the focus, or the page is being left."""
    global _had_focus
    if IN_BROWSER:
        return browser.was_left()
    had_focus, _had_focus = _had_focus, sdl.has_focus()
    return had_focus and not _had_focus


def close() -> None:
    """End the process at once. A page would only freeze."""
    if not IN_BROWSER:
        pyxel.quit()


def restart() -> None:
    """Run the same command afresh, or load the page again."""
    if IN_BROWSER:
        browser.restart()
    elif sys.platform == "win32":
        pyxel.reset()
    else:
        # Pyxel's own reset ends this process, and with it a desktop that was started for it.
        os.chdir(_first_folder)
        os.execve(sys.executable, [sys.executable, *sys.orig_argv[1:]], os.environ)


def set_icon(sprite: str) -> None:
    """Pyxel takes an icon as a digit a pixel, in the palette on show."""
    image, left, top, width, height = resources.sprite(sprite)
    digits = {colour: f"{colour:x}" for colour in range(OWN.stop)} | {CLEAR: f"{OWN[-1]:x}"}
    rows = [
        "".join(digits[image.pget(x, y)] for x in range(left, left + width))
        for y in range(top, top + height)
    ]
    pyxel.icon(rows, 2, OWN[-1])


def finger_in_use() -> bool:
    """Whether the pointer is a finger, which needs no arrow. Only a browser says."""
    return IN_BROWSER and browser.finger_in_use()


def page_address() -> str:
    return browser.address() if IN_BROWSER else ""


def dropped_files() -> list[str]:
    return browser.opened_files() if IN_BROWSER else pyxel.dropped_files


def pick_file() -> bool:
    """Ask a browser for its file picker, whose choice comes as a dropped file. It may refuse."""
    return browser.pick_file()
