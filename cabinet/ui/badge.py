"""A player's picture: a poker chip with their initial, in a colour that comes from their name."""

import zlib
from math import cos, sin, tau

from cabinet.core.names import seat_name
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, BLUE, BROWN, GOLD, GREEN, RED, SLATE, WHITE
from cabinet.hardware.text import BOLD, LARGE

_COLOURS = (RED, BLUE, GREEN, BROWN)
_SEAT_COLOURS = (BLUE, RED, GREEN, BROWN)
_SPOTS = 8
_ROOM_FOR_LARGE = 18


def draw_badge(name: str, x: int, y: int, radius: int = 64, place: int | None = None) -> None:
    """Where several play, the colour goes by their `place`, so that no two are alike."""
    colour = _COLOURS[zlib.crc32(name.casefold().encode()) % len(_COLOURS)] if name else SLATE
    initial = name[:1].upper() or "?"
    if place is not None:
        colour = _SEAT_COLOURS[place]
        initial = str(place + 1) if name == seat_name("", place) else initial
    video.circ(x, y + radius // 10, radius, SLATE)
    video.circ(x, y, radius, WHITE)
    video.circ(x, y, radius - 2, colour)
    for spot in range(_SPOTS):
        angle, reach = tau * spot / _SPOTS, radius * 0.8
        video.circ(x + reach * cos(angle), y + reach * sin(angle), radius // 8, WHITE)
    middle = radius * 0.58
    video.circ(x, y, middle, GOLD)
    video.circ(x, y, middle - 2, BLACK)
    font = LARGE if middle > _ROOM_FOR_LARGE else BOLD
    font.draw(x, y - font.height // 2, initial, GOLD, "centre", shadow=BROWN)
