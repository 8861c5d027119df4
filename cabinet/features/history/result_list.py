"""Lists of finished games, any of which can be opened, given away or deleted."""

from abc import abstractmethod
from functools import partial

from cabinet.core.cartridge import Cartridge
from cabinet.core.thought import Thought
from cabinet.hardware import sound
from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Pointer
from cabinet.shell.dialogs.dialog import BACK, ask, nothing, when_ready
from cabinet.shell.dialogs.naming import give_item
from cabinet.shell.page import Page
from cabinet.shell.play.finished import open_finished_game
from cabinet.shell.play.mode import origin_words
from cabinet.shell.services import Services
from cabinet.store.result import Result
from cabinet.ui import look
from cabinet.ui.box import Box
from cabinet.ui.menu import CHOOSE_ACTIONS, Cursor, Icon, Item
from cabinet.ui.panel import Group, Panel
from cabinet.ui.status import Prompt, Status


class ResultList(Page):
    """It reads its games again whenever it comes to the front, a few in each frame."""

    on_stage = (Action.CONFIRM, Action.PAGE_UP, Action.PAGE_DOWN)

    def __init__(self, services: Services, cartridge: Cartridge, rows: Cursor) -> None:
        super().__init__(services)
        self.cartridge = cartridge
        self.cursor = rows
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
        self.work = self.services.think(self.read())

    def act(self, action: Action) -> None:
        self.cursor.on_action(action)
        if action in CHOOSE_ACTIONS and self.results:
            sound.play("select")
            self.open(self.results[self.cursor.row])

    def open(self, result: Result) -> None:
        give = give_item(self.services, result, partial(self.navigator.back_to, self))
        about = "Remove this game for good."
        delete = Item("Delete", partial(self.ask_to_delete, result), about, icon=Icon.BIN)
        open_finished_game(self.services, self.cartridge, result, [give, delete])

    def on_pointer(self, pointer: Pointer) -> None:
        if self.cursor.on_pointer(pointer):
            self.on_action(Action.CONFIRM)

    def ask_to_delete(self, result: Result, *others: Item) -> None:
        score, origin = (
            self.cartridge.score_words(result.score),
            origin_words(self.services, self.cartridge, result),
        )
        about = f"{result.shown_name} scored {score} on {result.date} at {result.finished[11:16]}."
        ask(
            self.services,
            "Delete for good?",
            [
                f"{origin}. {about}",
                "It leaves the top twenty and the statistics, with any medal or stars that it won.",
            ],
            Item("Keep it", nothing, "Delete nothing."),
            Item("Delete this game", partial(self.delete, [result]), about),
            *others,
        )

    def delete(self, results: list[Result]) -> None:
        self.navigator.back_to(self)
        removing = self.services.results.removing(self.cartridge.game, results)
        when_ready(self.services, removing, lambda _: self.enter(), can_stop=False)

    def draw_progress(self) -> None:
        if not self.ready and (progress := self.services.files.progress) is not None:
            body = look.body()
            look.draw_progress(Box(body.x + 40, body.centre[1], body.width - 80, 14), progress)

    def panel(self) -> Panel:
        rows = tuple(
            self.cursor.offer(row, *self.row_words(row)) for row, _ in self.cursor.visible()
        )
        return Panel((Group("Games", rows),), (self.heading,)) if rows else Panel(lines=())

    @property
    def heading(self) -> str:
        return f"Past games of {self.cartridge.title}"

    def row_words(self, row: int) -> tuple[str, str]:
        result = self.results[row]
        words = f"{result.date} · {origin_words(self.services, self.cartridge, result)}"
        return words, self.cartridge.score_words(result.score)

    def status(self) -> Status:
        if not self.results:
            return Status("There are no games here yet." if self.ready else "Reading…", (BACK,))
        prompts = (*self.cursor.prompts(), Prompt(Action.CONFIRM, "Open"), BACK)
        return Status("Open a game to review, watch or export it.", prompts)
