"""The parts of a game that can be practised."""

from functools import partial

from cabinet.core.game import Game
from cabinet.core.thought import Thought
from cabinet.shell.menus.tables import TablesPage
from cabinet.ui.icons import Icon
from cabinet.ui.menu import Item
from cabinet.ui.status import Status


class PracticePage(TablesPage):
    title = "Practice"

    def items(self) -> list[Item]:
        return [
            Item(title, partial(self.starter.practise, options), about, icon=Icon.TARGET)
            for title, about, options in self.cartridge.practice
        ]

    def table(self, row: int) -> Thought[Game]:
        yield
        return Game(self.cartridge, 1, self.cartridge.practice[row].options)

    def status(self) -> Status:
        return super().status()._replace(message="Practice allows undo, and is never ranked.")
