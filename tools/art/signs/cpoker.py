"""CPoker: gilt script on a lacquered card-room sign."""

from functools import cache
from itertools import pairwise

from cabinet.hardware.colours import BLACK, BROWN, GOLD, RED, SKIN, WHITE
from tools.art.canvas import Canvas
from tools.art.signs.finishes import TOP_LIGHT, bevel, fill, glint, inked, mesh
from tools.art.signs.shapes import (
    at,
    caption,
    disc,
    filled,
    grown,
    rim,
    shrunk,
    suit,
    swept,
    traced,
)
from tools.type import pen
from tools.type.glyphs import Ink as Shape

# Upright here and slanted when written. Capitals are 100 tall.
_SCRIPT = (
    "62,20 ~70,-2 44,-2 ~0,-2 0,60 ~0,104 34,104 ~58,104 68,80;"  # C
    "112,4 112,82 ~112,103 88,101;"  # P
    "90,28 ~78,-1 122,-1 ~158,-1 158,25 ~158,54 126,54;"
    "176,50 ~156,50 156,77 ~156,102 176,102 ~196,102 196,75 ~196,50 176,50;"  # o
    "208,3 222,0 222,101; 222,72 ~234,50 246,50 ~257,50 257,60 ~257,75 228,76;"  # k
    "236,76 ~246,80 250,94 ~254,104 264,100 ~272,96 280,82;"
    "280,82 ~314,80 314,60 ~314,50 301,50 ~280,50 280,78 ~280,102 299,102 ~316,102 326,84;"  # e
    "326,53 340,50 340,101; 340,76 ~348,50 362,50 ~369,50 368,56"  # r
)
_TERMINALS = ((60, 20), (88, 98), (91, 27), (367, 57))
# The right half of the sign, and the scroll beside its caption.
_SIGN = (
    "150,1 ~206,1 236,7 280,7 ~280,25 292,27 ~299,36 299,45 ~299,54 292,63 ~280,65 280,83"
    " 236,83 ~206,89 150,89"
)
_SCROLL = "200,73 ~210,74 222,71 ~232,68 240,68 ~246,68 246,71 ~246,74 242,74 ~239,74 240,71"


def _script(left: float, top: float, scale: float, stretch: float = 1) -> Shape:
    def slanted(x: float, y: float) -> pen.Point:
        return left + (x * stretch + (100 - y) * 0.24) * scale, top + y * scale

    ink = pen.written(traced(_SCRIPT, slanted), 15 * scale, max(1.7, 4.6 * scale))
    return ink.union(*(disc(*slanted(*point), 8 * scale) for point in _TERMINALS))


def _mirrored(x: float, y: float) -> pen.Point:
    return 300 - x, y


def large() -> Canvas:
    canvas = Canvas(300, 90)
    sign = filled(_SIGN) | filled(_SIGN, _mirrored)
    fill(canvas, grown(sign, 1), BLACK)
    panel = shrunk(sign, 4)
    bevel(canvas, sign - panel, BROWN, (SKIN, GOLD, None, None, mesh(BROWN, BLACK)))
    fill(canvas, rim(shrunk(panel, 1)), GOLD)
    letters = _script(54, 17, 0.455, stretch=1.1)
    fill(canvas, swept(letters, 2, 2), mesh(RED, BLACK))
    bevel(canvas, letters, glint(8), TOP_LIGHT)
    fill(canvas, caption("small", "FIVE-CARD DRAW", 150, 68, spacing=1), WHITE)
    for side in (at(0, 0), _mirrored):
        for line in traced(_SCROLL, side):
            for (x1, y1), (x2, y2) in pairwise(line):
                canvas.line(int(x1), int(y1), int(x2), int(y2), GOLD)
    for centre, pair in ((34, "♠♥"), (267, "♦♣")):
        for sign_name, y in zip(pair, (36, 54), strict=True):
            colour = RED if sign_name in "♥♦" else WHITE
            fill(canvas, suit(sign_name, centre + 0.5, y, 14), colour)
    return canvas


@cache
def small() -> Canvas:
    canvas = Canvas(130, 40)
    letters = _script(2, 3, 0.305, stretch=1.05)
    inked(canvas, swept(letters, 1, 2), BLACK)
    bevel(canvas, letters, glint(5), TOP_LIGHT)
    return canvas
