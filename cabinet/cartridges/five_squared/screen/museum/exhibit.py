"""A picture in sixteen colours, whose palette is turned by hand."""

from cabinet.cards.card import parse
from cabinet.cartridges.five_squared.screen.layout import OWN_RGB, TEAL
from cabinet.hardware import palette, sound, video
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import (
    BLACK,
    CLUB_INK,
    DIAMOND_INK,
    LAMPS,
    RED,
    SHARED_RGB,
    SILVER,
    WHITE,
)
from cabinet.hardware.controls import Pointer
from cabinet.hardware.text import SMALL, TEXT
from cabinet.ui import layout
from cabinet.ui.box import Box
from cabinet.ui.cards import draw_card
from cabinet.ui.paint_cache import PaintCache
from cabinet.ui.panel import Panel
from cabinet.ui.room import exhibit_box
from cabinet.ui.scene import Scene
from cabinet.ui.status import Prompt, Status

_RGB = (*SHARED_RGB, *OWN_RGB)
# The picture is drawn in lamps, so that the page around it keeps its colours.
_IN_LAMPS = dict(enumerate(LAMPS[: len(_RGB)])) | {CLUB_INK: LAMPS[BLACK], DIAMOND_INK: LAMPS[RED]}
_WORDS = (
    "At this size VGA kept a number from 0 to 15 for each pixel, and a list of which colour"
    " each number meant. Turn the list, and the whole picture changes at once. Our Five"
    " Squared keeps to these sixteen."
)


class SixteenColours(Scene):
    def __init__(self) -> None:
        self.turn = 0
        self._cache = PaintCache()

    def on_action(self, action: Action) -> None:
        steps = {Action.UP: 1, Action.CONFIRM: 1, Action.DOWN: -1, Action.EXTRA: -self.turn}
        if action in steps:
            self.turn = (self.turn + steps[action]) % len(_RGB)
            sound.play("tick", self.turn)

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.pressed and exhibit_box().holds(pointer):
            self.on_action(Action.CONFIRM)

    def draw(self) -> None:
        palette.light(LAMPS.start, *_RGB[self.turn :], *_RGB[: self.turn])
        self._cache.draw(exhibit_box(), _paint)

    def panel(self) -> Panel:
        return Panel(lines=(_WORDS,))

    def status(self) -> Status:
        prompts = (Prompt(Action.EXTRA, "Put back"), Prompt(Action.CONFIRM, "Turn"))
        return Status(
            f"Turned by {self.turn} of {len(_RGB)}. Not one pixel is drawn again.", prompts
        )


def _paint() -> None:
    x, y, width, _ = exhibit_box()
    picture, row = Box(x + 4, y + 4, width - 8, 200), Box(x + 4, y + 214, width - 8, 40)
    pitch = row.width // len(_RGB)
    with video.recoloured(_IN_LAMPS), video.clipped(*picture):
        for ring in range(48, 0, -1):
            video.circ(picture.x + 100, picture.centre[1], ring * 10, -ring % len(_RGB))
        mat = Box(picture.right - layout.now().pick(334, 327), picture.y + 48, 318, 104)
        mat.fill(TEAL)
        mat.bevel(WHITE, BLACK, 3)
        for place, card in enumerate(parse("Ts Jh Qc Kd As")):
            draw_card(card, mat.x + 11 + 60 * place, mat.y + 11)
    for number in range(len(_RGB)):
        swatch = Box(row.x + number * pitch, row.y, pitch - 3, 26)
        swatch.fill(SILVER)
        swatch.inset(1).fill(LAMPS[number])
        SMALL.draw(swatch.centre[0], swatch.bottom + 2, str(number), SILVER, "centre")
    TEXT.paragraph(row.x, row.bottom + 12, _WORDS, WHITE, row.width)
