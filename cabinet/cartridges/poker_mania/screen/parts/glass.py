"""What the features paint their glass with."""

from cabinet.cartridges.poker_mania.screen.layout import (
    CARD_TOP,
    GLASS,
    ICE,
    MIDDLE,
    card_left,
    column,
)
from cabinet.cartridges.poker_mania.screen.parts import lamps
from cabinet.cartridges.poker_mania.screen.parts.lamps import Glow, Hue
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, GOLD, SLATE, WHITE
from cabinet.hardware.text import BOLD, LARGE, TEXT, Font
from cabinet.ui.box import Box
from cabinet.ui.cards import draw_shadow

# The height of a side panel's heading.
HEADING = 18
STRIP = GLASS._replace(height=19)
# What is left of the glass under the strip.
FIELD = Box(GLASS.x, STRIP.bottom, GLASS.width, GLASS.height - STRIP.height)


def how_to_play(words: str) -> None:
    STRIP.fill(BLACK)
    video.rect(STRIP.x, STRIP.bottom - 1, STRIP.width, 1, SLATE)
    TEXT.draw(MIDDLE, STRIP.y + 2, words, WHITE, "centre")


def heading(panel: Box, words: str) -> None:
    panel._replace(height=HEADING).fill(BLACK)
    BOLD.draw(panel.centre[0], panel.y + 1, words, GOLD, "centre")


def largest(words: str, width: int) -> Font:
    return LARGE if LARGE.width(words) <= width else BOLD


def plate(box: Box, words: str, hue: Hue, glow: Glow, caption: str = "") -> None:
    """A lamp with words on it, as large as will fit, and perhaps a caption above them."""
    lamps.mounted_lamp(box, hue, glow)
    above = TEXT.height - 2 if caption else 0
    fits = LARGE.height + above <= box.height and LARGE.width(words) < box.width - 6
    font, ink = LARGE if fits else BOLD, lamps.ink(hue, glow)
    x, top = box.centre[0], box.y + (box.height - font.height - above) // 2 + 1
    if caption:
        TEXT.draw(x, top, caption, BLACK if glow else WHITE, "centre")
    font.draw(x, top + above, words, ink, "centre")


def blank_card(place: int) -> None:
    draw_shadow(card_left(place), CARD_TOP)
    video.sprite("poker-mania.blank-card", card_left(place), CARD_TOP)


def print_on_card(place: int, down: int, words: str, ink: int) -> None:
    font = largest(words, 49)
    font.draw(column(place), CARD_TOP + down - font.height // 2, words, ink, "centre")


def tag(x: int, y: int, words: str, colour: int) -> None:
    """A label, placed by its middle."""
    width = BOLD.width(words) + 8
    box = Box(x - width // 2, y - 7, width, 15)
    box.inset(-1).fill(BLACK, 3)
    box.fill(colour, 2)
    BOLD.draw(x, box.y, words, BLACK, "centre")


def mark(x: int, y: int, best: bool, words: str = "") -> None:
    """The tag on the coach's move, or on the one that was made instead."""
    tag(x, y, f"★ {words or 'COACH'}" if best else f"✗ {words or 'YOU'}", GOLD if best else ICE)
