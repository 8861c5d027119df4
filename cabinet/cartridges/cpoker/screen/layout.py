"""The card room's colours, and where everything lies on the table."""

from functools import cache
from typing import NamedTuple

from cabinet.core.rules import Seat
from cabinet.hardware.colours import BLUE, OWN, RED
from cabinet.ui.box import Box
from cabinet.ui.cards import CARD_HEIGHT, card_box
from cabinet.ui.layout import now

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

# Upright, the middle of the table keeps its boxes and is drawn shifted, under a header.
TABLE = Box(CENTRE - 180, 12, 360, 428)
# The score pad and the chart then open over it, moved this far.
PAD_SHIFT, CHART_SHIFT = (168, -100), (-168, -78)
_SPEECH_HEIGHT = CHART.y - PORTRAIT.y


class Header(NamedTuple):
    box: Box
    totals: Box
    button: Box
    # The room over those two.
    above: Box
    portrait: Box
    has_speech: bool

    @property
    def shift(self) -> tuple[int, int]:
        return -self.box.x, -self.box.y


def header() -> Header | None:
    return _header(now().stage.height - TABLE.height) if now().upright else None


@cache
def _header(height: int) -> Header:
    box = TABLE._replace(y=TABLE.y - height, height=height)
    totals = Box(box.x + 4, box.bottom - 50, 136, 46)
    button = totals._replace(x=totals.right + 4, width=76)
    above = Box(totals.x, box.y + 4, 216, totals.y - box.y - 8)
    has_speech, face = height >= _SPEECH_HEIGHT + 4, min(PORTRAIT.height, height - 8)
    top = box.centre[1] - (_SPEECH_HEIGHT if has_speech else face) // 2
    portrait = Box(button.right + 4, top, PORTRAIT.width, face)
    return Header(box, totals, button, above, portrait, has_speech)


def shift() -> tuple[int, int]:
    return upright.shift if (upright := header()) else (0, 0)
