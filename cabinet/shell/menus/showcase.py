"""What both menus show: the heading, cartridges, and a monitor with a game playing on it."""

from itertools import count

from cabinet.core.cartridge import Cartridge
from cabinet.core.record import Record
from cabinet.hardware import sound, video
from cabinet.hardware.colours import BLACK, BROWN, CHASE, GOLD, RAINBOW, SILVER, SLATE, WHITE
from cabinet.hardware.text import BOLD, LARGE, SMALL, TEXT
from cabinet.shell.play.playback import Demo
from cabinet.shell.services import Services
from cabinet.ui import layout, look
from cabinet.ui.box import Box
from cabinet.ui.paint_cache import PaintCache
from cabinet.ui.status import STAGE

LABEL_WIDTH, LABEL_HEIGHT = 248, 76
LEFT, TOP = 24, 66
PICTURE = Box(292, 72, STAGE.width // 2, STAGE.height // 2)
_WORDS = Box(286, 316, 332, 110)


def draw_label(cartridge: Cartridge, x: int, y: int) -> None:
    video.sprite(cartridge.label, x, y)
    if cartridge.label == Cartridge._field_defaults["label"]:
        LARGE.draw(
            x + LABEL_WIDTH // 2, y + 26, LARGE.shorten(cartridge.title, 188), BLACK, "centre"
        )


class Showcase:
    def __init__(self, services: Services, cartridge: Cartridge) -> None:
        self._services = services
        self.cartridge = cartridge
        self._monitor = video.Miniature()
        self._captured = False
        self._cache = PaintCache()
        self._turns = count()
        self._demo = self._new_demo()

    def _new_demo(self) -> Demo:
        with sound.hushed():
            return Demo(self._services, self.cartridge, next(self._turns))

    def own_colours(self) -> tuple[int, ...]:
        return self._demo.screen.own_colours()

    def record(self) -> Record:
        return self._demo.game.record()

    def update(self) -> None:
        if layout.now().upright:
            return
        if self._demo.done or self._demo.game.cartridge is not self.cartridge:
            self._demo = self._new_demo()
        with sound.hushed():
            self._demo.play_on()

    def draw(self) -> None:
        if layout.now().upright:
            # There is no room for the monitor.
            self._cache.draw(layout.now().stage, _paint_heading, 20)
            return
        # Drawing the game and shrinking it take turns, so the monitor shows 30 pictures a second.
        if self._captured:
            self._monitor.shrink()
        else:
            self._demo.screen.draw()
            self._monitor.capture()
        self._cache.draw_as(self.cartridge.game, STAGE, self._paint)
        self._monitor.draw(PICTURE.x, PICTURE.y, PICTURE.height)

    def on_drawn(self) -> None:
        self._captured = not self._captured

    def _paint(self) -> None:
        _paint_heading(39)
        bezel = Box(*PICTURE.inset(-6)[:3], PICTURE.height + 20)
        bezel.fill(SLATE, corner=2)
        bezel.bevel(SILVER, BLACK)
        PICTURE.inset(-2).bevel(BLACK, SILVER, 2)
        SMALL.draw(PICTURE.x, PICTURE.bottom + 2, "LIVE: THE COACH IS PLAYING", WHITE)
        for lamp, colour in enumerate(CHASE):
            video.rect(PICTURE.right - 8 - 11 * lamp, PICTURE.bottom + 5, 8, 4, colour)

        look.draw_panel(_WORDS)
        x, width = _WORDS.x + 10, _WORDS.width - 20
        BOLD.draw(x, _WORDS.y + 6, self.cartridge.title, GOLD, shadow=BROWN)
        y = TEXT.paragraph(x, _WORDS.y + 24, self.cartridge.blurb, WHITE, width)
        TEXT.paragraph(x, max(y, _WORDS.bottom - 21), self.cartridge.credit, SILVER, width)


def _paint_heading(y: int) -> None:
    look.draw_wall()
    width, height = video.sprite_size("logo.cabinet.small")
    left = (layout.now().width - width) // 2
    length = left - LEFT - 10
    for stripe in range(6 if length > 0 else 0):
        for x in (LEFT, left + width + 10):
            video.rect(x, y - 9 + 3 * stripe, length, 2, RAINBOW[stripe * 3])
    video.sprite("logo.cabinet.small", left, y - height // 2)
