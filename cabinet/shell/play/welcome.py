"""A cartridge's title picture, with the way back."""

from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Pointer
from cabinet.shell.dialogs.dialog import BACK
from cabinet.shell.page import BACK_ACTIONS, ScenePage
from cabinet.shell.services import Services
from cabinet.ui.screen import Welcome
from cabinet.ui.status import Status


class WelcomePage(ScenePage[Welcome]):
    """A cartridge's title picture, with the way back."""

    hands_on = True

    def __init__(self, services: Services, welcome: Welcome) -> None:
        super().__init__(services)
        self.screen = welcome

    def enter(self) -> None:
        self.screen.enter()

    def on_action(self, action: Action) -> None:
        if action in BACK_ACTIONS:
            self.back()
        else:
            self.screen.on_action(action)

    def takes_repeat(self, press: Action | Pointer) -> bool:
        return self.screen.takes_repeat(press)

    def on_pointer(self, pointer: Pointer) -> None:
        self.screen.on_pointer(pointer)

    def status(self) -> Status:
        status = self.screen.status()
        return status._replace(prompts=(*status.prompts, BACK))
