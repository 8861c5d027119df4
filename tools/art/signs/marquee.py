"""POKER CABINET: gilded fairground letters on a sign ringed with bulbs."""

from itertools import pairwise
from math import atan2, dist, hypot, pi

from cabinet.hardware.colours import BLACK, BLUE, BROWN, CHASE, GOLD, RED, SKIN, WHITE
from tools.art.canvas import Canvas
from tools.art.signs import finishes, shapes
from tools.art.signs.finishes import (
    GOLD_EDGES,
    TOP_LIGHT,
    Edges,
    bevel,
    fade,
    fill,
    glint,
    inked,
    mesh,
    shade,
)
from tools.art.signs.shapes import filled, grown, moved, shrunk, swept, word
from tools.type import pen
from tools.type.glyphs import Ink as Shape

_STEM = "0,100 0,90 ~10,90 10,78 10,57 2,50 10,43 10,22 ~10,10 0,10 0,0 "
_BOWL = "47,-2 ~7,-2 6,43 -1,50 6,57 ~7,102 47,102 "
_LETTERS = {
    "A": "0,100 0,90 ~8,90 11,80 37,0 62,0 89,80 ~92,90 100,90 100,100 52,100 52,90 ~62,90 60,83"
    " 57,74 27,74 24,83 ~22,90 33,90 33,100; 42,28 53,62 31,62",
    "B": _STEM + "52,0 ~86,0 86,25 ~86,44 66,48 ~90,51 90,74 ~90,100 54,100;"
    " 38,12 46,12 ~59,12 59,28 ~59,43 46,43 38,43; 38,55 47,55 ~62,55 62,71 ~62,88 47,88 38,88",
    "C": _BOWL + "~82,102 86,68 75,66 ~71,89 53,89 ~34,89 34,60 34,40 ~34,10 51,10 ~69,10 74,38"
    " 84,38 84,0 76,0 71,7 ~60,-2 47,-2",
    "E": _STEM + "80,0 80,31 70,31 ~68,12 50,12 38,12 38,44 ~50,44 51,31 60,31 60,69 51,69"
    " ~50,56 38,56 38,88 50,88 ~70,88 72,67 82,67 82,100",
    "I": _STEM + "48,0 48,10 ~38,10 38,22 38,43 46,50 38,57 38,78 ~38,90 48,90 48,100",
    "K": _STEM + "46,0 46,10 ~38,10 38,22 38,44 60,18 ~66,10 56,10 56,0 94,0 94,10 ~84,10 77,18"
    " 61,37 88,82 ~92,90 99,90 99,100 54,100 54,90 ~61,90 57,83 43,58 38,63 38,78 ~38,90 46,90"
    " 46,100",
    "N": "0,100 0,90 ~11,90 11,78 11,22 ~11,10 0,10 0,0 38,0 71,54 71,22 ~71,10 59,10 59,0 95,0"
    " 95,10 ~84,10 84,22 84,100 65,100 24,33 24,78 ~24,90 36,90 36,100",
    "O": _BOWL + "~87,102 88,57 95,50 88,43 ~87,-2 47,-2;"
    " 47,10 ~34,10 34,38 34,62 ~34,90 47,90 ~60,90 60,62 60,38 ~60,10 47,10",
    "P": _STEM + "52,0 ~88,0 88,31 ~88,62 52,62 38,62 38,78 ~38,90 50,90 50,100;"
    " 38,12 46,12 ~60,12 60,31 ~60,50 46,50 38,50",
    "R": _STEM + "52,0 ~87,0 87,27 ~87,47 66,51 ~86,55 87,76 ~87,90 96,90 96,100 78,100"
    " ~59,100 59,78 ~59,57 44,57 38,57 38,78 ~38,90 47,90 47,100;"
    " 38,12 46,12 ~59,12 59,29 ~59,46 46,46 38,46",
    "T": "0,0 88,0 88,36 79,36 ~76,12 58,12 58,78 ~58,90 70,90 70,100 18,100 18,90 ~30,90 30,78"
    " 30,12 ~12,12 9,36 0,36",
}
_MIDDLE = 220
# Half of the line of bulbs, from the crown round to the foot.
_FRAME = "0,8 ~100,8 150,23 ~166,29 166,45 166,104 ~166,120 150,120 0,120"


def _arch(across: float) -> float:
    """How far the sign's lines have dropped, this far from its middle."""
    return (across / 150) ** 2 * 12


def _board(canvas: Canvas) -> None:
    def rays(x: int, y: int) -> int:
        ray = int(atan2(150.3 - y, x + 0.5 - _MIDDLE) / pi * 31) % 2
        far = hypot((x - _MIDDLE) / 2, y - 110) / 110
        return shade((BLUE, BLACK), far * 0.3 + 0.5 * ray - 0.15, x, y)

    (half,) = pen.lines(_FRAME)
    line = [(_MIDDLE + x, y) for x, y in half] + [(_MIDDLE - x, y) for x, y in half[::-1]]
    board = filled(" ".join(f"{x},{y}" for x, y in line))
    outer, inner = grown(board, 7), shrunk(board, 7)
    fill(canvas, grown(outer, 1) - inner, BLACK)
    bevel(canvas, outer - inner, GOLD, GOLD_EDGES)
    fill(canvas, grown(board, 4) - shrunk(board, 4), mesh(RED, BLACK))
    fill(canvas, inner, rays)
    fill(canvas, shapes.rim(inner), BLACK)
    for number, (x, y) in enumerate(_spaced(line, 72)):
        inked(canvas, shapes.disc(x + 0.5, y + 0.5, 3.3), CHASE[number % len(CHASE)])
        canvas.put(x - 1, y - 1, WHITE)


def _spaced(line: list[pen.Point], count: int) -> list[tuple[int, int]]:
    """Points at equal distances along a line."""
    step = sum(dist(*piece) for piece in pairwise(line)) / count
    points, ahead = [], 0.0
    for (x1, y1), (x2, y2) in pairwise(line):
        length = hypot(x2 - x1, y2 - y1)
        while ahead < length:
            share = ahead / length
            points.append((round(x1 + (x2 - x1) * share), round(y1 + (y2 - y1) * share)))
            ahead += step
        ahead -= length
    return points[:count]


def _gilded(canvas: Canvas, letters: Shape, depth: int, edges: Edges) -> None:
    solid = swept(grown(letters, 1), depth // 2, depth)
    inked(canvas, solid, RED)
    fill(canvas, solid - moved(solid, 0, -(depth // 3)), mesh(RED, BLACK))
    fill(canvas, grown(letters, 1), BLACK)
    bevel(canvas, letters, glint(2 * depth), edges, depth // 3)


def _ribbon(canvas: Canvas) -> None:
    def bent(x: float, y: float) -> pen.Point:
        return _MIDDLE + x, 98 + y + _arch(x) * 0.7

    for side in (-1, 1):

        def mirrored(x: float, y: float, side: int = side) -> pen.Point:
            return bent(x * side, y)

        tail = filled("104,12 164,8 152,24 164,40 104,44", mirrored)
        inked(canvas, tail, mesh(RED, BROWN))
        fill(canvas, shapes.rim(tail), GOLD)
        inked(canvas, filled("104,34 128,34 104,44", mirrored), mesh(RED, BLACK))
    band = filled("-128,-2 128,-2 128,35 -128,35", bent)
    inked(canvas, band, RED)
    fill(canvas, band - shrunk(band, 1), GOLD)
    letters = word(_LETTERS, "CABINET", 16, lambda x, y: bent(x * 115, 3.5 + y * 25))
    inked(canvas, swept(letters, 1, 2), BLACK)
    bevel(canvas, letters, WHITE, (None, None, None, None, SKIN))


def large() -> Canvas:
    canvas = Canvas(440, 150)
    for sign, across, down, degrees in (
        ("♥", -188, 48, -16),
        ("♠", 188, 48, 16),
        ("♣", -187, 96, -30),
        ("♦", 187, 96, 30),
    ):
        finishes.ace(canvas, sign, _MIDDLE + across, down, 52, degrees)
    _board(canvas)
    letters = word(
        _LETTERS, "POKER", 7, lambda x, y: (_MIDDLE - 1 + x * 144, 24 + y * 60 + _arch(x * 144))
    )
    _ribbon(canvas)
    _gilded(canvas, letters, 6, GOLD_EDGES)
    for x, y, size in ((77, 35, 8), (247, 24, 6), (349, 45, 5)):
        finishes.sparkle(canvas, x, y, size)
    return canvas


def small() -> Canvas:
    canvas = Canvas(250, 34)
    poker = word(_LETTERS, "POKER", 12, lambda x, y: (51 + x * 49, 4 + y * 22))
    cabinet = word(_LETTERS, "CABINET", 12, lambda x, y: (183 + x * 63, 4 + y * 22))
    _gilded(canvas, poker | cabinet, 3, TOP_LIGHT)
    spade = shapes.suit("♠", 110.5, 16, 14)
    fill(canvas, grown(spade, 1), BLACK)
    fill(canvas, spade, fade((WHITE, WHITE, SKIN), 8, 30))
    return canvas
