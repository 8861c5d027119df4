"""Shapes as sets of pixels. Outlines are written as paths, which `tools.type.pen` explains."""

from collections.abc import Callable, Mapping
from itertools import pairwise
from math import ceil, cos, dist, radians, sin

from tools.type import lettering, pen
from tools.type.glyphs import Ink as Shape
from tools.type.pen import Point

# Takes a point of a path to its place in the picture.
Place = Callable[[float, float], Point]

# Each about 100 tall, around its own centre.
SUITS = {
    "♠": "0,-52 ~-10,-34 -28,-20 ~-45,-7 -45,10 ~-45,32 -24,32 ~-11,32 -4,20 ~-5,42 -19,50 19,50"
    " ~5,42 4,20 ~11,32 24,32 ~45,32 45,10 ~45,-7 28,-20 ~10,-34 0,-52",
    "♥": "0,48 ~-10,30 -29,12 ~-47,-5 -47,-22 ~-47,-46 -24,-46 ~-6,-46 0,-26 ~6,-46 24,-46"
    " ~47,-46 47,-22 ~47,-5 29,12 ~10,30 0,48",
    "♦": "0,-54 ~-16,-22 -41,0 ~-16,22 0,54 ~16,22 41,0 ~16,-22 0,-54",
    "♣": "0,-50 ~-22,-50 -22,-28 ~-22,-16 -9,-5 ~-18,-12 -28,-12 ~-50,-12 -50,10 ~-50,32 -28,32"
    " ~-12,32 -4,16 ~-5,42 -19,50 19,50 ~5,42 4,16 ~12,32 28,32 ~50,32 50,10 ~50,-12 28,-12"
    " ~18,-12 9,-5 ~22,-16 22,-28 ~22,-50 0,-50",
}


def at(left: float, top: float, scale: float = 1, degrees: float = 0) -> Place:
    """Scale a path, turn it clockwise, and put its origin here."""
    along, across = scale * cos(radians(degrees)), scale * sin(radians(degrees))
    return lambda x, y: (left + x * along - y * across, top + x * across + y * along)


def traced(path: str, place: Place) -> list[list[Point]]:
    """A path's strokes in place, in pieces short enough to bend with it."""
    return [
        [place(*point) for start, end in pairwise(line) for point in _pieces(start, end)]
        for line in pen.lines(path)
    ]


def _pieces(start: Point, end: Point) -> list[Point]:
    count = ceil(dist(start, end) / 25) or 1
    run, rise = (end[0] - start[0]) / count, (end[1] - start[1]) / count
    return [(start[0] + run * step, start[1] + rise * step) for step in range(count + 1)]


def filled(path: str, place: Place = lambda x, y: (x, y)) -> Shape:
    """The inside of an outline. A stroke within another makes a hole."""
    crossings: dict[int, list[float]] = {}
    for line in traced(path, place):
        for (x1, y1), (x2, y2) in pairwise([*line, line[0]]):
            for y in range(ceil(min(y1, y2) - 0.5), ceil(max(y1, y2) - 0.5)):
                crossings.setdefault(y, []).append(x1 + (y + 0.5 - y1) * (x2 - x1) / (y2 - y1))
    pixels: list[tuple[int, int]] = []
    for y, row in crossings.items():
        # Rounded, so that the last bit of a sine cannot move an edge.
        edges = sorted(ceil(round(x, 6) - 0.5) for x in row)
        for enters, leaves in zip(edges[::2], edges[1::2], strict=True):
            pixels += [(x, y) for x in range(enters, leaves)]
    return frozenset(pixels)


def word(alphabet: Mapping[str, str], letters: str, gap: int, place: Place) -> Shape:
    """Letters 100 tall in a row, which `place` sees as running from -1 to 1, and 0 down to 1."""
    widths = [max(x for line in pen.lines(alphabet[c]) for x, _ in line) + gap for c in letters]
    half = (sum(widths) - gap) / 2

    def letter(index: int) -> Shape:
        left = sum(widths[:index]) - half
        return filled(alphabet[letters[index]], lambda x, y: place((left + x) / half, y / 100))

    return frozenset().union(*map(letter, range(len(letters))))


def suit(sign: str, x: float, y: float, height: float) -> Shape:
    return filled(SUITS[sign], at(x, y, height / 100))


def rounded(left: float, top: float, width: float, height: float, radius: float) -> str:
    """The path of a box with round corners."""
    right, foot = left + width, top + height
    return (
        f"{left},{top + radius} ~{left},{top} {left + radius},{top} "
        f"{right - radius},{top} ~{right},{top} {right},{top + radius} "
        f"{right},{foot - radius} ~{right},{foot} {right - radius},{foot} "
        f"{left + radius},{foot} ~{left},{foot} {left},{foot - radius}"
    )


def box(left: int, top: int, width: int, height: int) -> Shape:
    return frozenset((left + x, top + y) for y in range(height) for x in range(width))


def disc(x: float, y: float, radius: float) -> Shape:
    return pen.written([[(x, y)]], 2 * radius, 2 * radius)


def caption(font_name: str, words: str, centre: int, top: int, spacing: int = 0) -> Shape:
    line = lettering(font_name, words, 0, spacing)
    left = centre - line.width // 2
    return frozenset((left + x, top + y) for x, y in line.points() if line.at(x, y) == 0)


def moved(shape: Shape, right: int, down: int) -> Shape:
    return frozenset((x + right, y + down) for x, y in shape)


def swept(shape: Shape, right: int, down: int) -> Shape:
    """All that a shape passes over as it slides down: the side of a solid letter."""
    steps = range(1, down + 1)
    return shape.union(*(moved(shape, round(right * step / down), step) for step in steps))


def rim(shape: Shape) -> Shape:
    """The outermost pixels of a shape."""
    return frozenset(
        (x, y)
        for x, y in shape
        if (x - 1, y) not in shape
        or (x + 1, y) not in shape
        or (x, y - 1) not in shape
        or (x, y + 1) not in shape
    )


def trimmed(shape: Shape) -> Shape:
    """Without specks and whiskers: only what belongs to a block of two by two."""
    pairs = shape & moved(shape, 1, 0)
    blocks = pairs & moved(pairs, 0, 1)
    return frozenset((x - left, y - up) for x, y in blocks for left in (0, 1) for up in (0, 1))


def reach(radius: int) -> list[tuple[int, int]]:
    """The steps to every pixel within a radius."""
    span = range(-radius, radius + 1)
    return [(x, y) for x in span for y in span if x * x + y * y < radius * (radius + 1)]


def grown(shape: Shape, by: int) -> Shape:
    steps = reach(by)
    return shape | {(x + right, y + down) for x, y in rim(shape) for right, down in steps}


def shrunk(shape: Shape, by: int) -> Shape:
    return shape - grown(grown(shape, 1) - shape, by)
