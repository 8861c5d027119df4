"""The frame's clock, and the one time budget that all thoughts share."""

from collections.abc import Callable
from typing import TypeVar

from cabinet.core.thought import Thought

T = TypeVar("T")

# Of each frame's 16.7 ms. A browser has no threads, so long work is done between frames.
THINKING_SECONDS = 0.006


class Pacing:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self.frame = 0
        self._began = clock()
        self._seconds_left = THINKING_SECONDS

    def begin_frame(self) -> float:
        """Returns the seconds since the last one began."""
        before, self._began = self._began, self._clock()
        self.frame += 1
        self._seconds_left = THINKING_SECONDS
        return self._began - before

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
