"""The pictures of the menu and the other screens around the games."""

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
from tools.art import Sprites
from tools.art.canvas import Canvas
from tools.art.signs.cartridges import cartridges
from tools.art.signs.finishes import (
    GOLD_EDGES,
    TOP_LIGHT,
    bevel,
    fill,
    inked,
    shade,
    sparkle,
)
from tools.art.signs.shapes import (
    at,
    box,
    caption,
    disc,
    filled,
    grown,
    moved,
    rounded,
    traced,
)
from tools.type import pen
from tools.type.glyphs import Ink as Shape

LEGEND = {
    "k": BLACK, "w": WHITE, "r": RED, "y": GOLD, "b": BLUE,
    "p": SKIN, "s": SILVER, "d": SLATE, "g": GREEN, "n": BROWN,
}  # fmt: skip

_POINTER = """
k...........
kk..........
kwk.........
kwwk........
kwwwk.......
kwwwwk......
kwwwwwk.....
kwwwwwwk....
kwwwwwwwk...
kwwwwwwwwk..
kwwwwwwwwwk.
kwwwwwwkkkkk
kwwwkwwk....
kwwkkwwwk...
kwk..kwwk...
kk...kwwwk..
......kwwk..
.......kk...
"""

# The left half of the owl, who is the same on the right.
_OWL = """
.n..........
.pn.........
.npn...nnnnn
..npnnnnnpnn
..nnnkkkkkkk
..nkkggggggg
..kgggwwgggg
.kgggwgggggg
gggggggggggg
ggkkkkkkkkkk
.knpwwwwwpnn
.npwwwwwwwpn
.npwwwkkwwpn
.npwwkwkkwky
.npwwkkkkwky
.npwwwkkwwky
nnnpwwwwwpny
nnnnpppppnnn
npnknnnnnnpp
nnnknppppppp
npnkpnppnppp
.nnkppppppnp
..nkppnppppp
....kyyyknnn
"""

_CUP = (
    "-16,6 16,6 16,14 ~16,30 4,33 ~2,35 3,38 ~4,42 10,43 10,45"
    " -10,45 -10,43 ~-4,42 -3,38 ~-2,35 -4,33 ~-16,30 -16,14"
)
_HANDLES = (
    "15,11 ~18,8 21,8 ~25,8 25,14 ~25,24 11,28; -15,11 ~-18,8 -21,8 ~-25,8 -25,14 ~-25,24 -11,28"
)


def _spade(centre: int, top: int) -> Shape:
    """The large face's spade, widened by a pixel to sit in the middle of an even picture."""
    spade = caption("large", "♠", centre, top - 6)
    return spade | moved(spade, -1, 0)


def _trophy() -> Canvas:
    canvas = Canvas(56, 56)
    handles = pen.written(traced(_HANDLES, at(28, 0)), 3.2, 3.2)
    inked(canvas, handles, GOLD)
    bevel(canvas, handles, GOLD, (WHITE, None, None, BROWN, BROWN))
    cup = filled(_CUP, at(28, 0))
    widths = {row: sum(y == row for _, y in cup) for row in range(56)}
    polish = (BROWN, GOLD, WHITE, GOLD, GOLD, GOLD, GOLD, BROWN, BROWN, GOLD)
    inked(canvas, cup, lambda x, y: shade(polish, (x - 27.5) / widths[y] + 0.55, x, y))
    lip = box(10, 2, 36, 4)
    fill(canvas, grown(lip, 1), BLACK)
    bevel(canvas, lip, GOLD, GOLD_EDGES)
    spade = _spade(28, 9)
    fill(canvas, grown(spade, 1), GOLD)
    fill(canvas, spade, BLACK)
    plinth = box(15, 46, 26, 6) | box(12, 52, 32, 3)
    fill(canvas, grown(plinth, 1), BLACK)
    bevel(canvas, plinth, BROWN, (SKIN, None, None, None, None))
    canvas.rect(21, 49, 14, 3, GOLD)
    sparkle(canvas, 15, 4, 4)
    return canvas


def _medal(place: int, metal: int, light: int, dark: int, ink: int) -> Canvas:
    canvas = Canvas(13, 13)
    coin = disc(6.5, 6.5, 6.5)
    fill(canvas, coin, metal)
    fill(canvas, coin - moved(coin, 1, 1), light)
    fill(canvas, coin - moved(coin, -1, -1), dark)
    fill(canvas, caption("small", str(place), 6, 1).union(caption("small", str(place), 7, 1)), ink)
    return canvas


def _coach() -> Canvas:
    owl = "\n".join(row + row[::-1] for row in _OWL.split())
    return Canvas.drawn(owl, LEGEND).outlined(BLACK)


def _icon() -> Canvas:
    """The marquee in little: a gold spade in a ring of bulbs."""
    canvas = Canvas(32, 32)
    sign = filled(rounded(1, 1, 30, 30, 4))
    inked(canvas, sign, RED)
    inked(canvas, box(6, 6, 20, 20), BLUE)
    for number, along in enumerate(range(5, 26, 4)):
        for x, y in ((along, 2), (28, along), (30 - along, 28), (2, 30 - along)):
            canvas.rect(x, y, 2, 2, GOLD if number % 2 else WHITE)
    spade = _spade(16, 8)
    fill(canvas, grown(spade, 1), BLACK)
    bevel(canvas, spade, GOLD, TOP_LIGHT)
    return canvas


def sprites() -> Sprites:
    return {f"cartridge.{game}": picture for game, picture in cartridges().items()} | {
        "pointer": Canvas.drawn(_POINTER, LEGEND),
        "trophy": _trophy(),
        "medal.1": _medal(1, GOLD, WHITE, BROWN, BLACK),
        "medal.2": _medal(2, SILVER, WHITE, SLATE, BLACK),
        "medal.3": _medal(3, BROWN, SKIN, SLATE, WHITE),
        "coach": _coach(),
        "icon": _icon(),
    }
