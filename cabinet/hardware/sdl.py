"""What Pyxel does not tell us, asked of the SDL library that it has loaded on Linux."""

import os
import sys
from functools import cache
from typing import Any

_INIT_VIDEO = 0x20
_INVISIBLE_DRIVERS = (None, b"offscreen", b"dummy", b"evdev")


@cache
def library() -> Any:
    """SDL, or None where Pyxel keeps it to itself."""
    if sys.platform != "linux":
        return None
    import ctypes

    import pyxel  # noqa: F401  (it is what loads SDL)

    process = ctypes.CDLL(None)
    if not hasattr(process, "SDL_GetCurrentVideoDriver"):
        return None
    process.SDL_GetCurrentVideoDriver.restype = ctypes.c_char_p
    return process


def has_display() -> bool:
    """With no display, SDL would fall back on a driver that shows nothing, and run on."""
    sdl = library()
    if sdl is None or os.environ.get("SDL_VIDEODRIVER"):
        return True
    sdl.SDL_InitSubSystem(_INIT_VIDEO)
    return sdl.SDL_GetCurrentVideoDriver() not in _INVISIBLE_DRIVERS
