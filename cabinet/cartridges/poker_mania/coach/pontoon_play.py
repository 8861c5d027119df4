"""Each stake and move of Pontoon.

A move's value is what it should add to the bank by the end of the round, less the price of the
cash that it and the later moves spend.
"""

from functools import cache
from typing import NamedTuple

from cabinet.cards.card import FULL_PACK, Cards
from cabinet.cartridges.poker_mania.coach import pontoon_odds
from cabinet.cartridges.poker_mania.coach.feature_coach import best_first
from cabinet.cartridges.poker_mania.rules import Tuning, Verb, View, read_move
from cabinet.cartridges.poker_mania.rules.money import COIN, money_words
from cabinet.cartridges.poker_mania.rules.pontoon import Pontoon, affordable, sums_in
from cabinet.cartridges.poker_mania.rules.pontoon_hands import BEST_TOTAL, Count, Verdict, pips
from cabinet.core.coach import Advice, Choice
from cabinet.core.thought import Thought

# What a penny of cash is taken to be worth in the bank. Higher wins more often, but slowly.
PRICE_OF_CASH = 1.1
# A loss comes out of the bank only as far as it goes. Three sizes of bank, in coins, stand for all.
_EMPTY, _SMALL, _AMPLE = 0, 20, 1000


class _Position(NamedTuple):
    """All that the advice depends on. The cashpot and the bank are in coins."""

    tuning: Tuning
    pips: tuple[int, ...]
    buys: int
    pot: int
    bank: int
    # The most that can be staked, or paid for a card.
    most: int

    @staticmethod
    def of(view: View) -> "_Position":
        hand, purse = view.showing(Pontoon), view.purse
        bank = purse.bank // COIN
        return _Position(
            view.tuning,
            tuple(sorted(map(pips, hand.cards))),
            hand.buys,
            min(purse.cashpot // COIN, pontoon_odds.LARGEST_POT),
            _EMPTY if 2 * bank < _SMALL else _SMALL if bank < 2 * _SMALL else _AMPLE,
            min(hand.limit, purse.cash),
        )


_best_moves: dict[_Position, str] = {}
_MOST_REMEMBERED = 5000


@cache
def _reckoning(tuning: Tuning, bank: int) -> pontoon_odds.Reckoning:
    return pontoon_odds.Reckoning(tuning, PRICE_OF_CASH, bank)


def best_move(view: View) -> Thought[str]:
    """The first choice of `advise`, remembered: a simulation meets each position many times."""
    position = _Position.of(view)
    if position not in _best_moves:
        advice = yield from advise(view)
        if len(_best_moves) >= _MOST_REMEMBERED:
            _best_moves.clear()
        _best_moves[position] = advice.choices[0].move
    return _best_moves[position]


def advise(view: View) -> Thought[Advice]:
    hand, position = view.showing(Pontoon), _Position.of(view)
    count, pot, least = Count.of(hand.cards), position.pot, view.tuning.least_stick
    reckoning = _reckoning(view.tuning, position.bank)
    verb, words = (Verb.STAKE, "stake") if hand.staking else (Verb.BUY, "buy for")
    sums = affordable(view)
    first = pot + sums_in(view)[0] // COIN
    pots = range(first, first + len(sums))
    worths = yield from reckoning.next_card(hand.cards, hand.buys + (not hand.staking), pots)
    choices = [
        Choice(
            verb.move(pence), worth * COIN - PRICE_OF_CASH * pence, f"{words} {money_words(pence)}"
        )
        for pence, worth in zip(sums, worths, strict=True)
    ]
    yield
    odds = busting(hand.cards)
    if hand.staking:
        # Leaving keeps all the money, so it gives up no more than this one card's promise.
        promise = max(each.value for each in choices)
        choices.append(Choice(Verb.LEAVE.move(), min(0, promise), "leave"))
    else:
        (twisting,) = yield from reckoning.next_card(hand.cards, hand.buys, range(pot, pot + 1))
        choices.append(Choice(Verb.TWIST.move(), twisting * COIN, "twist"))
    if not hand.staking and count.holding.total >= least:
        finished = yield from reckoning.finished(count.holding)
        chances = yield from pontoon_odds.result_chances(count.holding, least)
        choices.append(Choice(Verb.STICK.move(), finished[pot] * COIN, "stick"))
        odds = f"Sticking on {count.holding.total} wins about {chances[Verdict.WIN]:.0%}. {odds}"
    ranked = best_first(choices)
    return Advice(ranked, f"{ranked[0].words.capitalize()}. {_why(ranked[0], odds)}", exact=False)


def busting(cards: Cards) -> str:
    room, unseen = BEST_TOTAL - sum(map(pips, cards)), len(FULL_PACK) - len(cards)
    busts = sum(pips(card) > room for card in FULL_PACK if card not in cards)
    return f"{busts} of the {unseen} cards would bust you." if busts else "No card can bust you."


def _why(best: Choice, odds: str) -> str:
    match read_move(best.move):
        case Verb.STAKE, (pence,) if pence == COIN:
            return "Keep your cash for the hands that are worth buying to."
        case Verb.STAKE, _:
            return "This card is worth backing."
        case Verb.BUY, (pence,) if pence == COIN:
            return "A small buy now raises the limit for the next."
        case Verb.BUY, _:
            return "On an estimate, this hand pays the bank more than the card costs."
    return odds
