"""Tells the presses that were meant from the second half of a double press, for every page."""

from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Pointer

# The same press again, sooner than this, was made before the first one's result was seen.
DOUBLE_PRESS_FRAMES = 15
# A page that opens by itself takes no press until the player has had time to notice it.
NOTICING_FRAMES = 24
# How far apart the two halves of a double tap may land.
_SAME_SPOT = 24


class PressGuard:
    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self._last: Action | Pointer | None = None
        self._last_repeats = False
        self._frames_since = DOUBLE_PRESS_FRAMES
        self._deaf_frames = 0
        self._lapsed: Action | None = None
        self._lapsed_frames = 0

    def update(self) -> None:
        self._frames_since += 1
        self._deaf_frames -= self._deaf_frames > 0
        self._lapsed_frames -= self._lapsed_frames > 0

    def lapse(self, action: Action) -> None:
        """Its meaning has changed by itself, so a press that comes at once meant the old one."""
        self._lapsed, self._lapsed_frames = action, DOUBLE_PRESS_FRAMES

    def is_late(self, action: Action) -> bool:
        return action is self._lapsed and self._lapsed_frames > 0

    def surprise(self) -> None:
        self._deaf_frames = NOTICING_FRAMES

    def admits(self, press: Action | Pointer, repeats: bool) -> bool:
        """`repeats` is whether the page would take this press twice. Mashing counts as one."""
        again = self._is_last(press) and self._frames_since < DOUBLE_PRESS_FRAMES
        meant = repeats and self._last_repeats if again else repeats or not self._deaf_frames
        self._last, self._last_repeats, self._frames_since = press, repeats and meant, 0
        return meant

    def admits_held(self, action: Action, repeats: bool) -> bool:
        """A held key goes on acting only if its first press was of a kind that may."""
        return repeats and (self._last_repeats or not self._is_last(action))

    def _is_last(self, press: Action | Pointer) -> bool:
        last = self._last
        if isinstance(press, Pointer) and isinstance(last, Pointer):
            return max(abs(press.x - last.x), abs(press.y - last.y)) <= _SAME_SPOT
        return press is last
