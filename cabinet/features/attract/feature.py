"""The attract mode: the title, then each game's demo and top twenty, then the museum."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from math import cos, radians, sin

from cabinet.cards.card import ACE, TEN, Card
from cabinet.cartridges import GAMES, load
from cabinet.core.cartridge import Cartridge
from cabinet.core.record import Record
from cabinet.hardware import sound, video
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import BLACK, BROWN, DUSK, GOLD, GREEN, SHADOW, SHIMMER, SILVER, WHITE
from cabinet.hardware.text import BOLD, LARGE, TEXT
from cabinet.shell.feature import Feature, Slide
from cabinet.shell.page import Page
from cabinet.shell.play.playback import Demo
from cabinet.shell.services import Services
from cabinet.ui import layout, look, motion
from cabinet.ui.box import Box
from cabinet.ui.cards import CARD_WIDTH, CardSprite
from cabinet.ui.motion import Sparks
from cabinet.ui.paint_cache import PaintCache
from cabinet.ui.panel import Panel
from cabinet.ui.status import STAGE, Prompt, Status

_MIDDLE = STAGE.width // 2
_SUN = (_MIDDLE, 300)
_RAYS = 48
_SUITS = (0, 3, 1, 2)
_PLACES = tuple(
    (_MIDDLE - CARD_WIDTH // 2 + 66 * step, 224 + 5 * step * step) for step in range(-2, 3)
)
_PLATE = Box(90, 346, 460, 74)
_TITLE_FRAMES, _DEMO_FRAMES = (seconds * video.FRAMES_PER_SECOND for seconds in (9, 40))


class Title:
    """The marquee, and a royal flush dealt into a fan in each suit by turns."""

    def __init__(self) -> None:
        self._cache = PaintCache()
        self._cards = [CardSprite(_PLACES[2][0], _PLACES[2][1]) for _ in _PLACES]
        self._sparks = Sparks()
        self._script = motion.Script()
        self._frame = 0

    def update(self) -> None:
        # The first deal comes at once, and a new suit every three seconds.
        rounds, moment = divmod(self._frame, 180)
        if moment == 0:
            self._script.add(self._show(_SUITS[rounds % len(_SUITS)]))
        self._frame += 1
        self._script.update()
        self._sparks.update()

    def _show(self, suit: int) -> motion.Animation:
        slides = (card.slide(*place, 24) for card, place in zip(self._cards, _PLACES, strict=True))
        yield from motion.together(slides)
        faces = (Card.of(rank, suit) for rank in range(TEN, ACE + 1))
        turns = (card.turn(face, 16) for card, face in zip(self._cards, faces, strict=True))
        yield from motion.together(turns, gap=6)
        for card in self._cards[::2]:
            self._sparks.burst(*card.box.centre, SHIMMER, count=16)

    def draw(self) -> None:
        """Upright, the middle of the wide picture is shown, with more sky around it."""
        stage = layout.now().stage
        right, down = (stage.width - STAGE.width) // 2, (stage.height - STAGE.height) // 2
        with video.shifted(right, down):
            in_sight = stage.moved(-right, -down)
            self._cache.draw(in_sight, _paint, in_sight)
            with video.clipped(*in_sight._replace(height=_PLATE.y - in_sight.y)):
                self._sparks.draw()
            for card in self._cards:
                card.draw()
            if motion.blink(self._frame):
                words = layout.now().pick("Press any button", "Tap to play")
                LARGE.draw(_MIDDLE, _PLATE.y + 6, words, WHITE, "centre", shadow=BROWN)


def _paint(stage: Box) -> None:
    stage.fill(BLACK)
    with video.clipped(*stage):
        for ray in range(0, _RAYS, 2):
            edges = (radians(360 * (ray + side) / _RAYS) for side in (-0.5, 0.5))
            (x1, y1), (x2, y2) = ((_SUN[0] + 480 * sin(a), _SUN[1] + 480 * cos(a)) for a in edges)
            video.tri(*_SUN, x1, y1, x2, y2, DUSK[ray * len(DUSK) // _RAYS])
    _paint_table()
    width = video.sprite_size("logo.cabinet")[0]
    scale = min(1, (stage.width - 36) / width)
    video.sprite_turned("logo.cabinet", _MIDDLE - width // 2, 34 + stage.y // 3, scale=scale)
    plate = layout.now().pick(_PLATE, Box(stage.x + 24, _PLATE.y, stage.width - 48, _PLATE.height))
    plate.inset(-3).fill(BROWN, corner=6)
    plate.inset(-2).fill(GOLD, corner=5)
    plate.fill(BLACK, corner=4)
    BOLD.draw(_MIDDLE, _PLATE.y + 37, "Lost poker games, brought back", GOLD, "centre")
    TEXT.draw(
        _MIDDLE, _PLATE.y + 53, "Free play  ·  keys, mouse, touch or gamepad", SILVER, "centre"
    )
    look.paint_marquee(stage)


def _paint_table() -> None:
    table = Box(_MIDDLE - 232, 194, 464, 200)
    video.elli(*table.inset(-2), BLACK)
    for inset, colour in ((0, GOLD), (2, BROWN), (12, GOLD), (13, SHADOW)):
        video.elli(*table.inset(inset), colour)
    for inset, share in ((16, 0.5), (22, 1)):
        with video.dithered(share):
            video.elli(*table.inset(inset), GREEN)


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
                self._draw = partial(self._draw_slide, slide)
                yield from (None for _ in range(slide.seconds * video.FRAMES_PER_SECOND))
        self._colours = look.OWN_COLOURS

    def _draw_slide(self, slide: Slide) -> None:
        self.cache.draw_as(slide, layout.now().stage, slide.paint)

    def _show_demo(self, cartridge: Cartridge, turn: int) -> Iterator[None]:
        self.demo = demo = Demo(self.services, cartridge, turn)
        self._draw, self.caption = demo.screen.draw, f"DEMO: the coach plays {cartridge.title}. "
        for _ in range(_DEMO_FRAMES):
            demo.play_on()
            yield
            if demo.done:
                break
        self.demo = None


class AttractMode(Feature):
    def title_page(self) -> Page:
        return Attract(self.services)


FEATURE = AttractMode
