"""The end of a poker hand and its features: perhaps a bonus, and then what comes next."""

from cabinet.cartridges.poker_mania.rules import pontoon
from cabinet.cartridges.poker_mania.rules.bonuses import give_bonus
from cabinet.cartridges.poker_mania.rules.money import Place, Reason
from cabinet.cartridges.poker_mania.rules.state import Phase
from cabinet.cartridges.poker_mania.rules.step import Step


def end_hand(step: Step) -> None:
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
