"""The offer of a sub game. The moves are `play higher-lower` and the like, and `pass`."""

from functools import partial
from typing import NamedTuple

from cabinet.cartridges.poker_mania.rules import (
    accumulator,
    chase_the_ace,
    find_the_ace,
    higher_lower,
    skill_cash,
)
from cabinet.cartridges.poker_mania.rules.money import POUND
from cabinet.cartridges.poker_mania.rules.repeat import decline
from cabinet.cartridges.poker_mania.rules.state import SUB_GAMES, Phase, View
from cabinet.cartridges.poker_mania.rules.step import Move, Moves, Step

# With more than this in the bank the player sometimes picks.
PICKING_BANK = 50 * POUND
BEGINNINGS = {
    Phase.HIGHER_LOWER: higher_lower.begin,
    Phase.FIND_THE_ACE: find_the_ace.begin,
    Phase.CHASE_THE_ACE: chase_the_ace.begin,
    Phase.SKILL_CASH: skill_cash.begin,
    Phase.ACCUMULATOR: accumulator.begin,
}


class Offer(NamedTuple):
    # The machine's pick, or all five when the player may choose.
    games: tuple[Phase, ...]


def begin(step: Step) -> None:
    luck, games = step.luck("offer"), tuple(SUB_GAMES)
    machines_pick = luck.pick(games)
    may_pick = step.view.purse.bank > PICKING_BANK and luck.chance(step.tuning.pick_chance)
    step.enter(Phase.OFFER, Offer(games if may_pick else (machines_pick,)))


def _not_on_offer(game: Phase, view: View) -> str | None:
    games = view.showing(Offer).games
    return None if game in games else f"only {SUB_GAMES[games[0]].value} is on offer"


MOVES: Moves = {
    **{
        f"play {game.value}": Move(begin_game, partial(_not_on_offer, game))
        for game, begin_game in BEGINNINGS.items()
    },
    "pass": Move(decline),
}
