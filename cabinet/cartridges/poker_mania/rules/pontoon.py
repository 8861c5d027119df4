"""Pontoon. The moves are `stake 100` or `leave`, and then `twist`, `buy 200` and `stick`."""

from typing import NamedTuple

from cabinet.cards.card import Card, Cards
from cabinet.cartridges.poker_mania.rules.money import GOAL, POUND, Place, Reason
from cabinet.cartridges.poker_mania.rules.pontoon_hands import (
    LEAST_STICK,
    PAYS,
    Kind,
    Result,
    dealer_draws,
    holding_of,
    result_of,
)
from cabinet.cartridges.poker_mania.rules.staking import ask_for_stake, bad_sum, sums_up_to
from cabinet.cartridges.poker_mania.rules.state import Phase, View
from cabinet.cartridges.poker_mania.rules.step import Move, Moves, Step


class Pontoon(NamedTuple):
    """The player's side of a round. The dealer has no cards until it is over."""

    cards: Cards
    buys: int = 0

    @property
    def staking(self) -> bool:
        """Whether the first card is waiting for its stake."""
        return len(self.cards) == 1

    @property
    def limit(self) -> int:
        """The most that the stake, or the next buy, may be."""
        return POUND if self.staking else buy_limit(self.buys)


class Received(NamedTuple):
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
    result: Result
    cashpot: int
    # What the bank gained, or less than nought for what it lost.
    banked: int


class Left(NamedTuple):
    """The player is going back to poker: by choice, or for want of cash."""

    by_choice: bool


def buy_limit(buys: int) -> int:
    """The most that a buy may be, after so many others in the round."""
    return (buys + 2) * POUND


def begin(step: Step) -> None:
    step.show(cards=(), reached_pontoon=True)
    step.enter(Phase.PONTOON, Pontoon(_first_card(step)))


def _first_card(step: Step) -> Cards:
    step.show(rounds=step.view.rounds + 1)
    step.shuffle("pontoon", step.view.rounds)
    return step.take(1)


def _stake(step: Step, stake: int) -> None:
    step.show(showdown=None, stake=stake, chosen_stake=stake)
    step.pay(stake, Place.CASH, Place.CASHPOT, Reason.PONTOON_STAKE)
    _receive(step, stake)


def _buy(step: Step, price: int) -> None:
    hand = step.view.showing(Pontoon)
    step.show(feature=hand._replace(buys=hand.buys + 1))
    step.pay(price, Place.CASH, Place.CASHPOT, Reason.BUY)
    _receive(step, price)


def _receive(step: Step, paid: int = 0) -> None:
    hand = step.view.showing(Pontoon)
    cards = hand.cards + step.take(1)
    step.show(feature=hand._replace(cards=cards))
    step.tell(Received(cards[-1], paid, cards))
    if holding_of(cards).kind is not Kind.NORMAL:
        _play_dealer(step)


def _play_dealer(step: Step) -> None:
    cards, purse = step.view.showing(Pontoon).cards, step.view.purse
    player, dealer = holding_of(cards), step.take(2)
    while dealer_draws(holding_of(dealer), player):
        dealer += step.take(1)
    result = result_of(player, holding_of(dealer))
    banked = 0
    if result is not Result.CARRY:
        won = result is Result.WIN
        banked = purse.cashpot * PAYS[player.kind] if won else -min(purse.cashpot, purse.bank)
    showdown = Showdown(cards, dealer, result, purse.cashpot, banked)
    step.show(showdown=showdown)
    step.tell(showdown)
    if result is Result.WIN:
        step.pay(purse.cashpot, Place.CASHPOT, Place.BANK, Reason.PONTOON_WIN)
        step.pay(banked - purse.cashpot, Place.HOUSE, Place.BANK, Reason.PONTOON_WIN)
    elif result is Result.LOSS:
        step.pay(purse.cashpot, Place.CASHPOT, Place.HOUSE, Reason.PONTOON_LOSS)
        step.pay(-banked, Place.BANK, Place.HOUSE, Reason.PONTOON_PENALTY)
    _end_round(step)


def _end_round(step: Step) -> None:
    if step.view.purse.bank >= GOAL:
        step.enter(Phase.BEATEN)
    elif step.view.purse.cash:
        cards = _first_card(step)
        step.show(feature=Pontoon(cards))
        step.tell(Received(cards[0], 0, cards))
    else:
        _leave(step, by_choice=False)


def _leave(step: Step, by_choice: bool = True) -> None:
    step.tell(Left(by_choice))
    step.pay(step.view.purse.cashpot, Place.CASHPOT, Place.CASH, Reason.CASHPOT_RETURNED)
    ask_for_stake(step)


def _staked(view: View) -> str | None:
    return None if view.showing(Pontoon).staking else "this round has been staked on: play it out"


def _unstaked(view: View) -> str | None:
    return "a stake comes first" if view.showing(Pontoon).staking else None


def _bad_stake(view: View, stake: int) -> str | None:
    return _staked(view) or bad_sum("a stake", stake, view.showing(Pontoon).limit, view.purse.cash)


def _bad_buy(view: View, price: int) -> str | None:
    limit = view.showing(Pontoon).limit
    return _unstaked(view) or bad_sum("this buy", price, limit, view.purse.cash)


def _bad_stick(view: View) -> str | None:
    low = holding_of(view.showing(Pontoon).cards).total < LEAST_STICK
    return _unstaked(view) or (f"you need {LEAST_STICK} or more to stick" if low else None)


def _sums(view: View) -> list[tuple[int]]:
    return sums_up_to(view.showing(Pontoon).limit)


MOVES: Moves = {
    "stake N": Move(_stake, _bad_stake, _sums),
    "leave": Move(_leave, _staked),
    "twist": Move(_receive, _unstaked),
    "buy N": Move(_buy, _bad_buy, _sums),
    "stick": Move(_play_dealer, _bad_stick),
}
