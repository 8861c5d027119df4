"""Shark: a real one, in a pinstripe suit, with a gold tooth."""

from cabinet.cartridges.cpoker.coach.opponents import Mood
from cabinet.cartridges.cpoker.screen.layout import NAVY, WINE
from cabinet.hardware.colours import BLACK, BLUE, BROWN, GOLD, RED, SILVER, SLATE, WHITE
from tools.art.canvas import Canvas
from tools.art.card_room.easel import Easel
from tools.art.signs.finishes import fill, inked, mesh
from tools.art.signs.shapes import disc, filled, moved
from tools.type.glyphs import Ink as Shape

_HEAD = "7,31 ~22,13 52,13 ~88,13 90,56 90,84 42,84 ~42,72 34,65 ~24,58 22,46 ~11,41 7,31"
_BELLY = "0,32 8,33 ~24,37 44,37 ~66,36 70,46 ~74,62 72,90 0,90"
_EYES = {
    "idle": """
        .............KKK
        ........KKKKKKK.
        ..KKKKKKKKKKK...
        KKKKKKKKGGGGK...
        .KGGKKWKGGGGK...
        .KGGKKKKGGGK....
        ..KGGKKGGGK.....
        ...KKKKKKK......
        ....nnnnn.......
    """,
    "blinking": """
        .............KKK
        ........KKKKKKK.
        ..KKKKKKKKKKK...
        KKKKllllllllK...
        .KllllllllllK...
        .KKlllllllKK....
        ..KKKKKKKKK.....
        ....nnnnn.......
    """,
    "thinking": """
        ....KKKKKKK.....
        ..KKK.....KKKK..
        ................
        ...KKKKKKKKK....
        ..KGGGGKKWKKK...
        .KGGGGGKKKKGK...
        .KGGGGGGKKGGK...
        ..KKGGGGGGKK....
        ....KKKKKK......
    """,
    "pleased": """
        ................
        ................
        ....KKKKKK......
        ..KKKKKKKKKK....
        .KKKK....KKKK...
        KKK........KKK..
        K...nnnnnn...K..
    """,
    "dismayed": """
        ....KKKKK.......
        ..KKWWWWWKK.....
        .KWWWWWWWWWK....
        .KWWWWWWWWWK....
        KWWWWKKWWWWWK...
        KWWWWKKWWWWWK...
        .KWWWWWWWWWK....
        .KvWWWWWWWvK....
        ..KKvvvvvKK.....
        ....KKKKK.......
    """,
}
_GRIN = "22,43 ~44,50 66,41 ~62,60 46,60 ~28,59 22,43"
_MOUTHS = {
    "idle": _GRIN,
    "blinking": _GRIN,
    "thinking": "22,44 ~42,50 64,49 ~56,55 44,55 ~28,54 22,44",
    "pleased": "21,42 ~44,48 68,38 ~67,68 48,68 ~28,66 21,42",
    "dismayed": "23,45 ~36,44 46,46 ~62,48 65,64 ~54,59 44,60 ~28,60 23,45",
}
_CARNATION = """
    ..KK.KK..
    .KRRKRRK.
    KRWRRRiRK
    .KRRiRRK.
    KRRiRRiRK
    .KRRRiiK.
    ..KKgKK..
    ...KgK...
"""
_TOOTH_WIDTH = 6


def portrait(mood: Mood) -> Canvas:
    easel = Easel()
    drooping = "76,22 ~92,10 106,30 ~96,26 90,50"
    fin = drooping if mood == "dismayed" else "72,20 ~84,3 104,3 ~94,20 92,50"
    easel.form(filled(fin), SLATE, NAVY)
    head = filled(_HEAD)
    easel.form(head, SLATE, NAVY, 4)
    fill(easel, head - moved(head, 1, 4) - filled("70,0 112,0 112,96 70,96"), mesh(SLATE, SILVER))
    easel.stroke("16,25 ~28,16 46,15", SILVER)
    belly = head & filled(_BELLY)
    fill(easel, belly, SILVER)
    fill(easel, belly & moved(belly, 1, -3) & moved(belly, -3, 0), WHITE)
    easel.stroke("75,44 ~78,50 76,58; 80,44 ~83,50 81,58; 84,45 ~87,50 85,57", BLACK)
    easel.stroke("16,30 19,28 20,28", BLACK)
    easel.stroke("62,20 69,29; 62,25 66,22; 65,28 69,25", SILVER)
    _jaws(easel, filled(_MOUTHS[mood]))
    easel.dots(_EYES[mood], 40, 23)
    _suit(easel)
    easel.signs_of(mood, 3, 56 if mood == "dismayed" else 60)
    return easel


def _jaws(easel: Easel, mouth: Shape) -> None:
    inked(easel, mouth, WINE)
    fill(easel, mouth & disc(48, 68, 11), RED)
    for x in {x for x, _ in mouth}:
        column = sorted(y for at, y in mouth if at == x)
        for row, shift in ((column[::-1], _TOOTH_WIDTH // 2), (column, 0)):
            across = (x + shift) % _TOOTH_WIDTH
            length = (0, 3, 5, 7, 5, 3)[across] - (2 if shift else 0)
            golden = not shift and x // _TOOTH_WIDTH == 8
            light, dark = (GOLD, BROWN) if golden else (WHITE, SILVER)
            for y in row[: max(0, length)]:
                easel.put(x, y, dark if across == 5 else light)
            if 0 <= length < len(row):
                easel.put(x, row[length], BLACK)


def _suit(easel: Easel) -> None:
    jacket = filled("18,97 ~20,80 40,75 58,82 91,68 ~108,76 110,97")
    easel.form(jacket, lambda x, y: NAVY if x % 5 else BLUE, NAVY)
    inked(easel, filled("42,75 58,80 84,70 62,100 52,100"), WHITE)
    easel.form(filled("55,80 61,80 60,85 63,97 52,97 56,85"), GOLD, BROWN, 2)
    easel.stroke("56,85 60,85", BLACK)
    for collar in ("40,71 57,79 49,86", "59,79 90,64 90,69 69,87"):
        easel.form(filled(collar), WHITE, SILVER, 2)
    for lapel in ("39,75 34,84 39,86 37,89 46,97 51,97", "91,70 92,82 85,84 87,88 75,97 65,97"):
        easel.form(filled(lapel), BLUE, NAVY, 2)
    easel.dots(_CARNATION, 80, 80)
