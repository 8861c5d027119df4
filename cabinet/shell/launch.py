"""Switching the cabinet on."""

import gc
from collections.abc import Callable, Mapping
from typing import Any

from cabinet.core.cartridge import Cartridge
from cabinet.core.game import Game
from cabinet.core.storage import Storage
from cabinet.hardware import palette, window
from cabinet.shell.app import Cabinet
from cabinet.shell.attract.attract import Attract
from cabinet.shell.dialogs.crash import guarded_frame
from cabinet.shell.history.replay import watch_record
from cabinet.shell.services import Services

# Opens the first page, over the menu.
Opening = Callable[[Services], None]


def attract(services: Services) -> None:
    services.navigator.open(Attract(services))


def straight_into(cartridge: Cartridge, deal: int | None) -> Opening:
    from cabinet.shell.play.starting import Starter  # The title does not wait for this.

    return lambda services: Starter(services, cartridge).straight_in(deal)


def watching(game: Game) -> Opening:
    return lambda services: watch_record(services, game)


def launch(
    storage: Storage,
    opening: Opening,
    scale: int | None = None,
    for_now: Mapping[str, Any] = {},
    kiosk: bool = False,
) -> None:
    """Open the window and run until the player quits. `for_now` overrides stored settings."""
    window.run(*guarded_frame(switch_on(storage, opening, scale, for_now, kiosk)))


def switch_on(
    storage: Storage,
    opening: Opening,
    scale: int | None,
    for_now: Mapping[str, Any] = {},
    kiosk: bool = False,
) -> Cabinet:
    if kiosk:
        window.ignore_closing()
    window.open_window(scale)
    palette.show(frame=0)
    window.set_icon("icon")
    # What is loaded by now lasts, and going over it for garbage would cost whole frames.
    gc.freeze()
    cabinet = Cabinet(storage, for_now=for_now, kiosk=kiosk)
    opening(cabinet.services)
    return cabinet
