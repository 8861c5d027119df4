"""CPoker: gilt script on a lacquered card-room sign."""

from functools import cache

from cabinet.hardware.colours import BLACK, BROWN, GOLD, RED, SKIN, WHITE
from tools.art.canvas import Canvas
from tools.art.signs.finishes import bevel, fill, glint, inked, mesh
from tools.art.signs.shapes import caption, disc, filled, grown, rim, shrunk, suit, swept, traced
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
_SIGN = "150,1 ~196,1 216,9 280,9 ~280,25 292,27 ~299,36 299,45 ~299,54 292,63 ~280,65 280,81 216,81 ~196,89 150,89"


def _script(left: float, top: float, scale: float) -> Shape:
    def slanted(x: float, y: float) -> pen.Point:
        return left + (x + (100 - y) * 0.24) * scale, top + y * scale

    ink = pen.written(traced(_SCRIPT, slanted), 15 * scale, max(1.7, 4.6 * scale))
    return ink.union(*(disc(*slanted(*point), 8 * scale) for point in _TERMINALS))


def large() -> Canvas:
    canvas = Canvas(300, 90)
    sign = filled(_SIGN) | filled(_SIGN, lambda x, y: (300 - x, y))
    fill(canvas, grown(sign, 1), BLACK)
    panel = shrunk(sign, 5)
    bevel(canvas, sign - panel, BROWN, (SKIN, GOLD, None, None, BLACK))
    fill(canvas, panel, BLACK)
    fill(canvas, rim(shrunk(panel, 2)), GOLD)
    letters = _script(58, 18, 0.47)
    fill(canvas, swept(letters, 2, 2), mesh(RED, BLACK))
    bevel(canvas, letters, glint(8), (WHITE, None, None, None, None))
    fill(canvas, caption("small", "DRAW POKER", 150, 68, spacing=2), SKIN)
    for centre, pair in ((34, "♠♥"), (267, "♦♣")):
        for sign_name, y in zip(pair, (36, 54), strict=True):
            colour = RED if sign_name in "♥♦" else WHITE
            fill(canvas, suit(sign_name, centre + 0.5, y, 14), colour)
    return canvas


@cache
def small() -> Canvas:
    canvas = Canvas(130, 40)
    letters = _script(2, 3, 0.315)
    inked(canvas, swept(letters, 1, 2), BLACK)
    bevel(canvas, letters, glint(5), (WHITE, None, None, None, None))
    return canvas
