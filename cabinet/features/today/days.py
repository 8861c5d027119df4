"""The daily games. Medals and streaks are worked out from the stored results, and kept nowhere."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import NamedTuple

from cabinet.cartridges import GAMES, load
from cabinet.core.cartridge import Cartridge
from cabinet.core.coach import Medal
from cabinet.core.record import daily_deal
from cabinet.core.rules import Options
from cabinet.core.thought import Thought
from cabinet.core.wording import clock_words
from cabinet.store.result import Result
from cabinet.store.store import Store


class Moment(NamedTuple):
    local: datetime
    # Minutes east of Greenwich, where that is known.
    zone: int | None


class DailyGame(NamedTuple):
    """A player's first try at one day's game."""

    cartridge: Cartridge
    day: date
    began: Moment
    result: Result

    @property
    def late(self) -> bool:
        return first_day(self.cartridge, self.began.local.date()) > self.day

    @property
    def medal(self) -> Medal | None:
        return medal_of(self.cartridge, self.result)


class Days(NamedTuple):
    """What a player has done on each day."""

    # By game, and then by day.
    entries: dict[str, dict[date, DailyGame]]

    def on(self, day: date) -> dict[str, DailyGame]:
        found = {game: each.get(first_day(load(game), day)) for game, each in self.entries.items()}
        return {game: entry for game, entry in found.items() if entry}

    def all(self) -> list[DailyGame]:
        return [each for by_day in self.entries.values() for each in by_day.values()]

    def streaks(self, now: Moment) -> tuple[int, int]:
        return streaks(self.all(), now)


def todays_games() -> list[Cartridge]:
    return sorted(map(load, GAMES), key=lambda each: not each.first_today)


def first_day(cartridge: Cartridge, day: date) -> date:
    """The day on which that day's deal came out."""
    return day - timedelta(day.weekday() * cartridge.weekly)


def deal_on(cartridge: Cartridge, day: date) -> int:
    return daily_deal(cartridge.game, first_day(cartridge, day).isoformat())


def options_on(cartridge: Cartridge, day: date) -> Options:
    return dict(cartridge.daily_on(day) if cartridge.daily_on else cartridge.daily)


def moment_now(store: Store) -> Moment:
    return Moment(datetime.fromisoformat(store.now()), store.zone())


def reading_days(store: Store, player: str) -> Thought[Days]:
    entries = {}
    for cartridge in todays_games():
        entries[cartridge.game] = entries_in(
            cartridge, (yield from store.own_results(cartridge.game, player))
        )
    return Days(entries)


def medal_of(cartridge: Cartridge, result: Result) -> Medal | None:
    """A game that had help is partly the coach's, and earns none."""
    if result.standing.helps or not result.standing.is_first_try:
        return None
    if cartridge.medal:
        return cartridge.medal(result.score)
    return result.review and cartridge.coach.medal(result.rating, result.review.coach)


def entries_in(cartridge: Cartridge, results: Iterable[Result]) -> dict[date, DailyGame]:
    """From one player's results, oldest first."""
    entries: dict[date, DailyGame] = {}
    for result in results:
        if (daily := result.standing.daily) and result.standing.is_first_try:
            with suppress(ValueError):
                day = date.fromisoformat(daily.day)
                began = datetime.fromisoformat(result.started or result.finished).replace(
                    tzinfo=None
                )
                entries.setdefault(
                    day, DailyGame(cartridge, day, Moment(began, daily.zone), result)
                )
    return entries


def streaks(entries: Iterable[DailyGame], now: Moment) -> tuple[int, int]:
    """The present and the best run of days with a daily game that was not begun late."""
    by_day: dict[date, list[Moment]] = {}
    for entry in entries:
        if not (entry.late or entry.cartridge.weekly):
            # A friend's duel may bring a game before its day.
            start = Moment(datetime.combine(entry.day, datetime.min.time()), None)
            by_day.setdefault(entry.day, []).append(
                max(entry.began, start, key=lambda each: each.local)
            )
    days, runs = sorted(by_day), dict[date, int]()
    for earlier, day in zip([None, *days], days, strict=False):
        runs[day] = runs[earlier] + 1 if earlier and _follows(by_day[earlier], by_day[day]) else 1
    # Flying west can make the last day played tomorrow. Any later one came from a wrong clock.
    today = now.local.date()
    reached = [day for day in days if (day - today).days <= 1]
    present = (runs[day] for day in reached[-2:] if _follows(by_day[day], [now]))
    return max(present, default=0), max(runs.values(), default=0)


def _follows(earlier: Sequence[Moment], later: Sequence[Moment]) -> bool:
    """No whole day lies between, on the clock of either place. Flying east can skip a date."""

    def days_apart(one: Moment, other: Moment) -> int:
        zones = one.zone is not None and other.zone is not None
        shift = timedelta(minutes=(other.zone or 0) - (one.zone or 0)) * zones
        ends = (
            (one.local, other.local),
            (one.local + shift, other.local),
            (one.local, other.local - shift),
        )
        return min((last.date() - first.date()).days for first, last in ends)

    return any(days_apart(one, other) <= 1 for one in earlier for other in later)


def result_words(cartridge: Cartridge, result: Result) -> str:
    """How well it was played, in words that give no card away."""
    if cartridge.rated:
        return "not rated" if result.rating is None else f"rated {result.rating:.0f}"
    time = clock_words(result.seconds) * cartridge.timed
    return ", ".join(
        filter(None, (cartridge.variant(result.options), time, cartridge.score_words(result.score)))
    )
