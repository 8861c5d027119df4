"""What Friends adds to the cabinet, with its warnings about browsers that may lose games."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from cabinet.core.wording import counted
from cabinet.features.friends.backups import back_up
from cabinet.features.friends.friends import FriendsPage
from cabinet.features.friends.opening import open_code, open_file
from cabinet.features.friends.players import open_players
from cabinet.hardware import window
from cabinet.shell.dialogs.dialog import ask, nothing
from cabinet.shell.feature import Feature
from cabinet.shell.services import Services
from cabinet.store.collections import RESULTS
from cabinet.ui.menu import Icon, Item

# Each reminder comes at this many times as many results as the last.
_MORE_AT_STAKE = 5


class Friends(Feature):
    def main_menu(self) -> Sequence[Item]:
        about = "Duels by link, games on a sofa, and who is playing."
        return [Item("Friends", self.services.opener(FriendsPage), about, icon=Icon.FRIENDS)]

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


def warn_if_at_stake(services: Services) -> None:
    """Safari deletes a page's storage after a week away, unless the page is installed."""
    keeping = window.keeping()
    if keeping.for_good or services.locked:
        return
    games = len(services.files.names(RESULTS))
    if games < max(1, _MORE_AT_STAKE * services.preferences.now.warned_at):
        return
    services.preferences.change(warned_at=games)
    words = [
        f"You have {counted(games, 'finished game')} here."
        " This browser may delete them if you stay away for a week."
    ]
    items = [
        Item(
            "Make a backup",
            partial(back_up, services),
            "One file with all your games.",
            icon=Icon.DISK,
        )
    ]
    if keeping.can_install:
        items.insert(
            0,
            Item(
                "Install the cabinet",
                window.install,
                "An installed cabinet keeps its games.",
                icon=Icon.CHIP,
            ),
        )
    elif keeping.app_is_apart and not keeping.installed:
        words.append(
            "To keep them, make a backup."
            " Then choose Share and Add to Home Screen, and restore it there."
        )
    ask(
        services,
        "Keep your games safe",
        words,
        *items,
        Item("Not now", nothing, "Back up later, under Friends."),
    )


def offer_restore(services: Services) -> None:
    """An iPhone's installed app begins empty, whatever was played in the browser."""
    keeping = window.keeping()
    if keeping.installed and keeping.app_is_apart and not services.store.games():
        ask(
            services,
            "Have you played in the browser?",
            [
                "This app keeps its own games."
                " To bring yours, make a backup in the browser, and restore it here."
            ],
            Item("Start afresh", nothing, "You can restore later, under Friends."),
            Item("Restore a backup", services.pick_file, "Choose the file.", icon=Icon.FOLDER),
        )


FEATURE = Friends
