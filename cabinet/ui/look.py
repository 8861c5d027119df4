"""Pages, windows and panels. They keep to the ten shared colours, so suit any cartridge."""

from cabinet.core.settings import Preferences
from cabinet.hardware import palette, video
from cabinet.hardware.colours import (
    BLACK,
    BLUE,
    BROWN,
    CHASE,
    GOLD,
    GREEN,
    LAMPS,
    SILVER,
    SLATE,
    WHITE,
)
from cabinet.hardware.text import BOLD, LARGE, TEXT
from cabinet.ui import layout
from cabinet.ui.box import Box
from cabinet.ui.paint_cache import SCENERY

# For pages that show cards: their shadow on green baize.
OWN_COLOURS = (0x0C5028,)
TITLE_HEIGHT = 24
# The room for a whole page's contents, under its heading.
BODY = Box(28, 62, 584, 362)
HEADING = Box(BODY.x - 4, 24, BODY.width + 8, 32)
_BULB_GAP = 16
# The table colours that can be unlocked, each as the RGB of its shadow and of its cloth.
CLOTHS = {
    "claret": (0x400C18, 0x701C30),
    "midnight": (0x0C1840, 0x1C3070),
    "plum": (0x2C1448, 0x50287C),
    "charcoal": (0x1C2024, 0x384048),
    "olive": (0x283010, 0x485420),
    "cocoa": (0x301C10, 0x58341C),
}


def heading() -> Box:
    """HEADING, in the layout on show."""
    return layout.now().pick(HEADING, Box(2, 2, layout.now().width - 4, 32))


def body() -> Box:
    """BODY, in the layout on show. Upright, it is 348 by 438 or more."""
    stage = layout.now().stage
    return layout.now().pick(BODY, Box(6, 40, stage.width - 12, stage.height - 44))


def draw_wall() -> None:
    """The quilted wall and running bulbs behind every whole page. Upright, it has no bulbs."""
    SCENERY.draw(layout.now().stage, _paint_wall)


def _paint_wall() -> None:
    stage = layout.now().stage
    stage.fill(BLACK)
    with video.clipped(*stage), video.dithered(0.5):
        for x in range(-stage.height, stage.width, 32):
            video.line(x, 0, x + stage.height, stage.height, BLUE)
            video.line(x + stage.height, 0, x, stage.height, BLUE)
    if not layout.now().upright:
        paint_marquee(stage)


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
    draw_panel(Box(heading().x, body().y - 2, heading().width, body().height + 4))


def draw_heading(title: str, aside: str) -> None:
    box = heading()
    draw_panel(box, BLUE)
    font = LARGE if LARGE.width(title) + BOLD.width(aside) <= box.width - 30 else BOLD
    font.draw(box.x + 12, box.y + (33 - font.height) // 2, title, GOLD, shadow=BLACK)
    BOLD.draw(box.right - 12, box.y + 9, aside, WHITE, "right", shadow=BLACK)


def draw_empty(headline: str, words: str) -> None:
    """What a page shows in place of a list that has nothing in it."""
    x, y = body().centre
    video.sprite_turned("trophy", x - 28, y - 84, scale=2)
    LARGE.draw(x, y + 16, headline, GOLD, "centre", shadow=BROWN)
    TEXT.paragraph(x, y + 48, words, SILVER, body().width - 8, "centre")


def draw_panel(box: Box, colour: int = BLACK) -> None:
    box.fill(SLATE, corner=3)
    box.inset(1).fill(colour, corner=2)


def window_width(width: int) -> int:
    """Upright, every window is as wide as the stage allows."""
    return layout.now().pick(width, layout.now().width - 12)


def window_box(width: int, inside_height: int) -> Box:
    """A window with this much room under its title: in the middle, or upright by the thumb."""
    shape = layout.now()
    width, height = window_width(width), inside_height + TITLE_HEIGHT
    spare = shape.stage.height - height
    top = shape.pick(spare // 2, max(spare // 2, spare - 24))
    return Box((shape.width - width) // 2, top, width, height)


def draw_window(box: Box, title: str) -> None:
    box.inset(-5).fill(BLACK, corner=6)
    box.inset(-4).fill(BROWN, corner=5)
    box.inset(-3).fill(GOLD, corner=4)
    box.inset(-1).fill(BLACK, corner=2)
    Box(box.x, box.y, box.width, TITLE_HEIGHT - 2).fill(BLUE, corner=2)
    middle, reach = box.centre[0], BOLD.width(title) // 2 + 12
    BOLD.draw(middle, box.y + 4, title, WHITE, "centre", shadow=BLACK)
    if reach + TEXT.width("♠ ♦") < box.width // 2:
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


def clothed(own_rgb: tuple[int, ...], preferences: Preferences) -> tuple[int, ...]:
    """A scene's own colours, of which the first two are its table's, with the player's cloth."""
    return (*CLOTHS.get(preferences.now.cloth, own_rgb[:2]), *own_rgb[2:])


def light_on_cloth(preferences: Preferences) -> int:
    """The colour for lamplight on the table, which is lit for this frame if need be."""
    if preferences.now.cloth not in CLOTHS:
        return GREEN
    palette.light(LAMPS[0], palette.mix(CLOTHS[preferences.now.cloth][1], 0xFFFFFF, 0.14))
    return LAMPS[0]
