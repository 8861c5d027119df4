"""Classic: an old club hand, with an eyeshade, spectacles, a white moustache and a bow tie."""

from cabinet.cartridges.cpoker.coach.opponents import Mood
from cabinet.cartridges.cpoker.screen.layout import BOTTLE, NAVY, TAN, WINE
from cabinet.hardware.colours import BLACK, BLUE, BROWN, GOLD, GREEN, RED, SILVER, SKIN, WHITE
from tools.art.canvas import Canvas
from tools.art.card_room.easel import Easel, both_sides
from tools.art.signs.finishes import fill, inked, mesh
from tools.art.signs.shapes import at, disc, filled, moved, rim

_EYES = {
    "idle": """
        .........
        ..ttttt..
        .KKKKKKK.
        KWWBKBWWK
        .WWKKKWW.
        .tWBKBWt.
        ..ttttt..
    """,
    "blinking": """
        .........
        ..ttttt..
        .........
        K.......K
        .KK...KK.
        ..KKKKK..
        ..ttttt..
    """,
    "thinking": """
        ..KKKKK..
        .KWWBKKK.
        KWWWKKKBK
        .WWWWBBW.
        .tWWWWWt.
        ..ttttt..
    """,
    "pleased": """
        .........
        .........
        ..KKKKK..
        .KKK.KKK.
        KK.....KK
        ..ttttt..
        .t.....t.
    """,
    "dismayed": """
        ..KKKKK..
        .KWWWWWK.
        KWWWWWWWK
        KWWWKKWWK
        KWWWKKWWK
        KWWWWWWWK
        .KWWWWWK.
        ..KKKKK..
    """,
}
_BROW = """
    ....lllll.....
    ..llWWWWWlll..
    llWWWWWWWWWWl.
    lWWvWWvWWvWWWl
    .lllvllvllvvl.
"""
_LIP = """
    ..KKKKKKKK..
    ...tttttt...
"""
_MOUTHS = {
    "idle": _LIP,
    "blinking": _LIP,
    "thinking": _LIP,
    "pleased": """
        KKKKKKKKKKKKKKKK
        KiWWWWWWWWWWWWiK
        .KiiiiiiiiiiiiK.
        ..KiiRRRRRRiiK..
        ...KKRRRRRRKK...
        .....KKKKKK.....
    """,
    "dismayed": """
        .KKKKKKKK.
        KiiiiiiiiK
        KiiiiiiiiK
        KiiiiiiiiK
        KiiRRRRiiK
        .KRRRRRRK.
        ..KKKKKK..
    """,
}
# The left half: its tip curls up with pleasure and droops with dismay.
_MOUSTACHES = {
    "pleased": "56,54 ~48,51 43,55 ~35,58 33,49 ~28,53 32,59 ~36,64 45,63 ~53,63 56,60",
    "dismayed": "56,54 ~48,51 43,56 ~37,61 37,74 ~43,71 46,65 ~53,64 56,60",
}
_MOUSTACHE = "56,54 ~48,51 43,56 ~38,61 31,57 ~33,65 44,64 ~53,64 56,60"


def portrait(mood: Mood) -> Canvas:
    easel = Easel()
    _waistcoat(easel)
    easel.form(both_sides("38,20 ~29,20 29,28 25,31 28,33 25,38 29,39 31,46 38,46"), WHITE, SILVER)
    easel.form(both_sides("36,42 ~33,38 30,40 ~28,42 29,47 ~30,55 37,55"), SKIN, TAN, 1)
    easel.stroke("33,44 ~31,43 31,46 33,51", TAN, both=True)
    head = both_sides("56,5 ~35,5 35,28 35,46 ~33,52 34,58 ~36,75 56,75")
    easel.form(head, SKIN, TAN)
    easel.stroke("43,13 ~45,9 50,8; 44,13 ~46,10 50,9", WHITE)
    easel.stroke("50,72 ~53,74 55,73", TAN, both=True)
    fill(
        easel, disc(41, 53, 3.5) | disc(71, 53, 3.5), mesh(SKIN, RED if mood == "pleased" else TAN)
    )
    _eyeshade(easel, lift=4 if mood == "dismayed" else 0)

    easel.pair(_EYES[mood], 42, 39, mirrored=False)
    for x in (46.5, 65.5):
        fill(easel, rim(disc(x, 43, 8)), BROWN)
        fill(easel, rim(disc(x, 42.5, 7.5)), GOLD)
    easel.stroke("53,41 55,40; 39,41 35,40", BROWN, both=True)
    raised = 3 if mood == "dismayed" else 0
    easel.dots(_BROW, 39, 32 - raised)
    easel.dots(_BROW, 59, 32 - (3 if mood == "thinking" else raised), mirrored=True)

    easel.centred(_MOUTHS[mood], 66 if _MOUTHS[mood] is _LIP else 63)
    easel.form(both_sides(_MOUSTACHES.get(mood, _MOUSTACHE)), WHITE, SILVER, 2)
    easel.stroke("51,57 47,61; 47,57 43,61; 55,56 55,59", SILVER, both=True)
    nose = both_sides("56,45 54,45 52,50 ~49,51 50,54 ~52,57 56,57")
    fill(easel, moved(nose, 0, 1) | moved(nose, 1, 0) | moved(nose, -1, 1), BROWN)
    fill(easel, nose, TAN)
    fill(easel, nose & moved(nose, -2, -2) | nose & moved(nose, -1, -6), SKIN)
    easel.dots("WW W.", 53, 51)
    if mood == "thinking":
        _hand_to_chin(easel)
    easel.signs_of(mood, 90, 18)
    return easel


def _waistcoat(easel: Easel) -> None:
    shirt = both_sides("56,72 42,72 ~14,76 10,97 56,97")
    easel.form(shirt, lambda x, y: WHITE if x % 4 else SILVER, SILVER, 5)
    easel.form(
        both_sides("41,73 29,77 ~31,88 26,97 56,104 ~44,90 41,73"),
        lambda x, y: BLUE if (x + y) % 6 == 0 or (x - y) % 6 == 0 else NAVY,
        NAVY,
        2,
    )
    easel.stroke("70,90 ~74,96 80,91", GOLD)
    easel.form(both_sides("56,72 43,68 41,74 48,84 56,77"), WHITE, SILVER, 1)
    easel.form(both_sides("56,81 45,77 ~43,83 45,89 56,85"), RED, WINE, 2)
    easel.stroke("48,82 52,83; 48,85 52,84", WINE, both=True)
    inked(easel, both_sides("56,80 54,80 54,86 56,86"), RED)


def _eyeshade(easel: Easel, lift: int) -> None:
    def side(path: str) -> frozenset[tuple[int, int]]:
        return moved(both_sides(path), 0, -lift)

    shade = side("56,19 ~42,19 35,22 28,33 ~34,29 44,29 56,28")
    fill(easel, moved(shade, 0, 3) & both_sides("56,0 35,0 35,60 56,60"), TAN)
    easel.form(shade, GREEN, BOTTLE, 2)
    fill(easel, filled("42,22 46,21 42,28 38,28", at(0, -lift)), mesh(GREEN, WHITE))
    inked(easel, side("56,16 ~42,16 35,19 35,22 ~42,19 56,19"), BROWN)


def _hand_to_chin(easel: Easel) -> None:
    easel.form(filled("66,97 65,84 79,81 86,97"), WHITE, SILVER)
    hand = filled(
        "57,74 ~56,70 61,70 69,69 71,59 ~73,56 75,59 76,69 ~80,76 77,83 66,86 ~58,83 57,74"
    )
    easel.form(hand, SKIN, TAN, 2)
    easel.stroke("58,75 67,74; 60,79 67,78; 63,83 68,82", BROWN)
    easel.put(77, 88, BLACK)
