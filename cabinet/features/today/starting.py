"""The way into a day's game."""

from datetime import date
from functools import partial

from cabinet.core.cartridge import Cartridge
from cabinet.core.thought import Thought
from cabinet.features.today.days import deal_on, first_day, options_on
from cabinet.shell.dialogs.waiting import when_ready
from cabinet.shell.play.starting import Starter
from cabinet.shell.services import Services
from cabinet.store.save import Save
from cabinet.store.standing import Daily, Kind, Standing


def is_spent(services: Services, cartridge: Cartridge, day: date) -> bool:
    """Whether the player has met that day's deal, among the results that have been read."""
    # This setting is all that the first release kept of a daily deal that was given up.
    given_up = services.preferences.now.last_daily.get(cartridge.game) == day.isoformat()
    return given_up or services.store.has_met(
        cartridge.game, deal_on(cartridge, day), services.player
    )


def daily_standing(services: Services, cartridge: Cartridge, day: date) -> Standing:
    """A second try is practice on the same cards."""
    if is_spent(services, cartridge, day):
        return Standing(Kind.CHOSEN)
    return Standing(
        Kind.DAILY, daily=Daily(first_day(cartridge, day).isoformat(), services.store.zone())
    )


def play_daily(services: Services, cartridge: Cartridge, day: date | None = None) -> None:
    starter = Starter(services, cartridge)

    def stored() -> Thought[list[Save]]:
        yield from services.results.reading(cartridge.game)
        return (yield from starter.waiting())

    def start(waiting: list[Save]) -> None:
        when = day or services.today
        deal, standing = deal_on(cartridge, when), daily_standing(services, cartridge, when)
        begun = [
            each
            for each in waiting
            if each.record.deal == deal and each.standing.kind is Kind.DAILY
        ]
        starter.resume_or(
            begun, partial(starter.begin, deal, options_on(cartridge, when), standing)
        )

    when_ready(services, stored(), start)
