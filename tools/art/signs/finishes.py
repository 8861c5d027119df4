"""Paint for shapes: gradients, bevels, gilding and small ornaments."""

from collections.abc import Sequence
from math import floor, hypot

from cabinet.hardware.colours import BLACK, BROWN, GOLD, RED, SHIMMER, SILVER, WHITE
from tools.art.canvas import Canvas, Paint
from tools.art.signs.shapes import SUITS, Place, at, filled, grown, moved, reach, rounded
from tools.type.glyphs import Ink as Shape

_DITHER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))
# Edges, from those that face the light to those that face away. None leaves the face's own paint.
Edges = Sequence[Paint | None]
GOLD_EDGES = (WHITE, WHITE, GOLD, BROWN, BROWN)
TOP_LIGHT = (WHITE, None, None, None, None)
_ACE = "-3.4,4 -1,-4 1,-4 3.4,4 1.6,4 1.1,2.2 -1.1,2.2 -1.6,4; 0,-1.8 .7,.9 -.7,.9"


def fill(canvas: Canvas, shape: Shape, paint: Paint) -> None:
    for x, y in shape:
        canvas.put(x, y, paint)


def dithered(level: float, x: int, y: int) -> int:
    """One of the whole numbers on either side of `level`, the nearer more often."""
    return floor(level + (_DITHER[y % 4][x % 4] + 0.5) / 16)


def shade(colours: Sequence[int], share: float, x: int, y: int) -> int:
    """The colour that lies `share` of the way along a ramp."""
    return colours[dithered(min(1, max(0, share)) * (len(colours) - 1), x, y)]


def fade(colours: Sequence[int], top: float, foot: float) -> Paint:
    return lambda x, y: shade(colours, (y - top) / (foot - top), x, y)


def mesh(one: int, other: int) -> Paint:
    return lambda x, y: other if (x + y) % 2 else one


def glint(band: float) -> Paint:
    """Gold, in slanting bands that a gleam runs across."""
    return lambda x, y: SHIMMER[dithered((x + y * 0.7) / band, x, y) % len(SHIMMER)]


def bevel(canvas: Canvas, shape: Shape, face: Paint, edges: Edges, depth: int = 1) -> None:
    """Paint a raised shape, lit from above and a little to the left."""
    fill(canvas, shape, face)
    steps = [(x, y, hypot(x, y) ** -3) for x, y in reach(depth) if x or y]
    slopes: dict[tuple[int, int], complex] = {}
    for x, y in sorted(grown(shape, 1) - shape):
        for right, down, weight in steps:
            if (inside := (x + right, y + down)) in shape:
                slopes[inside] = slopes.get(inside, 0) + complex(right, down) * weight
    for (x, y), slope in slopes.items():
        if abs(slope) > 1e-6:
            light = (0.55 * slope.real + 0.83 * slope.imag) / abs(slope)
            paint = edges[min(len(edges) - 1, int((1 - light) / 2 * len(edges)))]
            if paint is not None:
                canvas.put(x, y, paint)


def inked(canvas: Canvas, shape: Shape, paint: Paint) -> None:
    """Paint a shape with a black line around it."""
    fill(canvas, grown(shape, 1), BLACK)
    fill(canvas, shape, paint)


def sparkle(canvas: Canvas, x: int, y: int, size: int) -> None:
    canvas.line(x - size, y, x + size, y, WHITE)
    canvas.line(x, y - size, x, y + size, WHITE)
    for step in range(1, size // 4 + 1):
        for right, down in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
            canvas.put(x + right * step, y + down * step, WHITE)


def suit_colour(sign: str) -> int:
    return RED if sign in "♥♦" else BLACK


def ace(canvas: Canvas, sign: str, x: float, y: float, height: int, degrees: float) -> None:
    """A tilted playing card, with its index on the side that it leans to."""
    card = at(x, y, height / 56, degrees)
    shape = filled(rounded(-20, -28, 40, 56, 4), card)
    inked(canvas, shape, SILVER)
    fill(canvas, shape & moved(shape, -1, -1), WHITE)

    def printed(left: float, top: float, scale: float) -> Place:
        return lambda x, y: card(left + x * scale, top + y * scale)

    fill(canvas, filled(SUITS[sign], printed(0, 2, 0.26)), suit_colour(sign))
    side = 1 if degrees > 0 else -1
    fill(canvas, filled(_ACE, printed(13 * side, -19, 1.3)), suit_colour(sign))
