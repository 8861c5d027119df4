"""Draws Today: the cartridges with their medals, the streak, and a calendar with stamps."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta
from enum import Enum, auto
from typing import NamedTuple

from cabinet.cartridges import GAMES
from cabinet.core.cartridge import Cartridge
from cabinet.core.coach import Medal
from cabinet.features.today.days import DailyGame, Days, Moment, options_on, result_words
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, BLUE, BROWN, GOLD, RED, SILVER, SKIN, SLATE, WHITE
from cabinet.hardware.controls import Pointer
from cabinet.hardware.text import BOLD, LARGE, SMALL, TEXT
from cabinet.ui import layout, look
from cabinet.ui.box import Box
from cabinet.ui.menu import draw_pick

# A medal's metal, shine and shade, and its stars, which tell it apart as well as colour does.
_LOOKS = {
    Medal.GOLD: (GOLD, WHITE, BROWN, 3),
    Medal.SILVER: (SILVER, WHITE, SLATE, 2),
    Medal.BRONZE: (BROWN, SKIN, BLACK, 1),
}
_STARS = {1: ((0, 0),), 2: ((-6, 0), (6, 0)), 3: ((0, -6), (-6, 4), (6, 4))}
# More than this many scroll.
_MOST_EVENTS = 6
_CELL_WIDTH = 44
# Where a day's medals go: three under its number, and one beside it.
_STAMPS = ((3, 22), (16, 22), (29, 22), (29, 7))
# Not strftime's, which follow the system's language.
_MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def draw_medal(medal: Medal, x: int, y: int) -> None:
    """About its middle, with a ribbon above: 44 pixels wide and 62 high."""
    metal, shine, shade, stars = _LOOKS[medal]
    for side, colour in ((-1, RED), (1, BLUE)):
        video.tri(x + 20 * side, y - 40, x + 4 * side, y - 40, x - 6 * side, y - 12, colour)
        video.tri(x + 20 * side, y - 40, x + 8 * side, y - 12, x - 6 * side, y - 12, colour)
    for down, radius, colour in ((0, 22, BLACK), (0, 21, shine), (1, 20, shade), (0, 19, metal)):
        video.circ(x, y + down, radius, colour)
    video.circb(x, y, 16, shade)
    for right, down in _STARS[stars]:
        TEXT.draw(x + right + 1, y + down - 7, "★", shine, "centre", shadow=shade)


def draw_small_medal(medal: Medal, x: int, y: int) -> None:
    video.sprite(f"medal.{list(Medal).index(medal) + 1}", x, y)


class DailyState(Enum):
    OPEN = auto()
    BEGUN = auto()
    # Given up, or its cards were seen some other way.
    SPENT = auto()
    PLAYED = auto()


class DailyRow(NamedTuple):
    cartridge: Cartridge
    day: date
    late: bool
    state: DailyState
    entry: DailyGame | None


class Parts(NamedTuple):
    """Upright, the games and the calendar take turns in one place."""

    events: Box
    streak: Box
    month: Box
    cell_height: int

    @classmethod
    def now(cls) -> "Parts":
        if not layout.now().upright:
            return cls(Box(30, 65, 264, 357), Box(300, 66, 308, 50), Box(300, 120, 308, 26), 40)
        body = look.body()
        streak = Box(body.centre[0] - 154, body.y + 2, 308, 50)
        events = Box(body.x, streak.bottom + 4, body.width, body.bottom - streak.bottom - 24)
        return cls(
            events, streak, Box(streak.x, events.y, streak.width, layout.FINGER), layout.FINGER + 4
        )

    @property
    def earlier(self) -> Box:
        return self.month._replace(width=_CELL_WIDTH)

    @property
    def later(self) -> Box:
        return self.earlier._replace(x=self.month.right - _CELL_WIDTH)

    @property
    def event_height(self) -> int:
        return self.events.height // min(len(GAMES), _MOST_EVENTS)


def day_under(pointer: Pointer, shown: date) -> date | None:
    first = shown.replace(day=1)
    if Parts.now().earlier.holds(pointer):
        return first - timedelta(1)
    if Parts.now().later.holds(pointer):
        return (first + timedelta(31)).replace(day=1)
    return next((day for day, cell in cells(shown) if cell.holds(pointer)), None)


def cells(shown: date) -> Iterator[tuple[date, Box]]:
    first = shown.replace(day=1)
    for number in range(31):
        if (day := first + timedelta(number)).month == first.month:
            yield day, cell_of(day)


def cell_of(day: date) -> Box:
    row, column = divmod(day.replace(day=1).weekday() + day.day - 1, 7)
    _, _, month, height = Parts.now()
    return Box(
        month.x + column * _CELL_WIDTH, month.bottom + 14 + row * height, _CELL_WIDTH, height
    )


def dated(day: date) -> str:
    return f"{_WEEKDAYS[day.weekday()]} {day.day} {_MONTHS[day.month - 1]} {day.year}"


def paint_heading(day: date, today: date) -> None:
    look.draw_heading("Today" if day == today else "Earlier", dated(day))


def paint_events(events: Sequence[DailyRow], picked: int, first: int) -> None:
    area, height = Parts.now().events, Parts.now().event_height
    for row, event in enumerate(events[first : first + _MOST_EVENTS]):
        box = area._replace(y=area.y + row * height, height=height)
        draw_pick(box.inset(1)) if first + row == picked else look.draw_panel(box.inset(1))
        _paint_event(event, box)


def paint_month(days: Days, shown: date, now: Moment, with_calendar: bool) -> None:
    """The page, but for what goes by the day that is picked."""
    today = now.local.date()
    look.draw_page("")
    _paint_streak(*days.streaks(now))
    if with_calendar:
        _paint_calendar(days, shown, today)
    left = datetime.combine(today + timedelta(1), datetime.min.time()) - now.local
    hours, minutes = divmod(-(-int(left.total_seconds()) // 60), 60)
    TEXT.draw(
        Parts.now().month.centre[0],
        look.body().bottom - 19,
        f"New games in {hours} h {minutes:02} min",
        SILVER,
        "centre",
    )


def event_words(event: DailyRow) -> tuple[str, str]:
    """How the game stands, and a line more."""
    cartridge, entry = event.cartridge, event.entry
    if entry is None:
        heading = {
            DailyState.OPEN: "Play it late" if event.late else "Ready to play",
            DailyState.BEGUN: "Begun",
        }
        notes = [
            "All this week" * cartridge.weekly,
            cartridge.variant(options_on(cartridge, event.day)),
        ]
        return heading.get(event.state, "Your try is spent"), ", ".join(filter(None, notes))
    medal, how = (
        entry.medal.value.capitalize() if entry.medal else "No medal",
        result_words(cartridge, entry.result),
    )
    notes = [f"Score {cartridge.score_words(entry.result.score)}" if cartridge.rated else how]
    notes += ["late"] * entry.late + ["helped"] * bool(entry.result.standing.helps)
    return f"{medal}, {how}" if cartridge.rated else medal, ", ".join(notes)


def _paint_event(event: DailyRow, box: Box) -> None:
    x, y, width = box.x + 10, box.centre[1] - 29, box.width - 62
    heading, more = event_words(event)
    LARGE.draw(x, y, LARGE.shorten(event.cartridge.title, width), WHITE, shadow=BLACK)
    BOLD.draw(x, y + 24, heading, GOLD, shadow=BLACK)
    TEXT.draw(x, y + 39, TEXT.shorten(more, width), SILVER)
    x, y = box.right - 30, box.centre[1]
    if event.entry and event.entry.medal:
        with video.clipped(*box.inset(3)):
            draw_medal(event.entry.medal, x, y + 4)
    else:
        video.circ(x, y, 18, BLACK)
        video.circb(x, y, 18, SLATE)
        BOLD.draw(
            x + 1,
            y - 7,
            "▶" if event.state in (DailyState.OPEN, DailyState.BEGUN) else "✓",
            GOLD,
            "centre",
        )


def _paint_streak(present: int, best: int) -> None:
    for side, (label, days) in enumerate((("DAYS RUNNING", present), ("BEST STREAK", best))):
        tile = Parts.now().streak.moved(side * 156, 0)._replace(width=152)
        look.draw_panel(tile, RED if days and not side else BLUE)
        SMALL.draw(tile.centre[0], tile.y + 4, label, WHITE, "centre")
        LARGE.draw(tile.centre[0], tile.y + 18, f"{days:,}", GOLD, "centre", shadow=BLACK)


def _paint_calendar(days: Days, shown: date, today: date) -> None:
    parts = Parts.now()
    month, y = parts.month, parts.month.centre[1] - 7
    BOLD.draw(month.centre[0], y, f"{_MONTHS[shown.month - 1]} {shown.year}", WHITE, "centre")
    for box, arrow in ((parts.earlier, "◀"), (parts.later, "▶")):
        look.draw_panel(box.inset(2))
        TEXT.draw(box.centre[0], y, arrow, GOLD, "centre")
    for column, name in enumerate(_WEEKDAYS):
        x = month.x + column * _CELL_WIDTH + _CELL_WIDTH // 2
        SMALL.draw(x, month.bottom + 2, name[:3].upper(), SILVER, "centre")
    for day, _ in cells(shown):
        paint_day(days, day, today, picked=False)


def paint_day(days: Days, day: date, today: date, picked: bool) -> None:
    cell = cell_of(day)
    played = {game: entry for game, entry in days.on(day).items() if not entry.cartridge.weekly}
    on_time = any(not entry.late for entry in played.values())
    cell.inset(1).fill(GOLD if picked else SLATE, corner=2)
    cell.inset(3 if picked else 2).fill(BLUE if on_time else BLACK, corner=1)
    font, ink = (BOLD, GOLD) if day == today else (TEXT, WHITE if day < today else SLATE)
    font.draw(cell.x + 5, cell.y + 4, str(day.day), ink)
    if played and not on_time:
        SMALL.draw(cell.x + 21, cell.y + 6, "L", SILVER)
    for (right, down), entry in zip(_STAMPS, played.values(), strict=False):
        _paint_stamp(entry.medal, cell.x + right, cell.y + down)


def _paint_stamp(medal: Medal | None, x: int, y: int) -> None:
    if medal:
        draw_small_medal(medal, x, y)
    else:
        video.circ(x + 6, y + 6, 3, BROWN)
        video.circb(x + 6, y + 6, 3, SILVER)
