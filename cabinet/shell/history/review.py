"""The review: how often the player chose best, and the dearest mistakes on their tables."""

from typing import Any

from cabinet.core.game import Game
from cabinet.core.record import Record
from cabinet.core.review import Mistake, Review
from cabinet.hardware import sound, video
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import BROWN, GOLD, SILVER, WHITE
from cabinet.hardware.controls import Pointer
from cabinet.hardware.text import BOLD, LARGE, TEXT
from cabinet.shell.dialogs.dialog import BACK
from cabinet.shell.page import BACK_ACTIONS, Page, ScenePage
from cabinet.shell.play.playback import Playback
from cabinet.shell.services import Services
from cabinet.ui import look
from cabinet.ui.box import Box
from cabinet.ui.menu import CHOOSE_ACTIONS, Cursor
from cabinet.ui.screen import Screen
from cabinet.ui.status import Prompt, Status

_LIST = Box(40, 222, 560, 192)
_BAR = Box(120, 118, 470, 16)


def _cost(mistake: Mistake) -> str:
    return f"{mistake.price} ({'exact' if mistake.advice.exact else 'an estimate'})"


class ReviewPage(Page):
    def __init__(self, services: Services, game: Game) -> None:
        super().__init__(services)
        self._game = game
        self.review = Review(game)
        self.ready = False
        self._thinking = services.think(self.review.think(), awaited=True)
        self.cursor = Cursor(_LIST, row_height=64)

    def record(self) -> Record:
        return self._game.record()

    def on_action(self, action: Action) -> None:
        self.cursor.on_action(action)
        if action in BACK_ACTIONS:
            self.back()
        elif action in CHOOSE_ACTIONS and self.cursor.count:
            sound.play("select")
            self.navigator.open(
                MistakePage(self.services, self._game, self.review.dearest, self.cursor)
            )

    def on_pointer(self, pointer: Pointer) -> None:
        if self.cursor.on_pointer(pointer):
            self.on_action(Action.CONFIRM)

    def update(self) -> None:
        if not self.ready and next(self._thinking, True):
            self.ready = True
            self.cursor.count = len(self.review.dearest)

    def draw(self) -> None:
        review = self.review
        look.draw_page("Review", f"{self._game.cartridge.title}, deal {self._game.deal:,}")
        video.sprite_turned("coach", 62, 96, scale=2)
        if not self.ready:
            LARGE.draw(_BAR.x, 80, "Going over your moves…", SILVER)
            look.draw_progress(_BAR, review.moves_seen / max(1, len(self._game.moves)))
            return
        if not review.decisions:
            LARGE.draw(_BAR.x, 96, "There was nothing to decide", SILVER)
            return
        share = review.best_chosen / review.decisions
        headline = f"Best moves: {review.best_chosen:,} of {review.decisions:,} ({share:.0%})"
        LARGE.draw(_BAR.x, 80, headline, GOLD, shadow=BROWN)
        look.draw_progress(_BAR, share)
        TEXT.paragraph(_BAR.x, _BAR.bottom + 8, self._method(), SILVER, _BAR.width)
        heading = (
            "Your costliest mistakes"
            if review.dearest
            else "No mistakes: the coach would have played it just so."
        )
        BOLD.draw(_LIST.x + 4, _LIST.y - 22, heading, WHITE)
        self.cursor.draw()
        for row, box in self.cursor.visible():
            mistake = review.dearest[row]
            LARGE.draw(box.x + 24, box.y + 18, str(row + 1), GOLD, "centre", shadow=BROWN)
            BOLD.draw(box.x + 50, box.y + 7, f"{mistake.moment} cost {_cost(mistake)}", GOLD)
            TEXT.draw(box.x + 50, box.y + 25, f"✗ You chose: {mistake.made.words}", WHITE)
            TEXT.draw(box.x + 50, box.y + 41, f"✓ Better: {mistake.better.words}", WHITE)

    def _method(self) -> str:
        estimated, decisions = self.review.estimated, self.review.decisions
        figures = f"Its figures are estimates for {estimated:,} of them, and exact for the rest."
        if estimated in (0, decisions):
            figures = f"Its figures here are all {'estimates' if estimated else 'exact'}."
        return f"The coach judges by what you could see then, not by how it turned out. {figures}"

    def status(self) -> Status:
        if not self.cursor.count:
            return Status(
                "That is the whole review." if self.ready else "The coach is thinking…", (BACK,)
            )
        return Status(
            "Open a mistake to see it on its table.", (Prompt(Action.CONFIRM, "Show"), BACK)
        )


class MistakePage(ScenePage[Screen[Any]]):
    def __init__(
        self, services: Services, game: Game, mistakes: list[Mistake], cursor: Cursor
    ) -> None:
        super().__init__(services)
        self._game, self._mistakes, self._cursor = game, mistakes, cursor
        self._lay_table()

    def _lay_table(self) -> None:
        mistake, record = self._mistakes[self._cursor.row], self._game.record()
        before = record._replace(moves=record.moves[: mistake.position])
        with sound.hushed():
            game = Game.replayed(self._game.cartridge, before)
            self.screen = Playback(self.services, game, None).screen
            self.screen.show_advice(mistake.advice, mistake.made.move)
            self.screen.skip_animation()

    def on_action(self, action: Action) -> None:
        if action in BACK_ACTIONS:
            self.back()
        elif action in (Action.LEFT, Action.RIGHT, *CHOOSE_ACTIONS):
            self._cursor.on_action(Action.UP if action is Action.LEFT else Action.DOWN)
            self._lay_table()

    def update(self) -> None:
        with sound.hushed():
            self.screen.update()

    def status(self) -> Status:
        mistake = self._mistakes[self._cursor.row]
        message = (
            f"{mistake.moment}. You chose: {mistake.made.words}."
            f" Better: {mistake.better.words}. It cost {_cost(mistake)}."
        )
        others = (Prompt(Action.RIGHT, "Next"),) if self._mistakes[1:] else ()
        return Status(message, (*others, BACK), GOLD)
