"""Lists of finished games, any of which can be watched, reviewed or exported."""

from collections.abc import Callable
from functools import partial

from cabinet.core.cartridge import Cartridge
from cabinet.core.game import Game
from cabinet.core.record import BadRecord
from cabinet.core.results import TOP, Result
from cabinet.hardware import sound
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import GOLD, SILVER, WHITE
from cabinet.hardware.controls import Pointer
from cabinet.hardware.text import BOLD, SMALL, TEXT
from cabinet.shell.dialogs.dialog import BACK, Dialog
from cabinet.shell.history.replay import ReplayViewer
from cabinet.shell.history.review import ReviewPage
from cabinet.shell.page import BACK_ACTIONS, Page
from cabinet.shell.services import Services
from cabinet.ui import look
from cabinet.ui.box import Box
from cabinet.ui.menu import CHOOSE_ACTIONS, Cursor, Item
from cabinet.ui.status import Prompt, Status

ROW_HEIGHT = 17
LIST = Box(look.BODY.x + 2, look.BODY.y + 18, look.BODY.width - 4, TOP * ROW_HEIGHT)
_DATE, _SCORE, _HEADLINE, _DEAL = 40, 224, 236, 594


def finished_game_items(services: Services, game: Game) -> list[Item]:
    def show(page: Callable[[Services, Game], Page]) -> None:
        services.navigator.open(page(services, game))

    return [
        Item("Watch the replay", partial(show, ReplayViewer), "See the game again, move by move."),
        Item(
            "Review with the coach",
            partial(show, ReviewPage),
            "How often you chose best, and your three costliest mistakes.",
        ),
        Item(
            "Export the record",
            partial(services.export, game.record()),
            "Write a small file that any cabinet can replay.",
        ),
    ]


def off_the_table(reasons: list[str]) -> str:
    return f"Off the top twenty: {'; '.join(reasons)}." if reasons else ""


class ResultList(Page):
    def __init__(self, services: Services, cartridge: Cartridge) -> None:
        super().__init__(services)
        self.cartridge = cartridge
        self.cursor = Cursor(LIST, row_height=ROW_HEIGHT)
        self.results: list[Result] = []

    def fill(self, results: list[Result]) -> None:
        self.results = results
        self.cursor.count = len(results)
        self.cursor.go_to(self.cursor.row)

    def on_action(self, action: Action) -> None:
        self.cursor.on_action(action)
        if action in BACK_ACTIONS:
            self.back()
        elif action in CHOOSE_ACTIONS and self.results:
            self._open(self.results[self.cursor.row])

    def on_pointer(self, pointer: Pointer) -> None:
        if self.cursor.on_pointer(pointer):
            self.on_action(Action.CONFIRM)

    def _open(self, result: Result) -> None:
        record = self.services.results.record_of(result)
        try:
            if record is None:
                raise BadRecord("its file is gone")
            game = Game.replayed(self.cartridge, record)
        except BadRecord as error:
            self.services.tell(f"That game can't be shown: {error}.")
            return
        sound.play("select")
        items = finished_game_items(self.services, game)
        score = self.cartridge.score_words(result.score)
        words = f"{result.shown_name}: {score}. {result.headline}. {off_the_table(result.reasons)}"
        self.navigator.open(Dialog(self.services, f"Deal {result.deal:,}", lambda: items, [words]))

    def status(self) -> Status:
        if not self.results:
            return Status("There are no games here yet.", (BACK,))
        prompts = (*self.cursor.prompts(), Prompt(Action.CONFIRM, "Open"), BACK)
        return Status("Open a game to watch, review or export it.", prompts)


class PastGames(ResultList):
    def __init__(self, services: Services, cartridge: Cartridge) -> None:
        super().__init__(services, cartridge)
        self.fill(services.results.of(cartridge.game)[::-1])

    def draw(self) -> None:
        look.draw_page("Past games", self.cartridge.title)
        if not self.results:
            look.draw_empty("No games yet", "Every game that you finish is kept here.")
            return
        self.cursor.draw()
        y = LIST.y - SMALL.height - 3
        SMALL.draw(_DATE, y, "FINISHED", SILVER)
        SMALL.draw(_SCORE, y, "SCORE", SILVER, "right")
        SMALL.draw(_DEAL, y, "DEAL", SILVER, "right")
        for row, box in self.cursor.visible():
            result, y = self.results[row], box.y + 1
            TEXT.draw(_DATE, y, result.finished[:16].replace("T", " "), SILVER)
            BOLD.draw(_SCORE, y, self.cartridge.score_words(result.score), GOLD, "right")
            helps = ", ".join(result.standing.reasons)
            words = f"{result.headline} ({helps})" if helps else result.headline
            TEXT.draw(_HEADLINE, y, TEXT.shorten(words, 276), WHITE)
            TEXT.draw(_DEAL, y, f"{result.deal:,}", SILVER, "right")
