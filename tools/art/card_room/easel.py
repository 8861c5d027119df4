"""What the three portraits share: their size, their inks and the ways of laying them on."""

from itertools import pairwise

from cabinet.cartridges.cpoker.coach.opponents import Mood
from cabinet.cartridges.cpoker.screen.layout import BAIZE, BOTTLE, NAVY, TAN, WALNUT, WINE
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
from tools.art.canvas import Canvas, Paint
from tools.art.signs.finishes import fill, inked, sparkle
from tools.art.signs.shapes import filled, moved
from tools.type import pen
from tools.type.glyphs import Ink as Shape

WIDTH, HEIGHT = 112, 96
LEGEND = {
    "K": BLACK,
    "W": WHITE,
    "R": RED,
    "G": GOLD,
    "B": BLUE,
    "s": SKIN,
    "v": SILVER,
    "l": SLATE,
    "g": GREEN,
    "b": BROWN,
    "o": BOTTLE,
    "z": BAIZE,
    "w": WALNUT,
    "t": TAN,
    "n": NAVY,
    "i": WINE,
}

_SWEAT = """
    ...K...
    ..KWK..
    ..KWK..
    .KWWvK.
    .KWWvK.
    KWWWvBK
    KWWvvBK
    KvvvBBK
    .KBBBK.
    ..KKK..
"""
_QUERY = """
    ..KKKKK..
    .KWWWWWK.
    KWWKKKWWK
    KWWK.KWWK
    .KK.KWWWK
    ...KWWWK.
    ..KWWWK..
    ..KWWK...
    ...KK....
    ..KWWK...
    ..KWWK...
    ...KK....
"""


def both_sides(path: str) -> Shape:
    """An outline on the left, and its reflection."""
    return filled(path) | filled(path, lambda x, y: (WIDTH - x, y))


class Easel(Canvas):
    def __init__(self) -> None:
        super().__init__(WIDTH, HEIGHT)

    def form(self, shape: Shape, paint: Paint, shade: Paint, depth: int = 3) -> None:
        """An outlined shape, lit from the upper left."""
        inked(self, shape, shade)
        fill(self, shape & moved(shape, -depth, -(depth // 2)), paint)

    def stroke(self, path: str, paint: Paint, both: bool = False) -> None:
        for line in pen.lines(path):
            for (x1, y1), (x2, y2) in pairwise((round(x), round(y)) for x, y in line):
                self.line(x1, y1, x2, y2, paint)
                if both:
                    self.line(WIDTH - 1 - x1, y1, WIDTH - 1 - x2, y2, paint)

    def dots(self, picture: str, left: int, top: int, mirrored: bool = False) -> None:
        drawn = Canvas.drawn(picture, LEGEND)
        self.paste(drawn.mirrored() if mirrored else drawn, left, top)

    def pair(self, picture: str, left: int, top: int, mirrored: bool = True) -> None:
        """A feature on the left of the face, and its fellow on the right."""
        self.dots(picture, left, top)
        self.dots(picture, WIDTH - left - len(picture.split()[0]), top, mirrored)

    def centred(self, picture: str, top: int) -> None:
        self.dots(picture, (WIDTH - len(picture.split()[0])) // 2, top)

    def signs_of(self, mood: Mood, x: int, y: int) -> None:
        """What hangs in the air beside a head."""
        if mood == "thinking":
            self.dots(_QUERY, x, y)
            self.dots(_QUERY, x + 9, y - 7)
        elif mood == "dismayed":
            self.dots(_SWEAT, x, y + 6)
            self.dots(_SWEAT, x + 8, y - 3)
        elif mood == "pleased":
            sparkle(self, x + 4, y + 9, 4)
            sparkle(self, x + 13, y, 3)
