"""Deal numbers: fresh ones, typed ones and the deal of the day."""

from datetime import date, timedelta
from random import SystemRandom

from cabinet.cards.luck import Luck

DEALS = range(1, 1_000_000_000)
# Two places on Earth can be two dates apart.
_DAYS_AHEAD, _DAYS_BACK = 2, 366


class BadDeal(ValueError):
    pass


def fresh_deal() -> int:
    return SystemRandom().choice(DEALS)


def daily_deal(game: str, day: str) -> int:
    """The same for everyone on a date, which is written as 2027-01-31."""
    return Luck("daily", game, day).pick(DEALS)


def day_of_deal(game: str, deal: int, near: date) -> date | None:
    """The day whose daily deal this is, if that is in the last year or about to come."""
    days = (near - timedelta(back) for back in range(-_DAYS_AHEAD, _DAYS_BACK))
    return next((day for day in days if daily_deal(game, day.isoformat()) == deal), None)


def read_deal(typed: object) -> int:
    """A deal number as a record holds it, or as a person copies it from the screen.

    >>> read_deal(" 12,345,678 ")
    12345678
    """
    if type(typed) is int and typed in DEALS:
        return typed
    digits = str(typed)[:40].strip()
    for separator in ", _":
        first, *groups = digits.split(separator)
        if all(len(group) == 3 for group in groups):
            digits = first + "".join(groups)
    if not (digits.isascii() and digits.isdigit() and int(digits) in DEALS):
        raise BadDeal(f"a deal is a whole number from 1 to {DEALS[-1]:,}, not {typed!r:.40}")
    return int(digits)
