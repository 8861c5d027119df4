"""Money: where it is kept, and why it moves. Every sum is whole pence, a multiple of 10p."""

from enum import Enum
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from cabinet.cartridges.poker_mania.rules.state import Phase

COIN = 10
POUND = 100


class Place(Enum):
    CASH = "cash"
    BANK = "bank"
    # Poker's Cashpot meter, which a full house or better wins.
    METER = "meter"
    # What is at stake in Pontoon.
    CASHPOT = "cashpot"
    # The machine itself, which never runs out.
    HOUSE = "house"


class Reason(Enum):
    """Why money moved. The values are the keys of the report's "income", so they never change."""

    STAKE = "stake"
    MAKE_UP = "bank makes up the stake"
    HAND = "poker hand"
    NUDGED_HAND = "nudged hand"
    LADDER = "gamble ladder"
    REPEAT = "Repeat"
    ZAP = "Bank Zapper"
    JACKPOT = "Jackpot"
    METER_GROWS = "Cashpot grows"
    METER_WON = "Cashpot"
    GIFT = "cash gift"
    INTO_PONTOON = "bank becomes stake money"
    PONTOON_STAKE = "Pontoon stake"
    BUY = "card bought"
    # Two movements: the cashpot goes to the bank, and the house adds the rest.
    PONTOON_WIN = "Pontoon win"
    # The cashpot goes to the house, and then the penalty takes as much again from the bank.
    PONTOON_LOSS = "Pontoon loss"
    PONTOON_PENALTY = "loss taken from the bank"
    CASHPOT_RETURNED = "cashpot returned"


class Purse(NamedTuple):
    cash: int
    bank: int
    meter: int = 0
    cashpot: int = 0

    @property
    def funds(self) -> int:
        """All that can be staked at poker."""
        return self.cash + self.bank


class Moved(NamedTuple):
    """The event for every movement of money. The amount is never nought."""

    amount: int
    source: Place
    destination: Place
    # A sub game's prize and its fine both have its phase, and differ in direction.
    reason: "Reason | Phase"
    # How things stand after it.
    purse: Purse


def bad_sum(what: str, pence: int, sums: range, funds: int) -> str | None:
    if pence not in sums:
        least, most = money_words(sums[0]), money_words(sums[-1])
        return f"{what} is from {least} to {most}, in steps of {COIN}p"
    if pence > funds:
        return f"you have only {money_words(funds)}" if funds else "you have no cash left"
    return None


def in_coins(pence: int) -> int:
    """A share, rounded down to 10p."""
    return pence - pence % COIN


def pounds(pence: int) -> str:
    """
    >>> pounds(80), pounds(123450)
    ('£0.80', '£1,234.50')
    """
    return f"£{pence // POUND:,}.{pence % POUND:02}"


def signed(pence: int) -> str:
    """
    >>> signed(80), signed(-250)
    ('+£0.80', '-£2.50')
    """
    return ("-" if pence < 0 else "+") + pounds(abs(pence))


def money_words(pence: int) -> str:
    """A sum as it is said.

    >>> money_words(80), money_words(800), money_words(850)
    ('80p', '£8', '£8.50')
    """
    return f"{pence}p" if pence < POUND else pounds(pence).removesuffix(".00")
