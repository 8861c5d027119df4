"""Where the parts of the machine are, and its own colours."""

from functools import cache
from typing import NamedTuple

from cabinet.hardware.colours import OWN
from cabinet.ui.box import Box
from cabinet.ui.cards import CARD_WIDTH
from cabinet.ui.layout import Layout, now

NIGHT, GLOSS, STEEL, ORANGE, BAIZE, ICE = OWN
OWN_RGB = (0x14121E, 0x2C2A40, 0x8890A8, 0xF87820, 0x0C5830, 0x80E0FF)

# At Pontoon it takes the place of the marquee and the pot on its right.
VOYAGE = Box(140, 2, 494, 50)
LEFT_PANEL, RIGHT_PANEL = Box(9, 94, 124, 246), Box(507, 94, 124, 246)
# The window is the glass, where a feature shows itself, over the bars behind the five cards.
WINDOW = Box(143, 94, 354, 246)
GLASS, BARS = Box(143, 94, 354, 142), Box(143, 240, 354, 100)

MIDDLE = WINDOW.centre[0]
PLACES = range(5)
PITCH = 70
CARD_TOP = 250


def column(place: float) -> int:
    """The middle of a card's place, of the Hold button under it and of the glass above."""
    return round(MIDDLE + (place - 2) * PITCH)


def card_left(place: float) -> int:
    return column(place) - CARD_WIDTH // 2


class Case(NamedTuple):
    """The parts around the window. Upright, the machine is drawn shifted, so that the window keeps
    its boxes. A part with no room has no height."""

    stage: Box
    marquee: Box
    left_pot: Box
    right_pot: Box
    information: Box
    cash: Box
    stakes: Box
    bank: Box
    deck: Box
    # In the order of `Button`. Upright, two that are never lit together may share a place.
    buttons: tuple[Box, ...]
    # Upright, these tell what the side panels would.
    progress: Box = Box(0, 0, 0, 0)
    lamps: Box = Box(0, 0, 0, 0)

    @property
    def upright(self) -> bool:
        return self.stage.height > self.stage.width

    @property
    def shift(self) -> tuple[int, int]:
        return -self.stage.x, -self.stage.y


_WIDE = Case(
    stage=Box(0, 0, 640, 448),
    marquee=Box(140, 2, 360, 50),
    left_pot=Box(6, 5, 130, 44),
    right_pot=Box(504, 5, 130, 44),
    information=Box(9, 56, 622, 30),
    cash=Box(6, 345, 130, 44),
    stakes=Box(294, 398, 88, 44),
    bank=Box(504, 345, 130, 44),
    deck=Box(0, 391, 640, 57),
    buttons=(
        *(Box(column(place) - 31, 349, 62, 36) for place in PLACES),
        *(
            Box(x, 399, width, 43)
            for x, width in (
                (8, 74),
                (86, 76),
                (166, 74),
                (246, 44),
                (386, 44),
                (436, 88),
                (528, 104),
            )
        ),
    ),
)
_LEAST_HEIGHT, _LAMPS_HEIGHT, _MARQUEE_HEIGHT = 482, 40, 54


def case() -> Case:
    return _upright(now()) if now().upright else _WIDE


@cache
def _upright(layout: Layout) -> Case:
    spare = layout.stage.height - _LEAST_HEIGHT
    lamps = _LAMPS_HEIGHT * (spare >= _LAMPS_HEIGHT)
    marquee = _MARQUEE_HEIGHT * (spare >= _LAMPS_HEIGHT + _MARQUEE_HEIGHT)
    # What is left makes the buttons taller, and then the marquee.
    more = min(spare - lamps - marquee, 53)
    pots = 7 - lamps
    top = 4 - spare + more
    deck = Box(140, 434, 360, 52 + more)
    left, collect, down, up, right = (
        Box(x, deck.y + 5, width, deck.height - 7)
        for x, width in ((141, 72), (214, 76), (291, 46), (338, 46), (385, 114))
    )
    holds = (Box(column(place) - 33, 343, 66, 44) for place in PLACES)
    return Case(
        stage=Box(140, top, 360, layout.stage.height),
        marquee=Box(140, top + 2, 360, pots - top - 5 if marquee else 0),
        left_pot=Box(251, pots, 123, 44),
        right_pot=Box(376, pots, 123, 44),
        information=Box(143, 56, 354, 30),
        cash=Box(141, 389, 133, 44),
        stakes=Box(276, 389, 88, 44),
        bank=Box(366, 389, 133, 44),
        deck=deck,
        buttons=(*holds, left, collect, left, down, up, right, right),
        progress=Box(141, pots, 108, 44),
        lamps=Box(140, 53 - lamps, 360, lamps),
    )
