"""What the features and the poker hands are worth, in stakes, at a regular player's timing."""

from collections.abc import Callable, Mapping
from statistics import fmean
from typing import NamedTuple

from cabinet.cards.hands import Hand
from cabinet.cartridges.poker_mania.coach.calls import RANKS, run_chances
from cabinet.cartridges.poker_mania.coach.gambles import in_accumulator, on_ladder
from cabinet.cartridges.poker_mania.coach.skill import REGULAR, WRONG_PICK
from cabinet.cartridges.poker_mania.rules.bonuses import JACKPOT_HAND, METER_HAND
from cabinet.cartridges.poker_mania.rules.chase_the_ace import ACE_CHOSEN
from cabinet.cartridges.poker_mania.rules.find_the_ace import lineup_at
from cabinet.cartridges.poker_mania.rules.higher_lower import CALLS, may_open
from cabinet.cartridges.poker_mania.rules.payout import ODDS
from cabinet.cartridges.poker_mania.rules.state import SLOTS, Phase, View
from cabinet.cartridges.poker_mania.rules.tuning import Tuning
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
        runs = yield from run_chances(CALLS)
        winning = fmean(runs[rank] for rank in RANKS if may_open(rank, tuning, stake))
        sub_games = {Phase.HIGHER_LOWER: winning * tuning.higher_lower_prize}
        for game, reckon in _TIMED_GAMES.items():
            yield
            sub_games[game] = reckon(tuning, stake)
        yield
        counts = [NUDGED_WORTH[count] for count in tuning.nudge_counts]
        nudges, _ = REGULAR.best_aim(counts, tuning.nudge_stay)
        # From the top down, so that each rung's odds are worked out in a step of their own.
        for rung in reversed(range(len(tuning.rungs) - 1)):
            yield
            ladder = on_ladder(tuning, REGULAR, rung).worth
        _worths[tuning, stake] = Worth(ladder, nudges, sub_games)
        yield
    return _worths[tuning, stake]


def hand_worths(view: View) -> Thought[list[float]]:
    """What ending with each `Hand` is worth, with the features that it leads to."""
    worths = [float(ODDS.get(hand, 0)) for hand in Hand]
    if not view.features:
        return worths
    worth = yield from feature_worth(view.tuning, view.stake)
    sub_game = fmean(worth.sub_games.values())
    for hand in ODDS:
        worths[hand] += sub_game
        worths[hand] += view.purse.meter / view.stake if hand >= METER_HAND else 0
        worths[hand] += view.tuning.jackpot if hand >= JACKPOT_HAND else 0
    worths[Hand.PAIR] = worth.ladder
    # Nudges in store are left out: they are used sooner or later, whatever is held now.
    if view.phase is not Phase.NUDGES:
        worths[Hand.HIGH_CARD] = view.tuning.nudge_chance * worth.nudges
    return worths


def _finding(tuning: Tuning, stake: int) -> float:
    lineup = lineup_at(tuning, stake, cards=(), reveal_frame=0)
    prize = sum(chance * lineup.prize_at(frame) for frame, chance in REGULAR.searching.frames())
    return (1 - WRONG_PICK) * prize - WRONG_PICK * lineup.fine


def _chasing(tuning: Tuning, stake: int) -> float:
    moves_ace = ACE_CHOSEN + (1 - ACE_CHOSEN) * 2 / SLOTS
    shaken_off = moves_ace * REGULAR.loses_ace(tuning.chase_swap_frames.at(stake))
    followed = (1 - shaken_off) ** tuning.chase_swaps.at(stake)
    guess = (tuning.chase_prize - tuning.chase_bombs.at(stake) * tuning.chase_fine) / SLOTS
    return followed * tuning.chase_prize + (1 - followed) * guess


def _skill_cash(tuning: Tuning, stake: int) -> float:
    stay = tuning.skill_stay.at(stake)
    return fmean(REGULAR.best_aim(row, stay)[0] for row in tuning.skill_rows)


_TIMED_GAMES: dict[Phase, Callable[[Tuning, int], float]] = {
    Phase.FIND_THE_ACE: _finding,
    Phase.CHASE_THE_ACE: _chasing,
    Phase.SKILL_CASH: _skill_cash,
    Phase.ACCUMULATOR: lambda tuning, stake: in_accumulator(tuning, REGULAR, stake).worth,
}
