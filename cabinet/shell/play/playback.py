"""A game at its real screen with no person seated: a demo, a replay or a position to look at."""

from collections.abc import Mapping
from typing import Any

from cabinet.core.cartridge import Cartridge
from cabinet.core.driver import Computer, Controller, GameDriver
from cabinet.core.game import Game
from cabinet.core.rules import SEATS, Seat
from cabinet.core.settings import Preferences
from cabinet.hardware import sound
from cabinet.shell.services import Services
from cabinet.ui.screen import Screen, screen_of

_LAST_LOOK_FRAMES = 150


class Playback(GameDriver[Screen[Any]]):
    def __init__(
        self,
        services: Services,
        game: Game,
        controller: Controller | None,
        names: Mapping[Seat, str] = {},
    ) -> None:
        # The player's own ways of playing do not apply.
        settings = services.preferences.now._replace(switches={}, relaxed_timing=False)
        seating = dict.fromkeys(SEATS, controller) if controller else {}
        screen = screen_of(game.cartridge)
        super().__init__(game, seating, screen, Preferences(settings), services.think, names=names)


class Demo(Playback):
    """The coach playing a fresh deal. It has no journal, so it cannot touch the player's data."""

    def __init__(self, services: Services, cartridge: Cartridge, turn: int) -> None:
        options = cartridge.demos[turn % len(cartridge.demos)]
        super().__init__(
            services,
            Game(cartridge, services.fresh_deal(), options),
            Computer(),
            {Seat.PLAYER: "The coach"},
        )
        self._frames_finished = 0

    @property
    def done(self) -> bool:
        return self._frames_finished > _LAST_LOOK_FRAMES

    def play_on(self) -> None:
        self.update()
        self._frames_finished += self.screen.finished


def still_table(services: Services, game: Game, names: Mapping[Seat, str] = {}) -> Screen[Any]:
    """The game as it stands, with nothing left to animate."""
    with sound.hushed():
        screen = Playback(services, game, None, names).screen
        screen.skip_animation()
    return screen
