"""One original's room: its story, its exhibit, and a door into the game."""

from collections.abc import Sequence

from cabinet.core.cartridge import Cartridge
from cabinet.hardware import sound, video
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import BLACK, BLUE, BROWN, GOLD, GREEN, SILVER, SLATE, WHITE
from cabinet.hardware.controls import Pointer
from cabinet.hardware.text import BOLD, LARGE, TEXT
from cabinet.shell.dialogs.dialog import BACK
from cabinet.shell.menus.showcase import LABEL_HEIGHT, LABEL_WIDTH, draw_label
from cabinet.shell.page import Page
from cabinet.shell.play.starting import Starter
from cabinet.shell.services import Services
from cabinet.ui import layout, look
from cabinet.ui.box import Box
from cabinet.ui.menu import CHOOSE_ACTIONS, draw_pick
from cabinet.ui.panel import Group, Offer, Panel
from cabinet.ui.room import EXHIBIT, OWN_RGB, PICTURE, WALL, WALL_LIGHT, Leaf, Room, exhibit_box
from cabinet.ui.scroll import Scroll
from cabinet.ui.status import Prompt, Status

_WORDS = Box(PICTURE.right + 16, PICTURE.y, look.BODY.right - PICTURE.right - 26, PICTURE.height)
_INVITATION = "Play it as its manual has it"
_DOOR = Box(150, 346, 340, 38)


def paint_leaf(cartridge: Cartridge, room: Room, leaf: Leaf) -> None:
    look.draw_page(cartridge.title, f"{room.author}, {room.year}")
    if layout.now().upright:
        with Scroll(look.body().inset(2)).drawing():
            _paint_story(leaf)
        return
    _paint_picture(leaf)
    LARGE.draw(_WORDS.x, _WORDS.y, leaf.title, GOLD, shadow=BROWN)
    y = _WORDS.y + 38
    for paragraph in leaf.paragraphs:
        y = TEXT.paragraph(_WORDS.x, y, paragraph, WHITE, _WORDS.width) + 12
    draw_label(cartridge, _WORDS.centre[0] - LABEL_WIDTH // 2, _WORDS.bottom - LABEL_HEIGHT)


def _paint_picture(leaf: Leaf) -> None:
    PICTURE.inset(-3).fill(BROWN, corner=4)
    PICTURE.inset(-1).fill(GOLD, corner=2)
    PICTURE.fill(WALL)
    with video.dithered(0.5):
        video.elli(*PICTURE.inset(10), WALL_LIGHT)
    leaf.paint()


def _story_height(leaf: Leaf) -> int:
    lines = (len(TEXT.wrap(each, exhibit_box().width - 16)) for each in leaf.paragraphs)
    return 38 + sum(count * TEXT.height + 10 for count in lines) + PICTURE.height + 8


def _paint_story(leaf: Leaf) -> None:
    """Upright, the words come first and the picture under them."""
    x, y, width, _ = exhibit_box()
    LARGE.draw(x + 6, y + 2, leaf.title, GOLD, shadow=BROWN)
    y += 38
    for paragraph in leaf.paragraphs:
        y = TEXT.paragraph(x + 6, y, paragraph, WHITE, width - 16) + 10
    with video.shifted(x + width // 2 - PICTURE.centre[0], y - PICTURE.y):
        _paint_picture(leaf)


def _tabs() -> Box:
    body = look.body()
    return layout.now().pick(Box(36, 396, 568, 24), Box(8, body.bottom - 46, 348, layout.FINGER))


class RoomPage(Page):
    own_rgb = OWN_RGB

    def __init__(self, services: Services, cartridge: Cartridge, room: Room) -> None:
        super().__init__(services)
        self._cartridge, self._room = cartridge, room
        self.exhibit = room.exhibit()
        self.leaf = 0
        self._tabs = [*(TEXT.shorten(leaf.title, 106) for leaf in room.leaves), "Try it", "Play"]
        self._scroll = Scroll(EXHIBIT)

    def lay_out(self) -> None:
        area, leaves = exhibit_box(), self._room.leaves
        tall = layout.now().upright and self.leaf < len(leaves)
        box = area._replace(height=_tabs().y - 2 - area.y)
        self._scroll = Scroll(box, _story_height(leaves[self.leaf]) if tall else 0)

    @property
    def at_exhibit(self) -> bool:
        return self.leaf == len(self._room.leaves)

    @property
    def at_door(self) -> bool:
        return self.leaf > len(self._room.leaves)

    def enter(self) -> None:
        if self._cartridge.jingle:
            sound.play_tune(self._cartridge.jingle, loop=False)

    def _turn_to(self, leaf: int) -> None:
        sound.play("page")
        self.leaf = leaf % len(self._tabs)
        self.lay_out()

    def act(self, action: Action) -> None:
        if action in (Action.LEFT, Action.RIGHT):
            self._turn_to(self.leaf + (1 if action is Action.RIGHT else -1))
        elif self.at_exhibit:
            self.exhibit.on_action(action)
        elif action in CHOOSE_ACTIONS and self.at_door:
            Starter(self.services, self._cartridge).original()
        elif action in CHOOSE_ACTIONS:
            self._turn_to(self.leaf + 1)
        else:
            self._scroll.on_action(action)

    def takes_repeat(self, press: Action | Pointer) -> bool:
        """A held key would make the sixteen colours flash."""
        return press in (Action.LEFT, Action.RIGHT)

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.pressed and _tabs().holds(pointer):
            self._turn_to((pointer.x - _tabs().x) * len(self._tabs) // _tabs().width)
        elif self.at_exhibit:
            self.exhibit.on_pointer(pointer)
        elif layout.now().upright:
            self._scroll.on_pointer(pointer)
        elif pointer.pressed and (_DOOR if self.at_door else EXHIBIT).holds(pointer):
            self.on_action(Action.CONFIRM)

    def update(self) -> None:
        self._scroll.update()
        if self.at_exhibit:
            self.exhibit.update()

    def draw(self) -> None:
        self.cache.draw_as((self.leaf, self._scroll.offset), layout.now().stage, self._paint)
        if self.at_exhibit:
            self.exhibit.draw()

    def _paint(self) -> None:
        room, upright = self._room, layout.now().upright
        if self.at_exhibit:
            look.draw_page(room.exhibit_title, self._cartridge.title)
        elif self.at_door:
            look.draw_page("Theirs and ours", self._cartridge.title)
            _paint_list(0, f"{room.author}'s", room.theirs, BLUE)
            _paint_list(1, "Ours", room.ours, GREEN)
            if not upright:
                draw_pick(_DOOR)
                BOLD.draw(_DOOR.centre[0], _DOOR.y + 11, f"▶ {_INVITATION}", WHITE, "centre")
        elif upright:
            look.draw_page(self._cartridge.title, f"{room.author}, {room.year}")
            with self._scroll.drawing():
                _paint_story(room.leaves[self.leaf])
        else:
            paint_leaf(self._cartridge, room, room.leaves[self.leaf])
        for place, words in enumerate(self._tabs):
            tab, picked = self._tab(place), place == self.leaf
            tab.fill(GOLD if picked else SLATE, corner=3)
            words = str(place + 1) if upright and place < len(room.leaves) else words
            TEXT.draw(tab.centre[0], tab.centre[1] - 7, words, BLACK if picked else WHITE, "centre")

    def panel(self) -> Panel:
        tabs = tuple(
            Offer(words, self._tab(leaf), picked=leaf == self.leaf)
            for leaf, words in enumerate(self._tabs)
        )
        room = self._room
        if self.at_exhibit:
            lines = (room.exhibit_title, *self.exhibit.panel().lines)
        elif self.at_door:
            lines = (f"{room.author}'s:", *room.theirs, "Ours:", *room.ours)
        else:
            lines = (room.leaves[self.leaf].title, *room.leaves[self.leaf].paragraphs)
        return Panel((Group("Pages", tabs),), lines)

    def _tab(self, leaf: int) -> Box:
        width = _tabs().width // len(self._tabs)
        return Box(_tabs().x + leaf * width, _tabs().y, width - 4, _tabs().height)

    def status(self) -> Status:
        onward = Prompt(Action.RIGHT, "Next page")
        if self.at_exhibit:
            message, prompts, _ = self.exhibit.status()
            return Status(message, (*prompts, onward, BACK))
        if self.at_door:
            play = Prompt(layout.now().pick(Action.CONFIRM, Action.NEXT), "Play")
            return Status(f"Thank you, {self._room.author}. {_INVITATION}.", (play, BACK))
        return Status(
            "The pictures are ours. We have only the manual, and never saw it run.", (onward, BACK)
        )


def _paint_list(side: int, heading: str, points: Sequence[str], colour: int) -> None:
    area = exhibit_box()
    wide = Box(area.x + side * 288, area.y + 2, 280, 266)
    box = layout.now().pick(wide, Box(area.x, area.y + side * 195, area.width, 191))
    look.draw_panel(box)
    Box(box.x + 1, box.y + 1, box.width - 2, 26).fill(colour, corner=2)
    BOLD.draw(box.centre[0], box.y + 7, heading, WHITE, "centre", shadow=BLACK)
    y = box.y + 38
    for point in points:
        TEXT.draw(box.x + 10, y, "♦", GOLD if side else SILVER)
        y = TEXT.paragraph(box.x + 24, y, point, WHITE, box.width - 34) + layout.now().pick(18, 5)
