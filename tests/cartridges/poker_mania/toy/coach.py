"""The toy sub game's coach. It is copied in as coach/coin_stop.py."""

from cabinet.cartridges.poker_mania.coach.feature_coach import tip
from cabinet.core.thought import at_once

PRIZES, STAY = (0, 0, 2, 0, 0), 12


def worth(tuning, skill, stake):
    return at_once(skill.best_aim(PRIZES, STAY)[0])


def advise(view):
    return tip("Aim for the coin.")


def target(view):
    return PRIZES.index(2)


def play(view, skill, luck):
    return skill.stop(view.feature.light, PRIZES, luck)
