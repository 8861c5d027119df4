"""Hands the player some text to send: on the clipboard, in the share sheet, and on the screen."""

from collections.abc import Sequence

from cabinet.hardware import clipboard, sound
from cabinet.hardware.actions import Action
from cabinet.shell.dialogs.dialog import BACK
from cabinet.shell.page import BACK_ACTIONS, Page
from cabinet.shell.services import Services
from cabinet.ui.menu import CHOOSE_ACTIONS
from cabinet.ui.status import Prompt, Status


class SharingWindow(Page):
    """It copies its text as it opens. A subclass draws it."""

    overlay = True

    def __init__(self, services: Services, text: str) -> None:
        super().__init__(services)
        self.text = text
        self.copied = clipboard.copy(text)

    def on_action(self, action: Action) -> None:
        if action in BACK_ACTIONS:
            self.back()
        elif action in CHOOSE_ACTIONS and clipboard.can_share():
            clipboard.share(self.text)
        elif action in (*CHOOSE_ACTIONS, Action.EXTRA):
            self.copied = clipboard.copy(self.text)
            sound.play("select" if self.copied else "refuse")

    def status(self) -> Status:
        copy = "Copy again" if self.copied else "Try to copy"
        prompts: Sequence[Prompt] = [Prompt(Action.CONFIRM, copy)]
        if clipboard.can_share():
            prompts = [Prompt(Action.EXTRA, copy), Prompt(Action.CONFIRM, "Share")]
        message = "It is copied. Paste it into a message."
        return Status(
            message if self.copied else "It could not be copied. Show your friend this screen.",
            (*prompts, BACK),
        )


def copy_and_tell(services: Services, what: str, text: str) -> None:
    copied = clipboard.copy(text)
    services.tell(
        f"{what} {text} is copied." if copied else f"There is no clipboard. {what} {text}."
    )
