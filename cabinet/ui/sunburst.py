"""Rays from a point, behind a great win or a title."""

from collections.abc import Sequence
from math import cos, sin, tau

from cabinet.hardware import video
from cabinet.ui.box import Box


def draw_sunburst(
    box: Box,
    centre: tuple[int, int],
    colours: Sequence[int | None],
    count: int = 32,
    turned: float = 0,
    reach: int | None = None,
) -> None:
    """The rays take the colours in turn, and None leaves a gap. In a cycle's colours it spins."""
    x, y = centre
    reach = reach or box.width + box.height
    angles = (ray * tau / count + turned * tau for ray in range(count + 1))
    ends = [(x + reach * cos(angle), y + reach * sin(angle)) for angle in angles]
    with video.clipped(*box):
        for ray in range(count):
            if (colour := colours[ray % len(colours)]) is not None:
                video.tri(x, y, *ends[ray], *ends[ray + 1], colour)
