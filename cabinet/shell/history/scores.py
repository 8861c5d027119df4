"""The top twenty."""

from cabinet.core.cartridge import Cartridge
from cabinet.core.game import Game
from cabinet.core.house import house_top
from cabinet.core.leaderboards import Leaderboard, figure_words, leaderboards
from cabinet.core.results import TOP, Result
from cabinet.core.simulate import play_out
from cabinet.core.standing import Kind
from cabinet.core.thought import Thought
from cabinet.hardware import sound, video
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import BLACK, BLUE, GOLD, SHADES, SILVER, SLATE, WHITE
from cabinet.hardware.text import BOLD, LARGE, SMALL, TEXT
from cabinet.shell.dialogs.dialog import ask
from cabinet.shell.dialogs.waiting import when_ready
from cabinet.shell.history.deal_items import deal_items
from cabinet.shell.history.past_games import LIST, ROW_HEIGHT, ResultList
from cabinet.shell.history.replay import ReplayViewer
from cabinet.shell.services import Services
from cabinet.ui import look
from cabinet.ui.box import Box
from cabinet.ui.menu import Cursor, Item
from cabinet.ui.status import Prompt, Status

_PLACE, _NAME, _SCORE, _DATE, _DEAL = 56, 72, 400, 424, 600


def draw_top_twenty(cartridge: Cartridge, board: Leaderboard, cursor: Cursor | None = None) -> None:
    top = board.top or house_top(cartridge, board.table)
    look.draw_page("Top twenty", board.title)
    if not top:
        look.draw_empty(
            "First place is free", "New games and daily deals are ranked, if played with no hints."
        )
        return
    for row in range(0, len(top), 2):
        with video.dithered(0.5):
            video.rect(LIST.x, LIST.y + row * ROW_HEIGHT, LIST.width, ROW_HEIGHT, SHADES[-1])
    if cursor:
        cursor.draw()
    y = LIST.y - SMALL.height - 3
    SMALL.draw(_NAME, y, "NAME", SILVER)
    SMALL.draw(_SCORE, y, "SCORE", SILVER, "right")
    SMALL.draw(_DATE, y, "DATE", SILVER)
    SMALL.draw(_DEAL, y, "DEAL", SILVER, "right")
    by_the_house = not top[0].file
    if by_the_house:
        _draw_invitation()
    for row in range(len(top) if by_the_house else TOP):
        y = LIST.y + row * ROW_HEIGHT + 1
        if row < min(3, len(top)):
            video.sprite(f"medal.{row + 1}", _PLACE - 11, y + 1)
        else:
            BOLD.draw(_PLACE, y, str(row + 1), WHITE if row < len(top) else SLATE, "right")
        if row >= len(top):
            video.rect(_NAME, y + 11, _DEAL - _NAME, 1, SLATE)
            continue
        result = top[row]
        BOLD.draw(_NAME, y, BOLD.shorten(result.shown_name, 220), WHITE)
        BOLD.draw(_SCORE, y, figure_words(cartridge, board.table, result), GOLD, "right")
        TEXT.draw(_DATE, y, result.date or "the coach", SILVER)
        daily = result.standing.kind is Kind.DAILY
        TEXT.draw(_DEAL, y, "Daily deal" if daily else f"{result.deal:,}", SILVER, "right")


def _draw_invitation() -> None:
    box = Box(LIST.x + 30, LIST.bottom - 132, LIST.width - 60, 104)
    look.draw_panel(box, BLUE)
    video.sprite_turned("coach", box.x + 44, box.y + 38, scale=3)
    LARGE.draw(box.x + 116, box.y + 14, "These are the house's", GOLD, shadow=BLACK)
    words = "The coach played them, and each can be watched. Your first score here takes the table."
    TEXT.paragraph(box.x + 116, box.y + 50, words, WHITE, box.width - 130)


class ScoresPage(ResultList):
    def __init__(self, services: Services, cartridge: Cartridge, at: Result | None = None) -> None:
        super().__init__(services, cartridge)
        self._boards: list[Leaderboard] = []
        self._at, self._shown = at, 0

    def read(self) -> Thought[None]:
        results, cartridge = self.services.results, self.cartridge
        first_look = not self._boards
        boards = yield from leaderboards(cartridge, (yield from results.reading(cartridge.game)))
        self._boards, self._shown = boards, min(self._shown, len(boards) - 1)
        if first_look:
            self._start_at(self._at)
        board = boards[self._shown]
        self.fill(board.top)
        self.fill((yield from results.checked_top(cartridge, board.table, board.rules)))

    def fill(self, results: list[Result]) -> None:
        super().fill(results or house_top(self.cartridge, self._boards[self._shown].table))

    def open(self, result: Result) -> None:
        def offer(game: Game) -> None:
            replay = ReplayViewer(self.services, game, result.name)
            watch = Item(
                "Watch the replay", lambda: self.navigator.open(replay), "See how it was done."
            )
            ask(
                self.services,
                "The house's game",
                [f"{result.headline}."],
                watch,
                *deal_items(self.services, game),
            )

        if result.file:
            super().open(result)
        else:
            when_ready(
                self.services, play_out(Game(self.cartridge, result.deal, result.options)), offer
            )

    def _start_at(self, at: Result | None) -> None:
        """That result's table and row, or else the fullest table of the newest rules."""
        boards = self._boards
        own = [board for board in boards if at and board[:2] == (at.table, at.rules)]
        board = max(own or boards, key=lambda each: (bool(each.top), each.rules, len(each.top)))
        self._shown, files = boards.index(board), [result.file for result in board.top]
        self.fill(board.top)
        self.cursor.go_to(files.index(at.file) if at and at.file in files else 0)

    def on_action(self, action: Action) -> None:
        if action in (Action.LEFT, Action.RIGHT) and self._boards[1:]:
            sound.play("page")
            self._shown = (self._shown + (1 if action is Action.RIGHT else -1)) % len(self._boards)
            self.fill(self._boards[self._shown].top)
            self.enter()
        else:
            super().on_action(action)

    def draw(self) -> None:
        if self._boards:
            board = self._boards[self._shown]._replace(top=self.results)
            draw_top_twenty(self.cartridge, board, self.cursor)
        else:
            look.draw_page("Top twenty", self.cartridge.title)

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
