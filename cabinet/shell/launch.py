"""Switching the cabinet on, once the window is open."""

import gc
from collections.abc import Callable, Mapping
from typing import Any

from cabinet.cartridges import GAMES
from cabinet.core.storage import Storage
from cabinet.hardware import palette, window
from cabinet.shell.app import Cabinet
from cabinet.shell.attract.attract import Attract
from cabinet.shell.services import Services
from cabinet.shell.warming import warming_games, warming_pages
from cabinet.ui.motion import Animation

# Opens the first page, over the menu.
Opening = Callable[[Services], object]


def attract(services: Services) -> None:
    services.navigator.open(Attract(services))


def switch_on(
    storage: Storage, opening: Opening, for_now: Mapping[str, Any] = {}, kiosk: bool = False
) -> Cabinet:
    """`for_now` overrides stored settings."""
    palette.show(frame=0)
    window.set_icon("icon")
    # What is loaded by now lasts, and going over it for garbage would cost whole frames.
    gc.freeze()
    # As often over everything as Python would go, but in fewer, larger sweeps.
    gc.set_threshold(10_000, 1, 2)
    cabinet = Cabinet(storage, for_now=for_now, kiosk=kiosk)
    cabinet.warming = warming_up(cabinet)
    opening(cabinet.services)
    return cabinet


def warming_up(cabinet: Cabinet) -> Animation:
    services = cabinet.services
    yield from services.hurry(warming_games(), ahead=True)
    yield from services.hurry(warming_pages(), ahead=True)
    reading = (step for game in GAMES for step in services.results.reading(game))
    history = services.hurry(reading, ahead=True)
    while cabinet.front is cabinet.menu or isinstance(cabinet.front, Attract):
        next(history, None)
        yield
