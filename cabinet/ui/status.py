"""The status line at the foot of every screen: what to do now, and the buttons for it."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from cabinet.hardware import video
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import BLACK, BLUE, GOLD, SILVER, SLATE, WHITE
from cabinet.hardware.controls import Controls, Pointer
from cabinet.hardware.text import SMALL, TEXT
from cabinet.ui.box import Box
from cabinet.ui.paint_cache import PaintCache

AREA = Box(0, 448, video.WIDTH, 32)
# What is left for a scene.
STAGE = Box(0, 0, video.WIDTH, AREA.y)

_MARGIN = 6
_NARROWEST_BUTTON = 42


class Prompt(NamedTuple):
    """A button on the status line. It names its key, and a click or tap on it is that action."""

    action: Action
    words: str


Buttons = tuple[tuple[Box, Prompt], ...]


class Status(NamedTuple):
    # It has two lines, of about 50 characters beside five prompts.
    message: str
    prompts: tuple[Prompt, ...] = ()
    colour: int = WHITE


class StatusLine:
    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        # The buttons that the player has been shown.
        self.buttons: Buttons = ()
        self._line, self._button_rows = PaintCache(), PaintCache(every_look=True)
        self._shown: object = None

    def action_at(self, pointer: Pointer) -> Action | None:
        return next((prompt.action for box, prompt in self.buttons if box.holds(pointer)), None)

    def draw(self, status: Status) -> None:
        self._line.draw(AREA, self._paint, status, self._controls.captions)

    def on_drawn(self, status: Status) -> None:
        shown = status.prompts, self._controls.captions
        if shown != self._shown:
            self._shown, self.buttons = shown, _laid_out(status.prompts, _keys(*shown))

    def _paint(self, status: Status, captions: Mapping[Action, str]) -> None:
        keys = _keys(status.prompts, captions)
        buttons = _laid_out(status.prompts, keys)
        self._button_rows.draw(AREA, _paint_buttons, buttons, keys)
        right = buttons[0][0].x if buttons else AREA.right
        lines = TEXT.wrap(status.message, right - 2 * _MARGIN)
        top = AREA.y + 1 + (AREA.height - TEXT.height * len(lines)) // 2
        for row, line in enumerate(lines):
            TEXT.draw(_MARGIN, top + row * TEXT.height, line, status.colour)


def _keys(prompts: tuple[Prompt, ...], captions: Mapping[Action, str]) -> tuple[str, ...]:
    return tuple(captions.get(prompt.action, "") for prompt in prompts)


@lru_cache(maxsize=256)
def _laid_out(prompts: tuple[Prompt, ...], keys: tuple[str, ...]) -> Buttons:
    widths = [
        max(_NARROWEST_BUTTON, TEXT.width(prompt.words) + 12, SMALL.width(key) + 12)
        for prompt, key in zip(prompts, keys, strict=True)
    ]
    return tuple(
        (Box(AREA.right - sum(widths[place:]), AREA.y, widths[place], AREA.height), prompt)
        for place, prompt in enumerate(prompts)
    )


def _paint_buttons(buttons: Buttons, keys: tuple[str, ...]) -> None:
    AREA.fill(BLACK)
    video.rect(0, AREA.y, AREA.width, 1, SLATE)
    for (box, prompt), key in zip(buttons, keys, strict=True):
        _paint_button(Box(box.x, box.y + 3, box.width - 2, 27), prompt.words, key)


def _paint_button(box: Box, words: str, key: str) -> None:
    middle = box.centre[0]
    if key:
        box.fill(SLATE, corner=2)
        box.inset(1).fill(BLACK, corner=1)
        SMALL.draw(middle, box.y + 1, key, GOLD, "centre")
        TEXT.draw(middle, box.y + 11, words, WHITE, "centre")
    else:
        box.fill(SILVER, corner=2)
        box.inset(1).fill(BLUE, corner=1)
        TEXT.draw(middle, box.y + 6, words, WHITE, "centre", shadow=BLACK)
