"""The card room's cloths, wood, brass and lamps."""

from math import cos, sin, tau

from cabinet.cartridges.cpoker.screen.layout import (
    BAIZE,
    BOTTLE,
    MEDALLION,
    NOTICE,
    TAN,
    WALNUT,
    WINE,
)
from cabinet.hardware.colours import BLACK, BROWN, GOLD, GREEN, RED, SKIN, WHITE
from tools.art import Sprites
from tools.art.canvas import Canvas
from tools.art.card_room.easel import LEGEND
from tools.art.signs.finishes import GOLD_EDGES, bevel, fill, inked, mesh, shade, sparkle
from tools.art.signs.shapes import box, caption, disc, filled, moved, rim, suit
from tools.type import pen

_STUD = """
    ..KKK..
    .KGGbK.
    KGWGGbK
    KGGGGbK
    KbGGbbK
    .KbbbK.
    ..KKK..
"""
_CURSOR = """
    .......K.......
    ......KWK......
    .....KWWGK.....
    ....KWWGGGK....
    ...KWWGGGGGK...
    ..KWWGGGGGGGK..
    .KWWGGGGGGGGGK.
    KbbbbbbbbbbbbbK
    KKKKKKKKKKKKKKK
"""
_CARRYING = """
    ....KK...............KK....
    ...KWK...............KWK...
    ..KWWKKKKKKKKKKKKKKKKKWWK..
    .KWWWWWWWWWWWWWWWWWWWWWWWK.
    KGGGGGGGGGGGGGGGGGGGGGGGGGK
    .KGGGGGGGGGGGGGGGGGGGGGGGK.
    ..KGGKKKKKKKKKKKKKKKKKGGK..
    ...KGK...............KGK...
    ....KK...............KK....
"""
_DAMASK = """
    ...........K............
    ..........K.K...........
    .........K.b.K..........
    ..........KbK...........
    ......KK...K...KK.......
    .....K..K.K.K.K..K......
    .....K...KK.KK...K......
    ......K...KbK...K.......
    .........KK.KK..........
    ........K..K..K.........
    ...........K............
    ..........K.K...........
    ...........K............
    ........................
    ........................
    ........................
"""


def pieces() -> Sprites:
    wood = _wood()
    upright = Canvas(wood.height, wood.width)
    for x, y in upright.points():
        upright.put(x, y, wood.at(y, x))
    glint = Canvas(13, 13)
    sparkle(glint, 6, 6, 6)
    return {
        "wood": wood,
        "baize": _baize(),
        "wallpaper": _wallpaper(),
        "emblem": _emblem(),
        "flourish": _flourish(),
        "stud": Canvas.drawn(_STUD, LEGEND),
        "cursor": Canvas.drawn(_CURSOR, LEGEND),
        "cursor.carrying": Canvas.drawn(_CARRYING, LEGEND),
        "glint": glint.recoloured({WHITE: GOLD}).outlined(WHITE),
        "medallion": _medallion(),
        "sconce": _sconce(),
        "wood.upright": upright,
        "curtain": _curtain(),
    }


def _wood() -> Canvas:
    def grain(x: int, y: int) -> int:
        along = x / 128 * tau
        wave = y + 1.3 * sin(along + y * 0.5) + 0.6 * sin(3 * along + y * 1.1)
        level = round(sin(wave * 1.5) + 0.5 * sin(wave * 3.7 + 2 * along), 6)
        return WALNUT if level > 0.95 else TAN if level < -1.42 else BROWN

    canvas = Canvas(128, 12)
    canvas.rect(0, 0, 128, 12, grain)
    return canvas


def _baize() -> Canvas:
    """A faint lattice woven into the cloth, with a suit in each lozenge."""
    canvas = Canvas(64, 64, BAIZE)
    for x, y in canvas.points():
        if x % 2 == 0 and ((x + y) % 32 == 0 or (x - y) % 32 == 0):
            canvas.put(x, y, BOTTLE)
    for sign, x, y in (("♠", 16, 32), ("♥", 32, 16), ("♣", 48, 32), ("♦", 32, 48)):
        fill(canvas, suit(sign, x + 0.5, y + 0.5, 9), mesh(BAIZE, BOTTLE))
    return canvas


def _wallpaper() -> Canvas:
    canvas = Canvas(48, 32, WINE)
    motif = Canvas.drawn(_DAMASK, LEGEND | {"K": WALNUT})
    for x, y in ((0, 0), (24, 0), (-12, 16), (12, 16), (36, 16)):
        canvas.paste(motif, x, y)
    return canvas


def _emblem() -> Canvas:
    canvas = Canvas(34, 46)
    for sign, x, y in (("♠", 17, 8), ("♥", 7, 23), ("♦", 27, 23), ("♣", 17, 38)):
        fill(canvas, suit(sign, x, y, 13), GREEN)
    return canvas


def _medallion() -> Canvas:
    size = MEDALLION.width
    middle = size / 2
    canvas = Canvas(size, size)
    fill(canvas, disc(middle, middle, middle), BOTTLE)
    bevel(canvas, disc(middle, middle, 43) - disc(middle, middle, 41), GOLD, GOLD_EDGES)
    fill(canvas, rim(disc(middle, middle, 36)), GOLD)
    for bead in range(36):
        angle = bead / 36 * tau
        x, y = (round(middle + 38.5 * way(angle), 3) for way in (cos, sin))
        fill(canvas, disc(x, y, 1.1), GREEN if bead % 3 else WHITE)
    for x in (18.5, size - 18.5):
        fill(canvas, suit("♦", x, middle, 8), GOLD)
    return canvas


def _flourish() -> Canvas:
    width = NOTICE.width
    canvas = Canvas(width, 46)
    scroll = "164,9 60,9 ~44,9 38,16 ~32,23 22,23 ~12,23 12,17 ~12,12 18,12 ~22,12 22,16 19,17"
    left = pen.written(list(pen.lines(scroll)), 1.5, 1.5)
    half = left | {(width - 1 - x, y) for x, y in left}
    motto = caption("small", "SEVEN TO ACE", width // 2, 3, spacing=1)
    gap = box(width // 2 - 44, 0, 88, 14)
    signs = [suit(sign, width / 2 + 14 * n - 21, 37, 9) for n, sign in enumerate("♠♥♦♣")]
    lines = (half | {(x, 45 - y) for x, y in half}) - gap - box(width // 2 - 32, 30, 64, 14)
    ink = lines.union(motto, *signs)
    fill(canvas, moved(ink, 1, 1), BOTTLE)
    fill(canvas, ink, TAN)
    return canvas


def _sconce() -> Canvas:
    canvas = Canvas(40, 72)
    plate = filled("20,38 ~12,44 12,54 ~12,64 20,71 ~28,64 28,54 ~28,44 20,38")
    for brass in (plate, box(18, 28, 4, 24) | disc(20, 54, 4.5), box(12, 27, 16, 4)):
        inked(canvas, brass, GOLD)
        bevel(canvas, brass, GOLD, GOLD_EDGES)
    glass = filled("4,2 12,5 20,1 28,5 36,2 ~30,8 32,15 ~33,26 20,26 ~7,26 8,15 ~10,8 4,2")
    inked(canvas, glass, lambda x, y: shade((WHITE, WHITE, SKIN, GOLD), abs(x - 19.5) / 14, x, y))
    return canvas


def _curtain() -> Canvas:
    height, tie = 300, 170
    canvas = Canvas(74, height)
    for y in range(height):
        share = y / tie if y < tie else 1 - 0.42 * ((y - tie) / (height - tie)) ** 0.6
        width = round(72 - 46 * share**2.4)
        for x in range(width):
            fold = round(0.5 + 0.5 * sin(x / width * 4.5 * tau), 6)
            canvas.put(x, y, shade((BLACK, WINE, WINE, RED, RED), 0.12 + 0.75 * fold, x, y))
        canvas.rect(width - 2, y, 2, 1, GOLD if y % 3 else BROWN)
        canvas.put(width, y, BLACK)
    for cord in ("0,164 28,169 28,174 0,170", "27,174 30,174 30,186 34,202 23,202 27,186"):
        inked(canvas, filled(cord), lambda x, y: GOLD if (x + y // 3) % 3 else BROWN)
    return canvas
