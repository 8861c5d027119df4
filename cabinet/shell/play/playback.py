"""A game at its real screen with no person seated: a demo, a replay or a position to look at."""

from collections.abc import Mapping
from typing import Any

from cabinet.core.controllers import Controller
from cabinet.core.driver import GameDriver
from cabinet.core.game import Game
from cabinet.core.rules import ALL_SEATS, Seat
from cabinet.core.settings import Preferences
from cabinet.shell.services import Services
from cabinet.ui.screen import Screen, screen_of


class Playback(GameDriver[Screen[Any]]):
    def __init__(
        self,
        services: Services,
        game: Game,
        controller: Controller | None,
        name: str = "",
        names: Mapping[Seat, str] = {},
    ) -> None:
        # The player's own ways of playing do not apply.
        settings = services.preferences.now._replace(name=name, switches={}, relaxed_timing=False)
        seating = dict.fromkeys(ALL_SEATS, controller) if controller else {}
        screen = screen_of(game.cartridge)
        super().__init__(game, seating, screen, Preferences(settings), services.think, names=names)
