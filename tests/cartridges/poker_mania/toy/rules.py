"""A toy sub game: stop the light on the middle card. It is copied in as rules/coin_stop.py."""

from typing import NamedTuple

from cabinet.cartridges.poker_mania.rules.state import SLOTS, Phase
from cabinet.cartridges.poker_mania.rules.sub_game import SubGame, Terms, finish
from cabinet.cartridges.poker_mania.rules.timing import Light, light_moves

PRIZES, STAY = (0, 0, 2, 0, 0), 12


class CoinStop(NamedTuple):
    light: Light | None = None

    @property
    def under_way(self):
        return self.light is not None


SUB_GAME = SubGame(
    "Coin Stop",
    "Stop the light on the coin.",
    lambda step: step.enter(Phase.COIN_STOP, CoinStop()),
    light_moves(
        lambda view, luck: Light.running(SLOTS, 0, STAY),
        lambda step, cell: finish(step, PRIZES[cell]),
    ),
    lambda view: Terms.of(view, PRIZES, {}),
    since=9,
)
