"""The weaves of the court's robes: small tiles that repeat, in threads 1, 2 and 3."""

from tools.art.canvas import Canvas, Paint
from tools.art.cards.stock import LEGEND

ERMINE = """
    111111
    121111
    121111
    111111
    111121
    111121
"""
LATTICE = """
    211111
    121112
    112121
    311211
    112121
    121112
"""
FLOWERS = """
    12111111
    23211111
    12111111
    11111111
    11111211
    11112321
    11111211
    11111111
"""
CHEVRONS = """
    211111
    121112
    112121
    111211
"""
SCALES = """
    211311
    211111
    121112
    112221
    311211
    111211
    112121
    221112
"""
LOZENGES = """
    111211
    112221
    122322
    112221
    111211
    311111
"""
CHECKS = """
    1122
    1122
    2211
    2211
"""
STRIPES = """
    1123
"""
BARS = """
    11
    11
    22
    31
    22
"""
BEADS = """
    1211
    1111
    1112
    1111
"""


def cloth(weave: str, threads: str) -> Paint:
    """A weave in the colours that `threads` spells."""
    tile = Canvas.drawn(weave, {str(at): LEGEND[letter] for at, letter in enumerate(threads, 1)})
    return lambda x, y: tile.at(x % tile.width, y % tile.height)


def dressed(picture: str, cloths: tuple[Paint, ...]) -> Canvas:
    """A letter picture in which a digit stands for that one of the cloths, counted from 1."""
    rows = picture.split()
    paints = LEGEND | {str(at): paint for at, paint in enumerate(cloths, 1)}
    canvas = Canvas(len(rows[0]), len(rows))
    for x, y in canvas.points():
        if rows[y][x] != ".":
            canvas.put(x, y, paints[rows[y][x]])
    return canvas
