"""The top twenty."""

from collections.abc import Sequence

from cabinet.core.cartridge import Cartridge
from cabinet.core.leaderboards import Leaderboard, leaderboards
from cabinet.core.results import TOP, Result
from cabinet.hardware import sound, video
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import GOLD, SILVER, SLATE, WHITE
from cabinet.hardware.text import BOLD, SMALL, TEXT
from cabinet.shell.history.past_games import LIST, ROW_HEIGHT, ResultList
from cabinet.shell.services import Services
from cabinet.ui import look
from cabinet.ui.menu import Cursor
from cabinet.ui.motion import Animation
from cabinet.ui.status import Prompt, Status

_PLACE, _NAME, _SCORE, _DATE, _DEAL = 56, 72, 400, 424, 600


def draw_top_twenty(
    cartridge: Cartridge, board: Leaderboard, top: Sequence[Result], cursor: Cursor | None = None
) -> None:
    look.draw_page("Top twenty", board.title)
    if not top:
        look.draw_empty(
            "First place is free", "New games and daily deals are ranked, if played with no hints."
        )
        return
    if cursor:
        cursor.draw()
    y = LIST.y - SMALL.height - 3
    SMALL.draw(_NAME, y, "NAME", SILVER)
    SMALL.draw(_SCORE, y, "SCORE", SILVER, "right")
    SMALL.draw(_DATE, y, "DATE", SILVER)
    SMALL.draw(_DEAL, y, "DEAL", SILVER, "right")
    for row in range(TOP):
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
        BOLD.draw(_SCORE, y, cartridge.score_words(result.score), GOLD, "right")
        TEXT.draw(_DATE, y, result.date, SILVER)
        TEXT.draw(_DEAL, y, f"{result.deal:,}", SILVER, "right")


class ScoresPage(ResultList):
    def __init__(self, services: Services, cartridge: Cartridge, at: Result | None = None) -> None:
        super().__init__(services, cartridge)
        self._boards = leaderboards(cartridge, services.results)
        wanted = [board for board in self._boards if at and board[:2] == (at.table, at.rules)]
        self._show(max(wanted or self._boards, key=lambda board: len(self._top(board))))
        files = [result.file for result in self.results]
        if at and at.file in files:
            self.cursor.go_to(files.index(at.file))

    def _top(self, board: Leaderboard) -> list[Result]:
        return self.services.results.top(self.cartridge.game, board.table, board.rules)

    def _show(self, board: Leaderboard) -> None:
        self._board = board
        self.fill(self._top(board))
        self._checking = self._check()

    def _check(self) -> Animation:
        thought = self.services.results.checked_top(self.cartridge, *self._board[:2])
        self.fill((yield from self.services.think(thought)))

    def on_action(self, action: Action) -> None:
        boards = self._boards
        if action in (Action.LEFT, Action.RIGHT) and boards[1:]:
            sound.play("page")
            step = 1 if action is Action.RIGHT else -1
            self._show(boards[(boards.index(self._board) + step) % len(boards)])
        else:
            super().on_action(action)

    def update(self) -> None:
        next(self._checking, None)

    def draw(self) -> None:
        draw_top_twenty(self.cartridge, self._board, self.results, self.cursor)

    def status(self) -> Status:
        status = super().status()
        if len(self._boards) == 1:
            return status
        return status._replace(prompts=(Prompt(Action.RIGHT, "Next table"), *status.prompts))
