"""The Amiga's half-bright lamps and rainbow bars, each with a switch."""

from cabinet.cards.card import parse
from cabinet.hardware import palette, sound, video
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import BLACK, GOLD, GREEN, LAMPS, RAINBOW, SILVER, SLATE, WHITE
from cabinet.hardware.controls import Pointer
from cabinet.hardware.text import BOLD, LARGE, TEXT
from cabinet.ui import layout, look
from cabinet.ui.box import Box
from cabinet.ui.cards import draw_card
from cabinet.ui.paint_cache import PaintCache
from cabinet.ui.panel import Panel
from cabinet.ui.room import exhibit_box
from cabinet.ui.scene import Scene
from cabinet.ui.status import Prompt, Status

# The main screen had 112 colours: 32, those again at half strength, and 48 of rainbow.
_PLAIN_COLOURS, _RAINBOW_COLOURS = 32, 48
_LAMP_RGB = (0xF04840, 0xF0A020, 0xF0E040, 0x48E060, 0x50B0F0)
_LAMP_FRAMES = 45
_LAMPS_WORDS = (
    "The Amiga could show each colour at half strength for nothing."
    " Drawn that way, a button looks unlit."
)
_BARS_WORDS = (
    "It could change a colour between one line of the picture and the next,"
    " so one colour became 48."
)


def _switches() -> dict[Action, Box]:
    wide = Box(40, 268, 276, 116), Box(324, 268, 276, 116)
    upright = Box(12, 264, 336, 80), Box(12, 348, 336, 80)
    return dict(zip((Action.CONFIRM, Action.EXTRA), layout.now().pick(wide, upright), strict=True))


class AmigaTricks(Scene):
    def __init__(self) -> None:
        self.half_bright = self.rainbow = True
        self._cache = PaintCache()

    def on_action(self, action: Action) -> None:
        if action in _switches():
            sound.play("button")
            self.half_bright ^= action is Action.CONFIRM
            self.rainbow ^= action is Action.EXTRA

    def on_pointer(self, pointer: Pointer) -> None:
        for action, box in _switches().items():
            if pointer.pressed and box.holds(pointer):
                self.on_action(action)

    def draw(self) -> None:
        lit = self.frame // _LAMP_FRAMES % len(_LAMP_RGB)
        for place, rgb in enumerate(_LAMP_RGB):
            shades = (rgb, palette.mix(rgb, 0xFFFFFF, 0.6))
            halved = self.half_bright and place != lit
            palette.light(
                LAMPS[2 * place], *((each >> 1) & 0x7F7F7F if halved else each for each in shades)
            )
        self._cache.draw(exhibit_box(), _paint, self.half_bright, self.rainbow)

    def panel(self) -> Panel:
        return Panel(lines=(_LAMPS_WORDS, _BARS_WORDS))

    def status(self) -> Status:
        prompts = (Prompt(Action.CONFIRM, "Lamps"), Prompt(Action.EXTRA, "Rainbow"))
        return Status("Switch each trick off, and see what it was for.", prompts)


def _paint(half_bright: bool, rainbow: bool) -> None:
    area, upright = exhibit_box(), layout.now().upright
    area.fill(BLACK)
    glass, pitch = Box(area.x + 4, area.y + 4, min(380, area.width - 8), 128), 66 if upright else 72
    look.draw_panel(glass)
    inside = glass.inset(3)
    for line in range(inside.height // 2 if rainbow else 0):
        video.rect(inside.x, inside.y + 2 * line, inside.width, 2, RAINBOW[line % len(RAINBOW)])
    for place, card in enumerate(parse("9h Th Jh Qh Kh")):
        x = glass.centre[0] - 28 + pitch * (place - 2)
        draw_card(card, x, glass.y + 23)
        lamp = Box(x - 4, glass.bottom + 12, 64, 40).inset(2 * upright)
        lamp.inset(-2).fill(SILVER, corner=5)
        lamp.fill(LAMPS[2 * place], corner=4)
        video.elli(*lamp.inset(5), LAMPS[2 * place + 1])
        BOLD.draw(lamp.centre[0], lamp.centre[1] - 7, "HOLD", BLACK, "centre")
    colours = _PLAIN_COLOURS * (1 + half_bright) + _RAINBOW_COLOURS * rainbow
    if upright:
        LARGE.draw(glass.x + 16, glass.bottom + 58, f"{colours} colours", GOLD)
        TEXT.draw(glass.right - 16, glass.bottom + 66, "on his main screen", WHITE, "right")
    else:
        middle = (glass.right + area.right) // 2
        LARGE.draw(middle, glass.y + 56, f"{colours} colours", GOLD, "centre")
        TEXT.draw(middle, glass.y + 88, "on his main screen", WHITE, "centre")
    for box, name, on, words in zip(
        _switches().values(),
        ("Half-bright lamps", "Rainbow bars"),
        (half_bright, rainbow),
        (_LAMPS_WORDS, _BARS_WORDS),
        strict=True,
    ):
        look.draw_panel(box)
        BOLD.draw(box.x + 10, box.y + 12, name, GOLD)
        switch = Box(box.right - 62, box.y + 7, 52, 24)
        switch.fill(GREEN if on else SLATE, corner=4)
        BOLD.draw(switch.centre[0], switch.y + 5, "On" if on else "Off", WHITE, "centre")
        TEXT.paragraph(box.x + 10, box.y + 42, words, WHITE, box.width - 20)
