"""What Pyxel does not tell us, asked of the SDL library that it has loaded on Linux."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

_INIT_VIDEO, _FULL_SCREEN, _INPUT_FOCUS = 0x20, 1, 0x200
_MOST_WINDOWS = 10
_INVISIBLE_DRIVERS = (None, b"offscreen", b"dummy", b"evdev")
# SDL's numbers for a pad's buttons, and for the two axes of its left stick.
_BUTTONS, _LEFT_STICK = range(15), (0, 1)


@cache
def library() -> Any:
    """SDL, or None where Pyxel keeps it to itself."""
    if sys.platform != "linux":
        return None
    import ctypes

    import pyxel

    # Pyxel 2.9 loads SDL for the whole process; 2.6 loads it for its own extension alone.
    extension = getattr(pyxel, "pyxel_wrapper", None)
    sdl = ctypes.CDLL(extension and extension.__file__)
    if not hasattr(sdl, "SDL_GetCurrentVideoDriver"):
        return None
    sdl.SDL_GetCurrentVideoDriver.restype = ctypes.c_char_p
    sdl.SDL_GameControllerFromInstanceID.restype = ctypes.c_void_p
    sdl.SDL_GameControllerGetButton.argtypes = ctypes.c_void_p, ctypes.c_int
    sdl.SDL_GameControllerGetButton.restype = ctypes.c_uint8
    sdl.SDL_GameControllerGetAxis.argtypes = ctypes.c_void_p, ctypes.c_int
    sdl.SDL_GameControllerGetAxis.restype = ctypes.c_int16
    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    sdl.SDL_SetWindowMinimumSize.argtypes = ctypes.c_void_p, ctypes.c_int, ctypes.c_int
    sdl.SDL_GetWindowFlags.argtypes = (ctypes.c_void_p,)
    sdl.SDL_GetClipboardText.restype = ctypes.c_char_p
    return sdl


def has_display() -> bool:
    """With no display, SDL would fall back on a driver that shows nothing, and run on."""
    sdl = library()
    # Pyxel chooses the Wayland driver itself, which it could not do once another had started.
    if sdl is None or os.environ.get("SDL_VIDEODRIVER") or os.environ.get("WAYLAND_DISPLAY"):
        return True
    sdl.SDL_InitSubSystem(_INIT_VIDEO)
    return sdl.SDL_GetCurrentVideoDriver() not in _INVISIBLE_DRIVERS


def desktop_size() -> tuple[int, int]:
    """Less its panels."""
    import ctypes

    bounds = (ctypes.c_int * 4)()
    if (sdl := library()) and sdl.SDL_InitSubSystem(_INIT_VIDEO) == 0:
        sdl.SDL_GetDisplayUsableBounds(0, bounds)
        sdl.SDL_QuitSubSystem(_INIT_VIDEO)
    return bounds[2], bounds[3]


@cache
def _window() -> int | None:
    """SDL numbers its windows from 1, and may have opened some of its own for a moment."""
    sdl = library()
    return sdl and next(filter(None, map(sdl.SDL_GetWindowFromID, range(1, _MOST_WINDOWS))), None)


def set_least_size(width: int, height: int) -> None:
    if window := _window():
        library().SDL_SetWindowMinimumSize(window, width, height)


@cache
def has_window() -> bool:
    return bool(_window())


def is_full_screen() -> bool:
    return bool(library().SDL_GetWindowFlags(_window()) & _FULL_SCREEN)


def has_focus() -> bool:
    return not has_window() or bool(library().SDL_GetWindowFlags(_window()) & _INPUT_FOCUS)


def wait_for_input(seconds: float) -> None:
    """Where SDL is out of reach it cannot wake early, so it sleeps for less."""
    if has_window():
        library().SDL_WaitEventTimeout(None, round(seconds * 1000))
    else:
        time.sleep(seconds * 0.8)


def set_clipboard(text: str) -> bool:
    sdl = library()
    visible = sdl and sdl.SDL_GetCurrentVideoDriver() not in _INVISIBLE_DRIVERS
    return bool(visible and sdl.SDL_SetClipboardText(text.encode()) == 0)


def clipboard() -> str:
    sdl = library()
    text: bytes | None = sdl and sdl.SDL_GetClipboardText()
    return (text or b"").decode(errors="replace")


class SdlSockets:
    """Pads go by SDL's instance numbers, which are never used twice."""

    def busy_pad(self, reach: int) -> int | None:
        return next((pad for pad in self._pads() if self._is_busy(pad, reach)), None)

    def has_pad(self, pad: int) -> bool:
        return pad in self._pads()

    def surely_empty(self) -> bool:
        return has_window() and not library().SDL_NumJoysticks()

    def _pads(self) -> list[int]:
        sdl = library()
        return list(map(sdl.SDL_JoystickGetDeviceInstanceID, range(sdl.SDL_NumJoysticks())))

    def _is_busy(self, pad: int, reach: int) -> bool:
        sdl = library()
        opened = sdl.SDL_GameControllerFromInstanceID(pad)
        return opened is not None and (
            any(sdl.SDL_GameControllerGetButton(opened, button) for button in _BUTTONS)
            or any(abs(sdl.SDL_GameControllerGetAxis(opened, axis)) > reach for axis in _LEFT_STICK)
        )


@contextmanager
def without_driver_chatter() -> Iterator[None]:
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
