"""The cartridge menu, which lies under every other page."""

from functools import cached_property, partial
from typing import NamedTuple

from cabinet.cartridges import GAMES, load
from cabinet.core.cartridge import Cartridge
from cabinet.core.record import Record
from cabinet.core.thought import Thought, conclude
from cabinet.hardware import video
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import BLACK, BLUE, GOLD, SHIMMER, SLATE, WHITE
from cabinet.hardware.controls import Pointer
from cabinet.hardware.text import BOLD, SMALL
from cabinet.shell.dialogs.dialog import CHOOSE, MenuPage, ask, nothing, quit_items, when_ready
from cabinet.shell.feature import Banner
from cabinet.shell.menus.game_menu import GameMenu
from cabinet.shell.menus.showcase import LABEL_HEIGHT, LABEL_WIDTH, LEFT, TOP, Showcase, draw_label
from cabinet.shell.services import Services
from cabinet.ui import layout, look
from cabinet.ui.box import Box
from cabinet.ui.menu import Item, Menu, Ring, draw_items, side_by_side, two_by_two
from cabinet.ui.panel import Panel
from cabinet.ui.status import Prompt, Status

# The first three cartridges are shown large. Any others share one row.
_LARGE = 3
_IDLE_FRAMES = 60 * video.FRAMES_PER_SECOND
_QUIT = Prompt(Action.EXTRA, "Quit")


class MenuBoxes(NamedTuple):
    banner: Box
    games: list[Box]
    panel: Box

    @classmethod
    def now(cls) -> "MenuBoxes":
        stage, finger = layout.now().stage, layout.FINGER
        if layout.now().upright:
            gap = (stage.height - 466) // 7
            banner = Box(12, 42 + gap, stage.width - 24, finger)
            left, top, step = (stage.width - LABEL_WIDTH) // 2, banner.bottom + 4 + gap, 78 + gap
            small = Box(banner.x, top + _LARGE * step, banner.width, finger + 2)
            panel = Box(banner.x - 3, small.bottom + gap, banner.width + 6, 2 * finger + 6)
        else:
            banner = Box(LEFT, TOP - 2, LABEL_WIDTH + 4, 28)
            left, top, step = LEFT + 2, banner.bottom + 5, 80
            small, panel = Box(LEFT, 337, banner.width, 42), Box(LEFT, 382, banner.width, 46)
        large = [
            Box(left, top + row * step, LABEL_WIDTH, LABEL_HEIGHT)
            for row in range(len(GAMES[:_LARGE]))
        ]
        others = len(GAMES[_LARGE:])
        return cls(
            banner,
            [*large, *side_by_side(small, others, small.width // max(others, 2), gap=0)],
            panel,
        )

    @property
    def column(self) -> Box:
        banner = self.banner
        return Box(banner.x - 10, banner.y, banner.width + 20, self.panel.bottom - banner.y)


class MainMenu(MenuPage):
    tune = "title"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._banner: Banner | None = next(
            filter(None, (each.banner() for each in services.features)), None
        )
        self._shelf = Ring(())
        self._first_game = int(self._banner is not None)
        self._idle_frames = 0
        self.unfinished: set[str] = set()

    @cached_property
    def menu(self) -> Menu:  # type: ignore[override]
        """Made when it is first shown, so that a link to one game need not load them all."""
        menu = Menu(self._shelf, self._items)
        menu.cursor.go_to(self._first_game)
        return menu

    @cached_property
    def _showcase(self) -> Showcase:
        return Showcase(self.services, load(GAMES[0]))

    def _items(self) -> list[Item]:
        games = [
            Item(load(game).title, partial(self._insert, game), "Choose a cartridge.")
            for game in GAMES
        ]
        others = self.services.items(lambda each: each.main_menu())
        self._places = places = MenuBoxes.now()
        self._shelf.boxes = [
            *[places.banner] * self._first_game,
            *places.games,
            *two_by_two(places.panel.inset(3))[: len(others)],
        ]
        return [*([self._banner.item] if self._banner else []), *games, *others]

    def lay_out(self) -> None:
        self.menu.refresh()

    @property
    def is_still(self) -> bool:
        return layout.now().upright

    def _game_in(self, row: int) -> str | None:
        return (
            GAMES[row - self._first_game] if row - self._first_game in range(len(GAMES)) else None
        )

    def pick(self, game: str) -> None:
        self.menu.cursor.go_to(self._first_game + GAMES.index(game))

    def enter(self) -> None:
        before = self.unfinished
        self.unfinished = {game for game in GAMES if conclude(self.services.waiting(game))}
        # After a launch, start on a game that is waiting.
        waiting = next((game for game in GAMES if game in self.unfinished - before), None)
        if played := self.services.last_played or waiting:
            self.pick(played)
            self.services.last_played = None
        self._idle_frames = 0
        self.work = self.services.think(self._read_banner())
        super().enter()
        for feature in self.services.features:
            feature.on_main_menu()

    def _read_banner(self) -> Thought[None]:
        if self._banner:
            self._banner = yield from self._banner.read_again()
            self.menu.refresh()

    def own_colours(self) -> tuple[int, ...]:
        return self._showcase.own_colours()

    def record(self) -> Record | None:
        return self._showcase.record()

    def back(self) -> None:
        self.services.show_title()

    def on_action(self, action: Action) -> None:
        self._idle_frames = 0
        if action is _QUIT.action and quit_items(self.services):
            stay = Item("Stay", nothing, "Go back to the cartridges.")
            ask(self.services, "Close the cabinet?", [], *quit_items(self.services), stay)
        else:
            super().on_action(action)

    def on_pointer(self, pointer: Pointer) -> None:
        self._idle_frames = 0
        super().on_pointer(pointer)

    def update(self) -> None:
        if game := self._game_in(self.menu.cursor.row):
            self._showcase.cartridge = load(game)
        self._showcase.update()
        super().update()
        self._idle_frames += 1
        if self._idle_frames > _IDLE_FRAMES:
            self.back()

    def on_drawn(self) -> None:
        self._showcase.on_drawn()

    def draw(self) -> None:
        self._showcase.draw()
        shown = self._shelf.row, self._shelf.count, self.unfinished, self._banner
        self.cache.draw_as(shown, self._places.column, self._paint_column)

    def _paint_column(self) -> None:
        if not layout.now().upright:
            look.draw_panel(self._places.panel)
        for row, box in self.menu.cursor.visible():
            picked = row == self.menu.cursor.row
            if self._banner and row < self._first_game:
                self._banner.paint(box, picked)
            elif game := self._game_in(row):
                draw = _draw_cartridge if GAMES.index(game) < _LARGE else _draw_small_cartridge
                draw(load(game), box, picked, game in self.unfinished)
        draw_items(self.menu, slice(self._first_game + len(GAMES), None))

    def panel(self) -> Panel:
        group = self.menu.group()
        offers = (
            offer._replace(value="Game saved") if self._game_in(row) in self.unfinished else offer
            for row, offer in enumerate(group.offers)
        )
        return Panel((group._replace(offers=tuple(offers)),))

    def status(self) -> Status:
        return Status(self.menu.picked.about, (*[_QUIT] * bool(quit_items(self.services)), CHOOSE))

    def _insert(self, game: str) -> None:
        """Whoever has never played it goes straight to its first lesson."""
        services, cartridge = self.services, load(game)
        lessons = next(filter(None, (each.lessons(cartridge) for each in services.features)), None)
        known = services.preferences.now.taught.get(game) or game in self.unfinished
        if known or services.locked or not lessons:
            self._open_game_menu(cartridge)
        else:
            when_ready(
                services,
                services.own_results(game),
                lambda past: self._open_game_menu(cartridge) if past else lessons(),
            )

    def _open_game_menu(self, cartridge: Cartridge) -> None:
        self._showcase.cartridge = cartridge
        self.navigator.open(GameMenu(self.services, self._showcase))


def _draw_cartridge(cartridge: Cartridge, box: Box, picked: bool, saved: bool) -> None:
    """The picked one is pushed towards the monitor, in a glinting frame."""
    if picked:
        box = box.moved(6, 0)
        box.inset(-3).frame(SHIMMER[0], 2)
        BOLD.draw(box.x - 13, box.centre[1] - 7, "▶", GOLD)
    draw_label(cartridge, box.x, box.y)
    if saved:
        tag = Box(box.right - 106, box.bottom - 12, 72, 13)
        look.draw_panel(tag, GOLD)
        SMALL.draw(tag.centre[0], tag.y + 1, "GAME SAVED", BLACK, "centre")


def _draw_small_cartridge(cartridge: Cartridge, box: Box, picked: bool, saved: bool) -> None:
    box.inset(1).fill(SHIMMER[0] if picked else SLATE, corner=3)
    box.inset(3 if picked else 2).fill(BLUE if picked else BLACK, corner=2)
    (x, y), label = box.centre, cartridge.small_label
    width, height = video.sprite_size(label) if label else (box.width, 0)
    if width < box.width:
        video.sprite(label, x - width // 2, y - height // 2 - 5)
    else:
        title = BOLD.shorten(cartridge.title, box.width - 8)
        BOLD.draw(x, y - 14, title, WHITE, "centre", shadow=BLACK)
    SMALL.draw(x, y + 7, "GAME SAVED" if saved else "OUR OWN GAME" * cartridge.ours, GOLD, "centre")
