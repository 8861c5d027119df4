"""The machine's case: all of it that never changes."""

from cabinet.cartridges.poker_mania.screen.layout import (
    BARS,
    GLASS,
    LEFT_PANEL,
    MIDDLE,
    NIGHT,
    RIGHT_PANEL,
    STEEL,
    WINDOW,
    Case,
)
from cabinet.cartridges.poker_mania.screen.parts import lamps
from cabinet.cartridges.poker_mania.screen.parts.artwork import rainbow_bars, symbol
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, DUSK, RAINBOW, SILVER, SLATE, WHITE
from cabinet.ui.box import Box

_TUBE = tuple(lamps.NEON[shade] for shade in (1, 2, 1, 0))
_LOGO = "logo.poker-mania.small"


def rail(x: int, y: int, width: int) -> None:
    for row, colour in enumerate((WHITE, SILVER, SLATE, BLACK)):
        video.rect(x, y + row, width, 1, colour)


def paint_case(case: Case) -> None:
    stage = case.stage
    stage.fill(NIGHT)
    lamps.gleam(stage, lamps.TINT)
    for x in () if case.upright else (0, stage.right - 4):
        for step, colour in enumerate(_TUBE):
            video.rect(x + step, 0, 1, case.deck.y, colour)
    if case.marquee.height:
        _paint_marquee(case.marquee)
    _paint_information_line(case.information)
    for panel in (WINDOW,) if case.upright else (LEFT_PANEL, WINDOW, RIGHT_PANEL):
        lamps.chrome(panel.inset(-3))
    rainbow_bars(BARS)
    rail(GLASS.x, GLASS.bottom, GLASS.width)
    _paint_deck(case.deck)


def _paint_marquee(box: Box) -> None:
    lamps.chrome(box)
    for row in range(5):
        bar = Box(box.x + 14, box.centre[1] - 10 + 4 * row, box.width - 28, 3)
        bar.fill(lamps.NEON[row % 2])
    lamps.bulbs_around(
        Box(box.x + 7, box.y + 6, box.width - 15, box.height - 13),
        colours=lamps.BULBS,
    )
    width, height = video.sprite_size(_LOGO)
    middle = box.centre[1]
    video.sprite(_LOGO, MIDDLE - width // 2, middle - height // 2 + 2)
    for side in (-1, 1):
        symbol("seven", MIDDLE + side * 126, middle)
        symbol("cherries" if side < 0 else "bell", MIDDLE + side * 150, middle)


def _paint_information_line(box: Box) -> None:
    lamps.chrome(box.inset(-3))
    x, y, width, height = box
    for row in range(height):
        cycle = DUSK if 0 < row < height - 1 else RAINBOW
        video.rect(x, y + row, width, 1, cycle[row // 2])


def _paint_deck(box: Box) -> None:
    box.fill(lamps.TINT)
    with video.dithered(0.5):
        video.rect(box.x, box.y + 20, box.width, 16, NIGHT)
    video.rect(box.x, box.y + 36, box.width, box.height - 36, NIGHT)
    for row, colour in enumerate(_TUBE):
        video.rect(box.x, box.y + row, box.width, 1, colour)
    video.rect(box.x, box.bottom - 2, box.width, 1, STEEL)
