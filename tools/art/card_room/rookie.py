"""Rookie: freckles, large ears, a striped jersey and a cap on crooked."""

from cabinet.cartridges.cpoker.coach.opponents import Mood
from cabinet.cartridges.cpoker.screen.layout import BOTTLE, TAN, WALNUT, WINE
from cabinet.hardware.colours import BLACK, BROWN, GOLD, GREEN, RED, SILVER, SKIN, WHITE
from tools.art.canvas import Canvas
from tools.art.card_room.easel import Easel, both_sides
from tools.art.signs.finishes import fill, inked
from tools.art.signs.shapes import at, disc, filled, moved, suit

_EYES = {
    "idle": """
        ...KKKKK...
        .KKWWWWWKK.
        .KWWWWWWWK.
        KWWWgggWWWK
        KWWgWKKgWWK
        KWWgKKKgWWK
        KWWgKKKgWWK
        .KWWgggWWK.
        .KvWWWWWvK.
        ..tKKKKKt..
    """,
    "blinking": """
        ...........
        ...ttttt...
        ...........
        ...........
        ...........
        K.........K
        KKK.....KKK
        .KKKKKKKKK.
        ...ttttt...
    """,
    "thinking": """
        ...KKKKK...
        .KKWWgKKKK.
        .KWWgWKKgK.
        KWWWgKKKgWK
        KWWWWgggWWK
        KWWWWWWWWWK
        KWWWWWWWWWK
        .KWWWWWWWK.
        .KvWWWWWvK.
        ..tKKKKKt..
    """,
    "pleased": """
        ...........
        ...........
        ...KKKKK...
        ..KKKKKKK..
        .KKK...KKK.
        KKK.....KKK
        KK.......KK
        ...ttttt...
    """,
    "dismayed": """
        ...KKKKK...
        .KKWWWWWKK.
        .KWWWWWWWK.
        KWWWWWWWWWK
        KWWWWKKWWWK
        KWWWWKKWWWK
        KWWWWWWWWWK
        KWWWWWWWWWK
        .KvWWWWWvK.
        ..KvvvvvK..
        ...KKKKK...
    """,
}
_BROWS = {
    "level": """
        ...wwwww...
        .wwwwwwwww.
        ww.........
    """,
    "worried": """
        ........www
        .....wwwww.
        .wwwwww....
        www........
    """,
}
_NOSE = """
    .....t..
    .....tt.
    ..WW..tt
    t.W...tt
    btttttbb
    .bbbbbb.
"""
_SMILE = """
    .K..................K.
    KKK................KKK
    ...KK............KK...
    .....KKKKKKKKKKKK.....
    .......KWWWvWWWK......
    .......KWWWvWWWK......
    ........KKKKKKK.......
    .........ttttt........
"""
_MOUTHS = {
    "idle": _SMILE,
    "blinking": _SMILE,
    "thinking": """
        ..............KKK...
        .............KRRRK..
        .....KKK....KRRiRK..
        ....K...KKKKKRiRRK..
        .............KKKKKK.
        ........tttt........
    """,
    "pleased": """
        KK....................KK
        .KKKKKKKKKKKKKKKKKKKKKK.
        .KWWWvWWWWWvWWWWWvWWWWK.
        ..KKKKKWWWWvWWWWKKKKKK..
        ..KiiiiKKKKKKKKKiiiiiK..
        ...KiiiiiiiiiiiiiiiiK...
        ....KiiiRRRRRRRRiiiK....
        .....KKRRRRRRRRRRKK.....
        .......KKKKKKKKKK.......
        .........tttttt.........
    """,
    "dismayed": """
        ..................
        .....KKKKKKKK.....
        ...KKWWWWvWWWKK...
        ..KiKWWWWvWWWKiK..
        .KiiiKKKKKKKKiiiK.
        .KiiiiiiiiiiiiiiK.
        KiiiRRRRRRRRRRiiiK
        KiKKKKKKKKKKKKKKiK
        .K...tttttttt...K.
    """,
}
_FRECKLES = """
    .b..b..
    .......
    b..b..b
"""


def portrait(mood: Mood) -> Canvas:
    easel = Easel()
    _jersey(easel)
    easel.form(both_sides("36,42 ~33,37 29,38 ~25,39 26,46 ~27,56 37,56"), SKIN, TAN, 1)
    easel.stroke("33,44 ~31,41 29,43 ~29,50 33,51", TAN, both=True)
    head = both_sides("56,16 ~34,16 34,38 34,50 ~34,73 56,73")
    easel.form(head, SKIN, TAN)
    hair = both_sides("56,20 34,22 27,30 32,30 28,37 33,35 35,44 38,34 41,30 56,28")
    hair |= filled("40,28 43,34 47,30 50,35 54,30 58,34 62,29 67,33 72,28")
    fill(easel, moved(hair, 0, 2) & head, TAN)
    easel.form(hair, BROWN, WALNUT, 1)
    _cap(easel, lift=4 if mood == "dismayed" else 0)
    easel.pair(_EYES[mood], 41, 40, mirrored=False)
    worried = mood in ("dismayed", "thinking")
    easel.pair(_BROWS["worried" if worried else "level"], 41, 35 if worried else 36)
    easel.centred(_NOSE, 50)
    easel.pair(_FRECKLES, 38, 52)
    easel.centred(_MOUTHS[mood], 59)
    if mood == "pleased":
        _thumb_up(easel)
    easel.signs_of(mood, 89, 22)
    return easel


def _jersey(easel: Easel) -> None:
    body = both_sides("56,77 44,77 ~22,80 20,97 56,97")
    easel.form(
        body,
        lambda x, y: GOLD if (y + abs(x - 56) // -14) % 8 < 3 else GREEN,
        lambda x, y: BROWN if (y + abs(x - 56) // -14) % 8 < 3 else BOTTLE,
        5,
    )
    easel.stroke("33,88 32,95", BLACK, both=True)
    easel.form(both_sides("56,75 44,75 ~42,87 56,87"), WHITE, SILVER, 2)
    neck = both_sides("56,68 48,68 48,77 ~49,83 56,83")
    inked(easel, neck, TAN)
    fill(easel, neck & moved(neck, -2, 9), SKIN)


def _cap(easel: Easel, lift: int) -> None:
    place = at(0, -lift)
    inked(easel, disc(58, 6 - lift, 2.5), GOLD)
    crown = filled("33,28 ~32,6 57,6 ~80,6 80,28 ~68,25 56,25 ~42,25 33,28", place)
    easel.form(crown, RED, WINE, 4)
    front = filled("39,25 ~40,8 54,8 ~65,9 66,25", place)
    fill(easel, front, WHITE)
    fill(easel, suit("♣", 52.5, 16 - lift, 12), BLACK)
    peak = filled("66,27 ~56,21 42,22 ~24,20 16,30 ~22,33 34,29 ~50,26 66,27", place)
    easel.form(peak, RED, WINE, 2)


def _thumb_up(easel: Easel) -> None:
    easel.form(filled("10,97 12,85 24,85 25,97"), GREEN, BOTTLE)
    fist = filled(
        "9,74 ~9,71 13,70 ~13,60 17,60 ~21,60 19,71 25,71 ~28,71 28,75"
        " 27,83 ~26,87 22,87 13,87 ~9,86 9,82"
    )
    easel.form(fist, SKIN, TAN, 2)
    easel.stroke("20,75 27,75; 20,79 27,79; 20,83 26,83", BROWN)
