"""The small windows: those that ask, with a few words and a list of answers, and one that waits."""

import contextlib
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from cabinet.cartridges import UnknownGame
from cabinet.core.record import BadRecord
from cabinet.core.thought import Thought
from cabinet.core.wording import printable
from cabinet.hardware import window
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import GOLD, WHITE
from cabinet.hardware.controls import Device, Pointer
from cabinet.hardware.text import BOLD, TEXT
from cabinet.shell.page import BACK_ACTIONS, Page
from cabinet.shell.services import Services
from cabinet.store.backup import BadBackup
from cabinet.ui import layout, look
from cabinet.ui.box import Box
from cabinet.ui.menu import CHOOSE_ACTIONS, Cursor, Icon, Item, Menu, row_height
from cabinet.ui.panel import Panel
from cabinet.ui.status import Prompt, Status

CHOOSE, BACK = Prompt(Action.CONFIRM, "Choose"), Prompt(Action.CANCEL, "Back")
_MARGIN = 14
_MOST_ROWS = 14
T = TypeVar("T")


class MenuPage(Page):
    """A page that is mostly a menu."""

    menu: Menu
    on_stage = (Action.CONFIRM, Action.PAGE_UP, Action.PAGE_DOWN)

    def enter(self) -> None:
        super().enter()
        self.menu.refresh()

    def act(self, action: Action) -> None:
        self.menu.on_action(action)

    def takes_repeat(self, press: Action | Pointer) -> bool:
        if isinstance(press, Pointer):
            return self.menu.step_under(press) is not None
        return super().takes_repeat(press)

    def on_pointer(self, pointer: Pointer) -> None:
        if self.menu.cursor.on_pointer(pointer):
            self.on_action(self.menu.step_under(pointer) or Action.CONFIRM)

    def lines(self) -> Sequence[str]:
        """What the page shows beside its menu, for a screen reader."""
        return ()

    def panel(self) -> Panel:
        return Panel((self.menu.group(),), tuple(filter(None, self.lines())))

    def status(self) -> Status:
        about = self.menu.picked.about or "Choose from the list."
        return Status(about, (*self.menu.cursor.prompts(), CHOOSE, BACK))


class Dialog(MenuPage):
    """It stays open when an item is chosen, unless that item closes it."""

    overlay = True

    def __init__(
        self,
        services: Services,
        title: str,
        items: Callable[[], Sequence[Item]],
        paragraphs: Sequence[str] = (),
        width: int = 380,
    ) -> None:
        super().__init__(services)
        self.title = title
        self.paragraphs = paragraphs
        self._wide_width = width
        self.menu = Menu(Cursor(look.body()), items)
        self.lay_out()

    def lay_out(self) -> None:
        self._width = look.window_width(self._wide_width) - 2 * _MARGIN
        words = sum(len(TEXT.wrap(each, self._width)) * TEXT.height + 8 for each in self.paragraphs)
        room = layout.now().stage.height - words - look.TITLE_HEIGHT - 28
        height = max(1, min(len(self.menu.items), _MOST_ROWS, room // row_height())) * row_height()
        self.box = box = look.window_box(self._wide_width, words + height + 16)
        self.menu.cursor.place(Box(box.x + 8, box.bottom - 8 - height, box.width - 16, height))

    def lines(self) -> Sequence[str]:
        return self.title, *self.paragraphs

    def draw(self) -> None:
        look.draw_window(self.box, self.title)
        y = self.box.y + look.TITLE_HEIGHT + 8
        for paragraph in self.paragraphs:
            y = TEXT.paragraph(self.box.x + _MARGIN, y, paragraph, WHITE, self._width) + 8
        self.menu.draw()


def ask(
    services: Services, title: str, paragraphs: Sequence[str], *answers: Item, width: int = 380
) -> None:
    """Open a window that any answer closes. Put the harmless answer first."""

    def closing(answer: Item) -> Item:
        def choose() -> None:
            services.navigator.close(dialog)
            answer.choose()

        return answer._replace(choose=choose)

    dialog: Dialog = Dialog(services, title, lambda: list(map(closing, answers)), paragraphs, width)
    services.navigator.open(dialog)


def nothing() -> None:
    """The answer that leaves things as they are."""


class DeleteKey:
    """Delete, for the picked row of a list.

    A pointer crosses other rows on its way to the button, so it chooses its row afterwards.
    """

    def __init__(self, services: Services, delete: Callable[[], None]) -> None:
        self._controls, self._delete = services.controls, delete
        self.armed = False

    def takes(self, action: Action) -> bool:
        if action is Action.EXTRA and self._controls.device is Device.POINTER:
            self.armed = True
        elif action is Action.EXTRA or (self.armed and action in CHOOSE_ACTIONS):
            self.armed = False
            self._delete()
        elif self.armed and action in BACK_ACTIONS:
            self.armed = False
        else:
            return False
        return True

    def added_to(self, status: Status) -> Status:
        if self.armed:
            return Status("Choose the one to delete.", (Prompt(Action.CANCEL, "Cancel"),), GOLD)
        return status._replace(prompts=(Prompt(Action.EXTRA, "Delete"), *status.prompts))


def quit_items(services: Services) -> tuple[Item, ...]:
    """A web page can't quit, and visitors may not."""
    about = "Some play is not saved." if services.files.unsaved else "Every game is saved."
    item = Item(
        "Quit", lambda: quit_cabinet(services), f"Close the cabinet. {about}", icon=Icon.DOOR
    )
    return () if window.IN_BROWSER else services.unless_locked(item)


def quit_cabinet(services: Services) -> None:
    """It asks first if that would lose something."""
    services.store.flush()
    if not services.files.unsaved:
        services.navigator.quit()
    elif not isinstance(services.navigator.pages[-1], UnsavedWarning):
        services.navigator.open(UnsavedWarning(services))


class UnsavedWarning(Dialog):
    def __init__(self, services: Services) -> None:
        words = "The cabinet can't save just now. Make some room, and it will catch up by itself."
        items = [
            Item("Stay", partial(services.navigator.close, self), "Keep the cabinet open."),
            Item("Quit, and lose it", self._quit, "What is not saved is gone."),
        ]
        super().__init__(services, "Not everything is saved", lambda: items, [words])

    def _quit(self) -> None:
        self.services.store.flush()
        self.navigator.quit()


def when_ready(
    services: Services, thought: Thought[T], then: Callable[[T], object], can_stop: bool = True
) -> None:
    """Call `then` at once if the work is short, and otherwise after a small window has waited."""

    def work() -> Thought[None]:
        with contextlib.closing(thought):
            answer = yield from services.think(thought)
        services.navigator.close(waiting)
        then(answer)

    waiting = WaitingWindow(services, work(), can_stop)
    if next(waiting.work, True) is None:
        services.navigator.open(waiting)


class WaitingWindow(Page):
    """Work that the player is waiting for, such as opening a long game, spread over frames."""

    overlay = True
    is_still = False

    def __init__(self, services: Services, work: Thought[None], can_stop: bool) -> None:
        super().__init__(services)
        self.work = self._stoppable = work
        self._can_stop = can_stop

    def on_action(self, action: Action) -> None:
        if action is Action.PAUSE and self._can_stop:
            # Left to the garbage collector, its files could be closed in the wrong order.
            self._stoppable.close()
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
