"""The player's finished games, each with its table as it ended."""

from functools import partial

from cabinet.core.cartridge import Cartridge
from cabinet.core.game import Game
from cabinet.core.leaderboards import leaderboards
from cabinet.core.results import Result
from cabinet.core.standing import Kind
from cabinet.core.thought import Thought
from cabinet.core.wording import counted
from cabinet.hardware import video
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import BROWN, GOLD, GREEN, SILVER, SLATE, WHITE
from cabinet.hardware.text import BOLD, LARGE, TEXT
from cabinet.shell.dialogs.waiting import when_ready
from cabinet.shell.history.monitor import CAPTION, LIST, Monitor, paint_bezel
from cabinet.shell.history.result_list import ResultList
from cabinet.shell.history.words import origin_words
from cabinet.shell.learning.gauges import draw_rating_gauge
from cabinet.shell.services import Services
from cabinet.ui import look
from cabinet.ui.box import Box
from cabinet.ui.icons import Icon
from cabinet.ui.menu import Cursor, Item
from cabinet.ui.paint_cache import PaintCache
from cabinet.ui.status import STAGE, Prompt, Status

_DELETE = Prompt(Action.EXTRA, "Delete")
# Clearing out old games keeps this many of the latest.
_KEPT = 100


def _challenge_of(result: Result) -> str:
    """Its title, for a try at one. A try is stopped part way, so its score means nothing."""
    is_try = "challenge" in result.standing.occasion
    return result.standing.title.partition(": ")[2] if is_try else ""


class PastGames(ResultList):
    def __init__(self, services: Services, cartridge: Cartridge) -> None:
        super().__init__(services, cartridge, Cursor(LIST, row_height=22))
        self.monitor, self._cache = Monitor(services), PaintCache()

    def read(self) -> Thought[None]:
        self.fill((yield from self.services.own_results(self.cartridge.game))[::-1])

    def on_action(self, action: Action) -> None:
        if action is _DELETE.action and self._can_delete:
            when_ready(self.services, self._old_games(), self._offer_to_delete)
        else:
            super().on_action(action)

    @property
    def _can_delete(self) -> bool:
        return bool(self.results) and not self.services.locked

    def _old_games(self) -> Thought[list[Result]]:
        boards = yield from leaderboards(
            self.cartridge, self.services.results.so_far(self.cartridge.game)
        )
        placed = {result.file for board in boards for result in board.top}
        old = (each for each in self.results[_KEPT:] if each.file not in placed)
        return [
            each
            for each in old
            if each.standing.kind is not Kind.DAILY and not each.standing.occasion
        ]

    def _offer_to_delete(self, old: list[Result]) -> None:
        about = f"Keep the latest {_KEPT}, the top twenties, and all that earned a medal or stars."
        clear = Item(f"Delete {counted(len(old), 'old game')}", partial(self.delete, old), about)
        self.ask_to_delete(self.results[self.cursor.row], *[clear] * bool(old))

    def own_colours(self) -> tuple[int, ...]:
        return self.monitor.colours

    def update(self) -> None:
        super().update()
        if self.results:
            result = self.results[self.cursor.row]
            self.monitor.update(result.file, partial(self._table, result))

    def _table(self, result: Result) -> Thought[Game | None]:
        record = self.services.results.record_of(result)
        return record and (yield from Game.rebuilt(self.cartridge, record))

    def draw(self) -> None:
        self._cache.draw(STAGE, self._paint_page, bool(self.results), self.ready)
        if not self.results:
            return
        cursor = self.cursor
        self._cache.draw_as((cursor.first, self.results), LIST, self._paint_rows)
        cursor.draw()
        self._draw_row(self.results[cursor.row], cursor.box_of(cursor.row))
        self.monitor.draw()
        self._cache.draw(CAPTION, self._paint_caption, self.results[self.cursor.row])

    def _paint_page(self, has_games: bool, ready: bool) -> None:
        look.draw_page("Past games", self.cartridge.title)
        if has_games:
            paint_bezel()
        elif ready:
            look.draw_empty("No games yet", "Every game that you finish is kept here.")

    def _paint_rows(self) -> None:
        for row, box in self.cursor.visible():
            self._draw_row(self.results[row], box)

    def _draw_row(self, result: Result, box: Box) -> None:
        TEXT.draw(box.x + 6, box.y + 4, result.date, SILVER)
        if title := _challenge_of(result):
            video.sprite(Icon.STAR.value, box.right - 20, box.y + 4)
            title = TEXT.shorten(title, box.width - 112)
            TEXT.draw(box.right - 24, box.y + 4, title, WHITE, "right")
            return
        score = self.cartridge.score_words(result.score)
        BOLD.draw(box.right - 58, box.y + 4, score, GOLD, "right")
        if result.rating and result.rating.rating is not None:
            video.rect(box.right - 50, box.y + 7, 44, 8, SLATE)
            video.rect(box.right - 50, box.y + 7, round(0.44 * result.rating.rating), 8, GREEN)

    def _paint_caption(self, result: Result) -> None:
        look.draw_panel(CAPTION)
        left, right, y, width = CAPTION.x + 10, CAPTION.right - 10, CAPTION.y, CAPTION.width - 20
        if title := _challenge_of(result):
            LARGE.draw(left, y + 4, LARGE.shorten(title, width), GOLD, shadow=BROWN)
            TEXT.paragraph(
                left, y + 36, "A try at a challenge. Its stars are on the map.", WHITE, width
            )
            return
        LARGE.draw(left, y + 4, self.cartridge.score_words(result.score), GOLD, shadow=BROWN)
        rating = result.rating.rating if result.rating else None
        if rating is not None:
            BOLD.draw(right, y + 10, f"Rated {rating:.0f}", WHITE, "right")
        draw_rating_gauge(Box(left, y + 32, width, 10), self.cartridge.coach.grades, rating)
        BOLD.draw(left, y + 60, BOLD.shorten(result.headline, width), WHITE)
        facts = f"{origin_words(result)}, at {result.finished[11:16]}"
        for line, words in enumerate((facts, "; ".join(result.reasons).capitalize())):
            TEXT.draw(left, y + 79 + 17 * line, TEXT.shorten(words, width), SILVER)

    def status(self) -> Status:
        message, prompts, colour = super().status()
        return Status(message, (*[_DELETE] * self._can_delete, *prompts), colour)
