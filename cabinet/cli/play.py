"""`cabinet` and `cabinet play`."""

from argparse import Namespace

from cabinet.cartridges import load
from cabinet.cli.arguments import BadInput
from cabinet.core.deals import read_deal
from cabinet.hardware.storage import FolderStorage, data_folder
from cabinet.hardware.window import NoDisplay
from cabinet.shell.launch import Opening, attract, launch, straight_into


def run(arguments: Namespace) -> None:
    if arguments.duel is not None:
        from cabinet.cli.games import read_game
        from cabinet.shell.opening import open_duel

        if arguments.deal is not None:
            raise BadInput("a duel has its own deal, so --deal does not go with --duel")
        duel, game = read_game(arguments.duel)
        open_cabinet(arguments, lambda services: open_duel(services, duel, game))
    elif arguments.game is None:
        open_cabinet(arguments, attract)
    else:
        deal = None if arguments.deal is None else read_deal(arguments.deal)
        open_cabinet(arguments, straight_into(load(arguments.game), deal))


def open_cabinet(arguments: Namespace, opening: Opening) -> None:
    if arguments.kiosk and arguments.command:
        raise BadInput("a kiosk opens on its attract mode, so --kiosk takes no command")
    for_now = {"full_screen": True} if arguments.fullscreen or arguments.kiosk else {}
    for_now |= {"sound": False} if arguments.mute else {}
    try:
        launch(FolderStorage(data_folder()), opening, arguments.scale, for_now, arguments.kiosk)
    except NoDisplay as error:
        raise BadInput(
            f"{error}; hand, simulate, scores, review and replay --json need none"
        ) from None
