"""Simulated players who know the coach's mind, and do not always follow it."""

from cabinet.cards.luck import Luck
from cabinet.core.coach import Coach, Player
from cabinet.core.rules import ViewT
from cabinet.core.thought import Thought

SLIPS_AMONG = 6
# How often each slips.
SLIP_RATES = {"novice": 0.6, "regular": 0.25}


def slipping(coach: Coach[ViewT], rate: float) -> Player[ViewT]:
    """On this share of moves, it picks at random among the six best."""

    def play(view: ViewT, luck: Luck) -> Thought[str]:
        choices = (yield from coach.advise(view)).choices
        return luck.pick(choices[: SLIPS_AMONG if luck.chance(rate) else 1]).move

    return play


def slipping_players(coach: Coach[ViewT]) -> dict[str, Player[ViewT]]:
    return {name: slipping(coach, rate) for name, rate in SLIP_RATES.items()}
