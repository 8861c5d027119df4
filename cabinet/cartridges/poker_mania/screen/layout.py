"""Where the parts of the machine are, and its own colours."""

from cabinet.hardware.colours import OWN
from cabinet.ui.box import Box
from cabinet.ui.cards import CARD_WIDTH

NIGHT, GLOSS, STEEL, ORANGE, BAIZE, ICE = OWN
OWN_RGB = (0x14121E, 0x2C2A40, 0x8890A8, 0xF87820, 0x0C5830, 0x80E0FF)

MARQUEE = Box(140, 2, 360, 50)
LEFT_POT, RIGHT_POT = Box(6, 5, 130, 44), Box(504, 5, 130, 44)
# At Pontoon it takes the place of the marquee and the pot on its right.
VOYAGE = Box(140, 2, 494, 50)
INFORMATION = Box(9, 56, 622, 30)
LEFT_PANEL, RIGHT_PANEL = Box(9, 94, 124, 246), Box(507, 94, 124, 246)
# The window is the glass, where a feature shows itself, over the bars behind the five cards.
WINDOW = Box(143, 94, 354, 246)
GLASS, BARS = Box(143, 94, 354, 142), Box(143, 240, 354, 100)
CASH, BANK = Box(6, 345, 130, 44), Box(504, 345, 130, 44)
DECK = Box(0, 391, 640, 57)
STAKES = Box(294, 398, 88, 44)

MIDDLE = WINDOW.centre[0]
PLACES = range(5)
PITCH = 70
CARD_TOP = 250


def column(place: float) -> int:
    """The middle of a card's place, of the Hold button under it and of the glass above."""
    return round(MIDDLE + (place - 2) * PITCH)


def card_left(place: float) -> int:
    return column(place) - CARD_WIDTH // 2
