"""Where everything is, and the six colours that Five Squared adds to the shared ten."""

from functools import cache
from typing import NamedTuple

from cabinet.cards.grid import CELLS, SIDE
from cabinet.hardware.colours import OWN
from cabinet.hardware.controls import Pointer
from cabinet.ui.box import Box
from cabinet.ui.cards import card_box
from cabinet.ui.layout import now

# GLOW is the one colour that changes: whatever shimmers is drawn in it.
DEEP_TEAL, TEAL, NAVY, MAGENTA, ORANGE, GLOW = OWN
GLOW_RGB = (0xFFD030, 0xFFF8B0)
OWN_RGB = (0x04484C, 0x087074, 0x141C68, 0x9C1C94, 0xE87820, GLOW_RGB[0])

BOARD = Box(0, 0, 384, 448)
FELT = Box(18, 14, 314, 417)
_ACROSS, _DOWN = 62, 83
CELL_BOXES = tuple(
    card_box(FELT.x + 5 + cell % SIDE * _ACROSS, FELT.y + 1 + cell // SIDE * _DOWN)
    for cell in CELLS.values()
)
# In the order of `LINES`: beside the rows, then under the columns.
SCORE_BOXES = (
    *(Box(FELT.right + 3, box.y + 30, 46, 21) for box in CELL_BOXES[::SIDE]),
    *(Box(box.x - 3, FELT.bottom + 1, _ACROSS, 15) for box in CELL_BOXES[:SIDE]),
)

LOGO = Box(386, 0, 160, 80)
TOTAL = Box(548, 0, 92, 80)
HAND = Box(386, 82, 254, 108)
VALUES = Box(386, 192, 160, 186)
REGISTERED = Box(VALUES.x, VALUES.bottom - 32, VALUES.width, 32)
FLIPS_OWED = Box(548, 192, 92, 106)
SOUND = Box(548, 300, 92, 78)
# Where several play, these take the place of the three above.
OTHERS = Box(386, 192, 254, 135)
VALUES_STRIP = Box(386, 327, 254, 51)
# And this, while the coach's advice is on show.
CHANCES = Box(386, 192, 254, 186)
UNSEEN = Box(386, 380, 254, 68)
SOUND_BUTTONS = {on: Box(SOUND.x + (6 if on else 46), SOUND.y + 49, 40, 23) for on in (True, False)}
STOCK = card_box(HAND.x + 7, HAND.y + 20)

# Upright, the windows that have no room open over the grid.
DRAWER = Box(VALUES.x, VALUES.y, UNSEEN.width, UNSEEN.bottom - VALUES.y)
_GRID_HEIGHT, _WHOLE_CARD, _LEAST_TITLE = BOARD.height - FELT.y + 1, 90, 38


class Stack(NamedTuple):
    """The upright stage, from the top. It is drawn shifted, so that the grid keeps its boxes."""

    shift: tuple[int, int]
    stage: Box
    # These two have no height on a short screen, where `hand` shows only the head of the card.
    title: Box
    unseen: Box
    hand: Box

    @property
    def stock(self) -> Box:
        return card_box(self.hand.x + 3, self.hand.y + 4)

    @property
    def drawer_shift(self) -> tuple[int, int]:
        return self.stage.centre[0] - DRAWER.centre[0], FELT.centre[1] - DRAWER.centre[1]


def stack() -> Stack | None:
    return _stack(now().stage) if now().upright else None


@cache
def _stack(stage: Box) -> Stack:
    spare = stage.height - _GRID_HEIGHT
    unseen = UNSEEN.height if spare >= _WHOLE_CARD + _LEAST_TITLE + UNSEEN.height else 0
    title = spare - _WHOLE_CARD - unseen if spare >= _WHOLE_CARD + _LEAST_TITLE else 0
    left, top = FELT.x + 1, BOARD.bottom - stage.height
    return Stack(
        (-left, -top),
        stage.moved(left, top),
        Box(left, top, stage.width, title),
        Box(left, top + title, stage.width, unseen),
        Box(left, top + title + unseen, stage.width, spare - title - unseen),
    )


def shift() -> tuple[int, int]:
    return upright.shift if (upright := stack()) else (0, 0)


def stock() -> Box:
    return upright.stock if (upright := stack()) else STOCK


def cell_at(pointer: Pointer) -> int | None:
    """The nearest cell, anywhere on the felt, so that no tap falls between two."""
    if not FELT.holds(pointer):
        return None
    row, column = (pointer.y - FELT.y - 1) // _DOWN, (pointer.x - FELT.x - 2) // _ACROSS
    return min(max(row, 0), SIDE - 1) * SIDE + min(max(column, 0), SIDE - 1)
