"""Work that the player is waiting for, such as opening a long game, spread over frames."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from cabinet.cartridges import UnknownGame
from cabinet.core.record import BadRecord
from cabinet.core.thought import Thought
from cabinet.core.wording import printable
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import WHITE
from cabinet.hardware.text import BOLD
from cabinet.shell.page import Page
from cabinet.shell.services import Services
from cabinet.store.backup import BadBackup
from cabinet.ui import look
from cabinet.ui.box import Box
from cabinet.ui.motion import Animation
from cabinet.ui.panel import Panel
from cabinet.ui.status import Status

T = TypeVar("T")


def when_ready(
    services: Services, thought: Thought[T], then: Callable[[T], object], can_stop: bool = True
) -> None:
    """Call `then` at once if the work is short, and otherwise after a small window has waited."""

    def work() -> Animation:
        answer = yield from services.think(thought)
        services.navigator.close(window)
        then(answer)

    window = WaitingWindow(services, work(), can_stop)
    if next(window.work, True) is None:
        services.navigator.open(window)


class WaitingWindow(Page):
    overlay = True
    is_still = False

    def __init__(self, services: Services, work: Animation, can_stop: bool) -> None:
        super().__init__(services)
        self.work, self._can_stop = work, can_stop

    def on_action(self, action: Action) -> None:
        if action is Action.PAUSE and self._can_stop:
            self.back()

    def draw(self) -> None:
        box = look.window_box(220, 36)
        look.draw_window(box, "One moment")
        if (progress := self.services.files.progress) is not None:
            look.draw_progress(Box(box.x + 12, box.bottom - 26, box.width - 24, 14), progress)
            return
        suits = " ".join("♠♦♣♥"[: 1 + self.frame // 6 % 4])
        BOLD.draw(box.centre[0], box.bottom - 26, suits, WHITE, "centre")

    def panel(self) -> Panel:
        return Panel()

    def status(self) -> Status:
        return Status("One moment…")


def when_read(
    services: Services, reading: Thought[T], failure: str, then: Callable[[T], object]
) -> None:
    """`when_ready`, for what may be refused. The player is told `failure`, and why."""

    def guarded() -> Thought[Callable[[], object]]:
        try:
            return partial(then, (yield from reading))
        except (BadBackup, BadRecord, UnknownGame) as error:
            return partial(services.tell, printable(f"{failure}: {error}."))

    when_ready(services, guarded(), lambda go_on: go_on())
