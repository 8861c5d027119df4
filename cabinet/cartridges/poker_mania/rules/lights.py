"""The running light of a timing game. Time is in frames, sixty a second, from the `start` move."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

FRAMES_A_SECOND = 60


class Light(NamedTuple):
    """A light that goes round for ever. The screen draws `cell_at(n)` and sends `stop n`.

    >>> light = Light.running(cells=3, first=2, stay=10)
    >>> [light.cell_at(frame) for frame in (0, 9, 10, 29, 30)]
    [2, 2, 0, 1, 2]
    """

    # The cells of one lap in order, and the frame on which the light leaves each.
    cells: tuple[int, ...]
    ends: tuple[int, ...]

    @staticmethod
    def running(cells: int, first: int, stay: int) -> "Light":
        """A light that runs evenly from left to right."""
        return Light.staying([(first + step) % cells for step in range(cells)], [stay] * cells)

    @staticmethod
    def staying(cells: Sequence[int], stays: Sequence[int]) -> "Light":
        return Light(tuple(cells), tuple(accumulate(stays)))

    @property
    def lap(self) -> int:
        return self.ends[-1]

    def cell_at(self, frame: int) -> int:
        return self.cells[bisect_right(self.ends, frame % self.lap)]

    def lateness(self, frame: int, cell: int) -> float:
        """By how many frames a press missed the middle of the nearest stay on a cell.

        >>> [Light.running(cells=3, first=0, stay=5).lateness(frame, 0) for frame in (2, 6, 14)]
        [0.0, 4.0, -3.0]
        """
        stays = zip(self.cells, (0, *self.ends), self.ends, strict=False)
        middles = ((first + end - 1) / 2 for lit, first, end in stays if lit == cell)
        half = self.lap / 2
        return min(((frame - middle + half) % self.lap - half for middle in middles), key=abs)


class Started(NamedTuple):
    """A timing game's clock is at frame 0, with a fresh light or fresh cards in the view."""


class Stopped(NamedTuple):
    """A light was stopped. The events that follow say what came of it."""

    cell: int
    frame: int
