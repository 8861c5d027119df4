"""The top twenty."""

from collections import defaultdict
from functools import partial

from cabinet.core.cartridge import Cartridge
from cabinet.core.game import Game
from cabinet.core.rules import Seat
from cabinet.core.simulate import play_out
from cabinet.core.thought import Thought
from cabinet.features.history import scores_picture as picture
from cabinet.features.history.replay import ReplayViewer
from cabinet.features.history.result_list import ResultList
from cabinet.hardware import sound
from cabinet.hardware.actions import Action
from cabinet.shell.dialogs.dialog import ask
from cabinet.shell.dialogs.waiting import when_ready
from cabinet.shell.play.finished import deal_items
from cabinet.shell.play.mode import origin_words
from cabinet.shell.services import Services
from cabinet.store.ranking import Leaderboard, checked_top, coach_top, figure_words, leaderboards
from cabinet.store.result import Result
from cabinet.ui import layout, look
from cabinet.ui.menu import Cursor, Icon, Item
from cabinet.ui.paint_cache import PaintCache
from cabinet.ui.status import Prompt, Status


class ScoresPage(ResultList):
    def __init__(self, services: Services, cartridge: Cartridge, at: Result | None = None) -> None:
        super().__init__(services, cartridge, Cursor(picture.LIST, picture.ROW_HEIGHT))
        self._pictures: dict[int, PaintCache] = defaultdict(PaintCache)
        self._boards: list[Leaderboard] = []
        self._at, self._shown = at, 0

    def lay_out(self) -> None:
        self.cursor.place(
            *layout.now().pick((picture.LIST, picture.ROW_HEIGHT), (look.body(), layout.FINGER))
        )

    def read(self) -> Thought[None]:
        results, cartridge = self.services.results, self.cartridge
        first_look = not self._boards
        boards = leaderboards(cartridge, (yield from results.reading(cartridge.game)))
        self._boards, self._shown = boards, min(self._shown, len(boards) - 1)
        if first_look:
            self._start_at(self._at)
        self.fill(boards[self._shown].top)
        yield from self._check()

    def _check(self) -> Thought[None]:
        shown = self._shown
        board = self._boards[shown]
        top = yield from checked_top(self.services.store, self.cartridge, board.table, board.rules)
        self._boards[shown] = board._replace(top=top)
        self.fill(top)

    def fill(self, results: list[Result]) -> None:
        super().fill(results or coach_top(self.cartridge, self._boards[self._shown].table))

    def open(self, result: Result) -> None:
        if result.file:
            super().open(result)
        else:
            game = Game(self.cartridge, result.deal, result.options)
            when_ready(self.services, play_out(game), partial(self._offer_coachs_game, result.name))

    def _offer_coachs_game(self, name: str, game: Game) -> None:
        replay = self.services.opener(ReplayViewer, game, {Seat.PLAYER: name})
        watch = Item("Watch the replay", replay, "See how it was done.", icon=Icon.MONITOR)
        words = [f"{game.outcome().headline}."]
        ask(self.services, "The coach's game", words, watch, *deal_items(self.services, game))

    def _start_at(self, at: Result | None) -> None:
        """That result's table and row, or else the fullest table of the newest rules."""
        boards = self._boards
        own = [board for board in boards if at and board[:2] == (at.table, at.rules)]
        board = max(own or boards, key=lambda each: (bool(each.top), each.rules, len(each.top)))
        self._shown, files = boards.index(board), [result.file for result in board.top]
        self.fill(board.top)
        self.cursor.go_to(files.index(at.file) if at and at.file in files else 0)

    def act(self, action: Action) -> None:
        if action in (Action.LEFT, Action.RIGHT) and self._boards[1:]:
            sound.play("page")
            self._shown = (self._shown + (1 if action is Action.RIGHT else -1)) % len(self._boards)
            self.fill(self._boards[self._shown].top)
            self._reading = self.services.think(self._check())
        else:
            super().act(action)

    def draw(self) -> None:
        if not self._boards:
            look.draw_page("Top twenty", self.cartridge.title)
            self.draw_progress()
            return
        board, row = self._boards[self._shown]._replace(top=self.results), self.cursor.row
        rows = tuple(self.cursor.visible()) if layout.now().upright else picture.all_rows()
        self._pictures[self._shown].draw(
            layout.now().stage, picture.paint_board, self.cartridge, board, rows
        )
        if self.results:
            self.cursor.draw()
            picture.draw_row(self.cartridge, board, row, self.cursor.box_of(row))
        if self.results and not layout.now().upright:
            self.cache.draw(
                picture.PLATE,
                picture.paint_plate,
                self.results[row],
                row + 1,
                origin_words(self.services, self.cartridge, self.results[row]),
            )

    @property
    def heading(self) -> str:
        return f"Top twenty: {self._boards[self._shown].title}"

    def row_words(self, row: int) -> tuple[str, str]:
        result, table = self.results[row], self._boards[self._shown].table
        return f"{row + 1}. {result.shown_name}", figure_words(self.cartridge, table, result)

    def status(self) -> Status:
        status = super().status()
        if not self._boards[1:]:
            return status
        return status._replace(prompts=(Prompt(Action.RIGHT, "Next table"), *status.prompts))
