"""Bevelled grey windows, which are painted again only when what they show has changed."""

from collections.abc import Callable
from typing import Generic, TypeVarTuple

from cabinet.cartridges.five_squared.layout import NAVY
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, SILVER, SLATE, WHITE
from cabinet.hardware.text import BOLD
from cabinet.ui.box import Box

Contents = TypeVarTuple("Contents")


class Pane(Generic[*Contents]):
    """An area of the desktop, which `paint` draws from its arguments alone."""

    _contents: tuple[*Contents]

    def __init__(self, area: Box, paint: Callable[[*Contents], None]) -> None:
        self._backdrop = video.Backdrop(lambda: paint(*self._contents), area)

    def draw(self, *contents: *Contents) -> None:
        self._contents = contents
        self._backdrop.draw(contents)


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
