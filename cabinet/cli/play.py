"""The commands that open a window: `cabinet`, `cabinet play` and `cabinet replay`."""

import atexit
from argparse import Namespace

from cabinet.cartridges import load
from cabinet.cli.arguments import BadInput
from cabinet.cli.records import read_game
from cabinet.core.record import read_deal
from cabinet.features.friends.opening import open_duel, watch_record
from cabinet.hardware import window
from cabinet.hardware.storage import FolderStorage, data_folder
from cabinet.launch.switching_on import Opening, switch_on
from cabinet.shell.crash import guarded_frame
from cabinet.shell.play.starting import Starter
from cabinet.shell.services import Services


def run_play(arguments: Namespace) -> None:
    if arguments.duel is not None:
        if arguments.deal is not None:
            raise BadInput("a duel has its own deal, so --deal does not go with --duel")
        duel, game = read_game(arguments.duel)
        open_cabinet(arguments, lambda services: open_duel(services, duel, game))
    elif arguments.game is None:
        open_cabinet(arguments)
    else:
        deal = None if arguments.deal is None else read_deal(arguments.deal)
        cartridge = load(arguments.game)
        open_cabinet(arguments, lambda services: Starter(services, cartridge).straight_in(deal))


def run_replay(arguments: Namespace) -> None:
    duel, game = read_game(arguments.file)
    open_cabinet(arguments, lambda services: watch_record(services, game, duel))


def open_cabinet(arguments: Namespace, opening: Opening = Services.show_title) -> None:
    """Run until the player quits."""
    if arguments.kiosk and arguments.command:
        raise BadInput("a kiosk opens on its attract mode, so --kiosk takes no command")
    for_now = {"full_screen": True} if arguments.fullscreen or arguments.kiosk else {}
    for_now |= {"sound": False} if arguments.mute else {}
    storage = FolderStorage(data_folder())
    try:
        window.open_window(arguments.scale, arguments.kiosk, arguments.upright)
    except window.NoDisplay as error:
        raise BadInput(
            f"{error}; hand, simulate, scores, review and replay --json need none"
        ) from None
    cabinet = switch_on(storage, opening, for_now, arguments.kiosk)
    # The window's close button ends the process with no further frame.
    atexit.register(cabinet.services.store.flush)
    window.run(*guarded_frame(cabinet))
