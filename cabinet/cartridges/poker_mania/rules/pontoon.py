"""Pontoon. The moves are `stake 100` or `leave`, and then `twist`, `buy 200` and `stick`."""

from typing import NamedTuple

from cabinet.cards.card import Card, Cards
from cabinet.cartridges.poker_mania.rules.money import COIN, Place, Reason, bad_sum
from cabinet.cartridges.poker_mania.rules.moves import Verb
from cabinet.cartridges.poker_mania.rules.pontoon_hands import (
    PontoonRank,
    Verdict,
    dealer_draws,
    holding_of,
    result_of,
)
from cabinet.cartridges.poker_mania.rules.state import Phase, View
from cabinet.cartridges.poker_mania.rules.step import Handler, Moves, Step

RECENT_ROUNDS = 6


class Pontoon(NamedTuple):
    """The player's side of a round. The dealer has no cards until it is over."""

    cards: Cards
    # The most that the stake, or the next buy, may be.
    limit: int
    buys: int = 0

    @property
    def staking(self) -> bool:
        """Whether the first card is waiting for its stake."""
        return len(self.cards) == 1


class GotCard(NamedTuple):
    """The player got a card. The first of a round cost nothing, and so did a twist."""

    card: Card
    paid: int
    # The hand with that card.
    cards: Cards


class Showdown(NamedTuple):
    """A finished round, as an event and in `View.showdown`. The money follows as `Moved` events."""

    player: Cards
    # In the order drawn.
    dealer: Cards
    result: Verdict
    cashpot: int
    # What the bank gained, or less than nought for what it lost.
    banked: int


class Left(NamedTuple):
    """The player is going back to poker: by choice, or for want of cash."""

    by_choice: bool


def begin(step: Step) -> None:
    step.show(cards=(), reached_pontoon=True, peak=step.view.purse.bank)
    step.count(pontoon_visits=step.state.totals.pontoon_visits + 1)
    step.enter(Phase.PONTOON, _first_card(step))


def _first_card(step: Step) -> Pontoon:
    step.show(rounds=step.view.rounds + 1)
    step.shuffle("pontoon", step.view.rounds)
    return Pontoon(step.take(1), step.tuning.stakes[-1])


def _stake(step: Step, stake: int) -> None:
    step.show(showdown=None, stake=stake, chosen_stake=stake)
    step.pay(stake, Place.CASH, Place.CASHPOT, Reason.PONTOON_STAKE)
    _receive(step, stake)


def _buy(step: Step, price: int) -> None:
    step.change(buys=step.view.showing(Pontoon).buys + 1)
    step.pay(price, Place.CASH, Place.CASHPOT, Reason.BUY)
    _receive(step, price)


def _receive(step: Step, paid: int = 0) -> None:
    hand = step.view.showing(Pontoon)
    cards = hand.cards + step.take(1)
    step.change(cards=cards, limit=step.tuning.buy_limit(hand.buys))
    step.tell(GotCard(cards[-1], paid, cards))
    if holding_of(cards).kind is not PontoonRank.NORMAL:
        _play_dealer(step)


def _play_dealer(step: Step) -> None:
    cards, purse = step.view.showing(Pontoon).cards, step.view.purse
    player, dealer = holding_of(cards), step.take(2)
    while dealer_draws(holding_of(dealer), player, step.tuning.least_stick):
        dealer += step.take(1)
    result = result_of(player, holding_of(dealer))
    banked = 0
    if result is not Verdict.CARRY:
        won, pays = result is Verdict.WIN, step.tuning.pontoon_pays[player.kind]
        banked = purse.cashpot * pays if won else -min(purse.cashpot, purse.bank)
    showdown = Showdown(cards, dealer, result, purse.cashpot, banked)
    step.show(showdown=showdown, recent=(*step.view.recent, showdown)[-RECENT_ROUNDS:])
    step.tell(showdown)
    if result is Verdict.WIN:
        step.pay(purse.cashpot, Place.CASHPOT, Place.BANK, Reason.PONTOON_WIN)
        step.pay(banked - purse.cashpot, Place.HOUSE, Place.BANK, Reason.PONTOON_WIN)
    elif result is Verdict.LOSS:
        step.pay(purse.cashpot, Place.CASHPOT, Place.HOUSE, Reason.PONTOON_LOSS)
        step.pay(-banked, Place.BANK, Place.HOUSE, Reason.PONTOON_PENALTY)
    _end_round(step)


def _end_round(step: Step) -> None:
    if step.view.purse.bank >= step.tuning.goal:
        step.enter(Phase.BEATEN)
    elif step.view.purse.cash:
        hand = _first_card(step)
        step.show(feature=hand)
        step.tell(GotCard(hand.cards[0], 0, hand.cards))
    else:
        _leave(step, by_choice=False)


def _leave(step: Step, by_choice: bool = True) -> None:
    step.tell(Left(by_choice))
    step.show(peak=step.view.purse.bank, recent=())
    step.pay(step.view.purse.cashpot, Place.CASHPOT, Place.CASH, Reason.CASHPOT_RETURNED)
    step.ask_for_stake()


def _staked(view: View) -> str | None:
    return None if view.showing(Pontoon).staking else "this round has been staked on: play it out"


def _unstaked(view: View) -> str | None:
    return "a stake comes first" if view.showing(Pontoon).staking else None


def sums_in(view: View) -> range:
    """What may be staked, or paid for a card, by someone with the cash."""
    hand = view.showing(Pontoon)
    return view.tuning.stakes if hand.staking else range(COIN, hand.limit + 1, COIN)


def affordable(view: View) -> list[int]:
    return [pence for pence in sums_in(view) if pence <= view.purse.cash]


def _bad_stake(view: View, stake: int) -> str | None:
    return _staked(view) or bad_sum("a stake", stake, sums_in(view), view.purse.cash)


def _bad_buy(view: View, price: int) -> str | None:
    return _unstaked(view) or bad_sum("this buy", price, sums_in(view), view.purse.cash)


def _bad_stick(view: View) -> str | None:
    least = view.tuning.least_stick
    low = holding_of(view.showing(Pontoon).cards).total < least
    return _unstaked(view) or (f"you need {least} or more to stick" if low else None)


MOVES: Moves = {
    Verb.STAKE: Handler(_stake, _bad_stake, lambda view: zip(sums_in(view))),
    Verb.LEAVE: Handler(_leave, _staked),
    Verb.TWIST: Handler(_receive, _unstaked),
    Verb.BUY: Handler(_buy, _bad_buy, lambda view: zip(sums_in(view))),
    Verb.STICK: Handler(_play_dealer, _bad_stick),
}
