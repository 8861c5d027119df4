"""The twelve lamp buttons."""

from collections.abc import Callable, Mapping
from enum import IntEnum
from typing import NamedTuple

from cabinet.cartridges.poker_mania.screen.layout import PLACES, case
from cabinet.cartridges.poker_mania.screen.parts import lamps
from cabinet.cartridges.poker_mania.screen.parts.lamps import Glow, Hue
from cabinet.hardware import sound, video
from cabinet.hardware.colours import BLACK, SLATE, WHITE
from cabinet.hardware.text import BOLD, LARGE
from cabinet.ui.box import Box
from cabinet.ui.paint_cache import PICTURES

_PRESSED_FRAMES = 7
# From the machine's left edge to its right, a button's sound rises by this many semitones.
_PITCH_RANGE = 24


class Button(IntEnum):
    HOLD_1, HOLD_2, HOLD_3, HOLD_4, HOLD_5 = PLACES
    CANCEL, COLLECT, GAMBLE, DOWN, UP, STOP, START = range(5, 12)

    @property
    def box(self) -> Box:
        return case().buttons[self]

    @property
    def hue(self) -> Hue:
        return _FITTINGS[self][0]

    @property
    def legend(self) -> str:
        return _FITTINGS[self][1]

    @property
    def pitch(self) -> int:
        return (self.box.centre[0] - case().stage.x) * _PITCH_RANGE // case().stage.width


_BUTTONS = tuple(Button)
HOLDS = _BUTTONS[:5]

_FITTINGS = (
    *((Hue.RED, "HOLD") for _ in PLACES),
    (Hue.VIOLET, "CANCEL"),
    (Hue.YELLOW, "COLLECT"),
    (Hue.AMBER, "GAMBLE"),
    (Hue.BLUE, "▼"),
    (Hue.BLUE, "▲"),
    (Hue.RED, "STOP"),
    (Hue.GREEN, "START"),
)


class Use(NamedTuple):
    """What a button is for just now. It is lit if the rules allow its move, or it has none."""

    move: str | None = None
    # What it does, if that is not simply to make the move.
    act: Callable[[], object] | None = None
    words: str = ""
    # A button that has been chosen shines steadily, and in yellow.
    chosen: bool = False
    # Whether it is a small step, which may be taken again at once or by holding its key.
    stepping: bool = False
    # What else happens if the rules refuse it.
    refused: Callable[[], None] | None = None


Uses = Mapping[Button, Use]


# The words on a button, its light, and whether it is pressed in.
Look = tuple[str, Glow, bool]
_UNUSED: Look = "", Glow.OFF, False


class Buttons:
    def __init__(self) -> None:
        self._down: Button | None = None
        self._down_for = 0
        self.looks: tuple[Look, ...] = (_UNUSED,) * len(_BUTTONS)
        self._dark = True

    def push(self, button: Button) -> None:
        self._down_for = _PRESSED_FRAMES
        self._hold_down(button)
        sound.play("hold" if button in HOLDS else "button", button.pitch)

    def update(self) -> None:
        self._down_for -= 1
        if self._down_for == 0:
            self._hold_down(None)

    def _hold_down(self, button: Button | None) -> None:
        self._down = button
        looks = enumerate(self.looks)
        self.looks = tuple([(words, glow, at == button) for at, (words, glow, _) in looks])

    def label(self, uses: Uses, lit: Callable[[Use], bool]) -> None:
        looks, down = [_UNUSED] * len(_BUTTONS), self._down
        if down is not None:
            looks[down] = "", Glow.OFF, True
        for button, use in uses.items():
            glow = Glow.OFF if not lit(use) else Glow.ON if use.chosen else Glow.FLASHING
            looks[button] = use.words, glow, button is down
        self.looks, self._dark = tuple(looks), False

    def darken(self) -> None:
        if not self._dark:
            off = Glow.OFF
            self.looks = tuple([(words, off, down) for words, _, down in self.looks])
            self._dark = True


def paint_unused_buttons() -> None:
    """Where two share a place, the one that is used most."""
    shared = (Button.GAMBLE, Button.STOP) if case().upright else ()
    for button in (each for each in _BUTTONS if each not in shared):
        _paint_button(button, *_UNUSED)


def draw_buttons(looks: tuple[Look, ...]) -> None:
    """Over the unused ones. A lit button goes over one that shares its place."""
    for button, look in sorted(enumerate(looks), key=lambda each: bool(each[1][1])):
        if look != _UNUSED:
            PICTURES.draw(_BUTTONS[button].box, _paint_button, button, *look)


def _paint_button(button: int, words: str, glow: Glow, down: bool) -> None:
    box, (hue, name) = _BUTTONS[button].box, _FITTINGS[button]
    if glow is Glow.ON:
        hue = Hue.YELLOW
    if down:
        glow = Glow.ON
    if glow:
        lamps.chrome(box.inset(1))
    else:
        box.fill(BLACK, 4)
        box.inset(1).fill(SLATE, 4)
        box.inset(3).fill(BLACK, 2)
    face = box.inset(5 if down else 4)
    lamps.lamp(face, hue, glow, corner=2)
    words = words or name
    font = (
        LARGE if (glow or button >= Button.DOWN) and LARGE.width(words) < face.width - 4 else BOLD
    )
    x, y = face.centre
    # An unlit button's words are dim, so that only those that can be used catch the eye.
    ink = BLACK if glow else SLATE
    font.draw(x, y - font.height // 2 + down, words, ink, "centre")


def draw_cursor(place: int) -> None:
    box = HOLDS[place].box
    box.inset(-3).frame(BLACK)
    box.inset(-2).frame(WHITE, 3)
    x = box.centre[0]
    video.tri(x - 10, box.y - 2, x + 10, box.y - 2, x, box.y - 13, BLACK)
    video.tri(x - 8, box.y - 2, x + 8, box.y - 2, x, box.y - 11, WHITE)
