"""Small pictures that many screens share: a sign, a player's badge, a sunburst and a podium."""

import zlib
from collections.abc import Sequence
from math import cos, sin, tau

from cabinet.core.wording import seat_name
from cabinet.hardware import video
from cabinet.hardware.colours import (
    BLACK,
    BLUE,
    BROWN,
    GOLD,
    GREEN,
    RED,
    SHIMMER,
    SILVER,
    SLATE,
    WHITE,
)
from cabinet.hardware.text import BOLD, LARGE, TEXT
from cabinet.ui.box import Box

_COLOURS = (RED, BLUE, GREEN, BROWN)
_SEAT_COLOURS = (BLUE, RED, GREEN, BROWN)
_SPOTS = 8
_ROOM_FOR_LARGE = 18
ORDINALS = ("1st", "2nd", "3rd", "4th")
_METALS = (GOLD, SILVER, BROWN, SLATE)


def sign_width(box: Box) -> int:
    """The room for a line of words."""
    return box.width - 12


def paint_sign(box: Box, heading: str, words: str, colour: int = BLUE) -> None:
    """The narrowest has room for a heading of 16 letters, and two lines of 19."""
    box.fill(BLACK)
    box.inset(1).fill(GOLD, corner=3)
    box.inset(2).fill(colour, corner=2)
    width, middle = sign_width(box), box.centre[0]
    lines = TEXT.wrap(words, width)[: (box.height - 4) // TEXT.height - 1]
    top = box.centre[1] - (len(lines) + 1) * TEXT.height // 2
    BOLD.draw(middle, top, BOLD.shorten(heading, width), WHITE, "centre", shadow=BLACK)
    for row, line in enumerate(lines, 1):
        TEXT.draw(middle, top + row * TEXT.height, line, WHITE, "centre", shadow=BLACK)


def draw_badge(name: str, x: int, y: int, radius: int = 64, place: int | None = None) -> None:
    """A chip with an initial. Its colour comes from the name, or where several play the `place`."""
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


def draw_sunburst(
    box: Box,
    centre: tuple[int, int],
    colours: Sequence[int | None],
    count: int = 32,
    turned: float = 0,
    reach: int | None = None,
) -> None:
    """The rays take the colours in turn, and None leaves a gap. In a cycle's colours it spins."""
    x, y = centre
    reach = reach or box.width + box.height
    angles = (ray * tau / count + turned * tau for ray in range(count + 1))
    ends = [(x + reach * cos(angle), y + reach * sin(angle)) for angle in angles]
    with video.clipped(*box):
        for ray in range(count):
            if (colour := colours[ray % len(colours)]) is not None:
                video.tri(x, y, *ends[ray], *ends[ray + 1], colour)


def paint_step(block: Box, place: int, name: str = "", score: str = "") -> Box:
    """Gives what is left of its face, under the score."""
    x = block.centre[0]
    block.fill(_METALS[place - 1])
    block.bevel(WHITE, BLACK)
    face = Box(block.x + 4, block.y + 22, block.width - 8, block.height - 26)
    face.fill(BLACK, corner=2)
    BOLD.draw(x, block.y + 4, ORDINALS[place - 1], WHITE if place > 2 else BLACK, "centre")
    if place == 1:
        width = (face.width - 4) // len(SHIMMER)
        for at, colour in enumerate(SHIMMER):
            video.rect(face.x + 2 + at * width, face.bottom - 6, width, 3, colour)
    BOLD.draw(x, face.y + 4, BOLD.shorten(name, face.width - 2), WHITE, "centre")
    if LARGE.width(score) <= face.width - 2:
        LARGE.draw(x, face.y + 19, score, GOLD, "centre", shadow=BROWN)
    else:
        BOLD.draw(x, face.y + 24, score, GOLD, "centre")
    return Box(face.x, face.y + 47, face.width, face.height - 47)


def paint_trophy(x: int, bottom: int) -> None:
    width, height = video.sprite_size("trophy")
    video.sprite("trophy", x - width // 2, bottom - height)
