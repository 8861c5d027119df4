"""The coach playing a fresh deal. It has no journal, so it cannot touch the player's data."""

from cabinet.core.cartridge import Cartridge
from cabinet.core.game import Game
from cabinet.shell.machine import Machine
from cabinet.shell.performance import Performance

_LAST_LOOK_FRAMES = 150


class Demo(Performance):
    def __init__(self, machine: Machine, cartridge: Cartridge, turn: int) -> None:
        options = cartridge.demos[turn % len(cartridge.demos)]
        super().__init__(machine, Game(cartridge, machine.fresh_deal(), options))
        self._frames_finished = 0

    @property
    def done(self) -> bool:
        return self._frames_finished > _LAST_LOOK_FRAMES

    def play_on(self) -> None:
        self.update(self.game.next_move)
        self._frames_finished += self.screen.finished
