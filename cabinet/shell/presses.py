"""Tells the presses that were meant from those that were aimed at something that has gone.

Presses of one key or spot, with no pause between them, make a run. When what is on show changes,
a run that began before the change can do nothing risky.
"""

from collections.abc import Hashable

from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Pointer

# The same press again, sooner than this, was made before the first one's result was seen.
DOUBLE_PRESS_FRAMES = 15
# This long with no press ends a run. At three presses a second there are 20 frames between them.
PAUSE_FRAMES = 26
# A page that opens by itself takes no press until the player has had time to notice it.
NOTICING_FRAMES = 24
# How far apart two taps on one spot may land.
_SAME_SPOT = 24


class PressGuard:
    def __init__(self) -> None:
        self._situation: Hashable = None
        self.forget()

    def forget(self) -> None:
        self._last: Action | Pointer | None = None
        self._last_repeats = False
        self._frames_since = PAUSE_FRAMES
        self._deaf_frames = self._late_frames = 0
        # Whether the situation has changed since the run began, and whether a page has opened.
        self._outdated = self._surprised = False

    def update(self, situation: Hashable) -> None:
        """Call it after each step, with the front page's `situation`."""
        if situation != self._situation:
            self._situation, self._outdated = situation, True
            # If no press caused the change, one that comes at once was already on its way.
            self._late_frames = DOUBLE_PRESS_FRAMES * (self._frames_since > 0)
        self._frames_since += 1
        self._deaf_frames -= self._deaf_frames > 0
        self._late_frames -= self._late_frames > 0

    def surprise(self) -> None:
        """A page has opened by itself, as a result does. Any press there could sweep it away."""
        self._deaf_frames, self._surprised = NOTICING_FRAMES, True

    def admits(self, press: Action | Pointer, repeats: bool, risky: bool) -> bool:
        """`repeats` is whether the page would take this press twice. Mashing counts as one."""
        gap = self._frames_since if self._is_last(press) else PAUSE_FRAMES
        if gap >= PAUSE_FRAMES:
            self._outdated, self._surprised = self._late_frames > 0, self._deaf_frames > 0
        meant = repeats and self._last_repeats if gap < DOUBLE_PRESS_FRAMES else True
        if (risky and self._outdated) or (self._surprised and not repeats):
            meant = False
        self._last, self._last_repeats, self._frames_since = press, repeats and meant, 0
        return meant

    def admits_held(self, action: Action, repeats: bool, risky: bool) -> bool:
        """A held key goes on acting only if its first press was of a kind that may."""
        return repeats and not risky and (self._last_repeats or not self._is_last(action))

    def _is_last(self, press: Action | Pointer) -> bool:
        last = self._last
        if isinstance(press, Pointer) and isinstance(last, Pointer):
            return max(abs(press.x - last.x), abs(press.y - last.y)) <= _SAME_SPOT
        return press is last
