"""The tutor, who stops the game after a costly move."""

from collections.abc import Callable

from cabinet.core.game import Game
from cabinet.core.review import Decision
from cabinet.hardware import sound
from cabinet.hardware.actions import Action
from cabinet.shell.learning.position import PositionPage
from cabinet.shell.page import BACK_ACTIONS
from cabinet.shell.services import Services
from cabinet.ui.menu import CHOOSE_ACTIONS
from cabinet.ui.status import Prompt, Status


class TutorPage(PositionPage):
    def __init__(
        self,
        services: Services,
        game: Game,
        mistake: Decision,
        take_back: Callable[[], None] | None,
    ) -> None:
        """A game's last move has been counted already, and can't be taken back."""
        super().__init__(services)
        self._take_back = take_back
        self.lay_table(game, mistake.position, mistake)

    def enter(self) -> None:
        sound.play("coach")

    def on_action(self, action: Action) -> None:
        if action in (*CHOOSE_ACTIONS, *BACK_ACTIONS):
            self.navigator.close(self)
        if action in CHOOSE_ACTIONS and self._take_back:
            self._take_back()

    def status(self) -> Status:
        if self._take_back is None:
            return self.explained([Prompt(Action.CONFIRM, "Go on")])
        return self.explained(
            [Prompt(Action.CONFIRM, "Take back"), Prompt(Action.CANCEL, "Keep it")]
        )
