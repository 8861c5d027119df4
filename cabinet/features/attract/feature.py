"""The attract mode: the title, then each game's demo and top twenty, then the museum."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count

from cabinet.cartridges import GAMES, load
from cabinet.core.cartridge import Cartridge
from cabinet.core.record import Record
from cabinet.features.attract.title import Title
from cabinet.hardware import sound, video
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import GOLD
from cabinet.shell.feature import Feature
from cabinet.shell.page import Page
from cabinet.shell.play.playback import Demo
from cabinet.shell.services import Services
from cabinet.ui import layout, look
from cabinet.ui.paint_cache import PaintCache
from cabinet.ui.panel import Panel
from cabinet.ui.status import Prompt, Status

_TITLE_FRAMES, _DEMO_FRAMES = (seconds * video.FRAMES_PER_SECOND for seconds in (9, 40))


class Attract(Page):
    is_title = True
    tune = "title"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.demo: Demo | None = None
        self.caption = ""
        self._colours: tuple[int, ...] = look.OWN_COLOURS
        self._title = Title()
        self._draw: Callable[[], None] = self._title.draw
        self._programme = self._run()

    @property
    def has_upright(self) -> bool:
        return self.demo is None or self.demo.screen.has_upright

    def on_touch(self) -> bool:
        sound.play("select")
        self.navigator.close(self)
        for feature in self.services.features:
            feature.after_the_title()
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
        return Panel(lines=("Poker Cabinet: lost poker games, brought back.",))

    def status(self) -> Status:
        how = layout.now().pick("Press any button, or click,", "Tap")
        message = f"{self.caption}{how} to choose a game."
        return Status(
            message, (Prompt(layout.now().pick(Action.CONFIRM, Action.NEXT), "Start"),), GOLD
        )

    def _run(self) -> Iterator[None]:
        for turn in count():
            self._draw, self.caption = self._title.draw, ""
            for _ in range(_TITLE_FRAMES):
                self._title.update()
                yield
            for cartridge in map(load, GAMES):
                yield from self._show_slides(cartridge, turn)
                yield from self._show_demo(cartridge, turn)
            yield from self._show_slides(None, turn)

    def _show_slides(self, cartridge: Cartridge | None, turn: int) -> Iterator[None]:
        for feature in self.services.features:
            for slide in (yield from self.services.think(feature.slides(cartridge, turn))):
                self._colours, self.caption = slide.colours, slide.caption
                self._draw = partial(_draw_slide, PaintCache(), slide.paint)
                yield from (None for _ in range(slide.seconds * video.FRAMES_PER_SECOND))
        self._colours = look.OWN_COLOURS

    def _show_demo(self, cartridge: Cartridge, turn: int) -> Iterator[None]:
        self.demo = demo = Demo(self.services, cartridge, turn)
        self._draw, self.caption = demo.screen.draw, f"DEMO: the coach plays {cartridge.title}. "
        for _ in range(_DEMO_FRAMES):
            demo.play_on()
            yield
            if demo.done:
                break
        self.demo = None


def _draw_slide(cache: PaintCache, paint: Callable[[], None]) -> None:
    cache.draw(layout.now().stage, paint)


class AttractMode(Feature):
    def title_page(self) -> Page:
        return Attract(self.services)


FEATURE = AttractMode
