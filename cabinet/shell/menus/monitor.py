"""A monitor beside a list, which shows the table of the picked row's game."""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial

from cabinet.core.cartridge import Cartridge
from cabinet.core.game import Game
from cabinet.core.record import BadRecord
from cabinet.core.thought import Thought
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, BLUE, GOLD, SILVER, SLATE, WHITE
from cabinet.hardware.text import BOLD, TEXT
from cabinet.shell.dialogs.dialog import MenuPage
from cabinet.shell.play.playback import still_table
from cabinet.shell.play.starting import Starter
from cabinet.shell.services import Services
from cabinet.ui import layout, look
from cabinet.ui.box import Box
from cabinet.ui.menu import Cursor, Icon, Item, Menu
from cabinet.ui.status import STAGE, Status

PICTURE = Box(look.BODY.right - 326, look.BODY.y + 8, STAGE.width // 2, STAGE.height // 2)
LIST = Box(look.BODY.x, look.BODY.y + 4, PICTURE.x - look.BODY.x - 10, 356)
CAPTION = Box(PICTURE.x - 4, PICTURE.bottom + 10, PICTURE.width + 8, 120)
# A cursor that is only passing sets no table.
_RESTING_FRAMES = 15


def list_and_caption() -> tuple[Box, Box]:
    """Upright there is no monitor, and the caption goes above the list."""
    if not layout.now().upright:
        return LIST, CAPTION
    body = look.body()
    caption = body._replace(height=CAPTION.height)
    return Box(body.x, caption.bottom + 4, body.width, body.bottom - caption.bottom - 4), caption


def paint_bezel() -> None:
    if layout.now().upright:
        return
    PICTURE.inset(-4).fill(SLATE, corner=2)
    PICTURE.inset(-4).bevel(SILVER, BLACK)
    PICTURE.inset(-1).fill(BLACK)


class Monitor:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._picture = video.Miniature()
        self._wanted: Hashable = None
        self._work: Iterator[None] = iter(())
        self.colours: tuple[int, ...] = look.OWN_COLOURS
        self.ready = False

    def update(self, wanted: Hashable, finding: Callable[[], Thought[Game | None]]) -> None:
        """`finding` gives the game that `wanted` stands for."""
        wanted = wanted, layout.now()
        if wanted != self._wanted:
            rest = 0 if self._wanted is None else _RESTING_FRAMES
            self._wanted, self._work, self.ready = wanted, self._tune(finding, rest), False
        next(self._work, None)

    def _tune(self, finding: Callable[[], Thought[Game | None]], rest: int) -> Iterator[None]:
        yield from (None for _ in range(rest))
        try:
            game = yield from self._services.think(finding())
        except BadRecord:
            game = None
        if game is None:
            self._picture, self.ready = video.Miniature(), True
            return
        if layout.now().upright:
            self.ready = True
            return
        screen = still_table(self._services, game)
        # The page is drawn over this before anyone sees it.
        screen.draw()
        self._picture.capture()
        self._picture.shrink()
        self.colours, self.ready = screen.own_colours(), True

    def draw(self) -> None:
        if not layout.now().upright:
            self._picture.draw(PICTURE.x, PICTURE.y, PICTURE.height)


class TablesPage(MenuPage):
    """A menu of games to sit down at."""

    title: str

    def __init__(self, services: Services, cartridge: Cartridge) -> None:
        super().__init__(services)
        self.starter, self.cartridge = Starter(services, cartridge), cartridge
        self.monitor = Monitor(self.services)
        self.menu = Menu(Cursor(LIST, row_height=25), self.items)

    def lay_out(self) -> None:
        listed, self._caption = list_and_caption()
        self.menu.cursor.place(listed, layout.now().pick(25, layout.FINGER))

    def lines(self) -> Sequence[str]:
        return (f"{self.title}: {self.cartridge.title}",)

    @abstractmethod
    def items(self) -> list[Item]: ...

    @abstractmethod
    def table(self, row: int) -> Thought[Game | None]: ...

    def caption(self, row: int) -> tuple[str, str]:
        return self.menu.items[row].words, self.menu.items[row].about

    def own_colours(self) -> tuple[int, ...]:
        return self.monitor.colours

    def update(self) -> None:
        row = self.menu.cursor.row
        self.monitor.update((row, len(self.menu.items)), lambda: self.table(row))

    def draw(self) -> None:
        self.cache.draw(layout.now().stage, self._paint)
        self.menu.draw()
        self.monitor.draw()
        self.cache.draw(
            self._caption, _paint_caption, self._caption, *self.caption(self.menu.cursor.row)
        )

    def _paint(self) -> None:
        look.draw_page(self.title, self.cartridge.title)
        paint_bezel()


def _paint_caption(box: Box, heading: str, words: str) -> None:
    look.draw_panel(box, BLUE)
    x, width = box.x + 10, box.width - 20
    BOLD.draw(x, box.y + 8, BOLD.shorten(heading, width), GOLD, shadow=BLACK)
    TEXT.paragraph(x, box.y + 30, words, WHITE, width)


class PracticePage(TablesPage):
    title = "Practice"

    def items(self) -> list[Item]:
        return [
            Item(title, partial(self.starter.practise, options), about, icon=Icon.TARGET)
            for title, about, options in self.cartridge.practice
        ]

    def table(self, row: int) -> Thought[Game]:
        options = self.cartridge.practice[row].options
        yield from self.cartridge.preparing(1, options)
        return Game(self.cartridge, 1, options)

    def status(self) -> Status:
        return super().status()._replace(message="Practice allows undo, and is never ranked.")
