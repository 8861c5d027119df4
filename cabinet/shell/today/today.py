"""Today: the day's three games, and a calendar of the days before."""

from datetime import date, timedelta
from functools import partial

from cabinet.cartridges import GAMES, load
from cabinet.core.deals import daily_deal
from cabinet.core.standing import Kind
from cabinet.core.thought import Thought
from cabinet.core.today import Entry, medal_marks, share_text
from cabinet.core.wording import counted
from cabinet.hardware import sound
from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Pointer
from cabinet.shell.dialogs.dialog import BACK
from cabinet.shell.history.game_items import open_finished_game
from cabinet.shell.page import BACK_ACTIONS, Page
from cabinet.shell.play.starting import Starter
from cabinet.shell.services import Services
from cabinet.shell.today import picture
from cabinet.shell.today.days import Days, moment_now, reading_days
from cabinet.shell.today.picture import Event, State
from cabinet.shell.today.sharing import DayShare
from cabinet.ui import look
from cabinet.ui.menu import CHOOSE_ACTIONS, Cursor
from cabinet.ui.paint_cache import PaintCache
from cabinet.ui.panel import Group, Panel
from cabinet.ui.status import STAGE, Prompt, Status

_EARLIEST = date(2000, 1, 1)
_CLOCK_FRAMES = 30


def open_page(services: Services, day: str = "") -> None:
    services.navigator.open(TodayPage(services, date.fromisoformat(day) if day else None))


class TodayPage(Page):
    def __init__(self, services: Services, day: date | None = None) -> None:
        super().__init__(services)
        self.now = moment_now(services)
        self.day = min(day or self.today, self.today)
        self.days: Days | None = None
        self.events: tuple[Event, ...] = ()
        self.cursor = Cursor(picture.EVENTS, picture.EVENT_HEIGHT)
        self.cursor.count = len(GAMES)
        self._begun: set[tuple[str, int]] = set()
        self._changes = 0
        self._cache = PaintCache()

    @property
    def today(self) -> date:
        return self.now.local.date()

    @property
    def ready(self) -> bool:
        return self.days is not None

    def enter(self) -> None:
        sound.play_tune("title")
        self._work = self.services.think(self._read())
        next(self._work, None)

    def _read(self) -> Thought[None]:
        first_look, self._begun = not self.ready, set()
        for game in GAMES:
            waiting = yield from self.services.saves.waiting(game)
            dailies = (each.save for each in waiting if each.save.standing.kind is Kind.DAILY)
            self._begun |= {(game, save.record.deal) for save in dailies}
        self.days = yield from reading_days(self.services)
        self._changes += 1
        self.pick_day(self.day)
        if first_look:
            to_play = (
                row for row, each in enumerate(self.events) if each.state.value <= State.BEGUN.value
            )
            self.cursor.go_to(next(to_play, 0))
        self._work = self.services.think(self._rate_old_games(self.days))

    def _rate_old_games(self, days: Days) -> Thought[None]:
        for game, by_day in days.entries.items():
            for day, entry in sorted(by_day.items(), reverse=True):
                if not entry.result.rating:
                    rated = yield from self.services.results.rating(load(game), entry.result)
                    by_day[day] = entry._replace(result=rated)
                    self._changes += 1
                    self.pick_day(self.day)

    def pick_day(self, day: date) -> None:
        self.day = max(_EARLIEST, min(day, self.today))
        played = self.days.on(self.day) if self.days else {}
        self.events = tuple(self._event(game, played.get(game)) for game in GAMES)

    def _event(self, game: str, entry: Entry | None) -> Event:
        deal, state = daily_deal(game, self.day.isoformat()), State.PLAYED
        if (game, deal) in self._begun:
            state = State.BEGUN
        elif entry is None:
            state = (
                State.SPENT
                if Starter(self.services, load(game)).daily_tried(self.day)
                else State.OPEN
            )
        return Event(game, state, entry)

    def on_action(self, action: Action) -> None:
        steps = {Action.LEFT: -1, Action.RIGHT: 1, Action.PAGE_UP: -7, Action.PAGE_DOWN: 7}
        if action in BACK_ACTIONS:
            self.back()
        elif self.days is None:
            return
        elif action in steps:
            sound.play("move")
            self.pick_day(self.day + timedelta(steps[action]))
        elif action in CHOOSE_ACTIONS:
            self._choose(self.events[self.cursor.row])
        elif action is Action.EXTRA and (played := self.days.on(self.day)):
            pairs = [(load(game), entry) for game, entry in played.items()]
            text = share_text(
                self.day, pairs, self.days.streaks(self.now)[0] * (self.day == self.today)
            )
            self.navigator.open(DayShare(self.services, text))
        else:
            self.cursor.on_action(action)

    def on_pointer(self, pointer: Pointer) -> None:
        if self.cursor.on_pointer(pointer):
            self.on_action(Action.CONFIRM)
        elif pointer.pressed and (day := picture.day_under(pointer, self.day)):
            sound.play("move")
            self.pick_day(day)

    def takes_repeat(self, press: Action | Pointer) -> bool:
        on_calendar = isinstance(press, Pointer) and not picture.EVENTS.holds(press)
        return on_calendar or super().takes_repeat(press)

    def _choose(self, event: Event) -> None:
        sound.play("select")
        cartridge = load(event.game)
        if event.state is State.PLAYED and event.entry:
            open_finished_game(self.services, cartridge, event.entry.result)
        else:
            Starter(self.services, cartridge).daily(self.day)

    def update(self) -> None:
        super().update()
        next(self._work, None)
        if self.frame % _CLOCK_FRAMES == 0:
            before, self.now = self.today, moment_now(self.services)
            if self.today != before:
                self.pick_day(self.today if self.day == before else self.day)

    def draw(self) -> None:
        if self.days is None:
            look.draw_page("Today")
            return
        days, day, today, cache = self.days, self.day, self.today, self._cache
        month = self._changes, day.replace(day=1), self.now.local.replace(second=0)
        cache.draw_as(month, STAGE, partial(picture.paint_month, days, day, self.now))
        picture.paint_day(days, day, today, picked=True)
        cache.draw(look.HEADING, picture.paint_heading, day, today)
        cache.draw(picture.EVENTS, picture.paint_events, self.events, self.late, self.cursor.row)

    def panel(self) -> Panel:
        games = tuple(
            self.cursor.offer(row, load(event.game).title, picture.event_words(event, self.late)[0])
            for row, event in enumerate(self.events)
        )
        streak = self.days.streaks(self.now)[0] if self.days else 0
        lines = (f"{picture.dated(self.day)}. {counted(streak, 'day')} running.",)
        return Panel((Group("Games", games),), lines)

    @property
    def late(self) -> bool:
        return self.day != self.today

    def status(self) -> Status:
        if not self.events:
            return Status("Reading…", (BACK,))
        event = self.events[self.cursor.row]
        marks = ", ".join(
            f"{medal.value} {least}" for medal, least in medal_marks(load(event.game).coach).items()
        )
        words, verb = {
            State.OPEN: (f"Only your first try counts. Medals go by rating: {marks}.", "Play"),
            State.BEGUN: ("Go on where you stopped.", "Continue"),
            State.SPENT: ("You have met these cards, so another try is practice.", "Practise"),
            State.PLAYED: ("Review this game, or send it as a duel.", "Open"),
        }[event.state]
        share = (Prompt(Action.EXTRA, "Share"),) if any(each.entry for each in self.events) else ()
        days = (Prompt(Action.LEFT, "Earlier"), Prompt(Action.RIGHT, "Later"))
        return Status(words, (*share, *days, Prompt(Action.CONFIRM, verb), BACK))
