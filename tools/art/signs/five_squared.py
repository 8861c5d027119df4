"""Five Squared: a five laid out in tiles, and VGA block capitals."""

from functools import cache

from cabinet.hardware.colours import BLACK, BLUE, BROWN, GOLD, RED, SILVER, SKIN, SLATE, WHITE
from tools.art.canvas import Canvas
from tools.art.signs.finishes import bevel, fade, fill, inked
from tools.art.signs.shapes import box, caption, grown, swept
from tools.type.glyphs import Ink as Shape

_FIVE = "##### #.... ####. ....# #...# .###."
_TWO = "####. ...## .###. ##... #####"
_FIRST_WORD = """
######.####.##..##.######
######..##..##..##.######
##......##..##..##.##....
#####...##..##..##.#####.
##......##...####..##....
##......##...####..######
##.....####...##...######
"""
_SECOND_WORD = """
.#####..####..##..##..####..#####..######.#####.
######.######.##..##.######.######.######.######
##.....##..##.##..##.##..##.##..##.##.....##..##
#####..##..##.##..##.##..##.##..##.#####..##..##
.#####.##..##.##..##.######.#####..#####..##..##
....##.##..##.##..##.######.#####..##.....##..##
######.######.######.##..##.##..##.######.######
#####...####...####..##..##.##..##.######.#####.
..........###...................................
"""


def _cells(picture: str, left: int, top: int, width: int, height: int) -> list[Shape]:
    return [
        box(left + x * width, top + y * height, width, height)
        for y, row in enumerate(picture.split())
        for x, cell in enumerate(row)
        if cell == "#"
    ]


def _raised(canvas: Canvas, cells: list[Shape]) -> Shape:
    """Draw the sides of a block of cells, and return its face."""
    face = frozenset().union(*cells)
    inked(canvas, swept(face, 2, 3), BLUE)
    fill(canvas, grown(face, 1), BLACK)
    return face


@cache
def title() -> Canvas:
    canvas = Canvas(150, 56)
    tiles = _cells(_FIVE, 1, 1, 9, 8)
    two = _cells(_TWO, 51, 1, 3, 4)
    _raised(canvas, tiles + two)
    for tile in tiles:
        bevel(canvas, tile, RED, (SKIN, SKIN, RED, BLACK, BLACK))
    bevel(canvas, frozenset().union(*two), RED, (SKIN, SKIN, None, None, None))
    for picture, left, top, width, height in (
        (_FIRST_WORD, 72, 1, 3, 4),
        (_SECOND_WORD, 50, 35, 2, 2),
    ):
        letters = _raised(canvas, _cells(picture, left, top, width, height))
        face = fade((WHITE, GOLD, GOLD), top, top + height * 7)
        bevel(canvas, letters, face, (WHITE, WHITE, None, None, BROWN))
    return canvas


def logo() -> Canvas:
    canvas = Canvas(150, 72)
    canvas.paste(title(), 0, 0)
    strip = box(0, 58, 150, 14)
    bevel(canvas, strip, BLUE, (SLATE, BLACK, BLACK, SILVER, WHITE))
    fill(canvas, caption("small", "♠ NO PEEKY POKER SOLITAIRE ♠", 75, 59), WHITE)
    return canvas
