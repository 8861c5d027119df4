"""Each stake and move of Pontoon.

A move's value is what it should add to the bank by the end of the round, less the price of the
cash that it and the later moves spend.
"""

from functools import cache

from cabinet.cartridges.poker_mania.coaching.pontoon_odds import (
    LARGEST_POT,
    Count,
    Reckoning,
    result_chances,
)
from cabinet.cartridges.poker_mania.features.pontoon import Pontoon
from cabinet.cartridges.poker_mania.features.pontoon_hands import LEAST_STICK, Result
from cabinet.cartridges.poker_mania.money import COIN, GOAL, money_words
from cabinet.cartridges.poker_mania.state import View
from cabinet.core.coach import Advice, Choice
from cabinet.core.thought import Thought

# What a penny of cash is taken to be worth in the bank. Higher wins more often, but slowly.
PRICE_OF_CASH = 1.1
# A loss comes out of the bank only as far as it goes. Three sizes of bank, in coins, stand for all.
_EMPTY, _SMALL, _AMPLE = 0, 20, GOAL // COIN


@cache
def _reckoning(bank: int) -> Reckoning:
    return Reckoning(PRICE_OF_CASH, bank)


def advise(view: View) -> Thought[Advice]:
    hand, purse = view.showing(Pontoon), view.purse
    count, pot, bank = (
        Count.of(hand.cards),
        min(purse.cashpot // COIN, LARGEST_POT),
        purse.bank // COIN,
    )
    reckoning = _reckoning(_EMPTY if 2 * bank < _SMALL else _SMALL if bank < 2 * _SMALL else _AMPLE)
    verb, words = ("stake", "stake") if hand.staking else ("buy", "buy for")
    sums = range(COIN, min(hand.limit, purse.cash) + 1, COIN)
    pots = range(pot + 1, pot + 1 + len(sums))
    worths = yield from reckoning.next_card(hand.cards, hand.buys + (not hand.staking), pots)
    choices = [
        Choice(
            f"{verb} {pence}", worth * COIN - PRICE_OF_CASH * pence, f"{words} {money_words(pence)}"
        )
        for pence, worth in zip(sums, worths, strict=True)
    ]
    yield
    sticking = ""
    if hand.staking:
        # Leaving keeps all the money, so it gives up no more than this one card's promise.
        choices.append(Choice("leave", min(0, max(each.value for each in choices)), "leave"))
    else:
        (twisting,) = yield from reckoning.next_card(hand.cards, hand.buys, range(pot, pot + 1))
        choices.append(Choice("twist", twisting * COIN, "twist"))
    if not hand.staking and count.holding.total >= LEAST_STICK:
        finished = yield from reckoning.finished(count.holding)
        chances = yield from result_chances(count.holding)
        choices.append(Choice("stick", finished[pot] * COIN, "stick"))
        sticking = f"Sticking on {count.holding.total} wins about {chances[Result.WIN]:.0%}."
    choices.sort(key=lambda choice: -choice.value)
    best = choices[0]
    return Advice(tuple(choices), f"{best.words.capitalize()}. {_why(best, sticking)}", exact=False)


def _why(best: Choice, sticking: str) -> str:
    match best.move.split():
        case ["stake", pence] if int(pence) == COIN:
            return "Keep your cash for the hands that are worth buying to."
        case ["stake", _]:
            return "This card is worth backing."
        case ["buy", pence] if int(pence) == COIN:
            return "A small buy now raises the limit for the next."
        case ["buy", _]:
            return "This hand should pay the bank more than the card costs."
    return sticking or "This hand is not worth more of your cash."
