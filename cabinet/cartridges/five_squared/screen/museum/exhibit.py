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
from cabinet.ui.box import Box
from cabinet.ui.cards import draw_card
from cabinet.ui.paint_cache import PaintCache
from cabinet.ui.room import EXHIBIT
from cabinet.ui.scene import Scene
from cabinet.ui.status import Prompt, Status

_RGB = (*SHARED_RGB, *OWN_RGB)
# The picture is drawn in lamps, so that the page around it keeps its colours.
_IN_LAMPS = dict(enumerate(LAMPS[: len(_RGB)])) | {CLUB_INK: LAMPS[BLACK], DIAMOND_INK: LAMPS[RED]}
_PICTURE = Box(EXHIBIT.x + 4, EXHIBIT.y + 4, 560, 200)
_SWATCH = 35
_ROW = Box(_PICTURE.x, _PICTURE.bottom + 10, _SWATCH * len(_RGB), 40)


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
        if pointer.pressed and EXHIBIT.holds(pointer):
            self.on_action(Action.CONFIRM)

    def draw(self) -> None:
        palette.light(LAMPS.start, *_RGB[self.turn :], *_RGB[: self.turn])
        self._cache.draw(EXHIBIT, _paint)

    def status(self) -> Status:
        prompts = (Prompt(Action.EXTRA, "Put back"), Prompt(Action.CONFIRM, "Turn"))
        return Status(
            f"Turned by {self.turn} of {len(_RGB)}. Not one pixel is drawn again.", prompts
        )


def _paint() -> None:
    with video.recoloured(_IN_LAMPS), video.clipped(*_PICTURE):
        for ring in range(48, 0, -1):
            video.circ(_PICTURE.x + 100, _PICTURE.centre[1], ring * 10, -ring % len(_RGB))
        mat = Box(_PICTURE.x + 226, _PICTURE.y + 48, 318, 104)
        mat.fill(TEAL)
        mat.bevel(WHITE, BLACK, 3)
        for place, card in enumerate(parse("Ts Jh Qc Kd As")):
            draw_card(card, mat.x + 11 + 60 * place, mat.y + 11)
    for number in range(len(_RGB)):
        swatch = Box(_ROW.x + number * _SWATCH, _ROW.y, _SWATCH - 3, 26)
        swatch.fill(SILVER)
        swatch.inset(1).fill(LAMPS[number])
        SMALL.draw(swatch.centre[0], swatch.bottom + 2, str(number), SILVER, "centre")
    words = (
        "At this size VGA kept a number from 0 to 15 for each pixel, and a list of which colour"
        " each number meant. Turn the list, and the whole picture changes at once. Our Five"
        " Squared keeps to these sixteen."
    )
    TEXT.paragraph(_ROW.x, _ROW.bottom + 12, words, WHITE, _ROW.width)
