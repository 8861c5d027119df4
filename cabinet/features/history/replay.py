"""The replay viewer, with pause, step, back and speed."""

from collections.abc import Mapping
from typing import Any

from cabinet.core.driver import Recording
from cabinet.core.game import Game
from cabinet.core.record import Record
from cabinet.core.review import Review
from cabinet.core.rules import Seat
from cabinet.features.learning.review import ReviewPage
from cabinet.hardware import sound, video
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import GOLD, SLATE
from cabinet.hardware.text import TEXT
from cabinet.shell.dialogs.dialog import ask
from cabinet.shell.page import BACK_ACTIONS, ScenePage
from cabinet.shell.play.finished import deal_items
from cabinet.shell.play.playback import Playback
from cabinet.shell.services import Services
from cabinet.ui import layout
from cabinet.ui.menu import Item
from cabinet.ui.screen import Screen
from cabinet.ui.status import Prompt, Status

SPEEDS = (1, 2, 4, 8)


class ReplayViewer(ScenePage[Screen[Any]]):
    def __init__(self, services: Services, game: Game, names: Mapping[Seat, str] = {}) -> None:
        super().__init__(services)
        self._whole = game
        self._record = game.record()
        self._moves = self._record.moves
        self._ending = "The record stops here."
        if game.over:
            self._ending = f"{game.outcome().headline}."
        self.game = Game.opening(game.cartridge, self._record)
        self._playback = Playback(services, self.game, Recording(self._moves), names)
        self._names = names
        if game.is_shared and game.over:
            name_of, words = self._playback.table.name_of, game.cartridge.score_words
            scores = (
                f"{TEXT.shorten(name_of(seat), 40)} {words(game.outcome(seat).score)}"
                for seat in game.people
            )
            self._ending = f"{', '.join(scores)}."
        self.screen = self._playback.screen
        self.playing = True
        self.speed = 1
        self._last_move = ""

    @property
    def position(self) -> int:
        return len(self.game.moves)

    @property
    def _at_end(self) -> bool:
        return self.position == len(self._moves)

    def enter(self) -> None:
        sound.stop_tune()

    def record(self) -> Record:
        return self._record

    def on_action(self, action: Action) -> None:
        leap = max(5, len(self._moves) // 10)
        jumps = {Action.LEFT: -1, Action.RIGHT: 1, Action.PAGE_UP: -leap, Action.PAGE_DOWN: leap}
        faster = SPEEDS.index(self.speed) + (-1 if action is Action.DOWN else 1)
        if action in BACK_ACTIONS:
            sound.stop_tune()
            self.back()
        elif action is Action.COACH and self.game.cartridge.rated:
            self._review()
        elif action is Action.EXTRA:
            review = Item("Review", self._review, "See how well it was played.")
            ask(
                self.services,
                "This game",
                [],
                *[review] * self.game.cartridge.rated,
                *deal_items(self.services, self._whole),
            )
        elif action in jumps:
            self.playing = False
            self.seek(self.position + jumps[action])
        elif action in (Action.UP, Action.DOWN):
            self.speed = SPEEDS[faster % len(SPEEDS)]
        elif action in (Action.CONFIRM, Action.NEXT):
            self.playing = self._at_end or not self.playing
            if self._at_end:
                self.seek(0)

    def _review(self) -> None:
        """Of whoever's cards are on show."""
        review = Review(self._whole, self._playback.table.seat)
        self.navigator.open(ReviewPage(self.services, self._whole, None, review, self._names))

    def seek(self, position: int) -> None:
        position = max(0, min(position, len(self._moves)))
        if position == self.position:
            return
        # A step forward is shown happening, from the table as it stood before it.
        stepping = position == self.position + 1
        sound.stop_tune()
        game = self._whole.after(max(0, position - 1))
        if position:
            self._last_move = self._move_words(game.state, self._moves[position - 1])
        if position and not stepping:
            game.play(self._moves[position - 1])
        self._playback.go_to(game)
        self.game = self._playback.game
        self.screen = self._playback.screen
        if stepping:
            self._playback.table.play(self._moves[position - 1])

    def _move_words(self, before: Any, move: str) -> str:
        game = self._whole
        seat = game.rules.turn(before) or Seat.PLAYER
        words = game.cartridge.move_words(game.rules.view(before, seat), move)
        if game.is_shared:
            return f". {TEXT.shorten(self._playback.table.name_of(seat), 60)}: {words}"
        return f": {words}"

    def update(self) -> None:
        # A step's animation goes on in a pause, but a move that is being acted out waits.
        for _ in range(self.speed if self.playing else not self._playback.acting):
            before = self.game.state
            self._playback.update(moving_on=self.playing)
            if self.game.state is not before:
                self._last_move = self._move_words(before, self.game.moves[-1])

    def draw(self) -> None:
        super().draw()
        stage = layout.now().stage
        done = stage.width * self.position // max(1, len(self._moves))
        video.rect(0, stage.bottom - 2, stage.width, 2, SLATE)
        video.rect(0, stage.bottom - 2, done, 2, GOLD)

    def status(self) -> Status:
        message = f"Deal {self.game.deal:,}, move {self.position:,} of {len(self._moves):,}"
        if self._at_end and self.game.is_shared:
            message = self._ending
        elif self._at_end:
            message += f". {self._ending}"
        elif self.position:
            message += self._last_move
        play = "Again" if self._at_end else "Pause" if self.playing else "Play"
        prompts = (
            Prompt(Action.EXTRA, "More"),
            Prompt(Action.LEFT, "Rewind"),
            Prompt(Action.CONFIRM, play),
            Prompt(Action.RIGHT, "Step"),
            Prompt(Action.UP, f"×{self.speed}"),
            Prompt(Action.CANCEL, "Leave"),
        )
        return Status(message, prompts)
