"""What can be done with the deal of a game on show."""

from functools import partial

from cabinet.core.game import Game
from cabinet.shell.dialogs.sharing import copy_and_tell
from cabinet.shell.services import Services
from cabinet.ui.icons import Icon
from cabinet.ui.menu import Item


def deal_items(services: Services, game: Game) -> list[Item]:
    def play() -> None:
        from cabinet.shell.play.starting import Starter  # A game's result imports this module.

        Starter(services, game.cartridge).retry(game.record())

    copy = partial(copy_and_tell, services, "Deal", str(game.deal))
    return [
        Item(
            "Play this deal",
            play,
            "The same cards, with undo, and off the top twenty.",
            icon=Icon.CARDS,
        ),
        Item(
            "Copy the deal number",
            copy,
            "Paste it under Choose a deal.",
            f"{game.deal:,}",
            icon=Icon.DIE,
        ),
    ]
