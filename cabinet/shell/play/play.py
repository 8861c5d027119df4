"""A game being played: its screen, with the saving, the coach, undo and the result around it."""

from collections.abc import Callable
from functools import partial

from cabinet.core.controllers import Seating
from cabinet.core.saves import Journal
from cabinet.core.standing import Kind
from cabinet.hardware import sound
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import GOLD
from cabinet.hardware.controls import Pointer
from cabinet.shell.dialogs.dialog import ask, nothing
from cabinet.shell.learning.tutor import TutorPage
from cabinet.shell.page import Page
from cabinet.shell.play.coaching import Coaching
from cabinet.shell.play.pause import PauseMenu
from cabinet.shell.play.result import ResultWindow
from cabinet.shell.play.table_page import TablePage
from cabinet.shell.services import Services
from cabinet.ui.menu import Item
from cabinet.ui.status import Prompt, Status

_COACH, _AGAIN = Prompt(Action.COACH, "Coach"), Prompt(Action.PAGE_DOWN, "Again")
_MOST_PROMPTS = 5


class Play(TablePage):
    def __init__(
        self,
        services: Services,
        journal: Journal,
        play_again: Callable[[], None],
        retry: Callable[[], None],
        seating: Seating | None = None,
    ) -> None:
        super().__init__(services, journal.game, seating, memo=journal.memo())
        self.journal = journal
        self._play_again, self._retry = play_again, retry
        self.coaching = Coaching(services, self.driver)
        self.driver.observers = [journal, self.coaching]
        journal.note(self.screen.memo())
        if self.game.over and not journal.result:
            journal.moved(services.player)

    def cover(self) -> None:
        super().cover()
        self.journal.note(self.screen.memo())

    def on_lost_pad(self) -> None:
        self.on_pause()

    def on_pause(self) -> None:
        sound.play("pause")
        undo, again = self._can_undo and self.undo, self._practising and self._again
        self.navigator.open(PauseMenu(self.services, self.journal, undo or None, again or None))

    def takes_repeat(self, press: Action | Pointer) -> bool:
        return not self._asks_again(press) and super().takes_repeat(press)

    def act(self, action: Action) -> None:
        if action is Action.COACH:
            self._call_coach()
        elif action is Action.UNDO:
            self.undo()
        elif self._asks_again(action):
            self._again()
        else:
            super().act(action)

    def update(self) -> None:
        self.coaching.update()
        super().update()
        self.journal.note(self.screen.memo())
        self.coaching.think_a_little()
        if mistake := self.coaching.costly_move():
            take_back = None if self.game.over else partial(self._go_back_to, mistake.position)
            self.navigator.open(TutorPage(self.services, self.game, mistake, take_back))
        elif self.journal.result and self.screen.finished:
            self.finish()

    def finish(self) -> None:
        self.navigator.open(self.ending())

    def ending(self) -> Page:
        """The page that follows the game. It calls `Journal.discard` once it has been seen."""
        return self.result_window(ResultWindow)

    def result_window(self, kind: type[ResultWindow]) -> ResultWindow:
        review, again = self.coaching.review, self._play_again
        return kind(self.services, self.screen, self.journal, review, again, self._retry)

    def status(self) -> Status:
        message, prompts, colour = super().status()
        screen = self.screen
        if self.table.advice and not screen.complaint:
            message, colour = screen.advice_words(), GOLD
        elif self.coaching.advising:
            message, colour = "The coach is thinking…", GOLD
        # These come and go, so they are leftmost: the game's next step then keeps its place.
        prompts = (_COACH, *prompts) if screen.open_to_advice else prompts
        if self._practising and screen.between_tries and len(prompts) < _MOST_PROMPTS:
            prompts = (_AGAIN, *prompts)
        return Status(message, prompts, colour)

    @property
    def _practising(self) -> bool:
        return self.journal.standing.kind is Kind.PRACTICE

    def _asks_again(self, press: Action | Pointer) -> bool:
        return press is _AGAIN.action and _AGAIN in self.status().prompts

    def _again(self) -> None:
        self.journal.discard()
        self._play_again()

    @property
    def _can_undo(self) -> bool:
        return self.journal.standing.is_rehearsal and bool(self.game.moves) and not self.game.over

    def undo(self) -> None:
        if self._can_undo:
            self._go_back_to(len(self.game.moves) - 1)
        elif self.journal.standing.is_rehearsal:
            self.screen.complain("there is nothing to undo")
        else:
            self.screen.complain("only practice games and chosen deals allow undo")

    def _go_back_to(self, position: int) -> None:
        while len(self.game.moves) > position:
            self.driver.undo()
        sound.stop_tune()
        sound.play("undo")
        self.enter()

    def _call_coach(self) -> None:
        if self.table.advice:
            self.screen.show_advice(None)
        elif not self.screen.open_to_advice:
            self.screen.complain("there is nothing to ask the coach just now")
        elif self.journal.reasons:
            self.coaching.advise()
        else:
            ask(
                self.services,
                "Ask the coach?",
                ["The coach sees only what you see. A game with hints stays off the top twenty."],
                Item("Play on alone", nothing, "Go back to the game with no hint."),
                Item(
                    "Ask the coach", self.coaching.advise, "You can then ask as often as you like."
                ),
            )
