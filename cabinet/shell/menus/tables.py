"""A menu of games to sit down at, with the picked one's table on a monitor."""

from abc import abstractmethod
from functools import partial

from cabinet.core.game import Game
from cabinet.core.thought import Thought
from cabinet.hardware.colours import BLACK, BLUE, GOLD, WHITE
from cabinet.hardware.text import BOLD, TEXT
from cabinet.shell.dialogs.dialog import MenuPage
from cabinet.shell.menus.monitor import CAPTION, LIST, Monitor, paint_bezel
from cabinet.shell.play.starting import Starter
from cabinet.ui import look
from cabinet.ui.icons import Icon
from cabinet.ui.menu import Cursor, Item, Menu
from cabinet.ui.paint_cache import PaintCache
from cabinet.ui.status import STAGE, Status


class TablesPage(MenuPage):
    title: str

    def __init__(self, starter: Starter) -> None:
        super().__init__(starter.services)
        self.starter, self.cartridge = starter, starter.cartridge
        self.monitor, self._cache = Monitor(self.services), PaintCache()
        self.menu = Menu(Cursor(LIST, row_height=25), self.items)

    @abstractmethod
    def items(self) -> list[Item]: ...

    @abstractmethod
    def table(self, row: int) -> Thought[Game | None]: ...

    def caption(self, row: int) -> tuple[str, str]:
        return self.menu.items[row].words, self.menu.items[row].about

    def own_colours(self) -> tuple[int, ...]:
        return self.monitor.colours

    def update(self) -> None:
        row = self.menu.cursor.row
        self.monitor.update((row, len(self.menu.items)), lambda: self.table(row))

    def draw(self) -> None:
        self._cache.draw(STAGE, self._paint)
        self.menu.draw()
        self.monitor.draw()
        self._cache.draw(CAPTION, _paint_caption, *self.caption(self.menu.cursor.row))

    def _paint(self) -> None:
        look.draw_page(self.title, self.cartridge.title)
        paint_bezel()


def _paint_caption(heading: str, words: str) -> None:
    look.draw_panel(CAPTION, BLUE)
    x, width = CAPTION.x + 10, CAPTION.width - 20
    BOLD.draw(x, CAPTION.y + 8, BOLD.shorten(heading, width), GOLD, shadow=BLACK)
    TEXT.paragraph(x, CAPTION.y + 30, words, WHITE, width)


class PracticePage(TablesPage):
    title = "Practice"

    def items(self) -> list[Item]:
        return [
            Item(title, partial(self.starter.practise, options), about, icon=Icon.TARGET)
            for title, about, options in self.cartridge.practice
        ]

    def table(self, row: int) -> Thought[Game]:
        options = self.cartridge.practice[row].options
        yield from self.cartridge.preparing(1, options)
        return Game(self.cartridge, 1, options)

    def status(self) -> Status:
        return super().status()._replace(message="Practice allows undo, and is never ranked.")
