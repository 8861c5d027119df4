"""Windows that ask: a few words and a list of answers."""

from collections.abc import Callable, Sequence

from cabinet.hardware.actions import Action
from cabinet.hardware.colours import WHITE
from cabinet.hardware.controls import Pointer
from cabinet.hardware.text import TEXT
from cabinet.shell.page import BACK_ACTIONS, Page
from cabinet.shell.services import Services
from cabinet.ui import look
from cabinet.ui.box import Box
from cabinet.ui.menu import ROW_HEIGHT, Cursor, Item, Menu
from cabinet.ui.panel import Panel
from cabinet.ui.status import Prompt, Status

CHOOSE, BACK = Prompt(Action.CONFIRM, "Choose"), Prompt(Action.CANCEL, "Back")
_MARGIN = 14
_MOST_ROWS = 14


class MenuPage(Page):
    """A page that is mostly a menu."""

    menu: Menu

    def enter(self) -> None:
        self.menu.refresh()

    def on_action(self, action: Action) -> None:
        if action in BACK_ACTIONS:
            self.back()
        else:
            self.menu.on_action(action)

    def takes_repeat(self, press: Action | Pointer) -> bool:
        if isinstance(press, Pointer):
            return self.menu.step_under(press) is not None
        return super().takes_repeat(press)

    def on_pointer(self, pointer: Pointer) -> None:
        self.menu.on_pointer(pointer)

    def panel(self) -> Panel:
        return Panel((self.menu.group(),))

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
        self._width = width - 2 * _MARGIN
        words_height = sum(
            len(TEXT.wrap(each, self._width)) * TEXT.height + 8 for each in paragraphs
        )
        menu_height = min(len(items()), _MOST_ROWS) * ROW_HEIGHT
        self.box = look.window_box(width, words_height + menu_height + 16)
        top = self.box.bottom - 8 - menu_height
        self.menu = Menu(Cursor(Box(self.box.x + 8, top, width - 16, menu_height)), items)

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
