"""The machine's case: all of it that never changes."""

from cabinet.cartridges.poker_mania.screen.layout import (
    BARS,
    DECK,
    GLASS,
    INFORMATION,
    LEFT_PANEL,
    MARQUEE,
    MIDDLE,
    NIGHT,
    RIGHT_PANEL,
    STEEL,
    WINDOW,
)
from cabinet.cartridges.poker_mania.screen.parts import lamps
from cabinet.cartridges.poker_mania.screen.parts.artwork import rainbow_bars, symbol
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, DUSK, RAINBOW, SILVER, SLATE, WHITE
from cabinet.ui.box import Box
from cabinet.ui.status import STAGE

_TUBE = tuple(lamps.NEON[shade] for shade in (1, 2, 1, 0))
_LOGO = "logo.poker-mania.small"


def rail(x: int, y: int, width: int) -> None:
    for row, colour in enumerate((WHITE, SILVER, SLATE, BLACK)):
        video.rect(x, y + row, width, 1, colour)


def paint_case() -> None:
    STAGE.fill(NIGHT)
    lamps.gleam(STAGE, lamps.TINT)
    for x in (0, STAGE.right - 4):
        for step, colour in enumerate(_TUBE):
            video.rect(x + step, 0, 1, DECK.y, colour)
    _paint_marquee()
    _paint_information_line()
    for panel in (LEFT_PANEL, WINDOW, RIGHT_PANEL):
        lamps.chrome(panel.inset(-3))
    rainbow_bars(BARS)
    rail(GLASS.x, GLASS.bottom, GLASS.width)
    _paint_deck()


def _paint_marquee() -> None:
    lamps.chrome(MARQUEE)
    for row in range(5):
        bar = Box(MARQUEE.x + 14, MARQUEE.y + 15 + 4 * row, MARQUEE.width - 28, 3)
        bar.fill(lamps.NEON[row % 2])
    lamps.bulbs_around(
        Box(MARQUEE.x + 7, MARQUEE.y + 6, MARQUEE.width - 15, MARQUEE.height - 13),
        colours=lamps.BULBS,
    )
    width, height = video.sprite_size(_LOGO)
    middle = MARQUEE.centre[1]
    video.sprite(_LOGO, MIDDLE - width // 2, middle - height // 2 + 2)
    for side in (-1, 1):
        symbol("seven", MIDDLE + side * 126, middle)
        symbol("cherries" if side < 0 else "bell", MIDDLE + side * 150, middle)


def _paint_information_line() -> None:
    lamps.chrome(INFORMATION.inset(-3))
    x, y, width, height = INFORMATION
    for row in range(height):
        cycle = DUSK if 0 < row < height - 1 else RAINBOW
        video.rect(x, y + row, width, 1, cycle[row // 2])


def _paint_deck() -> None:
    DECK.fill(lamps.TINT)
    with video.dithered(0.5):
        video.rect(0, DECK.y + 20, DECK.width, 16, NIGHT)
    video.rect(0, DECK.y + 36, DECK.width, DECK.height - 36, NIGHT)
    for row, colour in enumerate(_TUBE):
        video.rect(0, DECK.y + row, DECK.width, 1, colour)
    video.rect(0, DECK.bottom - 2, DECK.width, 1, STEEL)
