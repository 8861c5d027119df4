"""What Friends adds to the cabinet."""

from collections.abc import Sequence
from pathlib import Path

from cabinet.features.friends.friends import FriendsPage
from cabinet.features.friends.keeping import offer_restore, warn_if_at_stake
from cabinet.features.friends.opening import open_code, open_file
from cabinet.features.friends.players import open_players
from cabinet.shell.feature import Feature
from cabinet.ui.icons import Icon
from cabinet.ui.menu import Item


class Friends(Feature):
    def main_menu(self) -> Sequence[Item]:
        services = self.services
        about = "Duels by link, games on a sofa, and who is playing."
        return [
            Item(
                "Friends",
                lambda: services.navigator.open(FriendsPage(services)),
                about,
                icon=Icon.FRIENDS,
            )
        ]

    def after_the_title(self) -> None:
        if self.services.locked:
            return
        if self.services.players.listed()[1:]:
            open_players(self.services)
        offer_restore(self.services)

    def on_main_menu(self) -> None:
        warn_if_at_stake(self.services)

    def open_file(self, path: Path) -> None:
        open_file(self.services, path)

    def open_text(self, text: str) -> None:
        open_code(self.services, text)


FEATURE = Friends
