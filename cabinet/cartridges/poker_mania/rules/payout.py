"""What a finished poker hand pays, and which feature it leads to."""

from typing import NamedTuple

from cabinet.cards.card import Cards
from cabinet.cards.hands import Hand, hand_of
from cabinet.cartridges.poker_mania.rules import ladder, offer
from cabinet.cartridges.poker_mania.rules.bonuses import pay_extras
from cabinet.cartridges.poker_mania.rules.ending import end_hand
from cabinet.cartridges.poker_mania.rules.money import Reason
from cabinet.cartridges.poker_mania.rules.step import Step, replaced

ODDS = {
    Hand.ROYAL_FLUSH: 20,
    Hand.STRAIGHT_FLUSH: 15,
    Hand.FOUR_OF_A_KIND: 10,
    Hand.FULL_HOUSE: 8,
    Hand.FLUSH: 6,
    Hand.STRAIGHT: 5,
    Hand.THREE_OF_A_KIND: 4,
    Hand.TWO_PAIR: 3,
}


class Settled(NamedTuple):
    """The hand is final. Its prize, the Cashpot and the Jackpot follow as `Moved` events."""

    cards: Cards
    hand: Hand
    prize: int


def settle(step: Step, reason: Reason) -> None:
    view, made = step.view, step.state.tally.hands
    hand = hand_of(view.cards)
    step.count(hands=replaced(made, hand, made[hand] + 1))
    step.tell(Settled(view.cards, hand, ODDS.get(hand, 0) * view.stake))
    step.award(ODDS.get(hand, 0), reason)
    if not view.features or hand is Hand.HIGH_CARD:
        end_hand(step)
    elif hand is Hand.PAIR:
        ladder.begin(step)
    else:
        pay_extras(step, hand)
        offer.begin(step)
