"""A game's statistics: totals, a chart of recent results, and the hands made."""

from collections import Counter

from cabinet.cards.hands import Hand
from cabinet.core.cartridge import Cartridge
from cabinet.core.standing import Kind
from cabinet.hardware import video
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import BLUE, GOLD, GREEN, SILVER, SLATE, WHITE
from cabinet.hardware.text import BOLD, LARGE, SMALL, TEXT
from cabinet.shell.dialogs.dialog import BACK
from cabinet.shell.page import BACK_ACTIONS, Page
from cabinet.shell.services import Services
from cabinet.ui import look
from cabinet.ui.box import Box
from cabinet.ui.paint_cache import PaintCache
from cabinet.ui.status import STAGE, Status

_RECENT = 40
_CHART = Box(96, 158, 500, 122)
_HANDS_TOP = 320


class StatisticsPage(Page):
    def __init__(self, services: Services, cartridge: Cartridge) -> None:
        super().__init__(services)
        self._cartridge = cartridge
        results = services.results.of(cartridge.game)
        self.results = [result for result in results if result.standing.kind is not Kind.PRACTICE]
        self._cache = PaintCache()

    def on_action(self, action: Action) -> None:
        if action in (*BACK_ACTIONS, Action.CONFIRM):
            self.back()

    def draw(self) -> None:
        self._cache.draw(STAGE, self._paint)

    def status(self) -> Status:
        return Status(
            "Every finished game counts here, except those from the Practice menu.", (BACK,)
        )

    def totals(self) -> dict[str, str]:
        scores = [result.score for result in self.results]
        words, recent = self._cartridge.score_words, scores[-10:]
        return {
            "GAMES": f"{len(scores):,}",
            "BEST": words(max(scores)),
            "AVERAGE": words(round(sum(scores) / len(scores))),
            "AVERAGE OF THE LAST TEN": words(round(sum(recent) / len(recent))),
        }

    def hands(self) -> Counter[Hand]:
        return sum((Counter(result.hands) for result in self.results), Counter())

    def _paint(self) -> None:
        look.draw_page("Statistics", self._cartridge.title)
        if not self.results:
            look.draw_empty(
                "No games yet", "Finish a game, and its result and hands are charted here."
            )
            return
        for place, (label, value) in enumerate(self.totals().items()):
            tile = Box(36 + place * 143, 70, 139, 52)
            look.draw_panel(tile, BLUE)
            SMALL.draw(tile.centre[0], tile.y + 5, label, WHITE, "centre")
            LARGE.draw(tile.centre[0], tile.y + 19, value, GOLD, "centre")
        self._paint_chart()
        self._paint_hands()

    def _paint_chart(self) -> None:
        recent = self.results[-_RECENT:]
        BOLD.draw(38, 132, "Recent results, oldest first", WHITE)
        SMALL.draw(_CHART.right, 135, "SOLID: RANKED    HOLLOW: NOT RANKED", SILVER, "right")
        scores = [result.score for result in recent]
        lowest, highest = min(0, *scores), max(0, *scores)

        def height_of(score: int) -> int:
            return _CHART.bottom - (score - lowest) * _CHART.height // (highest - lowest or 1)

        floor = height_of(0)
        for mark in {lowest, 0, highest}:
            y = height_of(mark)
            video.rect(_CHART.x, y, _CHART.width, 1, SLATE if mark else SILVER)
            if mark == 0 or abs(y - floor) > SMALL.height:
                SMALL.draw(_CHART.x - 6, y - 5, self._cartridge.score_words(mark), SILVER, "right")
        step = min(28, _CHART.width // len(recent))
        for place, result in enumerate(recent):
            top, bottom = sorted((floor, height_of(result.score)))
            bar = Box(_CHART.x + 3 + place * step, top, step - 3, max(bottom - top, 3))
            if result.reasons:
                bar.frame(SILVER)
            else:
                bar.fill(GOLD)

    def _paint_hands(self) -> None:
        BOLD.draw(38, _HANDS_TOP - 22, "Hands made", WHITE)
        counts = self.hands()
        most = max(counts.values(), default=1)
        for place, hand in enumerate(reversed(Hand)):
            x, y = 38 + place // 5 * 288, _HANDS_TOP + place % 5 * 20
            TEXT.draw(x, y, hand.words.capitalize(), SILVER)
            TEXT.draw(x + 146, y, f"{counts[hand]:,}", GOLD if counts[hand] else SLATE, "right")
            look.draw_panel(Box(x + 154, y + 1, 120, 13))
            if counts[hand]:
                video.rect(x + 156, y + 3, max(2, 116 * counts[hand] // most), 9, GREEN)
