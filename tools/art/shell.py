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
from tools.art.signs.finishes import GOLD_EDGES, bevel, fill, glint, inked, shade, sparkle
from tools.art.signs.shapes import at, box, caption, disc, filled, grown, moved, suit, traced
from tools.type import pen

_LEGEND = {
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
.nn.........
.npn...nnnnn
..npnnnnpnnp
..nnkkkkkkkk
..kkgggggggg
.kgggwwggggg
kgggwggggggg
gggggggggggg
gggkkkkkkkkg
.kkpwwwwwwpk
.npwwyyyywwp
.npwyykkwywp
.npwyykkkywk
.npwwykkywky
.nnpwwyywwky
nnnnpwwwwpky
nnknnppppnnk
npnknnnrrnnn
nnnknpprrrrk
npnkppprrppp
nnnkpnpppppn
.nnkppnpnpnp
..nnkppppppp
....nykykyn.
""".replace("nnnkpnpppppn\n", "nnnkpnpppnpp\n").replace(".nnkppnpnpnp\n", "")

_ICON = """
....kkkkkkkkkkkkkkkkkkkkkkkk....
...krrrrrrrrrrrrrrrrrrrrrrrrk...
...krwyywyywyywyywyywyywyywrk...
...kryyyyyyyyyyyyyyyyyyyyyyrk...
...krnnnnnnnnnnnnnnnnnnnnnnrk...
...krkkkkkkkkkkkkkkkkkkkkkkrk...
....krkbbbbbbbbbbbbbbbbbbkrk....
....krkbbbbbbbbwwbbbbbbbbkrk....
....krkbbbbbbbwwwwbbbbbbbkrk....
....krkbbbbbbwwwwwwbbbbbbkrk....
....krkbbbbbwwwwwwwwbbbbbkrk....
....krkbbbbwwwwwwwwwwbbbbkrk....
....krkbbbwwwwwwwwwwwwbbbkrk....
....krkbbbwwwwwwwwwwwwbbbkrk....
....krkbbbwwwwwwwwwwwwbbbkrk....
....krkbbbswwwswwswwwsbbbkrk....
....krkbbbbsssbwwbsssbbbbkrk....
....krkbbbbbbbwwwwbbbbbbbkrk....
....krkbbbbbbssssssbbbbbbkrk....
....krkbbbbbbbbbbbbbbbbbbkrk....
...krrkkkkkkkkkkkkkkkkkkkkrrk...
..krssssssssssssssssssssssssrk..
.krsssrrrssyyyssyyyssyyysgggsrk.
krssssrrrssyyyssyyyssyyysgggssrk
krwwwwwwwwwwwwwwwwwwwwwwwwwwwwrk
krddddddddddddddddddddddddddddrk
.kkkkkkkkkkkkkkkkkkkkkkkkkkkkkk.
...krrrrrrrrrkkkkkkrrrrrrrrrk...
...krrrrrrrrrkyyyykrrrrrrrrrk...
...krrrrrrrrrkykkykrrrrrrrrrk...
...krrrrrrrrrkyyyykrrrrrrrrrk...
...kkkkkkkkkkkkkkkkkkkkkkkkkk...
"""

_CUP = "-16,6 16,6 16,14 ~16,30 4,33 ~2,35 3,38 ~4,42 10,43 10,45 -10,45 -10,43 ~-4,42 -3,38 ~-2,35 -4,33 ~-16,30 -16,14"
_HANDLES = (
    "15,11 ~18,8 21,8 ~25,8 25,14 ~25,24 11,28; -15,11 ~-18,8 -21,8 ~-25,8 -25,14 ~-25,24 -11,28"
)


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
    bevel(canvas, lip, glint(3), GOLD_EDGES)
    spade = suit("♠", 28, 18, 15)
    fill(canvas, moved(spade, 1, 1), WHITE)
    fill(canvas, spade, BLACK)
    plinth = box(15, 46, 26, 6) | box(12, 52, 32, 3)
    fill(canvas, grown(plinth, 1), BLACK)
    bevel(canvas, plinth, BROWN, (SKIN, None, None, None, None))
    canvas.rect(21, 49, 14, 3, glint(3))
    sparkle(canvas, 15, 4, 4)
    return canvas


def _medal(place: int, metal: int, light: int, dark: int, ink: int) -> Canvas:
    canvas = Canvas(13, 13)
    coin = disc(6.5, 6.5, 6.5)
    bevel(canvas, coin, metal, (light, light, None, dark, dark))
    fill(canvas, caption("small", str(place), 6, 1), ink)
    return canvas


def _coach() -> Canvas:
    owl = "\n".join(row + row[::-1] for row in _OWL.split())
    return Canvas.drawn(owl, _LEGEND).outlined(BLACK)


def sprites() -> Sprites:
    return {f"cartridge.{game}": picture for game, picture in cartridges().items()} | {
        "pointer": Canvas.drawn(_POINTER, _LEGEND),
        "trophy": _trophy(),
        "medal.1": _medal(1, GOLD, WHITE, BROWN, BLACK),
        "medal.2": _medal(2, SILVER, WHITE, SLATE, BLACK),
        "medal.3": _medal(3, BROWN, SKIN, RED, WHITE),
        "coach": _coach(),
        "icon": Canvas.drawn(_ICON, _LEGEND),
    }
