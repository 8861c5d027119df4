"""The light that runs over the five cards in Skill Cash and the Cash Accumulator."""

from cabinet.cartridges.poker_mania.screen.layout import CARD_TOP, GLASS, PLACES, card_left, column
from cabinet.cartridges.poker_mania.screen.parts import lamps
from cabinet.cartridges.poker_mania.screen.parts.lamps import Glow, Hue
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, GOLD, WHITE
from cabinet.ui.box import Box
from cabinet.ui.cards import card_box


def runner_box(cell: int) -> Box:
    return Box(column(cell) - 22, GLASS.bottom - 27, 44, 25)


def _lamp(cell: int, glow: Glow) -> None:
    box = runner_box(cell)
    lamps.mounted_lamp(box, Hue.YELLOW, glow)
    x, y = box.centre
    video.tri(x - 8, y - 5, x + 7, y - 5, x, y + 6, lamps.ink(Hue.YELLOW, Glow.ON))


def paint_runway() -> None:
    for cell in PLACES:
        _lamp(cell, Glow.OFF)


def draw_runner(cell: int | None) -> None:
    if cell is not None:
        _lamp(cell, Glow.ON)
        frame_card(cell)


def frame_card(cell: int) -> None:
    box = card_box(card_left(cell), CARD_TOP).inset(-7)
    box.frame(BLACK, 7)
    box.inset(1).frame(GOLD, 5)
    box.inset(3).frame(WHITE)
