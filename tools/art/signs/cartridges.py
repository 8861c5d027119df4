"""The game cartridges of the menu, lying on their sides."""

from math import atan2, hypot, pi

from cabinet.hardware.colours import (
    BLACK,
    BLUE,
    BROWN,
    CHASE,
    GOLD,
    GREEN,
    RAINBOW,
    RED,
    SILVER,
    SKIN,
    SLATE,
    WHITE,
)
from tools.art import crosshand
from tools.art.canvas import Canvas, Paint
from tools.art.neon import sign as neon
from tools.art.signs import cpoker, five_squared, poker_mania
from tools.art.signs.finishes import ace, bevel, fade, fill, inked, mesh, shade, suit_colour
from tools.art.signs.shapes import box, disc, filled, rounded, suit

_LABEL = (196, 62)
_SHELL = "0,7 ~0,0 7,0 222,0 226,4 234,4 234,72 226,72 222,76 7,76 ~0,76 0,69"


def _cartridge(label: Canvas, plastic: int, light: int, dark: Paint) -> Canvas:
    canvas = Canvas(248, 76)
    fill(canvas, filled("232,10 246,10 248,12 248,64 246,66 232,66"), GREEN)
    for top in range(13, 62, 5):
        canvas.rect(234, top + 1, 4, 1, GOLD)
        canvas.rect(238, top, 9, 3, GOLD)
        canvas.rect(238, top, 5, 1, WHITE)
        canvas.rect(238, top + 3, 9, 1, BLACK)
    canvas.rect(234, 10, 2, 56, mesh(GREEN, BLACK))
    bevel(canvas, filled(_SHELL), plastic, (light, light, None, dark, dark), depth=2)
    for top in range(9, 66, 6):
        canvas.rect(6, top, 14, 2, dark)
        canvas.rect(7, top, 12, 1, BLACK)
        canvas.rect(7, top + 2, 13, 1, light)
    bevel(canvas, filled("225,32 231,38 225,44"), dark, (BLACK, None, None, None, light))
    well = filled(rounded(24, 5, _LABEL[0] + 4, _LABEL[1] + 4, 5))
    bevel(canvas, well, BLACK, (dark, dark, None, light, light))
    fill(canvas, filled(rounded(26, 7, *_LABEL, 3)), lambda x, y: label.at(x - 26, y - 7))
    return canvas


def _five_squared() -> Canvas:
    label = Canvas(*_LABEL)
    label.rect(0, 0, *_LABEL, fade((BLACK, BLACK, BLUE), 0, 85))
    label.paste(five_squared.title(), 3, 3)
    label.rect(155, 0, 41, 62, GREEN)
    label.rect(154, 0, 1, 62, BLACK)
    for row in range(5):
        for column in range(5):
            left, top = 158 + column * 7, 4 + row * 11
            face_up = row + column == 4
            inked(label, box(left, top, 6, 10), WHITE)
            if face_up:
                label.ellipse(left + 1, top + 3, 4, 4, BLACK if row % 2 else RED)
            else:
                label.rect(left + 1, top + 1, 4, 8, mesh(BLUE, SLATE))
    return _cartridge(label, SILVER, WHITE, SLATE)


def _cpoker() -> Canvas:
    def lamplit(x: int, y: int) -> int:
        return shade((GREEN, BLACK), hypot((x - 98) / 130, (y - 26) / 60) - 0.55, x, y)

    label = Canvas(*_LABEL)
    label.rect(0, 0, *_LABEL, lamplit)
    for sign, x, y, degrees in (("♣", 149, 33, -26), ("♥", 162, 28, -5), ("♠", 175, 32, 18)):
        ace(label, sign, x, y, 40, degrees)
    label.rect(0, 53, 196, 9, fade((BROWN, BROWN, BLACK), 53, 65))
    label.rect(0, 52, 196, 1, BLACK)
    label.rect(0, 53, 196, 1, GOLD)
    for left in range(7, 196, 12):
        inked(label, box(left, 57, 2, 2), GOLD)
    label.paste(cpoker.small(), 2, 7)
    return _cartridge(label, BROWN, SKIN, mesh(BROWN, BLACK))


def _poker_mania() -> Canvas:
    def burst(x: int, y: int) -> int:
        ray = int((atan2(y - 30.7, x - 161.3) / pi + 1) * 16)
        return BLACK if ray % 2 else shade((RAINBOW[ray], BLACK), (148 - x) / 24, x, y)

    label = Canvas(*_LABEL)
    label.rect(0, 0, *_LABEL, burst)
    label.paste(poker_mania.stacked(), 0, 3)
    machine = filled(rounded(131, 13, 61, 37, 4))
    inked(label, machine, BLACK)
    bevel(label, machine, SLATE, (WHITE, WHITE, SILVER, SILVER, SILVER))
    reel = fade((SLATE, SILVER, WHITE, WHITE, WHITE, SILVER, SLATE), 15, 41)
    for number, sign in enumerate("♥♠♦"):
        left = 134 + number * 19
        inked(label, box(left, 17, 17, 23), reel)
        fill(label, suit(sign, left + 8.5, 28.5, 13), suit_colour(sign))
    for number in range(8):
        inked(label, disc(137 + number * 7, 45, 2), CHASE[number % len(CHASE)])
    return _cartridge(label, RED, SKIN, mesh(RED, BLACK))


def _blank() -> Canvas:
    label = Canvas(*_LABEL, WHITE)
    label.rect(0, 0, 196, 7, RED)
    label.rect(0, 8, 196, 1, RED)
    label.rect(0, 56, 196, 6, BLUE)
    return _cartridge(label, SLATE, SILVER, mesh(SLATE, BLACK))


def cartridges() -> dict[str, Canvas]:
    return {
        "five-squared": _five_squared(),
        "cpoker": _cpoker(),
        "poker-mania": _poker_mania(),
        "crosshand": _cartridge(crosshand.label(*_LABEL), WHITE, WHITE, SLATE),
        "after-hours": _cartridge(neon.label(*_LABEL), BLUE, SILVER, mesh(BLUE, BLACK)),
        "blank": _blank(),
    }
