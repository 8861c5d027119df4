"""Whether to go on or stop, in the three features where that depends on the player's timing."""

from typing import NamedTuple

from cabinet.cartridges.poker_mania.coach.skill import Skill, blind_luck, reacts_in_time
from cabinet.cartridges.poker_mania.rules.accumulator import Accumulator
from cabinet.cartridges.poker_mania.rules.ladder import Ladder
from cabinet.cartridges.poker_mania.rules.repeat import YES, ZAP, Repeat, zap_cost
from cabinet.cartridges.poker_mania.rules.state import SLOTS, Phase, View
from cabinet.cartridges.poker_mania.rules.tuning import Tuning


class Gamble(NamedTuple):
    """A prize in hand against a chance of more. Sums are in stakes."""

    held: float
    chance: float
    # What going on should bring, with every later gamble chosen well.
    going_on: float

    @property
    def worth(self) -> float:
        return max(self.held, self.going_on)

    @property
    def is_good(self) -> bool:
        return self.going_on > self.held


def on_ladder(tuning: Tuning, skill: Skill, rung: int = 0) -> Gamble:
    # Any bonus is taken to be worth as much as the cash gift.
    top = rung + 2 == len(tuning.rungs)
    above = tuning.rungs[-1] + tuning.gift if top else on_ladder(tuning, skill, rung + 1).worth
    stays = tuning.rung_stays[rung], tuning.lose_stays[rung]
    chance = max(reacts_in_time(skill, *stays), blind_luck(*stays))
    return Gamble(tuning.rungs[rung], chance, chance * above)


def in_accumulator(tuning: Tuning, skill: Skill, stake: int, hits: int = 0) -> Gamble:
    pot, last = tuning.accumulator_pot << hits, hits + 1 == len(tuning.accumulator_stays)
    after = (
        2 * pot + tuning.jackpot if last else in_accumulator(tuning, skill, stake, hits + 1).worth
    )
    chance, _ = skill.best_aim([1] + [0] * (SLOTS - 1), tuning.accumulator_stays[hits].at(stake))
    return Gamble(pot, chance, chance * after)


def repeat_prizes(view: View) -> list[int]:
    """What each of Repeat's cells would pay or take, in pence."""
    repeat = view.showing(Repeat)
    return [{YES: repeat.prize, ZAP: -zap_cost(view)}.get(answer, 0) for answer in repeat.row]


def gamble_in(view: View, skill: Skill) -> Gamble:
    """The gamble on the ladder, in the Cash Accumulator or at Repeat."""
    if view.phase is Phase.LADDER:
        return on_ladder(view.tuning, skill, view.showing(Ladder).rung)
    if view.phase is Phase.ACCUMULATOR:
        return in_accumulator(view.tuning, skill, view.stake, view.showing(Accumulator).hits)
    stay = view.tuning.repeat_stay.at(view.stake)
    pence, _ = skill.best_aim(repeat_prizes(view), stay)
    chance, _ = skill.best_aim([answer == YES for answer in view.showing(Repeat).row], stay)
    return Gamble(0, chance, pence / view.stake)
