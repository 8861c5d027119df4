"""The cartridge menu, which lies under every other page."""

from collections.abc import Iterator
from functools import cached_property, partial

from cabinet.cartridges import GAMES, load
from cabinet.core.record import Record
from cabinet.hardware import sound, video, window
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import BLACK, GOLD, SHIMMER
from cabinet.hardware.controls import Pointer
from cabinet.hardware.text import BOLD, SMALL
from cabinet.shell.attract.attract import Attract
from cabinet.shell.dialogs.dialog import CHOOSE, MenuPage
from cabinet.shell.dialogs.quitting import quit_item
from cabinet.shell.menus.credits import show_credits
from cabinet.shell.menus.showcase import LABEL_HEIGHT, LABEL_WIDTH, LEFT, TOP, Showcase, draw_label
from cabinet.shell.services import Services
from cabinet.ui import look
from cabinet.ui.box import Box
from cabinet.ui.menu import ROW_HEIGHT, Cursor, Item, Menu, draw_item, draw_pick
from cabinet.ui.status import Status

_SHELF_ROOM, _SHELF_STEP = 3, 86
_PANEL = Box(LEFT, 330, LABEL_WIDTH + 4, 96)
_IDLE_FRAMES = 60 * video.FRAMES_PER_SECOND


class Shelf(Cursor):
    """The cartridges, which scroll if there are many, and then the rows of the panel."""

    def go_to(self, row: int) -> None:
        self.row = max(0, min(row, self.count - 1))
        game = min(self.row, len(GAMES) - 1)
        self.first = max(min(self.first, game), game - _SHELF_ROOM + 1)

    def visible(self) -> Iterator[tuple[int, Box]]:
        for step, row in enumerate(range(self.first, len(GAMES))[:_SHELF_ROOM]):
            yield row, Box(LEFT + 2, TOP + 4 + step * _SHELF_STEP, LABEL_WIDTH, LABEL_HEIGHT)
        top = _PANEL.centre[1] - (self.count - len(GAMES)) * ROW_HEIGHT // 2
        for step, row in enumerate(range(len(GAMES), self.count)):
            yield row, Box(_PANEL.x + 6, top + step * ROW_HEIGHT, _PANEL.width - 12, ROW_HEIGHT)


class MainMenu(MenuPage):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.menu = Menu(Shelf(_PANEL), self._items)
        self._idle_frames = 0
        self.unfinished: set[str] = set()

    @cached_property
    def _showcase(self) -> Showcase:
        return Showcase(self.services, load(GAMES[0]))

    def _items(self) -> list[Item]:
        services = self.services
        items = [Item(game, partial(self._insert, game), "Choose a cartridge.") for game in GAMES]
        items += [
            Item(
                "Options",
                self._open_options,
                "Sound, speed, comfort, your name and the controls.",
            ),
            Item("Credits", partial(show_credits, services), "Who made the original games."),
        ]
        if window.IN_BROWSER:
            about = "Watch a game from a file. You can also drop one on the page."
            items.append(Item("Open a record", self._pick_record, about))
        else:
            items.append(quit_item(services))
        return items

    def enter(self) -> None:
        sound.play_tune("title")
        if played := self.services.last_played:
            self.menu.cursor.go_to(GAMES.index(played))
            self.services.last_played = None
        self.unfinished = set(filter(self.services.saves.has, GAMES))
        self._idle_frames = 0
        super().enter()

    def own_colours(self) -> tuple[int, ...]:
        return self._showcase.own_colours()

    def record(self) -> Record | None:
        return self._showcase.record()

    def back(self) -> None:
        self.navigator.open(Attract(self.services))

    def on_action(self, action: Action) -> None:
        self._idle_frames = 0
        super().on_action(action)

    def on_pointer(self, pointer: Pointer) -> None:
        self._idle_frames = 0
        super().on_pointer(pointer)

    def update(self) -> None:
        if self.menu.cursor.row < len(GAMES):
            self._showcase.cartridge = load(GAMES[self.menu.cursor.row])
        self._showcase.update()
        self._idle_frames += 1
        if self._idle_frames > _IDLE_FRAMES:
            self.back()

    def on_drawn(self) -> None:
        self._showcase.on_drawn()

    def draw(self) -> None:
        self._showcase.draw()
        look.draw_panel(_PANEL)
        for row, box in self.menu.cursor.visible():
            picked = row == self.menu.cursor.row
            if row < len(GAMES):
                _draw_cartridge(GAMES[row], box, picked, GAMES[row] in self.unfinished)
                continue
            if picked:
                draw_pick(box)
            draw_item(self.menu.items[row], box, picked)

    def status(self) -> Status:
        return Status(self.menu.picked.about, (CHOOSE,))

    def _pick_record(self) -> None:
        if not window.pick_file():
            self.services.tell("The browser opens a file only for a click, a tap or a key.")

    # The title needs neither of these pages, so it does not wait for them to be imported.

    def _open_options(self) -> None:
        from cabinet.shell.settings.options import OptionsPage

        self.navigator.open(OptionsPage(self.services))

    def _insert(self, game: str) -> None:
        from cabinet.shell.menus.game_menu import GameMenu

        self._showcase.cartridge = load(game)
        self.navigator.open(GameMenu(self.services, self._showcase))


def _draw_cartridge(game: str, box: Box, picked: bool, saved: bool) -> None:
    """The picked one is pushed towards the monitor, in a glinting frame."""
    if picked:
        box = box.moved(6, 0)
        box.inset(-4).frame(SHIMMER[0], 2)
        BOLD.draw(box.x - 13, box.centre[1] - 7, "▶", GOLD)
    draw_label(load(game), box.x, box.y)
    if saved:
        tag = Box(box.right - 106, box.bottom - 12, 72, 13)
        look.draw_panel(tag, GOLD)
        SMALL.draw(tag.centre[0], tag.y + 1, "GAME SAVED", BLACK, "centre")
