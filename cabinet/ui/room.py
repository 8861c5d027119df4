"""What a cartridge gives the museum about its original. Nothing in it may pose as that original."""

from collections.abc import Callable
from typing import NamedTuple

from cabinet.hardware.colours import OWN
from cabinet.ui import layout
from cabinet.ui.box import Box
from cabinet.ui.scene import Scene

SHADE, BEIGE, TAN, UMBER, WALL, WALL_LIGHT = OWN
OWN_RGB = (0x1C1024, 0xE4D8B8, 0xB8A884, 0x70644C, 0x381C38, 0x583050)
# Where a page's picture goes, and where the whole of an exhibit does.
PICTURE = Box(36, 70, 236, 312)
EXHIBIT = Box(36, 68, 568, 322)


def exhibit_box() -> Box:
    """EXHIBIT, in the layout on show. Upright it leaves room below for a row of buttons."""
    return layout.now().pick(EXHIBIT, Box(8, 42, 344, 388))


class Leaf(NamedTuple):
    """An illustrated page."""

    title: str
    paragraphs: tuple[str, ...]
    paint: Callable[[], None]


class Room(NamedTuple):
    year: int
    author: str
    machine: str
    # It is given the middle of the machine's foot, and may be 190 wide and 160 high.
    paint_machine: Callable[[int, int], None]
    # It is given the frame, and fills the stage of either layout.
    draw_start_up: Callable[[int], None]
    leaves: tuple[Leaf, ...]
    exhibit_title: str
    # Left and Right turn the room's pages, so it does without them.
    exhibit: Callable[[], Scene]
    theirs: tuple[str, ...]
    ours: tuple[str, ...]
