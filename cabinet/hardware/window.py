"""The window and the frame loop."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from math import floor

import pyxel

from cabinet.hardware import resources, sdl, video
from cabinet.hardware.colours import CLEAR, OWN

TITLE = "Poker Cabinet"
IN_BROWSER = sys.platform == "emscripten"
_CRISP, _RETRO = 0, 2

if IN_BROWSER:
    from cabinet.hardware import browser

_full_screen = _crt = False


class NoDisplay(Exception):
    pass


def open_window(scale: int | None = None) -> None:
    with _without_driver_chatter():
        if not sdl.has_display():
            raise NoDisplay("there is no display to open a window on")
        try:
            pyxel.init(
                video.WIDTH,
                video.HEIGHT,
                title=TITLE,
                fps=video.FRAMES_PER_SECOND,
                quit_key=pyxel.KEY_NONE,
                display_scale=scale,
                # Pyxel's screen recorder would take 180 MB.
                capture_sec=0,
            )
        except KeyboardInterrupt:
            raise
        except BaseException as panic:
            raise NoDisplay(f"the window could not be opened: {panic}") from None
    pyxel.integer_scale(True)
    # Pyxel never shrinks the picture, so a smaller window would crop it.
    sdl.set_least_size(video.WIDTH, video.HEIGHT)


def open_headless() -> None:
    """A screen to draw on, with no window and no waiting between frames."""
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    pyxel.init(
        video.WIDTH,
        video.HEIGHT,
        # Pyxel adds up frame times in single precision, and hangs once one is too small to count.
        # Whole milliseconds last for four hours; at a million frames a second it is half a minute.
        fps=1000,
        quit_key=pyxel.KEY_NONE,
        capture_sec=0,
        headless=True,
    )


def run(update: Callable[[], None], draw: Callable[[], None]) -> None:
    pyxel.run(update, draw)


def close() -> None:
    """End the process at once. A page would only freeze."""
    if not IN_BROWSER:
        pyxel.quit()


def set_look(full_screen: bool, crt: bool) -> None:
    global _full_screen, _crt
    if full_screen != _full_screen:
        _full_screen = full_screen
        (browser.fill_screen if IN_BROWSER else pyxel.fullscreen)(full_screen)
    _crt = crt and has_crt()
    pyxel.screen_mode(_RETRO if _crt else _CRISP)


@cache
def has_crt() -> bool:
    """A page with no graphics card has a canvas too coarse to be read through scan lines."""
    return not IN_BROWSER or browser.canvas_scale() > 1


def pointer_place() -> tuple[int, int]:
    """The pixel that is seen under the pointer. Pyxel bends its CRT picture, but not the mouse."""
    if not _crt:
        return pyxel.mouse_x, pyxel.mouse_y
    across = 1.1 * (2 * (pyxel.mouse_x + 0.5) / video.WIDTH - 1)
    down = 1.1 * (2 * (pyxel.mouse_y + 0.5) / video.HEIGHT - 1)
    across *= 1 + (down / 5) ** 2
    down *= 1 + (across / 4) ** 2
    return floor((0.5 + 0.46 * across) * video.WIDTH), floor((0.5 + 0.46 * down) * video.HEIGHT)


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


@contextmanager
def _without_driver_chatter() -> Iterator[None]:
    """Sound and display drivers print a dozen lines about each device that is missing."""
    if sys.platform != "linux":
        yield
        return
    errors = os.dup(2)
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(errors, 2)
        os.close(errors)
