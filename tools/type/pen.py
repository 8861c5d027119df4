"""Shapes written with a broad pen, for type too large to be drawn dot by dot.

A path is a list of points, as `x,y`. A point after `~` is a corner that the line curves inside,
as a quarter of an ellipse does. A semicolon lifts the pen.
"""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil, cos, dist, floor, pi, sin

from tools.type.glyphs import Ink

Point = tuple[float, float]
_CURVE_STEPS = 8


def lines(path: str) -> Iterator[list[Point]]:
    """Each stroke of a path, with its curves as short straight pieces."""
    for stroke in path.split(";"):
        points: list[Point] = []
        corner = None
        for word in stroke.split():
            x, y = map(float, word.lstrip("~").split(","))
            if word.startswith("~"):
                corner = (x, y)
            else:
                points += _curve(points[-1], corner, (x, y)) if corner else [(x, y)]
                corner = None
        yield points


def _curve(start: Point, corner: Point, end: Point) -> Iterator[Point]:
    for step in range(1, _CURVE_STEPS + 1):
        angle = step / _CURVE_STEPS * pi / 2
        behind, ahead = 1 - sin(angle), 1 - cos(angle)
        yield (
            corner[0] + (start[0] - corner[0]) * behind + (end[0] - corner[0]) * ahead,
            corner[1] + (start[1] - corner[1]) * behind + (end[1] - corner[1]) * ahead,
        )


def written(strokes: list[list[Point]], nib_width: float, nib_height: float) -> Ink:
    """The pixels that an oval nib covers as its centre follows the strokes."""
    ink: set[tuple[int, int]] = set()
    across, down = nib_width / 2, nib_height / 2
    for stroke in strokes:
        for (x1, y1), (x2, y2) in pairwise([stroke[0], *stroke]):
            # Measured in nibs, the pen is a circle of radius one.
            run, rise = (x2 - x1) / across, (y2 - y1) / down
            length = run * run + rise * rise or 1
            for y in range(floor(min(y1, y2) - down), ceil(max(y1, y2) + down)):
                for x in range(floor(min(x1, x2) - across), ceil(max(x1, x2) + across)):
                    u, v = (x + 0.5 - x1) / across, (y + 0.5 - y1) / down
                    share = min(1, max(0, (u * run + v * rise) / length))
                    # The margin keeps rounding from deciding a pixel on the very edge.
                    if dist((u, v), (run * share, rise * share)) < 1.0001:
                        ink.add((x, y))
    return frozenset(ink)
