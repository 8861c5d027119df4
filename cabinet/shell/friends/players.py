"""Who is playing?"""

from collections.abc import Callable
from functools import partial

from cabinet.core.owners import is_same_player
from cabinet.hardware.colours import GOLD, SILVER, WHITE
from cabinet.hardware.text import BOLD, LARGE, TEXT
from cabinet.shell.dialogs.dialog import MenuPage, ask, nothing
from cabinet.shell.dialogs.entry import ask_for_name
from cabinet.shell.dialogs.naming import ask_name, shown_name
from cabinet.shell.dialogs.waiting import when_ready
from cabinet.shell.friends.backups import back_up, choose_backup
from cabinet.shell.services import Services
from cabinet.ui import look
from cabinet.ui.badge import draw_badge
from cabinet.ui.box import Box
from cabinet.ui.icons import Icon
from cabinet.ui.menu import Cursor, Item, Menu

_LIST = Box(look.BODY.x + 4, look.BODY.y + 8, 340, 336)
_MIDDLE = (_LIST.right + look.BODY.right) // 2


def open_page(services: Services) -> None:
    def show(_: list[str]) -> None:
        services.navigator.open(PlayersPage(services))

    when_ready(services, services.players.gathering(), show)


class PlayersPage(MenuPage):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._names: list[str] = []
        self.menu = Menu(Cursor(_LIST, row_height=28), self._items)
        self.menu.cursor.go_to(
            next(n for n, name in enumerate(self._names) if self._is_playing(name))
        )

    def _is_playing(self, name: str) -> bool:
        return is_same_player(name, self.services.player)

    def _items(self) -> list[Item]:
        services = self.services
        self._names = services.players.listed()
        if not any(map(self._is_playing, self._names)):
            self._names.insert(0, services.player)
        playing = BOLD.shorten(shown_name(services.player), 200)
        items = [
            Item(
                BOLD.shorten(shown_name(name), 230),
                partial(self._switch, name),
                "Each player has their own games, medals, stars and statistics.",
                "Playing" * self._is_playing(name),
                icon=Icon.CHIP,
            )
            for name in self._names
        ]
        new = partial(ask_for_name, services, "A new player", "", self._add)
        return [
            *items,
            Item("New player", new, "Someone else is playing.", icon=Icon.FRIENDS),
            Item(
                "Rename",
                partial(ask_name, services, "A new name"),
                f"Give {playing} another name.",
                icon=Icon.PENCIL,
            ),
            Item(
                "Delete",
                self._ask_to_delete,
                f"Remove {playing}, and all their games.",
                icon=Icon.BIN,
            ),
            Item(
                "Back up",
                partial(back_up, services),
                "Write everyone's games into one file.",
                icon=Icon.DISK,
            ),
            Item(
                "Restore",
                partial(choose_backup, services),
                "Merge in a backup from anywhere.",
                icon=Icon.FOLDER,
            ),
        ]

    def _add(self, name: str) -> None:
        if name:
            # The lessons are shown again, to anyone who has not played that game.
            self.services.preferences.change(taught={})
            self._switch(name)

    def _switch(self, name: str) -> None:
        switch_player(self.services, name, self.navigator.to_menu)

    def _ask_to_delete(self) -> None:
        services, name = self.services, self.services.player

        def gone(_: None) -> None:
            services.preferences.change(name=next(iter(services.players.listed()), ""))

        ask(
            services,
            f"Delete {BOLD.shorten(shown_name(name), 200)}?",
            ["All their games, scores, medals and stars will be gone for good."],
            Item("Keep them", nothing, "Delete nothing."),
            Item(
                "Delete this player",
                lambda: when_ready(services, services.players.removing(name), gone),
                "Only a backup could bring them back.",
            ),
        )

    def draw(self) -> None:
        look.draw_page("Who is playing?")
        self.menu.draw()
        row = self.menu.cursor.row
        name = self._names[row] if row < len(self._names) else self.services.player
        draw_badge(name, _MIDDLE, 180)
        LARGE.draw(_MIDDLE, 270, LARGE.shorten(shown_name(name), 220), GOLD, "centre")
        TEXT.draw(_MIDDLE, 300, "is playing" * self._is_playing(name), WHITE, "centre")
        TEXT.paragraph(_MIDDLE, 370, "The top twenties are everyone's.", SILVER, 220, "centre")


def switch_player(services: Services, name: str, then: Callable[[], None]) -> None:
    def switch(_: None) -> None:
        if services.player:
            services.players.add(services.player)
        services.preferences.change(name=services.players.add(name))
        then()

    # Games that were saved before there were players stay with whoever was playing.
    when_ready(services, services.players.claiming_saves(services.player, services.player), switch)
