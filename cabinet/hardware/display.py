"""How the picture sits on the monitor: its size, the full screen and the CRT look."""

import sys
from functools import cache
from math import floor

import pyxel

from cabinet.hardware import sdl, video

IN_BROWSER = sys.platform == "emscripten"
_CRISP, _RETRO = 0, 2
_TITLE_BAR, _MAC_MENU_AND_DOCK = 40, 100
_GET_WORK_AREA = 0x30
_WINDOW_HEIGHT = 660

if IN_BROWSER:
    from cabinet.hardware import browser

_full_screen = _crt = False
# The size of the screen that an upright picture has to fill, where a window stands in for one.
_upright_room = 0, 0
# Whether Pyxel's screen holds either picture, and so keeps its size.
_roomy = False


def first_size(upright: bool, roomy: bool = False) -> tuple[int, int]:
    """The size to open Pyxel's screen with."""
    global _roomy, _upright_room
    _roomy = browser.can_turn() if IN_BROWSER else roomy
    if upright:
        _upright_room = video.size = video.UPRIGHT_WIDTH, _WINDOW_HEIGHT
    return (video.WIDTH, video.TALLEST) if _roomy else video.size


def room() -> tuple[float, float]:
    """The screen that an upright picture would fill. Noughts where the picture stays wide."""
    return browser.room() if IN_BROWSER and _roomy else _upright_room


def set_picture_size(width: int, height: int) -> None:
    video.size = width, height
    if IN_BROWSER:
        browser.crop_to(width, height)
    elif not _roomy:
        # In this order, or the old least size would stop the window from shrinking.
        sdl.set_least_size(width, height)
        pyxel.resize(width, height)


def largest_scale(width: int, height: int) -> int:
    """The largest whole multiple of the picture that fits a desktop, with a title bar.

    >>> [largest_scale(*size) for size in ((640, 480), (1366, 728), (1920, 1040), (2560, 1440))]
    [1, 1, 2, 2]
    """
    return max(1, min(width // video.size[0], (height - _TITLE_BAR) // video.size[1]))


def keep_pixels_sharp() -> None:
    """At 125% or 150%, Windows would stretch the finished picture, and blur it."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.SetProcessDPIAware()


def desktop_size() -> tuple[int, int]:
    """The room for windows on the main monitor. Pyxel knows, but does not say."""
    import ctypes

    if sys.platform == "win32":
        edges = (ctypes.c_long * 4)()
        ctypes.windll.user32.SystemParametersInfoW(_GET_WORK_AREA, 0, edges, 0)
        return edges[2] - edges[0], edges[3] - edges[1]
    if sys.platform == "darwin":
        graphics = ctypes.CDLL("/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics")
        main = graphics.CGMainDisplayID()
        height = graphics.CGDisplayPixelsHigh(main) - _MAC_MENU_AND_DOCK
        return graphics.CGDisplayPixelsWide(main), height
    return sdl.desktop_size()


def set_look(full_screen: bool, whole_multiples: bool, crt: bool) -> None:
    global _crt
    if full_screen != _full_screen:
        fill_screen(full_screen)
    # A page stretches the canvas itself.
    pyxel.integer_scale(whole_multiples or IN_BROWSER)
    _crt = crt and has_crt()
    pyxel.screen_mode(_RETRO if _crt else _CRISP)


def fill_screen(fill: bool) -> None:
    global _full_screen
    _full_screen = fill
    (browser.fill_screen if IN_BROWSER else pyxel.fullscreen)(fill)


def full_screen_change() -> bool | None:
    """The new state, if Alt+Enter or the browser has just changed it."""
    global _full_screen
    if IN_BROWSER:
        now = browser.full_screen_change()
    elif sdl.has_window():
        now = sdl.is_full_screen()
    else:
        # Pyxel takes the press for itself, but still lists the key.
        toggled = pyxel.btn(pyxel.KEY_ALT) and pyxel.KEY_RETURN in pyxel.input_keys
        now = _full_screen != (toggled and not pyxel.btn(pyxel.KEY_SHIFT))
    if now is None or now == _full_screen:
        return None
    _full_screen = now
    return now


@cache
def has_crt() -> bool:
    """A page with no graphics card has a canvas too coarse to be read through scan lines, and a
    phone shows only a part of its canvas."""
    return not IN_BROWSER or (browser.canvas_scale() > 1 and not _roomy)


def pointer_place() -> tuple[int, int]:
    """The pixel that is seen under the pointer. Pyxel bends its CRT picture, but not the mouse."""
    x, y = pyxel.mouse_x, pyxel.mouse_y
    if not _crt:
        return x, y
    across = 1.1 * (2 * (x + 0.5) / pyxel.width - 1)
    down = 1.1 * (2 * (y + 0.5) / pyxel.height - 1)
    across *= 1 + (down / 5) ** 2
    down *= 1 + (across / 4) ** 2
    return floor((0.5 + 0.46 * across) * pyxel.width), floor((0.5 + 0.46 * down) * pyxel.height)
