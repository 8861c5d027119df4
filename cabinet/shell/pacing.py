"""Shares out the frames' time among thoughts, so that none of them makes a frame late."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import Any, NamedTuple, TypeVar

from cabinet.core.thought import Thought

T = TypeVar("T")


class _Share(NamedTuple):
    """The seconds of each frame that a thought may take. They grow while it is waited for."""

    least: float
    most: float
    patient_frames: int = 0
    # Whether it leaves the frame of a press alone.
    gives_way: bool = True


_UNSEEN = _Share(0.0002, 0.0002)
_AWAITED = _Share(0.0002, 0.003, patient_frames=30)
_MUSED = _AWAITED._replace(patient_frames=60)
# For work that nothing moves without.
_HURRIED = _Share(0.006, 0.009, patient_frames=22, gives_way=False)
# For work that is done ahead of the player.
_BRISK = _HURRIED._replace(least=0.007, most=0.007)
_MOST_AT_FIRST = 0.003
# A machine that does the trial sum sooner than this gets as much done in a smaller share.
_TRIAL_SECONDS, _LEAST_SCALE = 0.001, 0.7
# A growing share doubles three times a second.
_IMPATIENCE = 2 ** (1 / 20)
# A frame has no time to spare if it has taken this many times as long as the usual one.
_DEAR = 1.1
# Frames in a row that may go without their spare work.
_MOST_PUT_OFF = 4


class Pacing:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self.frame = 0
        # Whether something was pressed in this frame, which then has no time to spare.
        self.pressed = False
        self._began = clock()
        self._usual_seconds = _AWAITED.most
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
        seconds = self._clock() - self._began
        dear = self.pressed or seconds > _DEAR * self._usual_seconds
        self._usual_seconds += (min(seconds, 2 * self._usual_seconds) - self._usual_seconds) / 8
        if dear and self._spare_work and self._put_off < _MOST_PUT_OFF:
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
        deadline = self._clock() + _UNSEEN.least
        return all(self._clock() < deadline for _ in thought)

    def hurry(self, thought: Thought[T], ahead: bool = False) -> Thought[T]:
        """The same thought, pausing only when it has used a large share of a frame."""
        share = _BRISK if ahead else _HURRIED
        share = share._replace(least=share.least * self._scale, most=share.most * self._scale)
        answer, pauses = yield from self._paced(thought, share)
        if pauses:
            # The answer is about to be painted, which needs a frame of its own.
            yield
        return answer

    def think(self, thought: Thought[T], awaited: bool = False) -> Thought[T]:
        """The same, with a small share, and none in a frame with a press."""
        if self.pressed:
            yield
        answer, _ = yield from self._paced(thought, _AWAITED if awaited else _UNSEEN)
        return answer

    def muse(self, thought: Thought[T], awaited: bool = False) -> Thought[T]:
        """The same, in spare time alone, for what is only on show, such as a demo."""
        answers: list[T] = []

        def answering() -> Thought[None]:
            answer, _ = yield from self._paced(thought, _MUSED)
            answers.append(answer)

        step = partial(next, answering(), None)
        frame = self.frame
        while True:
            if self.frame == frame:
                # Much needs no thinking, and a caller may be running several frames in one.
                step()
            if answers:
                return answers[0]
            self.in_spare_time(step)
            frame = self.frame
            yield

    @cached_property
    def _scale(self) -> float:
        def trial() -> float:
            began = self._clock()
            sum(each * each for each in range(10_000))
            return self._clock() - began

        quickest = min(trial() for _ in range(3))
        return min(max(quickest / _TRIAL_SECONDS, _LEAST_SCALE), 1)

    def _paced(self, thought: Thought[T], share: _Share) -> Thought[tuple[T, int]]:
        seconds, pauses = share.least, 0
        # Work tends to begin with a new page, which has still to be painted.
        deadline = self._clock() + min(seconds, _MOST_AT_FIRST)
        while True:
            try:
                next(thought)
            except StopIteration as finished:
                return finished.value, pauses
            if self._clock() >= deadline:
                frame, pauses = self.frame, pauses + 1
                yield
                if self.frame == frame or (self.pressed and share.gives_way):
                    yield
                if pauses > share.patient_frames:
                    seconds = min(seconds * _IMPATIENCE, share.most)
                deadline = self._clock() + seconds
