"""Five Squared: a five laid out in tiles on its own five-by-five grid, and VGA block capitals."""

from functools import cache

from cabinet.hardware.colours import BLACK, BLUE, BROWN, GOLD, RED, SILVER, SKIN, SLATE, WHITE
from tools.art.canvas import Canvas
from tools.art.signs.finishes import bevel, fade, fill, inked, mesh
from tools.art.signs.shapes import box, caption, grown, swept
from tools.type.glyphs import Ink as Shape

_FIVE = "##### #.... ####. ....# ####."
_TWO = "####. ...## .###. ##... #####"
_FIRST_WORD = """
######.####.##..##.######
######..##..##..##.######
##......##..##..##.##....
#####...##..##..##.#####.
##......##..######.##....
##......##...####..######
##.....####...##...######
"""
_SECOND_WORD = """
.#####..####..##..##..####..#####..######.#####.
######.######.##..##.######.######.######.######
##.....##..##.##..##.##..##.##..##.##.....##..##
#####..##..##.##..##.##..##.##..##.#####..##..##
.#####.##..##.##..##.######.#####..#####..##..##
....##.##.###.##..##.######.#####..##.....##..##
######.#####..######.##..##.##..##.######.######
#####...#####..####..##..##.##..##.######.#####.
"""


def _cells(picture: str, left: int, top: int, width: int, height: int) -> list[Shape]:
    return [
        box(left + x * width, top + y * height, width, height)
        for y, row in enumerate(picture.split())
        for x, cell in enumerate(row)
        if cell == "#"
    ]


@cache
def title() -> Canvas:
    canvas = Canvas(150, 56)
    tiles = _cells(_FIVE, 1, 1, 9, 10)
    inked(canvas, swept(frozenset().union(*tiles), 2, 3), mesh(RED, BLACK))
    for tile in tiles:
        bevel(canvas, tile, RED, (SKIN, SKIN, RED, BLACK, BLACK))
    two = frozenset().union(*_cells(_TWO, 51, 1, 3, 4))
    inked(canvas, swept(two, 1, 2), mesh(RED, BLACK))
    bevel(canvas, two, RED, (SKIN, SKIN, None, None, None))
    for picture, left, top, width, height in (
        (_FIRST_WORD, 72, 1, 3, 4),
        (_SECOND_WORD, 51, 36, 2, 2),
    ):
        letters = frozenset().union(*_cells(picture, left, top, width, height))
        inked(canvas, swept(letters, 2, 3), BLUE)
        fill(canvas, grown(letters, 1), BLACK)
        face = fade((WHITE, GOLD, GOLD), top, top + height * 7)
        bevel(canvas, letters, face, (WHITE, WHITE, None, BROWN, BROWN))
    return canvas


def logo() -> Canvas:
    canvas = Canvas(150, 72)
    canvas.paste(title(), 0, 0)
    strip = box(0, 58, 150, 14)
    bevel(canvas, strip, BLUE, (SLATE, BLACK, BLACK, SILVER, WHITE))
    fill(canvas, caption("small", "♠ NO PEEKY POKER SOLITAIRE ♠", 75, 59), WHITE)
    return canvas
