"""The picture of a sofa, with a chip for each person on it."""

from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, BLUE, BROWN, GOLD, RED, SILVER, SLATE, WHITE
from cabinet.hardware.text import BOLD, LARGE
from cabinet.ui import layout, look
from cabinet.ui.box import Box
from cabinet.ui.menu import side_by_side
from cabinet.ui.ornaments import draw_badge, draw_sunburst
from cabinet.ui.status import STAGE

_SEATS = Box(0, 178, STAGE.width, 170)
_FLOOR = 330


def cushions(count: int) -> list[Box]:
    widths = layout.now().pick((124, 170), (82, 136))
    return side_by_side(_SEATS._replace(width=layout.now().width), count, widths[count <= 2], gap=2)


def lift() -> int:
    """Upright, the room is drawn this much higher or lower, to leave space for the buttons."""
    return layout.now().pick(0, max(-30, (layout.now().stage.height - 542) // 2))


def keys(count: int) -> list[Box]:
    """Buttons at the foot of the page. Upright, the last has a row to itself."""
    if not layout.now().upright:
        return side_by_side(Box(0, 380, STAGE.width, 38), count, 180)
    body = look.body()
    last = Box(body.x + 2, body.bottom - 50, body.width - 4, 48)
    others = side_by_side(last.moved(0, -52), count - 1, last.width // max(1, count - 1) - 2, gap=4)
    return [*others, last]


def paint_room(title: str, label: str, names: tuple[str, ...], seats: int, pads: bool) -> None:
    look.draw_page(title)
    with video.clipped(*look.body()), video.shifted(0, lift()):
        _paint_furniture(look.body().moved(0, -lift()), label, names, seats, pads)


def _paint_furniture(room: Box, label: str, names: tuple[str, ...], seats: int, pads: bool) -> None:
    wall = room._replace(height=_FLOOR - room.y)
    with video.dithered(0.5):
        draw_sunburst(wall, (wall.centre[0], 116), (BLUE, None), count=28)
    with video.dithered(0.25):
        video.rect(wall.x, _FLOOR, wall.width, room.bottom - _FLOOR, BROWN)
    video.rect(wall.x, _FLOOR, wall.width, 2, BROWN)
    width, height = video.sprite_size(label)
    video.sprite(label, wall.centre[0] - width // 2, 116 - height // 2)
    boxes = cushions(seats)
    _paint_sofa(boxes)
    for place, box in enumerate(boxes):
        _paint_sitter(box, names[place] if place < len(names) else None, place, pads)


def _padded(box: Box, corner: int) -> None:
    box.inset(-1).fill(BLACK, corner=corner + 1)
    box.fill(RED, corner=corner)
    with video.dithered(0.5):
        video.rect(box.x + 2, box.bottom - 10, box.width - 4, 10, BLACK)
    with video.dithered(0.25):
        video.rect(box.x + corner, box.y + 2, box.width - 2 * corner, 4, WHITE)


def _paint_sofa(boxes: list[Box]) -> None:
    left, right, top = boxes[0].x, boxes[-1].right, _SEATS.y
    for x in (left - 20, right + 4):
        Box(x, top + 164, 16, 20).fill(BROWN, corner=3)
    for box in boxes:
        _padded(box._replace(height=112), corner=10)
        for right_of in (16, box.width - 16):
            for down in (26, 66):
                video.circ(box.x + right_of, box.y + down, 2, BLACK)
    _padded(Box(left - 8, top + 130, right - left + 16, 42), corner=3)
    for box in boxes:
        _padded(Box(box.x, top + 104, box.width, 28), corner=6)
    for x in (left - 34, right + 2):
        _padded(Box(x, top + 70, 32, 102), corner=10)
        for down in range(90, 164, 10):
            video.circ(x + 16, top + down, 1, GOLD)


def _paint_sitter(box: Box, name: str | None, place: int, pads: bool) -> None:
    x, plate = box.centre[0], Box(box.x + 5, box.y + 140, box.width - 10, 23)
    plate.fill(SLATE if name is None else GOLD, corner=2)
    plate.inset(1).fill(BLACK, corner=1)
    if name is None:
        with video.dithered(0.5):
            video.circ(x, box.y + 62, 34, BLACK)
        LARGE.draw(x, box.y + 49, "+", WHITE, "centre", shadow=BLACK)
        BOLD.draw(x, plate.y + 4, "Join", SILVER, "centre")
        return
    draw_badge(name, x, box.y + 62, radius=min(46, box.width // 2 - 4), place=place)
    BOLD.draw(x, plate.y + 4, BOLD.shorten(name, plate.width - 8), WHITE, "centre")
    if pads:
        draw_pad(x, box.y + 112)


def draw_pad(x: int, y: int) -> None:
    for margin, colour in ((1, BLACK), (0, SILVER)):
        Box(x - 20, y - 10, 40, 18).inset(-margin).fill(colour, corner=2)
        for side in (-17, 17):
            video.circ(x + side, y + 1, 11 + margin, colour)
    video.rect(x - 22, y - 1, 13, 3, BLACK)
    video.rect(x - 17, y - 6, 3, 13, BLACK)
    video.circ(x + 13, y + 3, 2, RED)
    video.circ(x + 20, y - 2, 2, BLUE)


def draw_pick(box: Box) -> None:
    x = box.centre[0]
    Box(box.x + 3, box.y + 138, box.width - 6, 27).frame(WHITE, 3)
    video.tri(x - 14, box.y - 13, x + 14, box.y - 13, x, box.y + 10, BLACK)
    video.tri(x - 11, box.y - 11, x + 11, box.y - 11, x, box.y + 7, GOLD)
