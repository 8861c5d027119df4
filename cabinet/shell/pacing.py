"""Shares out the frames' time among thoughts, so that none of them makes a frame late."""

from collections.abc import Callable
from typing import Any, TypeVar

from cabinet.core.thought import Thought

T = TypeVar("T")

# Seconds of a frame that thinking may take. Once a player has waited for it for half a second,
# that doubles three times a second, up to a limit.
_LEAST_THINKING, _MOST_THINKING = 0.0002, 0.003
_PATIENT_FRAMES, _IMPATIENCE = 30, 2 ** (1 / 20)
# Where nothing moves until the work is done, it may take a third of the frame.
_HURRIED_THINKING = 0.006
# A frame has no time to spare if it has taken this many times as long as the usual one.
_DEAR = 1.3
# Frames in a row that may go without their spare work.
_MOST_PUT_OFF = 4


class Pacing:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self.frame = 0
        # Whether something was pressed in this frame, which then has no time to spare.
        self.pressed = False
        self._began = clock()
        self._usual_seconds = _MOST_THINKING
        self._spare_work: Callable[[], object] | None = None
        self._put_off = 0

    def begin_frame(self) -> float:
        """Returns the seconds since the last one began."""
        if self._spare_work:
            # The last frame was never drawn.
            self._do_spare_work()
        before, self._began = self._began, self._clock()
        self.frame += 1
        return self._began - before

    def end_frame(self) -> None:
        if not self._spare_work:
            return
        seconds = self._clock() - self._began
        dear = self.pressed or seconds > _DEAR * self._usual_seconds
        self._usual_seconds += (min(seconds, 2 * self._usual_seconds) - self._usual_seconds) / 8
        if dear and self._put_off < _MOST_PUT_OFF:
            self._spare_work, self._put_off = None, self._put_off + 1
        else:
            self._do_spare_work()

    def in_spare_time(self, work: Callable[[], object]) -> None:
        """Do something unseen once this frame is drawn. A dear frame drops it, so ask in each."""
        self._spare_work = work

    def _do_spare_work(self) -> None:
        work, self._spare_work, self._put_off = self._spare_work, None, 0
        if work:
            work()

    def advance(self, thought: Thought[Any]) -> bool:
        """Think for the least share of a frame, and say whether that was the end of it."""
        deadline = self._clock() + _LEAST_THINKING
        return all(self._clock() < deadline for _ in thought)

    def hurry(self, thought: Thought[T]) -> Thought[T]:
        """The same thought, pausing only when it has used a large share of a frame."""
        answer, pauses = yield from self._paced(thought, _HURRIED_THINKING, _HURRIED_THINKING)
        if pauses:
            # The answer is about to be painted, which needs a frame of its own.
            yield
        return answer

    def think(self, thought: Thought[T], awaited: bool = False) -> Thought[T]:
        """The same, with a small share, and none in a frame with a press."""
        if self.pressed:
            yield
        most = _MOST_THINKING if awaited else _LEAST_THINKING
        answer, _ = yield from self._paced(thought, _LEAST_THINKING, most)
        return answer

    def _paced(self, thought: Thought[T], share: float, most: float) -> Thought[tuple[T, int]]:
        deadline, pauses = self._clock() + share, 0
        while True:
            try:
                next(thought)
            except StopIteration as finished:
                return finished.value, pauses
            if self._clock() >= deadline:
                frame, pauses = self.frame, pauses + 1
                yield
                if self.frame == frame or (self.pressed and most < _HURRIED_THINKING):
                    yield
                if pauses > _PATIENT_FRAMES:
                    share = min(share * _IMPATIENCE, most)
                deadline = self._clock() + share
