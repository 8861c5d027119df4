"""Today: the way into a day's games, and a calendar of the days before."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial

from cabinet.cartridges import GAMES, load
from cabinet.core.cartridge import Cartridge
from cabinet.core.coach import Medal
from cabinet.core.thought import Thought
from cabinet.core.wording import counted
from cabinet.features.today import picture
from cabinet.features.today.days import (
    DailyGame,
    Days,
    deal_on,
    first_day,
    moment_now,
    options_on,
    reading_days,
    todays_games,
)
from cabinet.features.today.picture import DailyRow, DailyState, Parts
from cabinet.features.today.sharing import share_day
from cabinet.hardware import sound
from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Pointer
from cabinet.shell.dialogs.dialog import BACK, when_ready
from cabinet.shell.page import BACK_ACTIONS, Page
from cabinet.shell.play.finished import open_finished_game
from cabinet.shell.play.starting import Starter
from cabinet.shell.services import Services
from cabinet.store.saves import Save
from cabinet.store.standing import Daily, Kind, Standing
from cabinet.ui import layout, look
from cabinet.ui.menu import CHOOSE_ACTIONS, Cursor
from cabinet.ui.panel import Group, Panel
from cabinet.ui.status import Prompt, Status

_EARLIEST = date(2000, 1, 1)
_CLOCK_FRAMES = 30
_CALENDAR = Prompt(Action.COACH, "Calendar")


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
    starter, when = Starter(services, cartridge), day or services.today
    deal, options = deal_on(cartridge, when), options_on(cartridge, when)

    def is_begun(save: Save) -> bool:
        return save.record.deal == deal and save.standing.kind is Kind.DAILY

    def start(_: object) -> None:
        standing = daily_standing(services, cartridge, when)
        starter.resume_or(is_begun, partial(starter.begin, deal, options, standing))

    when_ready(services, services.results.reading(cartridge.game), start)


def open_today(services: Services, day: date | None = None) -> None:
    services.navigator.to_menu()
    services.navigator.open(TodayPage(services, day))


class TodayPage(Page):
    on_stage = (Action.LEFT, Action.RIGHT)

    def __init__(self, services: Services, day: date | None = None) -> None:
        super().__init__(services)
        self.now = moment_now(services.store)
        self.day = min(day or self.today, self.today)
        self.days: Days | None = None
        self.events: tuple[DailyRow, ...] = ()
        self.cursor = Cursor(Parts.now().events)
        self.cursor.count = len(GAMES)
        self._begun: set[tuple[str, int]] = set()
        self._changes, self._picking_day = 0, False

    def lay_out(self) -> None:
        self.cursor.place(Parts.now().events, Parts.now().event_height)
        self._picking_day = False

    @property
    def _shows_calendar(self) -> bool:
        return self._picking_day or not layout.now().upright

    @property
    def is_still(self) -> bool:
        return self.ready

    @property
    def today(self) -> date:
        return self.now.local.date()

    @property
    def ready(self) -> bool:
        return self.days is not None

    def enter(self) -> None:
        sound.play_tune("title")
        self.work = self.services.think(self._read())
        next(self.work, None)

    def _read(self) -> Thought[None]:
        first_look, self._begun = not self.ready, set()
        for game in GAMES:
            waiting = yield from self.services.waiting(game)
            dailies = (each for each in waiting if each.standing.daily and not each.finished)
            self._begun |= {(game, save.record.deal) for save in dailies}
        self.days = yield from reading_days(self.services.store, self.services.player)
        self._changes += 1
        self.pick_day(self.day)
        if first_look:
            to_play = (
                row
                for row, each in enumerate(self.events)
                if each.state.value <= DailyState.BEGUN.value
            )
            self.cursor.go_to(next(to_play, 0))
        self.work = self.services.think(self._rate_old_games(self.days))

    def _rate_old_games(self, days: Days) -> Thought[None]:
        for game, by_day in days.entries.items():
            for day, entry in sorted(by_day.items(), reverse=True):
                if entry.cartridge.rated and not entry.result.review:
                    rated = yield from self.services.results.rating(load(game), entry.result)
                    by_day[day] = entry._replace(result=rated)
                    self._changes += 1
                    self.pick_day(self.day)

    def pick_day(self, day: date) -> None:
        self.day = max(_EARLIEST, min(day, self.today))
        played = self.days.on(self.day) if self.days else {}
        self.events = tuple(self._event(each, played.get(each.game)) for each in todays_games())

    def _event(self, cartridge: Cartridge, entry: DailyGame | None) -> DailyRow:
        if entry:
            state = DailyState.PLAYED
        elif (cartridge.game, deal_on(cartridge, self.day)) in self._begun:
            state = DailyState.BEGUN
        else:
            state = (
                DailyState.SPENT
                if is_spent(self.services, cartridge, self.day)
                else DailyState.OPEN
            )
        late = first_day(cartridge, self.day) != first_day(cartridge, self.today)
        return DailyRow(cartridge, self.day, late, state, entry)

    def on_action(self, action: Action) -> None:
        steps = {Action.LEFT: -1, Action.RIGHT: 1, Action.PAGE_UP: -7, Action.PAGE_DOWN: 7}
        if self._picking_day and action not in steps:
            self._picking_day = False
        elif action is _CALENDAR.action and layout.now().upright:
            self._picking_day = True
        elif action in BACK_ACTIONS:
            self.back()
        elif self.days is None:
            return
        elif action in steps:
            sound.play("move")
            self.pick_day(self.day + timedelta(steps[action]))
        elif action in CHOOSE_ACTIONS:
            self._choose(self.events[self.cursor.row])
        elif action is Action.EXTRA and self.days.on(self.day):
            share_day(self.services, self.days, self.day)
        else:
            self.cursor.on_action(action)

    def on_pointer(self, pointer: Pointer) -> None:
        if not self._picking_day and self.cursor.on_pointer(pointer):
            self.on_action(Action.CONFIRM)
        elif (
            pointer.pressed
            and self._shows_calendar
            and (day := picture.day_under(pointer, self.day))
        ):
            sound.play("move")
            self._picking_day &= day.month != self.day.month or day > self.today
            self.pick_day(day)

    def takes_repeat(self, press: Action | Pointer) -> bool:
        on_calendar = (
            isinstance(press, Pointer)
            and self._shows_calendar
            and Parts.now().month._replace(height=400).holds(press)
        )
        return on_calendar or super().takes_repeat(press)

    def _choose(self, event: DailyRow) -> None:
        sound.play("select")
        cartridge = event.cartridge
        if event.state is DailyState.PLAYED and event.entry:
            open_finished_game(self.services, cartridge, event.entry.result)
        else:
            play_daily(self.services, cartridge, self.day)

    def update(self) -> None:
        super().update()
        if self.frame % _CLOCK_FRAMES == 0:
            before, self.now = self.today, moment_now(self.services.store)
            if self.today != before:
                self.pick_day(self.today if self.day == before else self.day)

    def draw(self) -> None:
        if self.days is None:
            look.draw_page("Today")
            return
        days, day, today, cache = self.days, self.day, self.today, self.cache
        month = (
            self._changes,
            day.replace(day=1),
            self.now.local.replace(second=0),
            self._shows_calendar,
        )
        cache.draw_as(
            month,
            layout.now().stage,
            partial(picture.paint_month, days, day, self.now, self._shows_calendar),
        )
        if self._shows_calendar:
            picture.paint_day(days, day, today, picked=True)
        cache.draw(look.heading(), picture.paint_heading, day, today)
        if not self._picking_day:
            cache.draw(
                self.cursor.box,
                picture.paint_events,
                self.events,
                self.cursor.row,
                self.cursor.first,
            )

    def panel(self) -> Panel:
        games = tuple(
            self.cursor.offer(row, event.cartridge.title, ". ".join(picture.event_words(event)))
            for row, event in enumerate(self.events)
        )
        streak = self.days.streaks(self.now)[0] if self.days else 0
        lines = (f"{picture.dated(self.day)}. {counted(streak, 'day')} running.",)
        return Panel((Group("Games", games),), lines)

    def status(self) -> Status:
        if not self.events:
            return Status("Reading…", (BACK,))
        if self._picking_day:
            return Status("Pick a day. An earlier day's games can still be played.", (BACK,))
        event = self.events[self.cursor.row]
        first = "Only your first try counts."
        if not event.cartridge.medal:
            marks = zip(Medal, event.cartridge.coach.medal_marks(), strict=False)
            listed = ", ".join(f"{each.value} {least}" for each, least in marks)
            first += f" Medals go by rating: {listed}."
        words, verb = {
            DailyState.OPEN: (first, "Play"),
            DailyState.BEGUN: ("Go on where you stopped.", "Continue"),
            DailyState.SPENT: ("You have met these cards, so another try is practice.", "Practise"),
            DailyState.PLAYED: ("See this game again, or share it.", "Open"),
        }[event.state]
        share = (Prompt(Action.EXTRA, "Share"),) if any(each.entry for each in self.events) else ()
        days: Sequence[Prompt] = (Prompt(Action.LEFT, "Earlier"), Prompt(Action.RIGHT, "Later"))
        days = layout.now().pick(days, (_CALENDAR,))
        return Status(words, (*share, *days, Prompt(Action.CONFIRM, verb), BACK))
