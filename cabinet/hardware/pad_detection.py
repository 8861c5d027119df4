"""Which pads are plugged in. Pyxel does not say, so each platform is asked in its own way."""

import sys
from typing import Any, Protocol

from cabinet.hardware import sdl


class Sockets(Protocol):
    def busy_pad(self, reach: int) -> int | None:
        """A pad that has a button down, or its left stick further over than `reach`."""

    def has_pad(self, pad: int) -> bool: ...

    def surely_empty(self) -> bool:
        """Whether there can be no pad at all, so that its buttons need not be read."""


class XInputSockets:
    """On Windows, Pyxel keeps SDL to itself. XInput knows of Xbox pads and their like."""

    _PADS = range(4)

    def __init__(self, xinput: Any) -> None:
        self._xinput = xinput

    def busy_pad(self, reach: int) -> int | None:
        for pad in self._PADS:
            buttons, x, y = self._state(pad) or (0, 0, 0)
            if buttons or max(abs(x), abs(y)) > reach:
                return pad
        return None

    def has_pad(self, pad: int) -> bool:
        return self._state(pad) is not None

    def surely_empty(self) -> bool:
        return False

    def _state(self, pad: int) -> tuple[int, ...] | None:
        from ctypes import create_string_buffer
        from struct import unpack

        state = create_string_buffer(16)
        if self._xinput.XInputGetState(pad, state) != 0:
            return None
        # XINPUT_STATE: a packet number, the buttons, two triggers, and each stick's x and y.
        return unpack("<4xH2xhh4x", state.raw)


def sockets() -> Sockets | None:
    """None where there is nobody to ask, as on macOS."""
    if sys.platform == "emscripten":
        from cabinet.hardware.browser import PageSockets

        return PageSockets()
    if sys.platform == "win32":
        from ctypes import WinDLL

        try:
            return XInputSockets(WinDLL("xinput1_4"))
        except OSError:
            return None
    return sdl.SdlSockets() if sdl.library() else None
