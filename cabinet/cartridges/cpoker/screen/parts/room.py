"""The parts of the table that never change."""

from collections.abc import Callable

from cabinet.cartridges.cpoker.coach.opponents import Mood
from cabinet.cartridges.cpoker.rules.game import Tally
from cabinet.cartridges.cpoker.screen.layout import (
    BAIZE,
    BOTTLE,
    BUTTONS,
    FRAME,
    MEDALLION,
    PILE,
    PLACES,
    PORTRAIT,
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
from cabinet.cartridges.cpoker.screen.parts.sides import Sides
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, BLUE, GOLD, GREEN, RED, SILVER, SLATE, WHITE
from cabinet.hardware.text import BOLD, LARGE, TEXT
from cabinet.ui.box import Box
from cabinet.ui.ornaments import draw_badge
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


def paint_wall(header: Header) -> None:
    widgets.tile(header.box, "cpoker.wallpaper")
    header.box.bevel(TAN, WALNUT)
    widgets.button(header.button, "Hands", lit=False, ink=WHITE)
    width, height = video.sprite_size("logo.cpoker.small")
    if header.above.height >= height + 4:
        x, y = header.above.centre
        video.sprite("logo.cpoker.small", x - width // 2, y - height // 2)


def paint_totals(header: Header, sides: Sides, tally: Tally) -> None:
    box = header.totals
    box.fill(BLACK, corner=1)
    box.inset(1).fill(WHITE)
    for name, count, ink, across in zip(sides.names, tally, (BLUE, RED), (1, 3), strict=False):
        x = box.x + box.width * across // 4
        TEXT.draw(x, box.y + 3, TEXT.shorten(name, box.width // 2 - 4), ink, "centre")
        LARGE.draw(x, box.y + 18, str(count), ink, "centre")
    BOLD.draw(box.centre[0], box.y + 24, "–", SLATE, "centre")


def paint_face(header: Header, sides: Sides, mood: Mood, number: int) -> None:
    """On a short screen, only the eyes show."""
    frame = header.portrait
    if sides.friends:
        widgets.tile(frame, "cpoker.wallpaper")
        widgets.picture_frame(frame)
        x, y = frame.centre
        for place, name in enumerate(sides.names):
            draw_badge(name, x - 24 + 48 * place, y, radius=17, place=place)
    elif header.has_speech:
        with video.shifted(frame.x - PORTRAIT.x, frame.y - PORTRAIT.y):
            opponent_panel.paint_opponent(sides.opponent, mood, number)
    else:
        opponent_panel.draw_portrait(frame, sides.opponent, mood)
