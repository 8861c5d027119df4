"""Lists of finished games, any of which can be reviewed, watched, exported, renamed or deleted."""

from abc import abstractmethod
from functools import partial

from cabinet.core.cartridge import Cartridge
from cabinet.core.leaderboards import leaderboards
from cabinet.core.results import TOP, Result
from cabinet.core.standing import Kind
from cabinet.core.thought import Thought
from cabinet.core.wording import counted
from cabinet.hardware import sound
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import GOLD, SILVER, WHITE
from cabinet.hardware.controls import Pointer
from cabinet.hardware.text import BOLD, SMALL, TEXT
from cabinet.shell.dialogs.dialog import BACK, ask, nothing
from cabinet.shell.dialogs.naming import ask_whose
from cabinet.shell.dialogs.waiting import when_ready
from cabinet.shell.history.game_items import open_finished_game
from cabinet.shell.page import BACK_ACTIONS, Page
from cabinet.shell.services import Services
from cabinet.ui import look
from cabinet.ui.box import Box
from cabinet.ui.menu import CHOOSE_ACTIONS, Cursor, Item
from cabinet.ui.panel import Group, Panel
from cabinet.ui.status import Prompt, Status

ROW_HEIGHT = 17
LIST = Box(look.BODY.x + 2, look.BODY.y + 18, look.BODY.width - 4, TOP * ROW_HEIGHT)
_DATE, _SCORE, _RATING, _HEADLINE, _DEAL = 40, 216, 262, 274, 594
_DELETE = Prompt(Action.EXTRA, "Delete")
# Clearing out old games keeps this many of the latest.
_KEPT = 100


class ResultList(Page):
    """It reads its games again whenever it comes to the front, a few in each frame."""

    def __init__(self, services: Services, cartridge: Cartridge) -> None:
        super().__init__(services)
        self.cartridge = cartridge
        self.cursor = Cursor(LIST, row_height=ROW_HEIGHT)
        self.results: list[Result] = []
        self.ready = False

    @abstractmethod
    def read(self) -> Thought[None]:
        """Find the games, and `fill` the list."""

    def fill(self, results: list[Result]) -> None:
        self.results, self.ready = results, True
        self.cursor.count = len(results)
        self.cursor.go_to(self.cursor.row)

    def enter(self) -> None:
        self._reading = self.services.hurry(self.read())

    def update(self) -> None:
        next(self._reading, None)

    def on_action(self, action: Action) -> None:
        self.cursor.on_action(action)
        if action in BACK_ACTIONS:
            self.back()
        elif action in CHOOSE_ACTIONS and self.results:
            sound.play("select")
            self.open(self.results[self.cursor.row])

    def open(self, result: Result) -> None:
        open_finished_game(self.services, self.cartridge, result, self._more)

    def on_pointer(self, pointer: Pointer) -> None:
        if self.cursor.on_pointer(pointer):
            self.on_action(Action.CONFIRM)

    def _more(self, result: Result) -> list[Item]:
        move = partial(ask_whose, self.services, result, lambda _: self.navigator.back_to(self))
        return [
            Item("Change the name", move, "Give this game to another player."),
            Item("Delete", partial(self.ask_to_delete, result), "Remove this game for good."),
        ]

    def ask_to_delete(self, result: Result, *others: Item) -> None:
        about = f"{result.headline}, on {result.date}."
        ask(
            self.services,
            "Delete for good?",
            [f"{about} A deleted game leaves the top twenty and the statistics."],
            Item("Keep it", nothing, "Delete nothing."),
            Item("Delete this game", partial(self.delete, [result]), about),
            *others,
        )

    def delete(self, results: list[Result]) -> None:
        self.navigator.back_to(self)
        removing = self.services.results.removing(self.cartridge.game, results)
        when_ready(self.services, removing, lambda _: self.enter())

    def panel(self) -> Panel:
        rows = tuple(
            self.cursor.offer(row, *self.row_words(row)) for row, _ in self.cursor.visible()
        )
        return Panel((Group("Games", rows),), (self.heading,)) if rows else Panel()

    @property
    def heading(self) -> str:
        return f"Past games of {self.cartridge.title}"

    def row_words(self, row: int) -> tuple[str, str]:
        result = self.results[row]
        words = f"{result.date} · {result.standing.title or result.headline}"
        return words, self.cartridge.score_words(result.score)

    def status(self) -> Status:
        if not self.results:
            return Status("There are no games here yet." if self.ready else "Reading…", (BACK,))
        prompts = (*self.cursor.prompts(), Prompt(Action.CONFIRM, "Open"), BACK)
        return Status("Open a game to review, watch or export it.", prompts)


class PastGames(ResultList):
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

    def draw(self) -> None:
        look.draw_page("Past games", self.cartridge.title)
        if not self.results:
            if self.ready:
                look.draw_empty("No games yet", "Every game that you finish is kept here.")
            return
        self.cursor.draw()
        y = LIST.y - SMALL.height - 3
        SMALL.draw(_DATE, y, "FINISHED", SILVER)
        for x, heading in ((_SCORE, "SCORE"), (_RATING, "RATING"), (_DEAL, "DEAL")):
            SMALL.draw(x, y, heading, SILVER, "right")
        for row, box in self.cursor.visible():
            result, y = self.results[row], box.y + 1
            TEXT.draw(_DATE, y, result.finished[:16].replace("T", " "), SILVER)
            BOLD.draw(_SCORE, y, self.cartridge.score_words(result.score), GOLD, "right")
            if result.rating and result.rating.rating is not None:
                BOLD.draw(_RATING, y, f"{result.rating.rating:.0f}", WHITE, "right")
            helps = ", ".join(result.standing.reasons)
            words = f"{result.headline} ({helps})" if helps else result.headline
            words = result.standing.title or words
            TEXT.draw(_HEADLINE, y, TEXT.shorten(words, 238), WHITE)
            daily = result.standing.kind is Kind.DAILY
            TEXT.draw(_DEAL, y, "Daily deal" if daily else f"{result.deal:,}", SILVER, "right")

    def status(self) -> Status:
        message, prompts, colour = super().status()
        return Status(message, (*[_DELETE] * self._can_delete, *prompts), colour)
