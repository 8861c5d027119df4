"""A menu of games to sit down at, with the picked one's table on a monitor."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial

from cabinet.core.game import Game
from cabinet.core.thought import Thought
from cabinet.hardware.colours import BLACK, BLUE, GOLD, WHITE
from cabinet.hardware.text import BOLD, TEXT
from cabinet.shell.dialogs.dialog import MenuPage
from cabinet.shell.menus.monitor import LIST, Monitor, list_and_caption, paint_bezel
from cabinet.shell.play.starting import Starter
from cabinet.ui import layout, look
from cabinet.ui.box import Box
from cabinet.ui.menu import Cursor, Icon, Item, Menu
from cabinet.ui.status import Status


class TablesPage(MenuPage):
    title: str

    def __init__(self, starter: Starter) -> None:
        super().__init__(starter.services)
        self.starter, self.cartridge = starter, starter.cartridge
        self.monitor = Monitor(self.services)
        self.menu = Menu(Cursor(LIST, row_height=25), self.items)

    def lay_out(self) -> None:
        listed, self._caption = list_and_caption()
        self.menu.cursor.place(listed, layout.now().pick(25, layout.FINGER))

    def lines(self) -> Sequence[str]:
        return (f"{self.title}: {self.cartridge.title}",)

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
        self.cache.draw(layout.now().stage, self._paint)
        self.menu.draw()
        self.monitor.draw()
        self.cache.draw(
            self._caption, _paint_caption, self._caption, *self.caption(self.menu.cursor.row)
        )

    def _paint(self) -> None:
        look.draw_page(self.title, self.cartridge.title)
        paint_bezel()


def _paint_caption(box: Box, heading: str, words: str) -> None:
    look.draw_panel(box, BLUE)
    x, width = box.x + 10, box.width - 20
    BOLD.draw(x, box.y + 8, BOLD.shorten(heading, width), GOLD, shadow=BLACK)
    TEXT.paragraph(x, box.y + 30, words, WHITE, width)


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
