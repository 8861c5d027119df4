"""What the features and the poker hands are worth, in stakes, at a regular player's timing."""

from collections.abc import Mapping
from statistics import fmean
from typing import NamedTuple

from cabinet.cards.hands import Hand
from cabinet.cartridges.poker_mania.coach.feature_coach import coach_of
from cabinet.cartridges.poker_mania.coach.skill import REGULAR
from cabinet.cartridges.poker_mania.rules import Phase, Tuning, View
from cabinet.cartridges.poker_mania.rules.offer import games_in
from cabinet.core.thought import Thought

# What a losing hand is worth, on average, with none to five nudges used well. A test samples it.
NUDGED_WORTH = (0.0, 1.0, 2.4, 3.9, 5.4, 6.6)


class Worth(NamedTuple):
    ladder: float
    nudges: float
    sub_games: Mapping[Phase, float]


_worths: dict[tuple[Tuning, int], Worth] = {}


def feature_worth(tuning: Tuning, stake: int) -> Thought[Worth]:
    if (tuning, stake) not in _worths:
        sub_games = {}
        for game in games_in(tuning):
            sub_games[game] = yield from coach_of(game).worth(tuning, REGULAR, stake)
            yield
        counts = [NUDGED_WORTH[count] for count in tuning.nudge_counts]
        nudges, _ = REGULAR.best_aim(counts, tuning.nudge_stay)
        ladder = yield from coach_of(Phase.LADDER).worth(tuning, REGULAR, stake)
        _worths[tuning, stake] = Worth(ladder, nudges, sub_games)
        yield
    return _worths[tuning, stake]


def hand_worths(view: View) -> Thought[list[float]]:
    """What ending with each `Hand` is worth, with the features that it leads to."""
    worths = list(map(float, view.tuning.pay_table))
    if not view.features:
        return worths
    worth = yield from feature_worth(view.tuning, view.stake)
    sub_game = fmean(worth.sub_games.values())
    for hand in view.tuning.odds:
        worths[hand] += sub_game
        worths[hand] += view.purse.meter / view.stake if hand >= view.tuning.meter_hand else 0
        worths[hand] += view.tuning.jackpot if hand >= view.tuning.jackpot_hand else 0
    worths[Hand.PAIR] = worth.ladder
    # Nudges in store are left out: they are used sooner or later, whatever is held now.
    if view.phase is not Phase.NUDGES:
        worths[Hand.HIGH_CARD] = view.tuning.nudge_chance * worth.nudges
    return worths
