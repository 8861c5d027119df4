"""Hands the player some text to send: on the clipboard, in the share sheet, and on the screen."""

from collections.abc import Sequence

from cabinet.hardware import clipboard, sound
from cabinet.hardware.actions import Action
from cabinet.shell.dialogs.dialog import BACK
from cabinet.shell.page import Page
from cabinet.shell.services import Services
from cabinet.ui.menu import CHOOSE_ACTIONS
from cabinet.ui.panel import Panel
from cabinet.ui.status import Prompt, Status


class SharingWindow(Page):
    """It copies its text as it opens. A subclass draws it."""

    overlay = True

    def __init__(self, services: Services, text: str) -> None:
        super().__init__(services)
        self.text = text
        # None until the clipboard has answered.
        self.copied: bool | None = None
        clipboard.copy(text, self._note)

    def _note(self, copied: bool) -> None:
        self.copied = copied

    def _note_sharing(self, opened: bool) -> None:
        if not opened:
            self.services.tell("This browser would not share it. Try copying it.")

    def act(self, action: Action) -> None:
        if action in CHOOSE_ACTIONS and clipboard.can_share():
            clipboard.share(self.text, self._note_sharing)
        elif action in (*CHOOSE_ACTIONS, Action.EXTRA):
            sound.play("select")
            clipboard.copy(self.text, self._note)

    def panel(self) -> Panel:
        return Panel(lines=tuple(self.text.splitlines()))

    def status(self) -> Status:
        copy = "Copy again" if self.copied else "Try to copy"
        prompts: Sequence[Prompt] = [Prompt(Action.CONFIRM, copy)]
        if clipboard.can_share():
            prompts = [Prompt(Action.EXTRA, copy), Prompt(Action.CONFIRM, "Share")]
        messages = {
            None: "Copying…",
            True: "It is copied. Paste it into a message.",
            False: "It could not be copied. Try again, or show your friend this screen.",
        }
        return Status(messages[self.copied], (*prompts, BACK))


def copy_and_tell(services: Services, what: str, text: str) -> None:
    def tell(copied: bool) -> None:
        services.tell(
            f"{what} {text} is copied." if copied else f"{what} {text} could not be copied."
        )

    clipboard.copy(text, tell)
