"""The parts of the table that never change."""

from collections.abc import Callable

from cabinet.cartridges.cpoker.screen.layout import (
    BAIZE,
    BOTTLE,
    BUTTONS,
    FRAME,
    MEDALLION,
    PILE,
    PLACES,
    RAIL,
    SCORE_PAD,
    SEAT_COLOURS,
    STOCK,
    TABLE,
    TAN,
    WALNUT,
    Header,
)
from cabinet.cartridges.cpoker.screen.parts import opponent_panel, widgets
from cabinet.cartridges.cpoker.screen.parts.header import paint_wall
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, GOLD, GREEN, SILVER
from cabinet.ui.box import Box
from cabinet.ui.status import STAGE


def paint_room(lit_cloth: int) -> None:
    with video.recoloured({GREEN: lit_cloth}):
        _paint_table(_rail)
    video.sprite("logo.cpoker.small", 16, 13)
    for box in (*BUTTONS, SCORE_PAD):
        widgets.cast_shadow(box)
    opponent_panel.paint_chart()


def paint_upright_room(lit_cloth: int, header: Header) -> None:
    with video.recoloured({GREEN: lit_cloth}):
        _paint_table(_side_rails)
    paint_wall(header)


def _side_rails() -> None:
    for x in (TABLE.x, TABLE.right - RAIL):
        rail = Box(x, TABLE.y, RAIL, TABLE.height)
        widgets.tile(rail, "cpoker.wood.upright")
        rail.bevel(TAN, WALNUT)


def _paint_table(paint_rails: Callable[[], None]) -> None:
    widgets.tile(STAGE, "cpoker.baize")
    widgets.lamplight(Box(110, 30, 420, 388), step=34)
    paint_rails()
    for seat, places in PLACES.items():
        for place in places:
            widgets.card_frame(place.inset(-FRAME), SEAT_COLOURS[seat])
            _emblem(place)
    for box, colour in ((STOCK, SILVER), (PILE, GOLD)):
        widgets.card_frame(box.inset(-FRAME), colour)
        _emblem(box)
    video.sprite("cpoker.medallion", MEDALLION.x, MEDALLION.y)


def _emblem(box: Box) -> None:
    x, y = box.centre
    width, height = video.sprite_size("cpoker.emblem")
    video.sprite("cpoker.emblem", x - width // 2, y - height // 2)


def _rail() -> None:
    for y in (0, STAGE.bottom - RAIL):
        widgets.tile(Box(0, y, STAGE.width, RAIL), "cpoker.wood")
    for x in (0, STAGE.right - RAIL):
        widgets.tile(Box(x, RAIL, RAIL, STAGE.height - 2 * RAIL), "cpoker.wood.upright")
    STAGE.bevel(TAN, WALNUT)
    STAGE.inset(RAIL - 2).bevel(WALNUT, TAN)
    STAGE.inset(RAIL - 1).frame(BLACK)
    STAGE.inset(RAIL).bevel(BOTTLE, BAIZE, 2)
    for x in range(4, STAGE.width, 79):
        for y in range(4, STAGE.height, 88):
            if not (RAIL < x < STAGE.right - RAIL and RAIL < y < STAGE.bottom - RAIL):
                video.sprite("cpoker.stud", x - 3, y - 3)
