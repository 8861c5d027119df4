"""The card room's colours, and where everything lies on the table."""

from cabinet.core.rules import Seat
from cabinet.hardware.colours import BLUE, OWN, RED
from cabinet.ui.box import Box
from cabinet.ui.cards import CARD_HEIGHT, card_box

BOTTLE, BAIZE, WALNUT, TAN, NAVY, WINE = OWN
OWN_RGB = (0x083820, 0x106638, 0x4C2814, 0xCC8C58, 0x182454, 0x701828)
SEAT_COLOURS = {Seat.PLAYER: BLUE, Seat.COMPUTER: RED}

RAIL = 9
CENTRE = 320
# From a card to the outside of its frame.
FRAME = 4

PLACES = {
    seat: tuple(card_box(160 + 66 * place, y) for place in range(5))
    for seat, y in ((Seat.COMPUTER, 25), (Seat.PLAYER, 336))
}
NAME_TAGS = {Seat.COMPUTER: Box(196, 116, 248, 19), Seat.PLAYER: Box(196, 303, 248, 19)}
STOCK = Box(160, 145, 104, CARD_HEIGHT)
PILE = Box(376, 145, 104, CARD_HEIGHT)
MEDALLION = Box(275, 141, 90, 90)
NOTICE = Box(156, 247, 328, 53)
# All of the table that changes in play, apart from the cards themselves.
MIDDLE = Box(152, 114, 336, 210)

CURTAIN = Box(152, RAIL, 336, 448 - 2 * RAIL)
LIFT_BUTTON = Box(CENTRE - 90, 264, 180, 36)

BUTTONS = tuple(Box(15, 56 + 25 * row, 132, 23) for row in range(6))
SCORE_PAD = Box(15, 210, 132, 223)
PORTRAIT = Box(493, 15, 132, 106)
SPEECH = Box(493, 138, 132, 26)
CHART = Box(493, 167, 132, 266)
