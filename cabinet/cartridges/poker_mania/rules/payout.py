"""What a finished poker hand pays, and which feature it leads to."""

from typing import NamedTuple

from cabinet.cards.card import Cards
from cabinet.cards.hands import Hand, hand_of
from cabinet.cartridges.poker_mania.rules import ladder, offer
from cabinet.cartridges.poker_mania.rules.bonuses import pay_extras
from cabinet.cartridges.poker_mania.rules.ending import end_hand
from cabinet.cartridges.poker_mania.rules.money import Reason
from cabinet.cartridges.poker_mania.rules.step import Step, replaced


class Settled(NamedTuple):
    """The hand is final. Its prize, the Cashpot and the Jackpot follow as `Moved` events."""

    cards: Cards
    hand: Hand
    prize: int


def settle(step: Step, reason: Reason) -> None:
    view, made = step.view, step.state.totals.hands
    hand = hand_of(view.cards)
    step.count(hands=replaced(made, hand, made[hand] + 1))
    odds = step.tuning.pay_table[hand]
    step.tell(Settled(view.cards, hand, odds * view.stake))
    step.award(odds, reason)
    if not view.features or hand is Hand.HIGH_CARD:
        end_hand(step)
    elif hand is Hand.PAIR:
        ladder.begin(step)
    else:
        pay_extras(step, hand)
        offer.begin(step)
