"""Upright, what stands over the table: the score, the opponent, and a button for the chart."""

from cabinet.cartridges.cpoker.coach.opponents import Mood
from cabinet.cartridges.cpoker.rules.game import Tally
from cabinet.cartridges.cpoker.screen.layout import PORTRAIT, TAN, WALNUT, Header
from cabinet.cartridges.cpoker.screen.parts import opponent_panel, widgets
from cabinet.cartridges.cpoker.screen.parts.sides import Sides
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, BLUE, RED, SLATE, WHITE
from cabinet.hardware.text import BOLD, LARGE, TEXT
from cabinet.ui.ornaments import draw_badge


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
