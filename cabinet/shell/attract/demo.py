"""The coach playing a fresh deal. It has no journal, so it cannot touch the player's data."""

from cabinet.core.cartridge import Cartridge
from cabinet.core.controllers import Computer
from cabinet.core.game import Game
from cabinet.shell.play.playback import Playback
from cabinet.shell.services import Services

_LAST_LOOK_FRAMES = 150


class Demo(Playback):
    def __init__(self, services: Services, cartridge: Cartridge, turn: int) -> None:
        options = cartridge.demos[turn % len(cartridge.demos)]
        super().__init__(
            services, Game(cartridge, services.fresh_deal(), options), Computer(), "The house"
        )
        self._frames_finished = 0

    @property
    def done(self) -> bool:
        return self._frames_finished > _LAST_LOOK_FRAMES

    def play_on(self) -> None:
        self.update()
        self._frames_finished += self.screen.finished
