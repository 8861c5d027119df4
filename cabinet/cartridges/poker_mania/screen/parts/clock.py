"""The clock of a timing game, which counts only the frames that the player was shown."""

# The clock waits this long to start, so that a double press cannot stop it by accident.
LEAD_IN_FRAMES = 15


class Clock:
    def __init__(self, relaxed: bool) -> None:
        """A relaxed clock runs at half speed."""
        self._slowness = 2 if relaxed else 1
        self._ticks = -LEAD_IN_FRAMES
        self._drawn = False
        # The frame last drawn, which is the one that a press answers to.
        self.shown: int | None = None

    @property
    def frame(self) -> int | None:
        """None until the lead-in is over."""
        return self._ticks // self._slowness if self._ticks >= 0 else None

    def note_drawn(self) -> None:
        self._drawn, self.shown = True, self.frame

    def update(self) -> None:
        self._ticks += self._drawn
        self._drawn = False

    def set(self, frame: int) -> None:
        self._ticks = frame * self._slowness
