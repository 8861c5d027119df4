"""The daily games. Medals and streaks are worked out from the stored results, and kept nowhere."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta
from enum import Enum
from itertools import pairwise
from typing import Any, NamedTuple

from cabinet.core.cartridge import Cartridge
from cabinet.core.coach import Coach
from cabinet.core.deals import daily_deal
from cabinet.core.results import REPEAT, Result
from cabinet.core.standing import Kind
from cabinet.core.thought import Thought

_DAY = timedelta(days=1)
# The first release did not store a daily game's day. It is looked for this far before the end.
_LONGEST_UNDATED = 366
_SQUARES = str.maketrans("012", "🟩🟨🟥")
_SQUARES_A_LINE = 12


class Medal(Enum):
    GOLD = "gold"
    SILVER = "silver"
    BRONZE = "bronze"


_MEDAL_PICTURES = {Medal.GOLD: "🥇", Medal.SILVER: "🥈", Medal.BRONZE: "🥉"}


class Moment(NamedTuple):
    local: datetime
    # Minutes east of Greenwich, where that is known.
    zone: int | None


class Entry(NamedTuple):
    """A player's first try at one day's game."""

    day: date
    began: Moment
    result: Result

    @property
    def late(self) -> bool:
        return self.began.local.date() != self.day

    @property
    def rating(self) -> float | None:
        return self.result.rating.rating if self.result.rating else None


def daily_occasion(day: date, zone: int) -> dict[str, Any]:
    return {"day": day.isoformat(), "zone": zone, "title": f"Daily deal of {day}"}


def medal_marks(coach: Coach[Any]) -> dict[Medal, int]:
    """The least rating for each: the three grades above the lowest."""
    return {
        medal: grade.least_rating for medal, grade in zip(Medal, coach.grades[-4:-1], strict=False)
    }


def medal_of(coach: Coach[Any], result: Result) -> Medal | None:
    """A rating that had help is partly the coach's, and earns none."""
    if result.standing.helps or not result.rating or result.rating.rating is None:
        return None
    rating = round(result.rating.rating)
    return next((medal for medal, least in medal_marks(coach).items() if rating >= least), None)


def entries_in(game: str, results: Iterable[Result]) -> Thought[dict[date, Entry]]:
    """From one player's results, oldest first."""
    entries: dict[date, Entry] = {}
    for result in results:
        if result.standing.kind is Kind.DAILY and result.unranked != REPEAT:
            with suppress(ValueError, OverflowError):
                entry = _entry(game, result)
                entries.setdefault(entry.day, entry)
            yield
    return entries


def _entry(game: str, result: Result) -> Entry:
    """Raises `ValueError` if it is no day's."""
    began = datetime.fromisoformat(result.started or result.finished).replace(tzinfo=None)
    occasion = result.standing.occasion
    if "day" in occasion:
        zone = occasion.get("zone")
        known = type(zone) is int and abs(zone) < 24 * 60
        return Entry(
            date.fromisoformat(str(occasion["day"])), Moment(began, zone if known else None), result
        )
    for back in range(-1, _LONGEST_UNDATED):
        day = began.date() - back * _DAY
        if daily_deal(game, day.isoformat()) == result.deal:
            return Entry(day, Moment(datetime.combine(day, began.time()), None), result)
    raise ValueError(result.deal)


def streaks(entries: Iterable[Entry], now: Moment) -> tuple[int, int]:
    """The present and the best run of days with a game that was begun on its own day."""
    by_day: dict[date, list[Moment]] = {}
    for entry in entries:
        if not entry.late:
            by_day.setdefault(entry.day, []).append(entry.began)
    days = [moments for _, moments in sorted(by_day.items())]
    run = best = min(1, len(days))
    for earlier, later in pairwise(days):
        run = run + 1 if _follows(earlier, later) else 1
        best = max(best, run)
    return (run if days and _follows(days[-1], [now]) else 0), best


def _follows(earlier: Sequence[Moment], later: Sequence[Moment]) -> bool:
    """No whole day lies between, on the clock of either place. A flight east can swallow one."""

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


def share_text(day: date, played: Iterable[tuple[Cartridge, Entry]], streak: int) -> str:
    """It names no card and no score."""
    lines = [f"Poker Cabinet, {day}"]
    for cartridge, entry in played:
        medal = medal_of(cartridge.coach, entry.result)
        notes = ["late"] * entry.late + ["with help"] * bool(entry.result.standing.helps)
        rating = "" if entry.rating is None else f", rated {entry.rating:.0f}"
        line = f"{_MEDAL_PICTURES[medal] if medal else '🃏'} {cartridge.title}{rating}"
        lines.append(line + (f" ({', '.join(notes)})" if notes else ""))
        trail = entry.result.rating.trail.translate(_SQUARES) if entry.result.rating else ""
        lines += [trail[at : at + _SQUARES_A_LINE] for at in range(0, len(trail), _SQUARES_A_LINE)]
    return "\n".join(lines + [f"🔥 {streak} days running"] * (streak > 1))
