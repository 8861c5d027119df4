"""The Cashpot meter, the Jackpot, and the random bonus with which a hand may end."""

from enum import Enum
from typing import NamedTuple

from cabinet.cards.hands import Hand
from cabinet.cards.luck import Luck
from cabinet.cartridges.poker_mania.rules import pontoon
from cabinet.cartridges.poker_mania.rules.money import COIN, Place, Reason
from cabinet.cartridges.poker_mania.rules.state import Kept, Phase
from cabinet.cartridges.poker_mania.rules.step import Step


class Bonus(Enum):
    FREE_HAND = "free hand"
    GIFT = "cash gift"
    NUDGES = "nudges"
    SHIELD = "shield"


class BonusWon(NamedTuple):
    """A gift is paid at once, to cash. The others go into `View.kept`."""

    bonus: Bonus
    stake: int


def feed_meter(step: Step, stake: int) -> None:
    before, every = step.state.staked, step.tuning.meter_every
    step.note(staked=before + stake)
    growth = ((before + stake) // every - before // every) * COIN
    step.pay(growth, Place.HOUSE, Place.METER, Reason.METER_GROWS)


def pay_extras(step: Step, hand: Hand) -> None:
    if hand >= step.tuning.meter_hand:
        step.pay(step.view.purse.meter, Place.METER, Place.BANK, Reason.METER_WON)
    if hand >= step.tuning.jackpot_hand:
        step.award(step.tuning.jackpot, Reason.JACKPOT)


def bonuses_in(kept: Kept) -> frozenset[Bonus]:
    held = {Bonus.FREE_HAND: kept.free_hand, Bonus.NUDGES: kept.nudges, Bonus.SHIELD: kept.shield}
    return frozenset(bonus for bonus, stake in held.items() if stake)


def give_bonus(step: Step, luck: Luck) -> None:
    """Give any bonus but one that is in store already, or that could never be used."""
    kept, stake = step.view.kept, step.view.stake
    useless = set(Bonus) - {Bonus.GIFT} if step.view.last_hand else bonuses_in(kept)
    drawn = luck.pick([each for each in Bonus if step.tuning.even_luck or each not in useless])
    bonus = Bonus.GIFT if drawn in useless else drawn
    step.count(bonuses=step.state.totals.bonuses + 1)
    step.tell(BonusWon(bonus, stake))
    match bonus:
        case Bonus.GIFT:
            step.award(step.tuning.gift, Reason.GIFT, Place.CASH)
        case Bonus.FREE_HAND:
            step.show(kept=kept._replace(free_hand=stake))
        case Bonus.NUDGES:
            step.show(kept=kept._replace(nudges=stake))
        case Bonus.SHIELD:
            step.show(kept=kept._replace(shield=True))


def end_hand(step: Step) -> None:
    """After a poker hand and its features: perhaps a bonus, and then what comes next."""
    luck = step.luck("bonus")
    # A feature that opens a practice game belongs to no hand that was staked on.
    if step.view.features and step.state.staked and luck.chance(step.tuning.bonus_chance):
        give_bonus(step, luck)
    if step.view.last_hand:
        step.enter(Phase.FINISHED)
    elif step.view.purse.bank >= step.tuning.goal and not step.view.sprint:
        step.pay(step.view.purse.bank, Place.BANK, Place.CASH, Reason.INTO_PONTOON)
        pontoon.begin(step)
    else:
        step.ask_for_stake()
