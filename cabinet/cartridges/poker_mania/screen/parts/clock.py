"""The clock of a timing game, which counts only the frames that the player was shown."""

# The clock waits this long to start, so that a double press cannot stop it by accident.
LEAD_IN_FRAMES = 15
COUNT_FRAMES = 30


class Clock:
    def __init__(self, relaxed: bool) -> None:
        """A relaxed clock runs at half speed."""
        self._slowness = 2 if relaxed else 1
        self._ticks = -LEAD_IN_FRAMES
        self._drawn = False
        # The frame last drawn, which is the one that a press answers to.
        self.shown: int | None = None
        # The frames that are left of the count to a fresh start.
        self.countdown = 0

    @property
    def frame(self) -> int | None:
        """None until the lead-in is over."""
        return self._ticks // self._slowness if self._ticks >= 0 else None

    def note_drawn(self) -> None:
        self._drawn, self.shown = True, self.frame

    def update(self) -> None:
        if self.countdown:
            self.countdown -= 1
        else:
            self._ticks += self._drawn
        self._drawn = False

    def set(self, frame: int) -> None:
        self._ticks = frame * self._slowness

    def count_down(self) -> None:
        self.countdown, self._ticks, self.shown = 3 * COUNT_FRAMES, -LEAD_IN_FRAMES, None

    def interrupt(self) -> None:
        # Until a frame has been shown nothing is lost, and a slow save must not restart for ever.
        if self.shown is not None:
            self.count_down()
