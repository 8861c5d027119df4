"""The cartridge menu, which lies under every other page."""

from collections.abc import Iterator
from functools import cached_property, partial
from importlib import import_module

from cabinet.cartridges import GAMES, load
from cabinet.core.record import Record
from cabinet.hardware import sound, video, window
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import BLACK, GOLD, SHIMMER
from cabinet.hardware.controls import Pointer
from cabinet.hardware.text import BOLD, SMALL
from cabinet.shell.attract.attract import Attract
from cabinet.shell.dialogs.dialog import CHOOSE, MenuPage
from cabinet.shell.dialogs.quitting import quit_items
from cabinet.shell.menus.showcase import LABEL_HEIGHT, LABEL_WIDTH, LEFT, TOP, Showcase, draw_label
from cabinet.shell.menus.today_banner import TodayBanner, reading_banner
from cabinet.shell.services import Services
from cabinet.ui import look
from cabinet.ui.box import Box
from cabinet.ui.icons import Icon
from cabinet.ui.menu import Cursor, Item, Menu, draw_item, draw_pick
from cabinet.ui.motion import Animation
from cabinet.ui.paint_cache import PaintCache
from cabinet.ui.panel import Group, Panel
from cabinet.ui.status import Status

_TODAY = Box(LEFT, TOP - 2, LABEL_WIDTH + 4, 28)
_SHELF_ROOM, _SHELF_STEP = 3, 82
_PANEL = Box(LEFT, 342, LABEL_WIDTH + 4, 86)
_COLUMN = Box(LEFT - 10, _TODAY.y, _TODAY.width + 20, _PANEL.bottom - _TODAY.y)
_PANEL_ROWS, _PANEL_ROW_HEIGHT = 4, 20
_IDLE_FRAMES = 60 * video.FRAMES_PER_SECOND
# Today comes first.
_GAME_ROWS = range(1, 1 + len(GAMES))


class Shelf(Cursor):
    """Today, then the cartridges, which scroll if there are many, then the panel's two columns."""

    def go_to(self, row: int) -> None:
        self.row = max(0, min(row, self.count - 1))
        game = max(0, min(self.row - 1, len(GAMES) - 1))
        self.first = max(min(self.first, game), game - _SHELF_ROOM + 1)

    def on_action(self, action: Action) -> None:
        if action in (Action.LEFT, Action.RIGHT) and self.row >= _GAME_ROWS.stop:
            on_the_left = self.row < _GAME_ROWS.stop + _PANEL_ROWS
            self.go_to(self.row + (_PANEL_ROWS if on_the_left else -_PANEL_ROWS))
            sound.play("move")
        super().on_action(action)

    def visible(self) -> Iterator[tuple[int, Box]]:
        yield 0, _TODAY
        for step, row in enumerate(_GAME_ROWS[self.first :][:_SHELF_ROOM]):
            top = _TODAY.bottom + 5 + step * _SHELF_STEP
            yield row, Box(LEFT + 2, top, LABEL_WIDTH, LABEL_HEIGHT)
        width = _PANEL.width // 2 - 3
        for step, row in enumerate(range(_GAME_ROWS.stop, self.count)):
            column, line = divmod(step, _PANEL_ROWS)
            top = _PANEL.y + 3 + line * _PANEL_ROW_HEIGHT
            yield row, Box(_PANEL.x + 3 + column * width, top, width, _PANEL_ROW_HEIGHT)


class MainMenu(MenuPage):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._banner, self._cache = TodayBanner(), PaintCache()
        self.menu = Menu(Shelf(_PANEL), self._items)
        self.pick(GAMES[0])
        self._idle_frames = 0
        self.unfinished: set[str] = set()

    @cached_property
    def _showcase(self) -> Showcase:
        return Showcase(self.services, load(GAMES[0]))

    def _items(self) -> list[Item]:
        services = self.services
        playing = f"{services.player or 'Someone with no name'} is playing."
        area = self._area
        items = [
            area("Today", "today.today", Icon.CALENDAR, self._banner.words),
            *(Item(game, partial(self._insert, game), "Choose a cartridge.") for game in GAMES),
            area("Challenges", "challenges.map", Icon.STAR, "Set pieces to solve, for stars."),
            area("Friends", "friends.friends", Icon.FRIENDS, "Duels by link, and games on a sofa."),
            area("Museum", "museum.museum", Icon.MUSEUM, "Who made the three originals, and how."),
            area("Credits", "menus.credits", Icon.HEART, "With thanks."),
            *services.unless_locked(
                area("Players", "friends.players", Icon.CHIP, f"{playing} Change, or back up."),
                area("Options", "settings.options", Icon.GEAR, "Sound, comfort and the controls."),
            ),
        ]
        if window.IN_BROWSER:
            about = "Open a record or a backup. You can also drop one on the page."
            items += services.unless_locked(
                Item("Open a file", services.pick_file, about, icon=Icon.FOLDER)
            )
        return [*items, *quit_items(services)]

    def _area(self, words: str, module: str, icon: Icon, about: str) -> Item:
        """The title needs none of these, so a module is imported when its `open_page` is wanted."""
        return Item(
            words,
            lambda: import_module(f"cabinet.shell.{module}").open_page(self.services),
            about,
            icon=icon,
        )

    def pick(self, game: str) -> None:
        self.menu.cursor.go_to(_GAME_ROWS[GAMES.index(game)])

    def enter(self) -> None:
        sound.play_tune("title")
        before, self.unfinished = self.unfinished, set(filter(self.services.saves.has, GAMES))
        # After a launch, start on a game that is waiting.
        waiting = next((game for game in GAMES if game in self.unfinished - before), None)
        if played := self.services.last_played or waiting:
            self.pick(played)
            self.services.last_played = None
        self._idle_frames = 0
        self._reading = self._read_banner()
        super().enter()

    def _read_banner(self) -> Animation:
        self._banner = yield from self.services.think(reading_banner(self.services))
        self.menu.refresh()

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
        if self.menu.cursor.row in _GAME_ROWS:
            self._showcase.cartridge = load(self.menu.picked.words)
        self._showcase.update()
        next(self._reading, None)
        self._idle_frames += 1
        if self._idle_frames > _IDLE_FRAMES:
            self.back()

    def on_drawn(self) -> None:
        self._showcase.on_drawn()

    def draw(self) -> None:
        self._showcase.draw()
        cursor = self.menu.cursor
        shown = cursor.row, cursor.count, cursor.first, self.unfinished, self._banner
        self._cache.draw_as(shown, _COLUMN, self._paint_column)

    def _paint_column(self) -> None:
        look.draw_panel(_PANEL)
        for row, box in self.menu.cursor.visible():
            picked = row == self.menu.cursor.row
            if row < _GAME_ROWS.start:
                self._banner.paint(box, picked)
            elif row in _GAME_ROWS:
                game = GAMES[row - 1]
                _draw_cartridge(game, box, picked, game in self.unfinished)
            else:
                if picked:
                    draw_pick(box)
                draw_item(self.menu.items[row], box, picked)

    def panel(self) -> Panel:
        offers = list(self.menu.group().offers)
        for row, game in zip(_GAME_ROWS, GAMES, strict=True):
            saved = "Game saved" * (game in self.unfinished)
            offers[row] = offers[row]._replace(words=load(game).title, value=saved)
        games = tuple(offers[row] for row in _GAME_ROWS)
        others = tuple(offer for offer in offers if offer not in games)
        return Panel((Group("Games", games, 3), Group("Menu", others)), lines=())

    def status(self) -> Status:
        return Status(self.menu.picked.about, (CHOOSE,))

    def _insert(self, game: str) -> None:
        services, cartridge = self.services, load(game)
        known = services.preferences.now.taught.get(game) or game in self.unfinished
        if known or services.locked or not cartridge.has_challenges:
            self._open_game_menu(game)
        else:
            starting = import_module("cabinet.shell.challenges.starting")
            starting.greet(services, cartridge, partial(self._open_game_menu, game))

    def _open_game_menu(self, game: str) -> None:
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
