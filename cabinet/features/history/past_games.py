"""The player's finished games, each with its table as it ended."""

from functools import partial

from cabinet.core.cartridge import Cartridge
from cabinet.core.game import Game
from cabinet.core.rules import Outcome
from cabinet.core.thought import Thought
from cabinet.core.wording import counted
from cabinet.features.history.result_list import ResultList
from cabinet.hardware import video
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import BROWN, GOLD, GREEN, SILVER, SLATE, WHITE
from cabinet.hardware.text import BOLD, LARGE, TEXT
from cabinet.shell.dialogs.dialog import DeleteKey, ask, nothing
from cabinet.shell.menus.monitor import LIST, Monitor, list_and_caption, paint_bezel
from cabinet.shell.play.gauges import draw_rating_gauge
from cabinet.shell.play.mode import origin_words, reasons
from cabinet.shell.services import Services
from cabinet.store.ranking import placed_files
from cabinet.store.result import Result
from cabinet.ui import layout, look
from cabinet.ui.box import Box
from cabinet.ui.menu import Cursor, Icon, Item
from cabinet.ui.status import Status

# Clearing out old games keeps this many of the latest.
_KEPT = 100


class PastGames(ResultList):
    def __init__(self, services: Services, cartridge: Cartridge) -> None:
        super().__init__(services, cartridge, Cursor(LIST, row_height=22))
        self.monitor = Monitor(services)
        self._delete_key = DeleteKey(services, self._offer_to_delete)
        # By file, how each game that has been on the monitor ended.
        self._outcomes: dict[str, Outcome] = {}

    def lay_out(self) -> None:
        listed, self._caption = list_and_caption()
        self.cursor.place(listed, layout.now().pick(22, layout.FINGER))

    def read(self) -> Thought[None]:
        self.fill((yield from self.services.own_results(self.cartridge.game))[::-1])

    def on_action(self, action: Action) -> None:
        if not (self._can_delete and self._delete_key.takes(action)):
            super().on_action(action)

    @property
    def _can_delete(self) -> bool:
        return bool(self.results) and not self.services.locked

    def _offer_to_delete(self) -> None:
        placed = placed_files(self.cartridge, self.services.results.so_far(self.cartridge.game))
        old = [
            each
            for each in self.results[_KEPT:]
            if each.file not in placed
            and not (
                each.standing.daily
                or each.standing.challenge
                or each.standing.party
                or each.standing.duel is not None
                or each.notes
            )
        ]
        about = f"Keep the latest {_KEPT}, the top twenties, and all that earned a medal or stars."
        clear = Item(
            f"Delete {counted(len(old), 'old game')}", partial(self._ask_to_clear, old), about
        )
        self.ask_to_delete(self.results[self.cursor.row], *[clear] * bool(old))

    def _ask_to_clear(self, old: list[Result]) -> None:
        ask(
            self.services,
            f"Delete {counted(len(old), 'old game')}?",
            [
                f"They are your games of {self.cartridge.title} from {old[-1].date}"
                f" to {old[0].date} that have no place, medal, star or friend."
            ],
            Item("Keep them", nothing, "Delete nothing."),
            Item("Delete them", partial(self.delete, old), "They leave the statistics too."),
        )

    def _scoreless_title(self, result: Result) -> str:
        """A try at a challenge may stop part way, so its score means nothing."""
        mode = self.services.mode_of(self.cartridge, result.standing)
        return "" if mode.has_score else mode.title

    def own_colours(self) -> tuple[int, ...]:
        return self.monitor.colours

    def update(self) -> None:
        super().update()
        if self.results:
            result = self.results[self.cursor.row]
            self.monitor.update(result.file, partial(self._table, result))

    def _table(self, result: Result) -> Thought[Game | None]:
        game = yield from self.services.results.game_of(self.cartridge, result)
        self._outcomes[result.file] = game.outcome(result.at_seat)
        return game

    def draw(self) -> None:
        self.cache.draw(layout.now().stage, self._paint_page, bool(self.results), self.ready)
        if not self.results:
            self.draw_progress()
            return
        cursor = self.cursor
        self.cache.draw_as((cursor.first, self.results), cursor.box, self._paint_rows)
        cursor.draw()
        self._draw_row(self.results[cursor.row], cursor.box_of(cursor.row))
        self.monitor.draw()
        result = self.results[cursor.row]
        self.cache.draw(self._caption, self._paint_caption, result, self._outcomes.get(result.file))

    def _paint_page(self, has_games: bool, ready: bool) -> None:
        look.draw_page("Past games", self.cartridge.title)
        if has_games:
            paint_bezel()
        elif ready:
            look.draw_empty("No games yet", "Every game that you finish is kept here.")

    def _paint_rows(self) -> None:
        for row, box in self.cursor.visible():
            if layout.now().upright:
                look.draw_panel(box.inset(1))
            self._draw_row(self.results[row], box)

    def _draw_row(self, result: Result, box: Box) -> None:
        box = box.moved(0, (box.height - 22) // 2)
        TEXT.draw(box.x + 6, box.y + 4, result.date, SILVER)
        if title := self._scoreless_title(result):
            video.sprite(Icon.TARGET.value, box.right - 20, box.y + 4)
            title = TEXT.shorten(title, box.width - 112)
            TEXT.draw(box.right - 24, box.y + 4, title, WHITE, "right")
            return
        score = self.cartridge.score_words(result.score)
        BOLD.draw(box.right - 58, box.y + 4, score, GOLD, "right")
        if result.rating is not None:
            video.rect(box.right - 50, box.y + 7, 44, 8, SLATE)
            video.rect(box.right - 50, box.y + 7, round(0.44 * result.rating), 8, GREEN)

    def _paint_caption(self, result: Result, outcome: Outcome | None) -> None:
        box = self._caption
        look.draw_panel(box)
        left, right, y, width = box.x + 10, box.right - 10, box.y, box.width - 20
        if title := self._scoreless_title(result):
            LARGE.draw(left, y + 4, LARGE.shorten(title, width), GOLD, shadow=BROWN)
            TEXT.paragraph(
                left,
                y + 36,
                "A try at a challenge. Any stars that it won are on the map.",
                WHITE,
                width,
            )
            return
        LARGE.draw(left, y + 4, self.cartridge.score_words(result.score), GOLD, shadow=BROWN)
        rating = result.rating
        if rating is not None:
            BOLD.draw(right, y + 10, f"Rated {rating:.0f}", WHITE, "right")
        if self.cartridge.rated:
            draw_rating_gauge(Box(left, y + 32, width, 10), self.cartridge.coach.grades, rating)
        BOLD.draw(left, y + 60, BOLD.shorten(outcome.headline if outcome else "", width), WHITE)
        facts = (
            f"{origin_words(self.services, self.cartridge, result)}, at {result.finished[11:16]}"
        )
        off = (
            reasons(result.standing, outcome.unranked if outcome else "")
            if self.cartridge.tables
            else ()
        )
        for line, words in enumerate((facts, "; ".join(off).capitalize())):
            TEXT.draw(left, y + 79 + 17 * line, TEXT.shorten(words, width), SILVER)

    def status(self) -> Status:
        return self._delete_key.added_to(super().status()) if self._can_delete else super().status()
