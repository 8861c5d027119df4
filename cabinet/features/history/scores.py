"""The top twenty: its list, a podium, and a plate about one of its games."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from cabinet.core.cartridge import Cartridge
from cabinet.core.game import Game, play_out
from cabinet.core.rules import Seat
from cabinet.core.thought import Thought
from cabinet.features.history import scores as picture
from cabinet.features.history.replay import ReplayViewer
from cabinet.features.history.result_list import ResultList
from cabinet.hardware import sound, video
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import (
    BLACK,
    BLUE,
    DUSK,
    GOLD,
    SHADES,
    SLATE,
    WHITE,
)
from cabinet.hardware.text import BOLD, TEXT
from cabinet.shell.dialogs.dialog import ask, when_ready
from cabinet.shell.play.finished import deal_items
from cabinet.shell.play.mode import origin_words
from cabinet.shell.services import Services
from cabinet.store.ranking import (
    TOP,
    Leaderboard,
    checked_top,
    coach_top,
    figure_words,
    leaderboards,
)
from cabinet.store.result import Result
from cabinet.ui import layout, look
from cabinet.ui.box import Box
from cabinet.ui.menu import Cursor, Icon, Item
from cabinet.ui.ornaments import draw_badge, draw_sunburst, paint_step, paint_trophy
from cabinet.ui.paint_cache import PaintCache
from cabinet.ui.status import Prompt, Status

ROW_HEIGHT = 17
LIST = Box(look.BODY.x, look.BODY.y + 10, 286, TOP * ROW_HEIGHT)
_STAGE = Box(LIST.right + 8, look.BODY.y + 4, look.BODY.right - LIST.right - 10, 250)
PLATE = Box(_STAGE.x, _STAGE.bottom + 6, _STAGE.width, look.BODY.bottom - _STAGE.bottom - 10)
# For each place on the podium: its column and its height.
_STEPS = ((1, 114), (0, 94), (2, 76))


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
            self.work = self.services.think(self._check())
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


def draw_top_twenty(cartridge: Cartridge, board: Leaderboard) -> None:
    board = board._replace(top=board.top or coach_top(cartridge, board.table))
    paint_board(cartridge, board, all_rows())
    if board.top and not layout.now().upright:
        paint_plate(board.top[0], 1, f"Deal {board.top[0].deal:,}")


def paint_board(cartridge: Cartridge, board: Leaderboard, rows: Sequence[tuple[int, Box]]) -> None:
    look.draw_page(*layout.now().pick(("Top twenty", board.title), (board.title, "")))
    if not board.top:
        words = "New games and daily deals are ranked, if played with no hints."
        look.draw_empty("First place is free", words)
        return
    for row, box in rows:
        if row % 2 == 0:
            with video.dithered(0.5):
                box.fill(SHADES[-1])
        draw_row(cartridge, board, row, box)
    if not layout.now().upright:
        _paint_podium(cartridge, board)


def all_rows() -> tuple[tuple[int, Box], ...]:
    area = layout.now().pick(LIST, look.body())
    height = area.height // TOP
    return tuple(
        (row, Box(area.x, area.y + row * height, area.width, height)) for row in range(TOP)
    )


def draw_row(cartridge: Cartridge, board: Leaderboard, row: int, box: Box) -> None:
    left, y, taken = box.x + 24, box.centre[1] - 7, row < len(board.top)
    if taken and row < len(_STEPS):
        video.sprite(f"medal.{row + 1}", left - 12, y + 1)
    else:
        BOLD.draw(left, y, str(row + 1), WHITE if taken else SLATE, "right")
    if taken:
        figure = figure_words(cartridge, board.table, board.top[row])
        room = box.width - 50 - BOLD.width(figure)
        BOLD.draw(left + 10, y, BOLD.shorten(board.top[row].shown_name, room), WHITE)
        BOLD.draw(box.right - 6, y, figure, GOLD, "right")


def _paint_podium(cartridge: Cartridge, board: Leaderboard) -> None:
    draw_sunburst(_STAGE.inset(1), _STAGE.centre, DUSK)
    _STAGE.frame(SLATE)
    width = (_STAGE.width - 8) // len(_STEPS)
    for row, (column, height) in enumerate(_STEPS):
        step = Box(_STAGE.x + 4 + column * width, _STAGE.bottom - 1 - height, width, height)
        if row >= len(board.top):
            paint_step(step, row + 1)
            continue
        result, middle = board.top[row], step.centre[0]
        paint_step(step, row + 1, result.shown_name, figure_words(cartridge, board.table, result))
        if result.file:
            draw_badge(result.name, middle, step.y - 38, radius=34)
        else:
            video.sprite_turned("coach", middle - 13, step.y - 40, scale=2)
        if row == 0:
            paint_trophy(middle, step.y - (72 if result.file else 56))


def paint_plate(result: Result, place: int, origin: str) -> None:
    look.draw_panel(PLATE, BLUE)
    x, y, width = PLATE.x + 10, PLATE.y + 8, PLATE.width - 20
    if not result.file:
        BOLD.draw(x, y, "The coach's scores", GOLD, shadow=BLACK)
        words = "Each of them can be watched."
        TEXT.paragraph(
            x, y + 22, f"{words} They stand until someone has a score here.", WHITE, width
        )
        return
    BOLD.draw(x, y, BOLD.shorten(f"{place}. {result.shown_name}", width), GOLD, shadow=BLACK)
    rated = "" if result.rating is None else f"Rated {result.rating:.0f}"
    lines = origin, f"Played on {result.date}", rated
    for line, words in enumerate(lines):
        TEXT.draw(x, y + 22 + 19 * line, TEXT.shorten(words, width), WHITE)
