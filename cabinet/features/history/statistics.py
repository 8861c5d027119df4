"""A game's statistics: the rating over time, the commonest habit, the scores and the hands made."""

from collections import Counter
from contextlib import nullcontext
from math import fsum

from cabinet.cards.hands import Hand
from cabinet.core.cartridge import Cartridge
from cabinet.core.thought import Thought
from cabinet.core.wording import counted
from cabinet.features.history.series import RECENT, Series, series_of, unaided_ratings
from cabinet.features.history.statistics_picture import (
    UPRIGHT_HEIGHT,
    habit_words,
    paint_statistics,
)
from cabinet.hardware import sound
from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Pointer
from cabinet.shell.dialogs.dialog import BACK
from cabinet.shell.page import BACK_ACTIONS, Page
from cabinet.shell.services import Services
from cabinet.store.result import Result
from cabinet.ui import layout, look
from cabinet.ui.panel import Panel
from cabinet.ui.scroll import Scroll
from cabinet.ui.status import Prompt, Status


class StatisticsPage(Page):
    def __init__(self, services: Services, cartridge: Cartridge) -> None:
        super().__init__(services)
        self._cartridge = cartridge
        self._series: list[Series] = []
        self._shown = self._changes = 0
        self.ready = False
        # How many of the recent games have no rating yet.
        self.unrated = 0
        self._work = services.think(self._read())
        self._scroll = Scroll(look.body(), UPRIGHT_HEIGHT)

    def lay_out(self) -> None:
        self._scroll.box = look.body()

    def on_pointer(self, pointer: Pointer) -> None:
        self._scroll.on_pointer(pointer)

    @property
    def results(self) -> list[Result]:
        return self._series[self._shown].results if self._series else []

    def _read(self) -> Thought[None]:
        results = yield from self.services.own_results(self._cartridge.game)
        self._series = yield from series_of(self._cartridge, results)
        self._show(0)

    def _show(self, index: int) -> None:
        self._shown, self.ready = index, True
        self._changes += 1
        self._work = self.services.think(self._fill_in_ratings(self.results))

    def _fill_in_ratings(self, results: list[Result]) -> Thought[None]:
        recent = range(len(results))[: -RECENT - 1 : -1]
        stale = [at for at in recent if self._cartridge.rated and not results[at].review]
        for done, at in enumerate(stale):
            self.unrated = len(stale) - done
            results[at] = yield from self.services.results.rating(self._cartridge, results[at])
            self._changes += 1
        self.unrated = 0

    def on_action(self, action: Action) -> None:
        self._scroll.on_action(action)
        if action in (*BACK_ACTIONS, Action.CONFIRM):
            self.back()
        elif action in (Action.LEFT, Action.RIGHT) and self._series[1:]:
            sound.play("page")
            self._show((self._shown + (1 if action is Action.RIGHT else -1)) % len(self._series))

    def update(self) -> None:
        next(self._work, None)
        self._scroll.update()

    def totals(self) -> dict[str, str]:
        scores = [result.score for result in self.results]
        words, ratings = self._cartridge.score_words, unaided_ratings(self.results[-RECENT:])[-10:]
        return {
            "RATING, LAST TEN": f"{fsum(ratings) / len(ratings):.0f}" if ratings else "-",
            "GAMES": f"{len(scores):,}",
            "BEST": words(max(scores)),
            "AVERAGE": words(round(sum(scores) / len(scores))),
        }

    def hands(self) -> Counter[Hand]:
        return self._series[self._shown].hands

    def draw(self) -> None:
        self.cache.draw_as((self._changes, self._scroll.offset), layout.now().stage, self._paint)

    def _paint(self) -> None:
        variant = self._series[self._shown].title if self._series else ""
        whose = ": ".join(filter(None, (self._cartridge.title, variant)))
        look.draw_page(*layout.now().pick(("Statistics", whose), (whose, "")))
        if self._series:
            with self._scroll.drawing() if layout.now().upright else nullcontext():
                paint_statistics(
                    self._cartridge, self.totals(), self.results[-RECENT:], self.hands()
                )
        elif self.ready:
            look.draw_empty("No games yet", "Finish a game, and your skill is charted here.")

    def panel(self) -> Panel:
        if not self._series:
            return Panel(lines=("No games yet",) * self.ready)
        totals = (f"{label}: {value}" for label, value in self.totals().items())
        hands = (f"{hand.words}: {count}" for hand, count in self.hands().items() if count)
        habit = " ".join(habit_words(self._cartridge, self.results[-RECENT:]))
        return Panel(
            lines=(f"Statistics. {self._series[self._shown].title}", *totals, habit, *hands)
        )

    def status(self) -> Status:
        others = (Prompt(Action.RIGHT, "Other games"),) if self._series[1:] else ()
        message = "Left out: practice, second tries, and the ratings of games played with help."
        if self.unrated:
            message = f"The coach is rating {counted(self.unrated, 'earlier game')}…"
        return Status(message, (*others, BACK))
