"""The frame's clock, and the one time budget that all thoughts share."""

from collections.abc import Callable
from typing import TypeVar

from cabinet.core.thought import Thought
from cabinet.hardware.video import FRAMES_PER_SECOND

T = TypeVar("T")

# Of each frame's 16.7 ms. A browser has no threads, so long work is done between frames.
THINKING_SECONDS = 0.006
# A longer gap between frames is a stall, or a window that was hidden, and is not made up.
STALL_SECONDS = 0.2


class Pacing:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        # Counts steps, of which there are 60 a second.
        self.frame = 0
        self._steps_owed = 0.0
        self._began = clock()
        self._seconds_left = THINKING_SECONDS

    def begin_frame(self) -> float:
        """Returns the seconds since the last one began."""
        before, self._began = self._began, self._clock()
        self._seconds_left = THINKING_SECONDS
        return self._began - before

    def steps_for(self, seconds: float, pressed: bool) -> int:
        """How many steps keep the cabinet in real time, whatever the display's rate."""
        self._steps_owed += FRAMES_PER_SECOND * seconds if seconds <= STALL_SECONDS else 1
        # One step is preferred, so that a slightly uneven display does not stutter.
        # A press always gets one, so that it shows at once.
        steps = 1 if 0.2 < self._steps_owed < 1.8 else max(pressed, round(self._steps_owed))
        self._steps_owed -= steps
        return steps

    def think(self, thought: Thought[T]) -> Thought[T]:
        """The same thought, pausing only when this frame's time for thinking is spent."""
        while True:
            began = self._clock()
            try:
                next(thought)
            except StopIteration as finished:
                answer: T = finished.value
                return answer
            finally:
                self._seconds_left -= self._clock() - began
            if self._seconds_left <= 0:
                yield
