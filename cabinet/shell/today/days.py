"""What the player has done on each day, read from their games."""

from datetime import date, datetime
from typing import NamedTuple

from cabinet.cartridges import GAMES, load
from cabinet.core.thought import Thought
from cabinet.core.today import Entry, Medal, Moment, entries_in, medal_of, streaks
from cabinet.shell.services import Services


class Days(NamedTuple):
    # By game, and then by day.
    entries: dict[str, dict[date, Entry]]

    def on(self, day: date) -> dict[str, Entry]:
        return {game: by_day[day] for game, by_day in self.entries.items() if day in by_day}

    def streaks(self, now: Moment) -> tuple[int, int]:
        return streaks((each for by_day in self.entries.values() for each in by_day.values()), now)

    def medals(self) -> list[Medal]:
        won = (
            medal_of(load(game).coach, entry.result)
            for game, by_day in self.entries.items()
            for entry in by_day.values()
        )
        return list(filter(None, won))


def reading_days(services: Services) -> Thought[Days]:
    entries = {}
    for game in GAMES:
        entries[game] = yield from entries_in(game, (yield from services.own_results(game)))
    return Days(entries)


def moment_now(services: Services) -> Moment:
    return Moment(datetime.fromisoformat(services.saves.now()), services.saves.zone())
