"""Bevelled grey windows."""

from cabinet.cartridges.five_squared.screen.layout import NAVY
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, SILVER, SLATE, WHITE
from cabinet.hardware.text import BOLD
from cabinet.ui.box import Box


def raised(box: Box, colour: int = SILVER) -> None:
    box.fill(colour)
    box.bevel(WHITE, BLACK)
    box.inset(1).bevel(colour, SLATE)


def sunken(box: Box, colour: int) -> None:
    box.fill(colour)
    box.bevel(SLATE, WHITE)


def window(box: Box, title: str, bar: int = NAVY, note: str = "") -> None:
    """A window with a title bar, which may have a note at its right-hand end."""
    raised(box)
    video.rect(box.x + 2, box.y + 2, box.width - 4, 15, bar)
    raised(Box(box.x + 3, box.y + 3, 13, 13))
    video.rect(box.x + 6, box.y + 8, 7, 2, BLACK)
    BOLD.draw(box.x + 21, box.y + 2, title, WHITE)
    if note:
        BOLD.draw(box.right - 7, box.y + 2, note, WHITE, "right")
