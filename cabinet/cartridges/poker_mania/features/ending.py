"""The end of a poker hand and its features: perhaps a bonus, and then what comes next."""

from cabinet.cartridges.poker_mania.features import pontoon
from cabinet.cartridges.poker_mania.features.bonuses import give_bonus
from cabinet.cartridges.poker_mania.features.staking import ask_for_stake
from cabinet.cartridges.poker_mania.money import GOAL, Place, Reason
from cabinet.cartridges.poker_mania.step import Step


def end_hand(step: Step) -> None:
    luck = step.luck("bonus")
    # A feature that opens a practice game belongs to no hand that was staked on.
    if step.view.features and step.state.staked and luck.chance(step.tuning.bonus_chance):
        give_bonus(step, luck)
    if step.view.purse.bank >= GOAL:
        step.pay(step.view.purse.bank, Place.BANK, Place.CASH, Reason.INTO_PONTOON)
        pontoon.begin(step)
    else:
        ask_for_stake(step)
