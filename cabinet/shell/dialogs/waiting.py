"""Work that the player is waiting for, such as opening a long game, spread over frames."""

from collections.abc import Callable
from typing import TypeVar

from cabinet.core.thought import Thought
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import WHITE
from cabinet.hardware.text import BOLD
from cabinet.shell.page import Page
from cabinet.shell.services import Services
from cabinet.ui import look
from cabinet.ui.motion import Animation
from cabinet.ui.status import Status

T = TypeVar("T")


def when_ready(services: Services, thought: Thought[T], then: Callable[[T], object]) -> None:
    """Call `then` at once if the work is short, and otherwise after a small window has waited."""

    def work() -> Animation:
        answer = yield from services.think(thought)
        services.navigator.close(window)
        then(answer)

    window = WaitingWindow(services, work())
    if next(window.work, True) is None:
        services.navigator.open(window)


class WaitingWindow(Page):
    overlay = True

    def __init__(self, services: Services, work: Animation) -> None:
        super().__init__(services)
        self.work = work

    def on_action(self, action: Action) -> None:
        if action is Action.PAUSE:
            self.back()

    def update(self) -> None:
        super().update()
        next(self.work, None)

    def draw(self) -> None:
        box = look.window_box(220, 36)
        look.draw_window(box, "One moment")
        suits = " ".join("♠♦♣♥"[: 1 + self.frame // 6 % 4])
        BOLD.draw(box.centre[0], box.bottom - 26, suits, WHITE, "centre")

    def status(self) -> Status:
        return Status("One moment…")
