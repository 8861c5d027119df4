"""A monitor beside a list, which shows the table of the picked row's game."""

from collections.abc import Callable, Hashable, Iterator

from cabinet.core.game import Game
from cabinet.core.record import BadRecord
from cabinet.core.thought import Thought
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, SILVER, SLATE
from cabinet.shell.play.playback import still_table
from cabinet.shell.services import Services
from cabinet.ui import layout, look
from cabinet.ui.box import Box
from cabinet.ui.status import STAGE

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
