"""The welcome screen's scenery: the card parlour, and the royal flush fanned on its table."""

from math import cos, radians, sin

from cabinet.cards.card import ACE, TEN, Card
from cabinet.cartridges.cpoker.screen.layout import BAIZE, BOTTLE, CENTRE, TAN, WALNUT, WINE
from cabinet.cartridges.cpoker.screen.parts import widgets
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, BROWN, CHASE, GOLD
from cabinet.ui.box import Box
from cabinet.ui.cards import CARD_HEIGHT, CARD_WIDTH
from cabinet.ui.paint_cache import SCENERY
from cabinet.ui.status import STAGE

FAN = Box(170, 112, 300, 180)
_FRONT = Box(0, 293, STAGE.width, STAGE.height - 293)


def paint_fan(suit: int) -> None:
    SCENERY.draw(STAGE, paint_parlour)
    for place, rank in enumerate(range(TEN, ACE + 1)):
        degrees = 15 * (place - 2)
        x = CENTRE - CARD_WIDTH // 2 + 150 * sin(radians(degrees))
        y = 338 - CARD_HEIGHT // 2 - 150 * cos(radians(degrees))
        video.sprite_turned(str(Card.of(rank, suit)), x, y, degrees, 1.65)


def paint_parlour() -> None:
    widgets.tile(Box(0, 0, STAGE.width, 150), "cpoker.wallpaper")
    widgets.tile(Box(0, 150, STAGE.width, _FRONT.y - 150), "cpoker.wood.upright")
    for x in range(-34, STAGE.width, 72):
        panel = Box(x, 166, 60, 150)
        with video.dithered(0.5):
            panel.fill(WALNUT)
        panel.bevel(BLACK, TAN)
    rail = Box(0, 146, STAGE.width, 11)
    widgets.tile(rail, "cpoker.wood")
    rail.bevel(TAN, BLACK)
    for x in (112, STAGE.right - 112):
        with video.dithered(0.125):
            video.circ(x, 62, 42, TAN)
        with video.dithered(0.25):
            video.circ(x, 62, 30, GOLD)
        video.sprite("cpoker.sconce", x - video.sprite_size("cpoker.sconce")[0] // 2, 44)
    video.sprite("cpoker.curtain", 0, 0)
    video.sprite("cpoker.curtain", STAGE.right - video.sprite_size("cpoker.curtain")[0], 0, True)

    table = Box(-130, 192, 900, 330)
    for margin, colour in ((0, BLACK), (1, TAN), (3, BROWN), (11, WALNUT), (15, BLACK)):
        video.elli(*table.inset(margin), colour)
    video.elli(*table.inset(16), BOTTLE)
    video.elli(*table.inset(20), BAIZE)
    widgets.lamplight(Box(90, 220, 460, 200))
    for side in (-1, 1):
        for card in range(5):
            x, y = CENTRE - CARD_WIDTH // 2 + side * (238 - 15 * card), 252 - 5 * card
            video.sprite_turned("back", x, y, side * (34 - 6 * card))
    with video.dithered(0.5):
        video.elli(236, 262, 168, 26, BOTTLE)

    widgets.tile(_FRONT, "cpoker.wood")
    _FRONT.bevel(TAN, WALNUT)
    video.rect(0, _FRONT.y - 1, STAGE.width, 1, BLACK)

    sign = Box(162, 8, 316, 102)
    widgets.plaque(sign, WINE)
    for bulb, x in enumerate(range(sign.x + 8, sign.right - 4, 12)):
        video.circ(x, sign.y + 6, 2, CHASE[bulb % len(CHASE)])
        video.circ(x, sign.bottom - 7, 2, CHASE[-bulb % len(CHASE)])
    video.sprite("logo.cpoker", sign.x + 8, sign.y + 6)
