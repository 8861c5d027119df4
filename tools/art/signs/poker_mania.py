"""Poker Mania: leaning chrome that mirrors a desert horizon, over rainbow bars."""

from functools import cache

from cabinet.hardware.colours import BLACK, BLUE, BROWN, GOLD, RAINBOW, SILVER, SLATE, WHITE
from tools.art.canvas import Canvas
from tools.art.signs.finishes import bevel, fill, shade, sparkle
from tools.art.signs.shapes import filled, grown, swept, word
from tools.type.glyphs import Ink as Shape

_LETTERS = {
    "A": "0,100 0,28 26,0 88,0 88,100 60,100 60,78 28,78 28,100; 28,55 28,38 41,24 60,24 60,55",
    "E": "18,0 80,0 80,24 28,24 28,38 68,38 68,61 28,61 28,76 80,76 80,100 0,100 0,18",
    "I": "0,0 29,0 29,100 0,100",
    "K": "0,0 28,0 28,36 54,0 88,0 54,48 90,100 55,100 28,62 28,100 0,100",
    "M": "-22,0 30,0 54,42 78,0 108,0 108,100 80,100 80,48 54,88 28,48 28,100 0,124 0,22",
    "N": "0,0 28,0 62,52 62,0 90,0 90,100 62,100 28,48 28,100 0,100",
    "O": "18,0 68,0 86,18 86,82 68,100 18,100 0,82 0,18; 43,18 62,50 43,82 24,50",
    "P": "-22,0 66,0 84,18 84,52 66,70 28,70 28,100 0,100 0,46 56,46 56,24 0,24",
    "R": "0,0 66,0 84,18 84,48 68,64 90,100 57,100 39,70 28,70 28,100 0,100 0,46 56,46 56,24 0,24",
}
_LEAN = 0.28
_HORIZON = 0.55
_HILLS = (0, 0, 1, 2, 2, 1, 1, 2, 3, 2, 1, 0, 0, 1, 1, 0, 0)


def _chrome(canvas: Canvas, letters: str, centre: int, top: int, width: int, height: int) -> None:
    def mirror(x: int, y: int) -> int:
        horizon = height * _HORIZON - _HILLS[x // 3 % len(_HILLS)] * height // 50
        if y - top < horizon:
            return shade((BLUE, BLUE, SILVER, WHITE), (y - top) / height / _HORIZON * 1.1, x, y)
        ground = (y - top - horizon) / (height - horizon)
        return shade((BLACK, BROWN, GOLD, GOLD, WHITE), ground + 0.06, x, y)

    def rainbow(x: int, y: int) -> int:
        return RAINBOW[(x + y) * 40 // canvas.width % len(RAINBOW)]

    def leaning(x: float, y: float) -> tuple[float, float]:
        return centre + x * width / 2 + (0.5 - y) * height * _LEAN, top + y * height

    shape = word(_LETTERS, letters, 9, leaning)
    depth = max(1, height // 22)
    solid = swept(grown(shape, 1), depth, 2 * depth)
    fill(canvas, grown(solid, depth), BLACK)
    fill(canvas, solid, rainbow)
    fill(canvas, grown(shape, 1), BLACK)
    bevel(canvas, shape, mirror, (WHITE, WHITE, SILVER, SILVER, SLATE), depth=min(depth, 2))


def _bar(left: int, right: int, top: int, height: int) -> Shape:
    lean = height * _LEAN
    return filled(
        f"{left + lean},{top} {right + lean},{top} {right},{top + height} {left},{top + height}"
    )


def large() -> Canvas:
    canvas = Canvas(420, 130)
    for number in range(5):
        bar = _bar(14 + 9 * number, 416 - 11 * number, 6 + 7 * number, 4)
        fill(canvas, bar, lambda x, y: RAINBOW[(abs(x - 210) // 9 + y // 3) % len(RAINBOW)])
    _chrome(canvas, "POKER", 216, 3, 236, 37)
    _chrome(canvas, "MANIA", 216, 48, 372, 62)
    for x, y, size in ((30, 48, 9), (326, 4, 4), (409, 49, 8), (202, 108, 6)):
        sparkle(canvas, x, y, size)
    return canvas


def small() -> Canvas:
    canvas = Canvas(220, 36)
    _chrome(canvas, "POKER", 55, 2, 98, 24)
    _chrome(canvas, "MANIA", 164, 2, 100, 24)
    return canvas


@cache
def stacked() -> Canvas:
    canvas = Canvas(128, 58)
    _chrome(canvas, "POKER", 67, 2, 104, 20)
    _chrome(canvas, "MANIA", 65, 27, 112, 23)
    return canvas
