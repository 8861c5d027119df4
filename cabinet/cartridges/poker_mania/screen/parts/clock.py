"""The clock of a timing game. It keeps real time, but a press answers to the frame last drawn."""

from collections import deque

# The clock waits this long to start, so that a double press cannot stop it by accident.
LEAD_IN_FRAMES = 15
COUNT_FRAMES = 30
# A slow display draws once for several updates. After this many with no drawing, time stands still.
MOST_UNDRAWN = 12
# Timing is no fair test if this many pictures in a row come at fewer than 15 a second.
_JUDGED_PICTURES, _MOST_TICKS_A_PICTURE = 8, 4.3


class Clock:
    def __init__(self, relaxed: bool) -> None:
        """A relaxed clock runs at half speed."""
        self._slowness = 2 if relaxed else 1
        self._ticks = -LEAD_IN_FRAMES
        self._undrawn = MOST_UNDRAWN
        self._gaps: deque[int] = deque(maxlen=_JUDGED_PICTURES)
        # The frame last drawn, and the one on which time runs out.
        self.shown: int | None = None
        self.last: int | None = None
        # A paused clock waits for the player, and then for a count of this many frames.
        self.paused, self.countdown = False, 0

    @property
    def running(self) -> bool:
        return not (self.paused or self.countdown)

    @property
    def frame(self) -> int | None:
        """None while it is not running, and until the lead-in is over."""
        if self._ticks < 0 or not self.running:
            return None
        frame = self._ticks // self._slowness
        return frame if self.last is None else min(frame, self.last)

    @property
    def too_slow(self) -> bool:
        return sum(self._gaps) > _MOST_TICKS_A_PICTURE * _JUDGED_PICTURES

    def note_drawn(self) -> None:
        if self.frame:
            self._gaps.append(self._undrawn)
        self._undrawn = 0
        if self.running:
            self.shown = self.frame

    def update(self) -> None:
        if self.paused or self._undrawn >= MOST_UNDRAWN:
            return
        self._undrawn += 1
        if self.countdown:
            self.countdown -= 1
            # So that the frame on which it stopped is drawn again before it moves on.
            self._undrawn = self._undrawn if self.countdown else MOST_UNDRAWN
        else:
            self._ticks += 1

    def set(self, frame: int) -> None:
        self._ticks = frame * self._slowness

    def pause(self) -> None:
        self.paused, self.countdown = True, 0

    def pause_at(self, frame: int | None) -> None:
        if frame is not None and not 0 <= frame <= (self.last or frame):
            raise ValueError(f"there is no frame {frame}")
        self.shown = frame
        self.pause()

    def go_on(self, relaxed: bool) -> None:
        self._slowness = 2 if relaxed else 1
        self.paused, self.countdown = False, 3 * COUNT_FRAMES
        self.set(self.shown or 0)
