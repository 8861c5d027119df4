"""The chips, tokens and sign of After Hours."""

from math import atan2, tau

from cabinet.cartridges.after_hours.rules.chips import CHIPS
from cabinet.cartridges.after_hours.rules.terms import Token
from cabinet.cartridges.after_hours.screen.layout import CYAN, FAMILY_COLOURS, NIGHT, PINK, VIOLET
from cabinet.hardware.colours import BLACK, BROWN, GOLD, WHITE
from tools.art import Sprites
from tools.art.canvas import Canvas
from tools.art.neon.pictures import PICTURES
from tools.art.neon.sign import sign, small_label
from tools.art.signs.finishes import fill
from tools.art.signs.shapes import at, disc, traced
from tools.type import pen

_SIZES = {"": 26, ".large": 52}
_NOTCHES = 8


def _engrave(canvas: Canvas, picture: str, colour: int) -> None:
    scale = canvas.width / 26
    # On the middles of pixels, a straight stroke is one pixel wide.
    corner = canvas.width / 2 - 8 * scale - (0.5 if scale == 1 else 0)
    strokes = pen.lines(PICTURES[picture])
    placed = [[at(corner, corner, scale)(*point) for point in stroke] for stroke in strokes]
    nib = 1.25 if scale == 1 else 2.6
    fill(canvas, pen.written(placed, nib, nib), colour)


def _chip(picture: str, size: int, colour: int) -> Canvas:
    canvas, middle = Canvas(size, size), size / 2

    def notched(x: int, y: int) -> int:
        turn = atan2(y + 0.5 - middle, x + 0.5 - middle) / tau * _NOTCHES
        return NIGHT if abs(turn % 1 - 0.5) < 0.11 else colour

    fill(canvas, disc(middle, middle, middle), notched)
    fill(canvas, disc(middle, middle, middle * 0.82), BLACK)
    _engrave(canvas, picture, WHITE)
    return canvas


def _token(picture: str, size: int) -> Canvas:
    canvas, middle = Canvas(size, size), size / 2
    fill(canvas, disc(middle, middle, middle), BROWN)
    fill(canvas, disc(middle - 0.5, middle - 0.5, middle - 1.5), GOLD)
    _engrave(canvas, picture, BLACK)
    return canvas


def _coin() -> Canvas:
    canvas = Canvas(13, 13)
    fill(canvas, disc(6.5, 6.5, 6.5), BROWN)
    fill(canvas, disc(6.1, 6.1, 5.4), GOLD)
    fill(canvas, pen.written(traced("3.5,6 ~3.5,3.5 6,3.5", at(0, 0)), 1.2, 1.2), WHITE)
    canvas.rect(6, 5, 1, 4, BROWN)
    return canvas


def sprites() -> Sprites:
    drawn = {"logo": sign(2.7, PINK, CYAN, VIOLET), "logo.small": sign(1.5, PINK, CYAN, VIOLET)}
    for suffix, size in _SIZES.items():
        for name, chip in CHIPS.items():
            drawn[name + suffix] = _chip(name, size, FAMILY_COLOURS[chip.family])
        drawn |= {token.value + suffix: _token(token.value, size) for token in Token}
    return {
        f"after-hours.{name}": art
        for name, art in (drawn | {"coin": _coin(), "label": small_label()}).items()
    }
