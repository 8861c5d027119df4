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
from tools.art.canvas import Canvas, Paint
from tools.art.signs import cpoker, five_squared, poker_mania
from tools.art.signs.finishes import ace, bevel, fade, fill, inked, mesh, shade, suit_colour
from tools.art.signs.shapes import box, caption, disc, filled, rounded

_LABEL = (196, 62)
_SHELL = "0,7 ~0,0 7,0 222,0 226,4 234,4 234,72 226,72 222,76 7,76 ~0,76 0,69"


def _cartridge(label: Canvas, plastic: Paint, light: int, dark: int) -> Canvas:
    canvas = Canvas(248, 76)
    bevel(canvas, box(232, 10, 16, 56), GREEN, (None, None, None, BLACK, BLACK))
    for top in range(13, 62, 6):
        canvas.rect(237, top, 10, 3, GOLD)
        canvas.rect(237, top, 10, 1, WHITE)
        canvas.rect(234, top + 3, 13, 1, BLACK)
        canvas.rect(234, top + 1, 3, 1, BROWN)
    canvas.rect(234, 10, 1, 56, BLACK)
    bevel(canvas, filled(_SHELL), plastic, (light, light, None, dark, dark), depth=2)
    for left in range(6, 22, 4):
        canvas.rect(left, 9, 1, 58, BLACK)
        canvas.rect(left + 1, 9, 1, 58, dark)
        canvas.rect(left + 2, 9, 1, 58, light)
    bevel(canvas, filled("225,32 231,38 225,44"), dark, (BLACK, None, None, None, light))
    well = filled(rounded(24, 5, _LABEL[0] + 4, _LABEL[1] + 4, 5))
    bevel(canvas, well, BLACK, (dark, dark, None, light, light))
    fill(canvas, filled(rounded(26, 7, *_LABEL, 3)), lambda x, y: label.at(x - 26, y - 7))
    return canvas


def _five_squared() -> Canvas:
    label = Canvas(*_LABEL)
    label.rect(0, 0, *_LABEL, fade((BLUE, BLUE, BLACK), 0, 90))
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


def _chips(label: Canvas, left: int, foot: int, count: int, colour: int) -> None:
    for number in range(count):
        top = foot - 3 * number
        label.ellipse(left - 1, top - 1, 17, 10, BLACK)
        label.ellipse(
            left, top, 15, 8, lambda x, _, n=number: WHITE if (x + 2 * n) % 6 < 2 else colour
        )  # type: ignore[misc]
    label.ellipse(left + 2, top + 1, 11, 5, colour)


def _cpoker() -> Canvas:
    label = Canvas(*_LABEL)
    label.rect(
        0,
        0,
        *_LABEL,
        lambda x, y: shade((GREEN, BLACK), hypot((x - 98) / 150, (y - 26) / 60) - 0.42, x, y),
    )
    for sign, x, y, degrees in (("♠", 149, 27, -18), ("♥", 173, 26, 14)):
        ace(label, sign, x, y, 41, degrees)
    label.rect(0, 53, 196, 9, fade((SKIN, BROWN, BROWN, BROWN, BLACK), 53, 63))
    label.rect(0, 52, 196, 1, BLACK)
    label.paste(cpoker.small(), 3, 6)
    _chips(label, 158, 50, 3, BLUE)
    _chips(label, 176, 51, 5, RED)
    return _cartridge(label, BROWN, SKIN, BLACK)


def _poker_mania() -> Canvas:
    def burst(x: int, y: int) -> int:
        ray = int((atan2(y - 30.7, x - 161.3) / pi + 1) * 16)
        return shade(
            (RAINBOW[ray % len(RAINBOW)], BLACK), hypot(x - 161, y - 31) / 55 - 0.2 + ray % 2, x, y
        )

    label = Canvas(*_LABEL)
    label.rect(0, 0, *_LABEL, burst)
    label.paste(poker_mania.stacked(), 0, 3)
    machine = filled(rounded(131, 13, 61, 37, 4))
    inked(label, machine, BLACK)
    bevel(label, machine, SLATE, (WHITE, WHITE, SILVER, SILVER, SILVER))
    for number, sign in enumerate("♥♠♦"):
        left = 134 + number * 19
        inked(
            label,
            box(left, 17, 17, 23),
            fade((SLATE, SILVER, WHITE, WHITE, WHITE, SILVER, SLATE), 15, 41),
        )
        fill(label, caption("text", sign, left + 8, 21), suit_colour(sign))
    for number in range(8):
        inked(label, disc(137 + number * 7, 45, 2), CHASE[number % len(CHASE)])
    return _cartridge(label, RED, SKIN, BLACK)


def _blank() -> Canvas:
    label = Canvas(*_LABEL, WHITE)
    label.rect(0, 0, 196, 7, RED)
    label.rect(0, 8, 196, 1, RED)
    label.rect(0, 56, 196, 6, BLUE)
    return _cartridge(label, SLATE, SILVER, BLACK)


def cartridges() -> dict[str, Canvas]:
    return {
        "five-squared": _five_squared(),
        "cpoker": _cpoker(),
        "poker-mania": _poker_mania(),
        "blank": _blank(),
    }
