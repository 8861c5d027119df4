"""Something taller than its box, such as a manual, moved by dragging, the wheel or the keys."""

from collections.abc import Iterator
from contextlib import contextmanager

from cabinet.hardware import video
from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Pointer
from cabinet.ui import look
from cabinet.ui.box import Box
from cabinet.ui.pointer import Gesture, Grip

_STEP = 30
# The share of its speed that a flick keeps from one frame to the next.
_GLIDE = 0.93


class Scroll:
    def __init__(self, box: Box, height: int = 0) -> None:
        """`height` is that of all the contents. Both may be changed later."""
        self.box, self.height = box, height
        self._offset = self._speed = 0.0
        self._grip: Grip[int] = Grip()

    @property
    def offset(self) -> int:
        """How much of the contents is above the box."""
        return max(0, min(round(self._offset), self.height - self.box.height))

    def go_to(self, offset: float) -> None:
        self._offset = max(0, min(offset, self.height - self.box.height))

    def on_action(self, action: Action) -> None:
        page = self.box.height - _STEP
        moves = {
            Action.UP: -_STEP,
            Action.DOWN: _STEP,
            Action.PAGE_UP: -page,
            Action.PAGE_DOWN: page,
        }
        self.go_to(self.offset + moves.get(action, 0))

    def on_pointer(self, pointer: Pointer) -> Pointer | None:
        """Follow the pointer. For a tap, give its place as if nothing had been scrolled."""
        self.go_to(self.offset - _STEP * pointer.wheel)
        if pointer.pressed:
            self._speed = 0
            self._grip.take(self.offset if self.box.holds(pointer) else None, pointer)
        gesture, began_at = self._grip.follow(pointer), self._grip.held
        if began_at is not None and self._grip.dragging and pointer.held:
            before = self.offset
            self.go_to(began_at + self._grip.start.y - pointer.y)
            self._speed = (self._speed + self.offset - before) / 2
        if not pointer.held:
            self._grip.let_go()
        return self._grip.start.shifted(0, self.offset) if gesture is Gesture.CLICK else None

    def update(self) -> None:
        if self._grip.held is None and abs(self._speed) > 1:
            self.go_to(self._offset + self._speed)
            self._speed *= _GLIDE

    @contextmanager
    def drawing(self) -> Iterator[None]:
        """Inside this, draw the contents from the top of the box downwards, with no paint cache."""
        with video.clipped(*self.box), video.shifted(0, -self.offset):
            yield
        track = Box(self.box.right - 4, self.box.y, 4, self.box.height)
        look.draw_scroll_bar(track, self.offset, self.box.height, self.height)
