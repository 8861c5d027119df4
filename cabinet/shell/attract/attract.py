"""The attract mode: the title, then each game's demo and top twenty, then the museum."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from pkgutil import resolve_name

from cabinet.cartridges import GAMES, load
from cabinet.core.cartridge import Cartridge
from cabinet.core.leaderboards import leaderboards
from cabinet.core.record import Record
from cabinet.hardware import sound, video
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import GOLD
from cabinet.shell.attract.demo import Demo
from cabinet.shell.attract.title import Title
from cabinet.shell.history.scores_picture import draw_top_twenty
from cabinet.shell.page import Page
from cabinet.shell.services import Services
from cabinet.ui import look
from cabinet.ui.paint_cache import PaintCache
from cabinet.ui.panel import Panel
from cabinet.ui.room import OWN_RGB
from cabinet.ui.status import STAGE, Prompt, Status

_TITLE_FRAMES, _SCORES_FRAMES, _DEMO_FRAMES, _LEAF_FRAMES = (
    seconds * video.FRAMES_PER_SECOND for seconds in (9, 5, 40, 18)
)


class Attract(Page):
    is_title = True

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.demo: Demo | None = None
        self.caption = ""
        self._colours: tuple[int, ...] = look.OWN_COLOURS
        self._title = Title()
        self._draw: Callable[[], None] = self._title.draw
        self._programme = self._run()

    def enter(self) -> None:
        sound.play_tune("title")

    def on_touch(self) -> bool:
        sound.play("select")
        self.navigator.close(self)
        if not self.services.locked and self.services.players.listed()[1:]:
            resolve_name("cabinet.shell.friends.players:open_page")(self.services)
        return True

    def update(self) -> None:
        # Only the title tune is heard, so a cabinet left alone does not clatter.
        with sound.hushed():
            next(self._programme)

    def draw(self) -> None:
        self._draw()

    def own_colours(self) -> tuple[int, ...]:
        return self.demo.screen.own_colours() if self.demo else self._colours

    def record(self) -> Record | None:
        return self.demo.game.record() if self.demo else None

    def panel(self) -> Panel:
        return Panel(lines=())

    def status(self) -> Status:
        message = f"{self.caption}Press any button, or click, to choose a game."
        return Status(message, (Prompt(Action.CONFIRM, "Start"),), GOLD)

    def _run(self) -> Iterator[None]:
        for turn in count():
            self._draw, self.caption = self._title.draw, ""
            for _ in range(_TITLE_FRAMES):
                self._title.update()
                yield
            for cartridge in map(load, GAMES):
                yield from self._show_scores(cartridge, turn)
                yield from self._show_demo(cartridge, turn)
            yield from self._show_museum(turn)

    def _show_museum(self, turn: int) -> Iterator[None]:
        from cabinet.shell.museum import hall, room  # The title does not wait for these.

        yield
        place = turn % len(hall.rooms())
        cartridge, shown = hall.rooms()[place]
        leaf = shown.leaves[turn // len(hall.rooms()) % len(shown.leaves)]
        self._colours, self.caption = OWN_RGB, f"MUSEUM: {cartridge.title}, {shown.year}. "
        for frames, paint in (
            (_SCORES_FRAMES, partial(hall.paint_hall, place)),
            (_LEAF_FRAMES, partial(room.paint_leaf, cartridge, shown, leaf)),
        ):
            self._draw = partial(PaintCache().draw, STAGE, paint)
            yield from (None for _ in range(frames))
        self._colours = look.OWN_COLOURS

    def _show_scores(self, cartridge: Cartridge, turn: int) -> Iterator[None]:
        results = yield from self.services.think(self.services.results.reading(cartridge.game))
        boards = yield from self.services.think(leaderboards(cartridge, results))
        boards = [board for board in boards if board.top] or boards
        board = boards[turn % len(boards)]
        self._draw = partial(PaintCache().draw, STAGE, draw_top_twenty, cartridge, board)
        self.caption = ""
        yield from (None for _ in range(_SCORES_FRAMES))

    def _show_demo(self, cartridge: Cartridge, turn: int) -> Iterator[None]:
        self.demo = demo = Demo(self.services, cartridge, turn)
        self._draw, self.caption = demo.screen.draw, f"DEMO: the coach plays {cartridge.title}. "
        for _ in range(_DEMO_FRAMES):
            demo.play_on()
            yield
            if demo.done:
                break
        self.demo = None
