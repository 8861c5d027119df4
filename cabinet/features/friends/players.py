"""Who is playing?"""

from collections.abc import Sequence
from functools import partial

from cabinet.core.thought import Thought
from cabinet.core.wording import counted
from cabinet.features.friends.backups import back_up, choose_backup
from cabinet.hardware.colours import GOLD, SILVER, WHITE
from cabinet.hardware.text import LARGE, TEXT
from cabinet.shell.dialogs.dialog import MenuPage, ask, nothing, when_ready
from cabinet.shell.dialogs.naming import ask_name, ask_who, shown_name
from cabinet.shell.services import Services
from cabinet.ui import layout, look
from cabinet.ui.box import Box
from cabinet.ui.menu import Cursor, Icon, Item, Menu
from cabinet.ui.ornaments import draw_badge

_LIST = Box(look.BODY.x + 4, look.BODY.y + 8, 340, 336)
_MIDDLE = (_LIST.right + look.BODY.right) // 2


def open_players(services: Services) -> None:
    when_ready(
        services,
        services.store.gathering(),
        lambda _: services.navigator.open(PlayersPage(services)),
    )


class PlayersPage(MenuPage):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._players: list[str] = []
        self.menu = Menu(Cursor(_LIST, row_height=28), self._items)
        self.menu.cursor.go_to(self._players.index(services.player))

    def lay_out(self) -> None:
        self.menu.cursor.place(*layout.now().pick((_LIST, 28), (look.body(), layout.FINGER)))

    def lines(self) -> Sequence[str]:
        return ("Who is playing?",)

    def _items(self) -> list[Item]:
        services = self.services
        self._players = services.players.listed()
        if services.player not in self._players:
            self._players.insert(0, services.player)
        playing = shown_name(services, services.player, 200)
        items = [
            Item(
                shown_name(services, player, 230),
                partial(self._switch, player),
                "Each player has their own games, medals, stars and statistics.",
                "Playing" * (player == services.player),
                icon=Icon.CHIP,
            )
            for player in self._players
        ]
        new = partial(ask_who, services, "A new player", self._welcome)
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

    def _welcome(self, player: str) -> None:
        # The lessons are shown again, to anyone who has not played that game.
        self.services.preferences.change(taught={})
        self._switch(player)

    def _switch(self, player: str) -> None:
        if player != self.services.player:
            self.services.preferences.change(player=player)
        self.navigator.to_menu()

    def _ask_to_delete(self) -> None:
        services, player = self.services, self.services.player

        def counting() -> Thought[int]:
            yield from services.store.gathering()
            return sum(len(services.results.owned(game, player)) for game in services.store.games())

        def gone(_: None) -> None:
            services.preferences.change(player=next(iter(services.players.listed()), ""))

        def delete() -> None:
            when_ready(services, services.store.removing(player), gone, can_stop=False)

        def offer(games: int) -> None:
            ask(
                services,
                f"Delete {shown_name(services, player, 200)}?",
                [
                    f"They have {counted(games, 'finished game')}."
                    " Those will be gone for good, with their saved games, medals and stars.",
                    "A game on the sofa stays for the other players in it.",
                ],
                Item("Keep them", nothing, "Delete nothing."),
                Item("Delete this player", delete, "Only a backup could bring them back."),
            )

        when_ready(services, counting(), offer)

    def draw(self) -> None:
        look.draw_page("Who is playing?")
        self.menu.draw()
        if layout.now().upright:
            return
        services, row = self.services, self.menu.cursor.row
        player = self._players[row] if row < len(self._players) else services.player
        draw_badge(services.players.name_of(player), _MIDDLE, 180)
        LARGE.draw(_MIDDLE, 270, shown_name(services, player, 220, LARGE), GOLD, "centre")
        TEXT.draw(_MIDDLE, 300, "is playing" * (player == services.player), WHITE, "centre")
        TEXT.paragraph(_MIDDLE, 370, "The top twenties are everyone's.", SILVER, 220, "centre")
