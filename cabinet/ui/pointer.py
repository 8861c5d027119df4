"""One press of the mouse or a finger, followed from going down to coming up."""

from enum import Enum, auto
from typing import Generic, TypeVar

from cabinet.hardware.controls import Pointer

T = TypeVar("T")

# What is held starts to follow the pointer beyond the first. But a finger rolls as it taps, so a
# press that never passes the second still ends as a click.
DRAG_REACH, CLICK_REACH = 6, 16


class Gesture(Enum):
    CLICK = auto()
    # The first frame of a drag, each later one, and its end.
    LIFT = auto()
    DRAG = auto()
    DROP = auto()
    # The button came up while something else had the pointer.
    LOST = auto()


class Grip(Generic[T]):
    """What the pointer went down on, and what it has done with it since."""

    def __init__(self) -> None:
        self.held: T | None = None
        self.start = Pointer(0, 0)
        self.dragging = False
        # Whether it has gone too far to be a click.
        self.wandered = False
        self._can_drag = True

    def take(self, thing: T | None, pointer: Pointer, can_drag: bool = True) -> None:
        self.held, self.start, self.dragging, self._can_drag = thing, pointer, False, can_drag
        self.wandered = False

    def let_go(self) -> None:
        self.held, self.dragging = None, False

    def follow(self, pointer: Pointer) -> Gesture | None:
        """Call `let_go` once a click, a drop or a loss has been dealt with."""
        if self.held is None:
            return None
        if not (pointer.held or pointer.released):
            return Gesture.LOST
        reach = max(abs(pointer.x - self.start.x), abs(pointer.y - self.start.y))
        was_dragging = self.dragging
        self.dragging |= self._can_drag and reach > DRAG_REACH
        self.wandered |= reach > CLICK_REACH
        if not pointer.held:
            return Gesture.DROP if self.dragging and self.wandered else Gesture.CLICK
        if self.dragging:
            return Gesture.DRAG if was_dragging else Gesture.LIFT
        return None
