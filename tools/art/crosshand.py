"""Crosshand's rubber stamp and pencil, and the suits that tiles are printed with."""

from math import cos, radians, sin

from cabinet.cards.card import SUIT_LETTERS, SUIT_SYMBOLS
from cabinet.cards.luck import Luck
from cabinet.hardware.colours import BLACK, BROWN, GOLD, RED, SILVER, SKIN, WHITE
from cabinet.ui.cards import SUIT_INKS
from tools.art import Sprites
from tools.art.canvas import Canvas
from tools.art.signs.finishes import fill, inked
from tools.art.signs.shapes import at, box, caption, filled, rounded, suit

_STAMP, _TILT = (250, 116), -9


def _suit(number: int, size: int) -> Canvas:
    canvas = Canvas(size, size)
    fill(canvas, suit(SUIT_SYMBOLS[number], size / 2, size / 2, size - 2), SUIT_INKS[number])
    return canvas


def _stamp() -> Canvas:
    canvas, luck = Canvas(*_STAMP), Luck("stamp")
    x, y = _STAMP[0] // 2, _STAMP[1] // 2

    def plate(inset: int) -> frozenset[tuple[int, int]]:
        outline = rounded(inset - 116, inset - 38, 232 - 2 * inset, 76 - 2 * inset, 12 - inset)
        return filled(outline, at(x, y, 1, _TILT))

    fill(canvas, plate(0), WHITE)
    ink = set(plate(2) - plate(7) | plate(9) - plate(11))
    letters = caption("large", "SOLVED", 0, -13, 1)
    along, across = cos(radians(_TILT)), sin(radians(_TILT))
    for column, row in canvas.points():
        right, down = column - x, row - y
        place = (right * along + down * across) / 2.1, (down * along - right * across) / 2.3
        if (round(place[0] - 0.01), round(place[1] - 0.01)) in letters:
            ink.add((column, row))
    # The ink takes unevenly.
    fill(canvas, frozenset(point for point in sorted(ink) if luck.below(16)), RED)
    return canvas


def _pencil() -> Canvas:
    """Its point is at the bottom left."""
    canvas, slant = Canvas(28, 28), at(1.5, 26.5, 1, -45)
    inked(canvas, filled("0,0 8,-3.6 31,-3.6 31,3.6 8,3.6", slant), GOLD)
    for path, colour in (
        ("8,1.4 24,1.4 24,3.6 8,3.6", BROWN),
        ("0,0 8,-3.6 8,3.6", SKIN),
        ("0,0 4,-1.9 4,1.9", BLACK),
        ("23,-3.6 26,-3.6 26,3.6 23,3.6", SILVER),
        ("26,-3.6 31,-3.6 31,3.6 26,3.6", RED),
    ):
        fill(canvas, filled(path, slant), colour)
    return canvas


def label(width: int, height: int) -> Canvas:
    """Its name across the squares of a crossword."""
    canvas, side = Canvas(width, height, WHITE), 21
    marks = {(0, 0): "♠", (0, 4): "♥", (0, 7): "♣", (2, 1): "♦", (2, 5): "♠", (2, 8): "♥"}
    for row in range(3):
        for column, letter in enumerate("CROSSHAND"):
            left, top = 4 + column * side, row * side - 1
            sign = marks.get((row, column))
            solid = not sign and (column + 2 * row) % 3 == 2
            paint = GOLD if row == 1 else BLACK if solid else WHITE
            inked(canvas, box(left, top + 1, side - 1, side - 1), paint)
            if row == 1:
                fill(canvas, caption("large", letter, left + 10, top - 2), BLACK)
            elif sign:
                fill(canvas, suit(sign, left + 10, top + 11, 14), RED if sign in "♥♦" else BLACK)
    return canvas


def _small_label() -> Canvas:
    canvas = Canvas(109, 20, BLACK)
    for place, letter in enumerate("CROSSHAND"):
        canvas.rect(1 + 12 * place, 1, 11, 18, WHITE if place < len("CROSS") else GOLD)
        fill(canvas, caption("bold", letter, 7 + 12 * place, 3), BLACK)
    return canvas


def sprites() -> Sprites:
    suits = {
        f"suit.{letter}{name}": _suit(number, size)
        for name, size in (("", 19), (".large", 25))
        for number, letter in enumerate(SUIT_LETTERS)
    }
    own = {"stamp": _stamp(), "pencil": _pencil(), "label": _small_label()}
    return suits | {f"crosshand.{name}": art for name, art in own.items()}
