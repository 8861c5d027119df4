"""A run of numbers as a line across a box."""

from collections.abc import Sequence
from itertools import pairwise

from cabinet.hardware import video
from cabinet.ui.box import Box


class Chart:
    def __init__(self, box: Box, values: Sequence[float], also: Sequence[float] = ()) -> None:
        """Its scale takes in the values, and those of `also`."""
        self.box, self.values = box, values
        self.lowest, self.highest = min(*values, *also, values[0]), max(*values, *also, values[0])

    def y_of(self, value: float) -> int:
        span = self.highest - self.lowest
        share = (value - self.lowest) / span if span else 0.5 * (self.lowest > 0)
        return self.box.bottom - round(share * self.box.height)

    def place(self, index: int) -> tuple[int, int]:
        steps = len(self.values) - 1
        across = index * self.box.width // steps if steps else self.box.width // 2
        return self.box.x + across, self.y_of(self.values[index])

    def index_at(self, x: int) -> int:
        steps = len(self.values) - 1
        return max(0, min(round((x - self.box.x) * steps / self.box.width), steps))

    def draw_line(self, colour: int) -> None:
        for start, end in pairwise(self._corners()):
            video.line(*start, *end, colour)

    def draw_area(self, colour: int) -> None:
        floor = self.box.bottom + 6
        with video.dithered(0.5):
            for (left, start), (right, end) in pairwise(self._corners()):
                video.tri(left, start, right, end, left, floor, colour)
                video.tri(right, end, right, floor, left, floor, colour)

    def draw_level(self, value: float, colour: int) -> None:
        for x in range(self.box.x, self.box.right, 6):
            video.rect(x, self.y_of(value), 3, 1, colour)

    def _corners(self) -> list[tuple[int, int]]:
        """No more than one to every other column."""
        last = len(self.values) - 1
        return list(map(self.place, [*range(0, last, 1 + 2 * last // self.box.width), last]))
