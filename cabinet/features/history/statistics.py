"""A game's statistics: the rating over time, the commonest habit, the scores and the hands made."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from statistics import fmean
from typing import NamedTuple

from cabinet.cards.hands import Hand
from cabinet.core.cartridge import Cartridge
from cabinet.core.thought import Thought
from cabinet.core.wording import counted
from cabinet.hardware import sound, video
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import BLUE, GOLD, GREEN, SILVER, SLATE, WHITE
from cabinet.hardware.controls import Pointer
from cabinet.hardware.text import BOLD, LARGE, SMALL, TEXT
from cabinet.shell.dialogs.dialog import BACK
from cabinet.shell.page import BACK_ACTIONS, Page
from cabinet.shell.play.gauges import Chart
from cabinet.shell.services import Services
from cabinet.store.result import Result
from cabinet.store.standing import Kind
from cabinet.ui import layout, look
from cabinet.ui.box import Box
from cabinet.ui.panel import Panel
from cabinet.ui.scroll import Scroll
from cabinet.ui.status import Prompt, Status

RECENT = 40
_RATINGS, _SCORES = Box(110, 152, 230, 104), Box(404, 152, 200, 104)
# Upright, the same parts are stacked on a page of this height.
UPRIGHT_HEIGHT = 690


class Series(NamedTuple):
    """Games whose scores can be compared: one variant, under one revision. Oldest first."""

    title: str
    results: list[Result]
    hands: Counter[Hand]


def series_of(cartridge: Cartridge, results: Sequence[Result]) -> Thought[list[Series]]:
    """The one last played comes first. Practice, and second tries at a deal, are left out."""
    found: dict[str, Series] = {}
    titles: dict[str, str | None] = {}
    for result in results:
        yield
        if result.standing.kind is Kind.PRACTICE or result.standing.repeat:
            continue
        if (key := f"{result.rules} {result.options}") not in titles:
            titles[key] = _title(cartridge, result)
        if (title := titles[key]) is not None:
            series = found.pop(title) if title in found else Series(title, [], Counter())
            found[title] = series
            series.results.append(result)
            series.hands.update({hand: result.hands.get(hand.words, 0) for hand in Hand})
    return list(reversed(found.values()))


def _title(cartridge: Cartridge, result: Result) -> str | None:
    """None for options that the game does not have."""
    try:
        variant = cartridge.variant(result.options)
    except (LookupError, TypeError, ValueError):
        return None
    older = f"rules {result.rules}" * (result.rules != cartridge.rules.revision)
    return ", ".join(filter(None, (variant, older)))


def unaided_ratings(results: Sequence[Result]) -> list[float]:
    """With help, a rating is partly the coach's."""
    return [each.rating for each in results if each.rating is not None and not each.standing.helps]


def commonest_habit(cartridge: Cartridge, results: Sequence[Result]) -> tuple[str, int] | None:
    """The habit behind most of the real mistakes, in words, and how many."""
    counts = sum((Counter(each.review.habits) for each in results if each.review), Counter[str]())
    habits = {habit.value: habit.words for habit in cartridge.coach.habits}
    return next(((habits[name], n) for name, n in counts.most_common() if name in habits), None)


class StatisticsPage(Page):
    def __init__(self, services: Services, cartridge: Cartridge) -> None:
        super().__init__(services)
        self._cartridge = cartridge
        self._series: list[Series] = []
        self._shown = self._changes = 0
        self.ready = False
        # How many of the recent games have no rating yet.
        self.unrated = 0
        self.work = services.think(self._read())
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
        self.work = self.services.think(self._fill_in_ratings(self.results))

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
        super().update()
        self._scroll.update()

    def totals(self) -> dict[str, str]:
        scores = [result.score for result in self.results]
        words, ratings = self._cartridge.score_words, unaided_ratings(self.results[-RECENT:])[-10:]
        return {
            "RATING, LAST TEN": f"{fmean(ratings):.0f}" if ratings else "-",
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


def paint_statistics(
    cartridge: Cartridge, totals: Mapping[str, str], recent: Sequence[Result], hands: Counter[Hand]
) -> None:
    pick = layout.now().pick
    for place, (label, value) in enumerate(totals.items()):
        tile = pick(
            Box(36 + place * 143, 68, 139, 52),
            Box(10 + place % 2 * 168, 44 + place // 2 * 56, 164, 52),
        )
        look.draw_panel(tile, BLUE)
        SMALL.draw(tile.centre[0], tile.y + 5, label, WHITE, "centre")
        LARGE.draw(tile.centre[0], tile.y + 19, value, GOLD, "centre")
    with video.shifted(*pick((0, 0), (-14, 102))):
        _paint_ratings(cartridge, unaided_ratings(recent))
    with video.shifted(*pick((0, 0), (-304, 250))):
        _paint_scores(cartridge, recent)
    _paint_habit(pick(Box(36, 268, 568, 40), Box(10, 158, 332, 64)), cartridge, recent)
    _paint_hands(hands, *pick((38, 332, 5), (40, 546, 10)))


def _paint_ratings(cartridge: Cartridge, ratings: list[float]) -> None:
    BOLD.draw(38, 127, "Your rating, game by game", WHITE)
    grades = cartridge.coach.grades
    floor = max(
        least for least, _ in grades[1:] or grades if least <= min(ratings, default=0) or not least
    )
    chart = Chart(_RATINGS, ratings or [floor], [floor, 100])
    named = -SMALL.height
    for least, name in grades:
        if least >= floor:
            y = chart.y_of(least)
            chart.draw_level(least, SLATE)
            if y - named >= SMALL.height:
                named = y
                SMALL.draw(_RATINGS.x - 6, y - 5, f"{name.upper()} {least}", SILVER, "right")
    if ratings:
        chart.draw_line(GOLD)
        for index in range(len(ratings)):
            video.circ(*chart.place(index), 2, WHITE)


def _paint_scores(cartridge: Cartridge, recent: Sequence[Result]) -> None:
    BOLD.draw(_SCORES.x - 44, 127, "Scores", WHITE)
    SMALL.draw(_SCORES.right, 130, "HOLLOW: NOT RANKED", SILVER, "right")
    chart = Chart(_SCORES, [result.score for result in recent], [0])
    floor = chart.y_of(0)
    for mark in {chart.lowest, 0, chart.highest}:
        y = chart.y_of(mark)
        video.rect(_SCORES.x, y, _SCORES.width, 1, SLATE if mark else SILVER)
        if mark == 0 or abs(y - floor) > SMALL.height:
            SMALL.draw(_SCORES.x - 6, y - 5, cartridge.score_words(round(mark)), SILVER, "right")
    step = min(20, _SCORES.width // len(recent))
    for place, result in enumerate(recent):
        top, bottom = sorted((floor, chart.y_of(result.score)))
        bar = Box(_SCORES.x + 1 + place * step, top, step - 1 - step // 8, max(bottom - top, 3))
        if not result.may_rank:
            bar.frame(SILVER)
        else:
            bar.fill(GOLD)


def habit_words(cartridge: Cartridge, recent: Sequence[Result]) -> tuple[str, str]:
    if habit := commonest_habit(cartridge, recent):
        often = f"{counted(habit[1], 'time')} in your last {counted(len(recent), 'game')}"
        return f"Your commonest costly habit, {often}:", habit[0]
    return "The coach has seen no costly habit in your games.", ""


def _paint_habit(box: Box, cartridge: Cartridge, recent: Sequence[Result]) -> None:
    look.draw_panel(box, BLUE)
    x, (words, habit) = box.x + 42, habit_words(cartridge, recent)
    video.sprite("coach", box.x + 6, box.centre[1] - video.sprite_size("coach")[1] // 2)
    y = TEXT.paragraph(x, box.y + (4 if habit else 13), words, WHITE, box.width - 46)
    BOLD.draw(x, y + 2, BOLD.shorten(habit, box.width - 46), GOLD)


def _paint_hands(counts: Counter[Hand], left: int, top: int, rows: int) -> None:
    BOLD.draw(left, top - 18, "Hands made", WHITE)
    most = max(counts.values(), default=1)
    for place, hand in enumerate(reversed(Hand)):
        x, y = left + place // rows * 288, top + place % rows * 18
        TEXT.draw(x, y, hand.words.capitalize(), SILVER)
        TEXT.draw(x + 146, y, f"{counts[hand]:,}", GOLD if counts[hand] else SLATE, "right")
        look.draw_panel(Box(x + 154, y + 1, 120, 13))
        if counts[hand]:
            video.rect(x + 156, y + 3, max(2, 116 * counts[hand] // most), 9, GREEN)
