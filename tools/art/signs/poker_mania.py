"""Poker Mania: leaning chrome that mirrors a desert horizon, over rainbow bars."""

from functools import cache

from cabinet.hardware.colours import BLACK, BLUE, BROWN, GOLD, RAINBOW, SILVER, SLATE, WHITE
from tools.art.canvas import Canvas
from tools.art.signs.finishes import bevel, fill, shade, sparkle
from tools.art.signs.shapes import filled, grown, swept, trimmed, word

_LETTERS = {
    "A": "0,100 0,28 26,0 88,0 88,100 60,100 60,78 28,78 28,100; 28,55 28,38 41,24 60,24 60,55",
    "E": "18,0 80,0 80,24 28,24 28,38 68,38 68,61 28,61 28,76 80,76 80,100 0,100 0,18",
    "I": "0,0 29,0 29,100 0,100",
    "K": "0,0 28,0 28,36 54,0 88,0 54,48 90,100 55,100 28,62 28,100 0,100",
    "M": "-22,0 30,0 54,42 78,0 108,0 108,100 80,100 80,48 54,88 28,48 28,100 0,116 0,22",
    "N": "0,0 28,0 62,52 62,0 90,0 90,100 62,100 28,48 28,100 0,100",
    "O": "18,0 68,0 86,18 86,82 68,100 18,100 0,82 0,18; 43,14 64,50 43,86 22,50",
    "P": "-22,0 66,0 84,18 84,54 66,72 28,72 28,100 0,100 0,22; 28,22 57,22 57,50 28,50",
    "R": "0,0 66,0 84,18 84,50 68,66 90,100 57,100 39,72 28,72 28,100 0,100;"
    " 28,22 57,22 57,50 28,50",
}
_LEAN = 0.28
_HORIZON = 0.55
_HILLS = (0, 0, 1, 2, 2, 1, 1, 2, 3, 2, 1, 0, 0, 1, 1, 0, 0)


def _rainbow(x: int, y: int) -> int:
    return RAINBOW[(x + y) // 8 % len(RAINBOW)]


def _chrome(canvas: Canvas, letters: str, centre: int, top: int, width: int, height: int) -> None:
    def mirror(x: int, y: int) -> int:
        horizon = height * _HORIZON - _HILLS[x // 3 % len(_HILLS)] * height // 50
        if y - top < horizon:
            return shade((BLUE, BLUE, SILVER, WHITE), (y - top) / height / _HORIZON * 1.1, x, y)
        ground = (y - top - horizon) / (height - horizon)
        return shade((BLACK, BROWN, GOLD, GOLD, WHITE), ground + 0.06, x, y)

    def leaning(x: float, y: float) -> tuple[float, float]:
        return centre + x * width / 2 + (0.5 - y) * height * _LEAN, top + y * height

    if height < 30:
        # Small letters have no room for sides or a shaded edge.
        shape = word(_LETTERS, letters, 14, leaning)
        fill(canvas, grown(shape, 1), BLACK)
        bevel(canvas, shape, mirror, (WHITE, WHITE, None, None, None))
        return
    depth = round(height / 22)
    shape = word(_LETTERS, letters, 10, leaning)
    edged = grown(shape, 1)
    solid = swept(edged, depth, 2 * depth)
    fill(canvas, grown(solid, depth), BLACK)
    fill(canvas, trimmed(solid - edged), _rainbow)
    bevel(canvas, shape, mirror, (WHITE, WHITE, SILVER, SILVER, SLATE), depth - 1)


def _wings(canvas: Canvas) -> None:
    def streaming(x: int, y: int) -> int:
        return RAINBOW[(abs(x - 216) // 6 + y // 7) % len(RAINBOW)]

    for number in range(5):
        top, lean = 6 + 7 * number, 2 * number
        for left, right in ((14 + 13 * number, 112 - lean), (324 - lean, 418 - 13 * number)):
            bar = f"{left + 2},{top} {right},{top} {right - 2},{top + 4} {left},{top + 4}"
            fill(canvas, filled(bar), streaming)


def large() -> Canvas:
    canvas = Canvas(420, 130)
    _wings(canvas)
    _chrome(canvas, "POKER", 216, 3, 236, 37)
    _chrome(canvas, "MANIA", 216, 49, 372, 62)
    for x, y, size in ((30, 49, 9), (326, 4, 4), (409, 49, 8), (202, 108, 6)):
        sparkle(canvas, x, y, size)
    return canvas


def small() -> Canvas:
    canvas = Canvas(220, 34)
    canvas.rect(4, 27, 210, 2, _rainbow)
    canvas.rect(14, 31, 190, 1, _rainbow)
    _chrome(canvas, "POKER", 53, 2, 100, 22)
    _chrome(canvas, "MANIA", 164, 2, 103, 22)
    return canvas


@cache
def stacked() -> Canvas:
    canvas = Canvas(128, 58)
    canvas.rect(8, 53, 110, 2, _rainbow)
    _chrome(canvas, "POKER", 67, 2, 104, 21)
    _chrome(canvas, "MANIA", 65, 27, 112, 23)
    return canvas
