"""The title picture, which waits for a press."""

from collections.abc import Callable

from cabinet.cartridges.poker_mania.screen.layout import OWN_RGB
from cabinet.cartridges.poker_mania.screen.parts.pictures import Title
from cabinet.core.rules import Options
from cabinet.core.settings import Preferences
from cabinet.hardware import sound
from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Pointer
from cabinet.ui.screen import Welcome
from cabinet.ui.status import Prompt, Status

_LINES = ("Can you turn £1 into £100, twice?", "After the Amiga game by Andy Green, 1995")


class ManiaWelcome(Welcome):
    def __init__(
        self, preferences: Preferences, options: Options, start: Callable[[Options], None]
    ) -> None:
        super().__init__(preferences, options, start)
        self._picture = Title(_LINES)

    def own_colours(self) -> tuple[int, ...]:
        return OWN_RGB

    def enter(self) -> None:
        self._picture.play_tune()

    def on_action(self, action: Action) -> None:
        if action in (Action.CONFIRM, Action.NEXT):
            self._insert_coin()

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.pressed:
            self._insert_coin()

    def _insert_coin(self) -> None:
        sound.play("coin")
        self.start(self.options)

    def draw(self) -> None:
        self._picture.draw(self.frame)

    def status(self) -> Status:
        message = "Bank £100 at poker, then £100 more at Pontoon. The money is play money."
        return Status(message, (Prompt(Action.CONFIRM, "Play"),))
