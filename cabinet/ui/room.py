"""What a cartridge gives the museum, and the parts that its computer is drawn from.

Nothing in a room may pose as the original.
"""

from collections.abc import Callable
from typing import NamedTuple

from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, BLUE, GOLD, OWN, SILVER, SLATE, WHITE
from cabinet.hardware.text import SMALL, TEXT
from cabinet.ui import layout
from cabinet.ui.box import Box
from cabinet.ui.scene import Scene

SHADE, BEIGE, TAN, UMBER, WALL, WALL_LIGHT = OWN
OWN_RGB = (0x1C1024, 0xE4D8B8, 0xB8A884, 0x70644C, 0x381C38, 0x583050)
# Where a page's picture goes, and where the whole of an exhibit does.
PICTURE = Box(36, 70, 236, 312)
EXHIBIT = Box(36, 68, 568, 322)
# Its light, its body and its shade.
Plastic = tuple[int, int, int]
OLD_PLASTIC, DARK_PLASTIC = (BEIGE, TAN, UMBER), (SILVER, SLATE, BLACK)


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


def paint_case(box: Box, plastic: Plastic, corner: int = 2) -> None:
    light, body, shade = plastic
    box.inset(-1).fill(BLACK, corner + 1)
    box.fill(shade, corner)
    Box(box.x, box.y, box.width - 2, box.height - 2).fill(light, corner)
    Box(box.x + 2, box.y + 2, box.width - 4, box.height - 4).fill(body, corner)


def paint_monitor(box: Box, glass: int) -> Box:
    """A tube on a foot, which stands 8 pixels below it. Gives the glass."""
    paint_case(Box(box.centre[0] - 26, box.bottom, 52, 7), OLD_PLASTIC)
    paint_case(box, OLD_PLASTIC, corner=4)
    screen = Box(box.x + 10, box.y + 9, box.width - 20, box.height - 25)
    screen.inset(-3).fill(BEIGE, corner=5)
    Box(screen.x - 3, screen.y - 3, screen.width + 5, screen.height + 5).fill(UMBER, corner=5)
    screen.fill(glass, corner=4)
    video.line(screen.right - 16, screen.y + 4, screen.right - 8, screen.y + 4, SILVER)
    video.line(screen.right - 7, screen.y + 5, screen.right - 5, screen.y + 9, SILVER)
    for knob in range(2):
        video.circ(box.right - 26 - 10 * knob, box.bottom - 7, 2, UMBER)
    video.rect(box.right - 16, box.bottom - 9, 5, 3, GOLD)
    return screen


def paint_keys(x: int, y: int, columns: int, rows: int, cap: int, space_bar: bool = True) -> None:
    """Seen from the front, each 7 pixels by 5."""
    video.rect(x - 1, y - 1, 7 * columns + 1, 5 * rows + 1, BLACK)
    for row in range(rows):
        stagger = 3 * (row % 2) * space_bar
        for column in range(columns - bool(stagger)):
            video.rect(x + stagger + 7 * column, y + 5 * row, 6, 4, cap)
    if space_bar:
        video.rect(x + 21, y + 5 * (rows - 1), 7 * (columns - 6), 4, cap)


def paint_disk(x: int, y: int, label: str, colour: int = BLUE) -> None:
    """A floppy disk, 90 pixels by 94."""
    disk = Box(x, y, 90, 94)
    disk.inset(-1).fill(BLACK, corner=4)
    disk.fill(colour, corner=3)
    video.rect(x + 24, y, 48, 32, SILVER)
    video.rect(x + 52, y + 4, 11, 24, colour)
    Box(x + 9, y + 40, 72, 54).fill(WHITE)
    for line, words in enumerate(TEXT.wrap(label, 68)):
        TEXT.draw(x + 45, y + 48 + line * TEXT.height, words, BLACK, "centre")
    video.rect(x + 2, y + 84, 5, 5, BLACK)


def paint_bar(x: int, y: int, length: int, colour: int, label: str, figure: str) -> None:
    """A bar of a chart, under its label."""
    TEXT.draw(x, y, label, WHITE)
    paint_case(Box(x, y + 18, length, 20), (WHITE, colour, BLACK), corner=1)
    TEXT.draw(x + 196, y, figure, GOLD, "right")


def paint_caption(box: Box, words: str) -> None:
    SMALL.draw(box.centre[0], box.bottom - 18, words.upper(), SILVER, "centre")


def typed(words: str, frame: int, begun: int) -> str:
    """As much as a person has typed by now."""
    return words[: max(0, (frame - begun) // 5)]
