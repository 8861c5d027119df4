"""Pages, windows and panels. They keep to the ten shared colours, so suit any cartridge."""

from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, BLUE, BROWN, CHASE, GOLD, SILVER, SLATE, WHITE
from cabinet.hardware.text import BOLD, LARGE, TEXT
from cabinet.ui.box import Box
from cabinet.ui.paint_cache import SCENERY
from cabinet.ui.status import STAGE

# For pages that show cards: their shadow on green baize.
OWN_COLOURS = (0x0C5028,)
TITLE_HEIGHT = 24
# The room for a whole page's contents, under its heading.
BODY = Box(28, 62, 584, 362)
HEADING = Box(BODY.x - 4, 24, BODY.width + 8, 32)
_BULB_GAP = 16


def draw_wall() -> None:
    """The quilted wall and running bulbs behind every whole page."""
    SCENERY.draw(STAGE, _paint_wall)


def _paint_wall() -> None:
    STAGE.fill(BLACK)
    with video.clipped(*STAGE), video.dithered(0.5):
        for x in range(-STAGE.height, STAGE.width, 32):
            video.line(x, 0, x + STAGE.height, STAGE.height, BLUE)
            video.line(x + STAGE.height, 0, x, STAGE.height, BLUE)
    paint_marquee(STAGE)


def paint_marquee(box: Box) -> None:
    """A brass frame whose bulbs chase round it."""
    box.frame(BLACK, 16)
    box.bevel(GOLD, BROWN)
    box.inset(15).bevel(BROWN, GOLD)
    left, top, right, bottom = box.x + 8, box.y + 8, box.right - 8, box.bottom - 8
    ring = [
        *((x, top) for x in range(left, right, _BULB_GAP)),
        *((right, y) for y in range(top, bottom, _BULB_GAP)),
        *((x, bottom) for x in range(right, left, -_BULB_GAP)),
        *((left, y) for y in range(bottom, top, -_BULB_GAP)),
    ]
    for place, (x, y) in enumerate(ring):
        video.elli(x - 5, y - 5, 10, 10, BROWN)
        video.elli(x - 4, y - 4, 8, 8, CHASE[-place % len(CHASE)])
        video.pset(x - 2, y - 2, WHITE)


def draw_page(title: str, aside: str = "") -> None:
    """A whole page: the wall, a heading and an empty BODY."""
    draw_wall()
    draw_heading(title, aside)
    draw_panel(Box(HEADING.x, BODY.y - 2, HEADING.width, BODY.height + 4))


def draw_heading(title: str, aside: str) -> None:
    draw_panel(HEADING, BLUE)
    LARGE.draw(HEADING.x + 12, HEADING.y + 3, title, GOLD, shadow=BLACK)
    BOLD.draw(HEADING.right - 12, HEADING.y + 9, aside, WHITE, "right", shadow=BLACK)


def draw_empty(headline: str, words: str) -> None:
    """What a page shows in place of a list that has nothing in it."""
    x, y = BODY.centre
    video.sprite_turned("trophy", x - 28, y - 84, scale=2)
    LARGE.draw(x, y + 16, headline, GOLD, "centre", shadow=BROWN)
    TEXT.draw(x, y + 48, words, SILVER, "centre")


def draw_panel(box: Box, colour: int = BLACK) -> None:
    box.fill(SLATE, corner=3)
    box.inset(1).fill(colour, corner=2)


def window_box(width: int, inside_height: int) -> Box:
    """A window in the middle of the stage, with this much room under its title."""
    height = inside_height + TITLE_HEIGHT
    return Box((STAGE.width - width) // 2, (STAGE.height - height) // 2, width, height)


def draw_window(box: Box, title: str) -> None:
    box.inset(-5).fill(BLACK, corner=6)
    box.inset(-4).fill(BROWN, corner=5)
    box.inset(-3).fill(GOLD, corner=4)
    box.inset(-1).fill(BLACK, corner=2)
    Box(box.x, box.y, box.width, TITLE_HEIGHT - 2).fill(BLUE, corner=2)
    middle, reach = box.centre[0], BOLD.width(title) // 2 + 12
    BOLD.draw(middle, box.y + 4, title, WHITE, "centre", shadow=BLACK)
    TEXT.draw(middle - reach, box.y + 4, "♠ ♦", GOLD, "right")
    TEXT.draw(middle + reach, box.y + 4, "♥ ♣", GOLD)


def draw_progress(box: Box, share: float) -> None:
    draw_panel(box)
    inside = box.inset(3)
    video.rect(inside.x, inside.y, int(inside.width * share), inside.height, GOLD)


def draw_scroll_bar(track: Box, first: int, shown: int, total: int) -> None:
    if total > shown:
        track.fill(SLATE)
        length = max(12, track.height * shown // total)
        top = (track.height - length) * min(first, total - shown) // (total - shown)
        video.rect(track.x, track.y + top, track.width, length, GOLD)
