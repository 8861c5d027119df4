"""The neon sign of After Hours."""

from cabinet.hardware.colours import BLACK, BLUE, GOLD, RED, SKIN, WHITE
from tools.art.canvas import Canvas
from tools.art.signs.finishes import fade, fill, mesh, sparkle
from tools.art.signs.shapes import disc, grown
from tools.type import pen

# Each is 8 wide and 12 tall.
_LETTERS = {
    "A": "0,12 0,4 ~0,0 4,0 ~8,0 8,4 8,12; 0,7 8,7",
    "E": "7.5,0 3,0 ~0,0 0,3 0,9 ~0,12 3,12 7.5,12; 0,6 6,6",
    "F": "7.5,0 3,0 ~0,0 0,3 0,12; 0,6 6,6",
    "H": "0,0 0,12; 8,0 8,12; 0,6 8,6",
    "O": "4,0 ~8,0 8,4 8,8 ~8,12 4,12 ~0,12 0,8 0,4 ~0,0 4,0",
    "R": "0,12 0,0 4,0 ~8,0 8,3.5 ~8,7 4,7 0,7; 4,7 8,12",
    "S": "7.5,0 3,0 ~0,0 0,3 ~0,6 3,6 5,6 ~8,6 8,9 ~8,12 5,12 0.5,12",
    "T": "0,0 8,0; 4,0 4,12",
    "U": "0,0 0,8 ~0,12 4,12 ~8,12 8,8 8,0",
}
_ADVANCE, _LEAN = 11.5, 0.18


def _strokes(word: str, left: float, top: float, scale: float) -> list[list[pen.Point]]:
    return [
        [
            (left + (place * _ADVANCE + x + (12 - y) * _LEAN) * scale, top + y * scale)
            for x, y in line
        ]
        for place, letter in enumerate(word)
        for line in pen.lines(_LETTERS[letter])
    ]


def write(
    canvas: Canvas, word: str, left: float, top: float, scale: float, tube: int, glow: int
) -> None:
    strokes = _strokes(word, left, top, scale)
    width = max(3.2, 1.5 * scale)
    shape = pen.written(strokes, width, width)
    for x, y in grown(shape, round(0.9 * scale)):
        canvas.put(x, y, glow if (x + y) % 2 else canvas.at(x, y))
    fill(canvas, shape, tube)
    fill(canvas, pen.written(strokes, width / 2.6, width / 2.6), WHITE)


def sign(scale: float, first: int, second: int, glow: int) -> Canvas:
    """On one line."""
    canvas = Canvas(round(126 * scale), round(17 * scale))
    write(canvas, "AFTER", 2.5 * scale, 2.5 * scale, scale, first, glow)
    write(canvas, "HOURS", 66 * scale, 2.5 * scale, scale, second, glow)
    return canvas


def small_label() -> Canvas:
    canvas = Canvas(116, 20)
    for word, left, glow in (("AFTER", 3, RED), ("HOURS", 61, BLUE)):
        strokes = _strokes(word, left, 4, 0.92)
        fill(canvas, grown(pen.written(strokes, 1.3, 1.3), 1), glow)
        fill(canvas, pen.written(strokes, 1.3, 1.3), WHITE)
    return canvas


def label(width: int, height: int) -> Canvas:
    """The sign over a town at night, in the colours that the menu has."""
    canvas = Canvas(width, height)
    canvas.rect(0, 0, width, height, fade((BLACK, BLACK, BLUE), 0, height + 10))
    fill(canvas, disc(170, 17, 12) - disc(176, 13, 11), GOLD)
    for x, y in ((140, 8), (187, 30), (128, 24), (12, 46)):
        sparkle(canvas, x, y, 2)
    for left, top, across in ((140, 40, 13), (154, 33, 11), (166, 44, 15), (182, 38, 14)):
        canvas.rect(left, top, across, height, BLACK)
        for y in range(top + 3, height, 5):
            for x in range(left + 2, left + across - 2, 4):
                canvas.rect(x, y, 2, 2, GOLD if (x * 7 + y * 3) % 5 < 2 else mesh(BLUE, BLACK))
    write(canvas, "AFTER", 8, 6, 1.8, RED, RED)
    write(canvas, "HOURS", 26, 35, 1.8, SKIN, BLUE)
    return canvas
