"""A menu whose items lie anywhere on a picture."""

from collections.abc import Iterator, Sequence

from cabinet.hardware import sound, video
from cabinet.hardware.actions import STEPS, Action
from cabinet.hardware.colours import BLACK, BLUE, BROWN, GOLD, SILVER, WHITE
from cabinet.hardware.text import BOLD
from cabinet.ui import layout, look
from cabinet.ui.box import Box
from cabinet.ui.menu import Cursor, Menu, draw_item, draw_pick
from cabinet.ui.status import STAGE


class Spots(Cursor):
    """The boxes lie in rows. Sideways goes through them all, and up or down to another row."""

    def __init__(self, boxes: Sequence[Box]) -> None:
        super().__init__(STAGE, row_height=1)
        self.boxes = boxes

    def on_action(self, action: Action) -> None:
        if action not in STEPS:
            return
        (right, down), here = STEPS[action], self.boxes[self.row]
        others = [row for row, box in self.visible() if box.y != here.y]
        if down and others:
            # The next row that way, or else round to the farthest.
            def distance(row: int) -> tuple[int, int]:
                box = self.boxes[row]
                return down * (box.y - here.y) % video.TALLEST, abs(box.centre[0] - here.centre[0])

            self.row = min(others, key=distance)
        else:
            self.row = (self.row + right + down) % self.count
        sound.play("move")

    def visible(self) -> Iterator[tuple[int, Box]]:
        return enumerate(self.boxes)


def side_by_side(area: Box, count: int, width: int, gap: int = 8) -> list[Box]:
    """Boxes in the middle of an area, of its height."""
    left = area.centre[0] - (count * (width + gap) - gap) // 2
    return [Box(left + place * (width + gap), area.y, width, area.height) for place in range(count)]


def two_by_two(area: Box) -> list[Box]:
    """Its quarters, in reading order."""
    first = area._replace(width=area.width // 2, height=area.height // 2)
    return [first.moved(right, down) for down in (0, first.height) for right in (0, first.width)]


def draw_key(box: Box, words: str, picked: bool) -> None:
    """A push button on the cabinet's front."""
    box.fill(BLACK, corner=4)
    box.inset(1).fill(WHITE if picked else SILVER, corner=3)
    box.inset(2).fill(BROWN if picked else BLACK, corner=3)
    box.inset(2)._replace(height=box.height - 7).fill(GOLD if picked else BLUE, corner=3)
    x, y = box.centre
    BOLD.draw(x, y - 9, f"▶ {words}" if picked else words, BLACK if picked else WHITE, "centre")


def step_among(boxes: Sequence[Box], here: int, right: int, down: int) -> int:
    """The nearest box that way, for boxes that keep to no rows. At an edge it stays where it is."""
    x, y = boxes[here].centre
    reaches = {}
    for place, box in enumerate(boxes):
        across, along = box.centre[0] - x, box.centre[1] - y
        ahead, aside = across * right + along * down, abs(across * down - along * right)
        if ahead > boxes[here].height // 3:
            reaches[place] = ahead + 3 * aside
    return min(reaches, key=reaches.__getitem__, default=here)


class Ring(Spots):
    """Up and down go through every item in turn, and so do left and right."""

    def on_action(self, action: Action) -> None:
        if action in STEPS:
            self.row = (self.row + sum(STEPS[action])) % self.count
            sound.play("move")


def draw_items(menu: Menu, rows: slice = slice(None)) -> None:
    """Plain items, each in its own place."""
    for row, box in list(menu.cursor.visible())[rows]:
        if row == menu.cursor.row:
            draw_pick(box)
        elif layout.now().upright:
            look.draw_panel(box.inset(1))
        draw_item(menu.items[row], box, row == menu.cursor.row)
