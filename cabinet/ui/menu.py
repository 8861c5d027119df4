"""Menus, in a list or anywhere on a picture, which the keys, the pad and the pointer all drive."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum
from functools import partial
from typing import NamedTuple

from cabinet.hardware import sound, video
from cabinet.hardware.actions import STEPS, Action
from cabinet.hardware.colours import BLACK, BLUE, BROWN, GOLD, SILVER, WHITE
from cabinet.hardware.controls import Pointer
from cabinet.hardware.text import BOLD, TEXT
from cabinet.ui import layout, look
from cabinet.ui.box import Box
from cabinet.ui.paint_cache import PaintCache
from cabinet.ui.panel import Group, Offer
from cabinet.ui.pointer import Gesture, Grip
from cabinet.ui.status import STAGE, Prompt

ROW_HEIGHT = 24
CHOOSE_ACTIONS = (Action.CONFIRM, Action.NEXT)
_VALUE_WIDTH = 150


class Icon(Enum):
    PLAY = "icon.play"
    CARDS = "icon.cards"
    CALENDAR = "icon.calendar"
    DIE = "icon.die"
    TARGET = "icon.target"
    BOLT = "icon.bolt"
    DISK = "icon.disk"
    CUP = "icon.cup"
    CLOCK = "icon.clock"
    CHART = "icon.chart"
    BOOK = "icon.book"
    STAR = "icon.star"
    FRIENDS = "icon.friends"
    MUSEUM = "icon.museum"
    HEART = "icon.heart"
    CHIP = "icon.chip"
    GEAR = "icon.gear"
    DOOR = "icon.door"
    FOLDER = "icon.folder"
    AGAIN = "icon.again"
    LETTER = "icon.letter"
    MONITOR = "icon.monitor"
    PENCIL = "icon.pencil"
    BACK = "icon.back"
    FLAG = "icon.flag"
    BIN = "icon.bin"
    OWL = "icon.owl"


def row_height() -> int:
    return layout.now().pick(ROW_HEIGHT, layout.FINGER)


def draw_pick(box: Box) -> None:
    box.fill(GOLD, corner=2)
    box.inset(1).fill(BLUE, corner=1)


class Cursor:
    """Which of `count` rows is picked, and which of them fit in the box."""

    def __init__(self, box: Box, row_height: int = ROW_HEIGHT) -> None:
        self.count = self.row = self.first = 0
        # It holds the first row that was in sight as the pointer went down.
        self._grip: Grip[int] = Grip()
        self.box, self.row_height = box, row_height

    @property
    def room(self) -> int:
        return max(1, self.box.height // self.row_height)

    def place(self, box: Box, height: int | None = None) -> None:
        """For `lay_out`. The rows have the layout's usual height, unless another is given."""
        self.box, self.row_height = box, height or row_height()
        self.go_to(self.row)

    def go_to(self, row: int) -> None:
        self.row = max(0, min(row, self.count - 1))
        self.first = max(
            0, min(self.first, self.row, self.count - self.room), self.row - self.room + 1
        )

    def on_action(self, action: Action) -> None:
        before = self.row
        if action in (Action.UP, Action.DOWN) and self.count:
            self.go_to((self.row + (1 if action is Action.DOWN else -1)) % self.count)
        elif action is Action.PAGE_UP:
            self.go_to(self.first - self.room)
        elif action is Action.PAGE_DOWN:
            self.go_to(self.first + 2 * self.room - 1)
        if self.row != before:
            sound.play("move")

    def on_pointer(self, pointer: Pointer) -> bool:
        """Follow the pointer, and say whether it has clicked a row.

        Upright, and in any list that scrolls, a row is clicked as the pointer comes up. So a
        finger can drag the list, or rest on a row to read about it and then slide off.
        """
        if pointer.wheel:
            self.go_to(self.row - pointer.wheel)
            return False
        grip, scrolls = self._grip, self.count > self.room
        under = next((row for row, box in self.visible() if box.holds(pointer)), None)
        if pointer.pressed:
            grip.take(None if under is None else self.first, pointer, can_drag=scrolls)
        gesture = grip.follow(pointer)
        if grip.held is not None and grip.dragging:
            first = grip.held + round((grip.start.y - pointer.y) / self.row_height)
            self.first = max(0, min(first, self.count - self.room))
            self.row = max(self.first, min(self.row, self.first + self.room - 1))
        elif under is not None and (pointer.pressed or (pointer.moved and grip.held is None)):
            self.row = under
        tapped = gesture is Gesture.CLICK and not grip.wandered
        if not pointer.held:
            grip.let_go()
        return tapped if scrolls or layout.now().upright else pointer.pressed and under is not None

    def visible(self) -> Iterator[tuple[int, Box]]:
        for row in range(self.first, min(self.count, self.first + self.room)):
            yield row, self.box_of(row)

    def box_of(self, row: int) -> Box:
        x, y, width, _ = self.box
        width -= 8 if self.count > self.room else 0
        return Box(x, y + (row - self.first) * self.row_height, width, self.row_height)

    def draw(self) -> None:
        """The bar behind the picked row, and the scroll bar."""
        if self.count:
            draw_pick(self.box_of(self.row))
        track = Box(self.box.right - 4, self.box.y, 4, self.room * self.row_height)
        look.draw_scroll_bar(track, self.first, self.room, self.count)

    def prompts(self) -> tuple[Prompt, ...]:
        if self.count <= self.room:
            return ()
        return Prompt(Action.PAGE_UP, "▲"), Prompt(Action.PAGE_DOWN, "▼")

    def offer(self, row: int, words: str, value: str = "", steps: bool = False) -> Offer:
        """A button that chooses a row, whether or not that is in sight."""
        aim = partial(self.go_to, row)
        return Offer(words, Action.CONFIRM, aim, value, picked=row == self.row, steps=steps)


class Item(NamedTuple):
    words: str
    choose: Callable[[], object]
    # What the status line says of it.
    about: str = ""
    value: str = ""
    # Steps the value down (-1) or up (1).
    adjust: Callable[[int], None] | None = None
    icon: Icon | None = None


class Menu:
    """Items to choose from. `items` is asked again after each choice, as their values change."""

    def __init__(self, cursor: Cursor, items: Callable[[], Sequence[Item]]) -> None:
        self._ask, self._cache = items, PaintCache()
        self.cursor = cursor
        self.refresh()

    def refresh(self) -> None:
        self.items = self._ask()
        self.cursor.count = len(self.items)
        self.cursor.go_to(self.cursor.row)

    @property
    def picked(self) -> Item:
        return self.items[self.cursor.row]

    def on_action(self, action: Action) -> None:
        self.cursor.on_action(action)
        if action in CHOOSE_ACTIONS:
            sound.play("select")
            self.picked.choose()
            self.refresh()
        elif action in (Action.LEFT, Action.RIGHT) and self.picked.adjust:
            self.picked.adjust(1 if action is Action.RIGHT else -1)
            sound.play("move")
            self.refresh()

    def step_under(self, pointer: Pointer) -> Action | None:
        """The arrow of an item's value that the pointer is on, if any."""
        for row, box in self.cursor.visible():
            from_right = box.right - pointer.x
            if box.holds(pointer) and self.items[row].adjust and from_right < _VALUE_WIDTH + 20:
                return Action.RIGHT if from_right < _VALUE_WIDTH // 2 + 8 else Action.LEFT
        return None

    def on_pointer(self, pointer: Pointer) -> None:
        if self.cursor.on_pointer(pointer):
            self.on_action(self.step_under(pointer) or Action.CONFIRM)

    def group(self) -> Group:
        offers = (
            self.cursor.offer(row, item.words, item.value, bool(item.adjust))._replace(
                about=item.about
            )
            for row, item in enumerate(self.items)
        )
        return Group("Menu", tuple(offers))

    def draw(self) -> None:
        """What lies behind the list is kept with it, so must not change."""
        cursor = self.cursor
        self._cache.draw_as(
            (self.items, cursor.first, cursor.row_height), cursor.box, self._paint_unpicked
        )
        cursor.draw()
        draw_item(self.picked, cursor.box_of(cursor.row), picked=True)

    def _paint_unpicked(self) -> None:
        for row, box in self.cursor.visible():
            if layout.now().upright:
                look.draw_panel(box.inset(1))
            draw_item(self.items[row], box, picked=False)


def draw_item(item: Item, box: Box, picked: bool) -> None:
    y = box.y + (box.height - TEXT.height + 1) // 2
    if item.icon:
        video.sprite(item.icon.value, box.x + 5, box.centre[1] - 7)
    elif picked:
        TEXT.draw(box.x + 8, y, "▶", GOLD)
    room = box.width - 36 - (_VALUE_WIDTH if item.adjust else TEXT.width(item.value))
    lines = BOLD.wrap(item.words, room)[:2] if box.height >= layout.FINGER else (item.words,)
    for row, line in enumerate(lines):
        top = y + (2 * row + 1 - len(lines)) * BOLD.height // 2
        BOLD.draw(box.x + 24, top, line, WHITE if picked else SILVER, shadow=BLACK)
    if item.adjust:
        TEXT.draw(box.right - 8 - _VALUE_WIDTH, y, "◀", SILVER)
        TEXT.draw(box.right - 8 - _VALUE_WIDTH // 2, y, item.value, GOLD, "centre")
        TEXT.draw(box.right - 8, y, "▶", SILVER, "right")
    elif item.value:
        TEXT.draw(box.right - 8, y, item.value, GOLD, "right")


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
