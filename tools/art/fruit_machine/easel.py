"""Glossy little pictures, written on a grid of 100 by 100 and drawn at any size."""

from collections.abc import Sequence
from math import hypot

from cabinet.hardware.colours import (
    BLACK,
    BLUE,
    BROWN,
    GOLD,
    GREEN,
    RED,
    SILVER,
    SKIN,
    SLATE,
    WHITE,
)
from tools.art.canvas import Canvas
from tools.art.signs.finishes import bevel, fill, shade
from tools.art.signs.shapes import at, disc, filled, grown, traced
from tools.type import pen
from tools.type.glyphs import Ink as Shape

# From the highlight to the deepest shade.
Ramp = Sequence[int]
GILT: Ramp = (WHITE, GOLD, GOLD, GOLD, BROWN)
CHROME: Ramp = (WHITE, WHITE, SILVER, SILVER, SLATE)
SCARLET: Ramp = (SKIN, RED, RED, RED, RED, BROWN)
ROYAL: Ramp = (SILVER, BLUE, BLUE, BLUE, BLUE, BLACK)
LEAF: Ramp = (GOLD, GREEN, GREEN, GREEN, GREEN, BLACK)
WOOD: Ramp = (SKIN, BROWN, BROWN, BROWN, BROWN, BLACK)
IRON: Ramp = (WHITE, SLATE, SLATE, BLACK, BLACK, BLACK)
FLESH: Ramp = (WHITE, SKIN, SKIN, SKIN, SKIN, SKIN, BROWN)
PAPER: Ramp = (WHITE, WHITE, WHITE, SILVER)


class Easel:
    def __init__(self, size: int, height: int | None = None) -> None:
        """`size` pixels stand for 100, inside a margin for the outline."""
        self.canvas = Canvas(size + 2, (height or size) + 2)
        self._scale = size / 100
        self._place = at(1, 1, self._scale)

    def shape(self, path: str) -> Shape:
        return filled(path, self._place)

    def disc(self, x: float, y: float, radius: float) -> Shape:
        return disc(*self._place(x, y), radius * self._scale)

    def stroke(self, path: str, width: float) -> Shape:
        nib = max(1.2, width * self._scale)
        return pen.written(traced(path, self._place), nib, nib)

    def flat(self, shape: Shape, colour: int) -> None:
        fill(self.canvas, shape, colour)

    def solid(self, shape: Shape, ramp: Ramp, rounded: bool = False) -> None:
        """An outlined thing lit from the top left: a bevelled slab, or else a ball."""
        columns, rows = [x for x, _ in shape], [y for _, y in shape]
        left, top = min(columns), min(rows)
        width, height = max(columns) - left + 1, max(rows) - top + 1

        def ball(x: int, y: int) -> int:
            return shade(
                ramp, hypot((x - left) / width - 0.3, (y - top) / height - 0.26) * 1.3, x, y
            )

        def slab(x: int, y: int) -> int:
            return shade(ramp, 0.14 + 0.72 * (y - top) / height, x, y)

        fill(self.canvas, grown(shape, 1), BLACK)
        if rounded:
            fill(self.canvas, shape, ball)
        else:
            bevel(self.canvas, shape, slab, (ramp[0], None, None, None, ramp[-1]))

    def slab(self, path: str, ramp: Ramp) -> None:
        self.solid(self.shape(path), ramp)

    def ball(self, x: float, y: float, radius: float, ramp: Ramp) -> None:
        self.solid(self.disc(x, y, radius), ramp, rounded=True)
