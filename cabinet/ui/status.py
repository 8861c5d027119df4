"""The status line at the foot of every screen: what to do now, and the buttons for it."""

from typing import NamedTuple

from cabinet.hardware import video
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import BLACK, BLUE, GOLD, SILVER, SLATE, WHITE
from cabinet.hardware.controls import Controls, Pointer
from cabinet.hardware.text import SMALL, TEXT
from cabinet.ui.box import Box

AREA = Box(0, 448, video.WIDTH, 32)
# What is left for a scene.
STAGE = Box(0, 0, video.WIDTH, AREA.y)

_MARGIN = 6
_NARROWEST_BUTTON = 42


class Prompt(NamedTuple):
    """A button on the status line. It names its key, and a click or tap on it is that action."""

    action: Action
    words: str


class Status(NamedTuple):
    # It has two lines, of about 50 characters beside five prompts.
    message: str
    prompts: tuple[Prompt, ...] = ()
    colour: int = WHITE


class StatusLine:
    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._status = Status("")
        self._captions: tuple[str, ...] = ()
        self.buttons: list[tuple[Box, Prompt]] = []
        self._backdrop = video.Backdrop(self._paint, AREA)

    def action_at(self, pointer: Pointer) -> Action | None:
        return next((prompt.action for box, prompt in self.buttons if box.holds(pointer)), None)

    def draw(self, status: Status) -> None:
        self._status = status
        self._captions = tuple(self._controls.caption(prompt.action) for prompt in status.prompts)
        self._backdrop.draw((status, self._captions))

    def _paint(self) -> None:
        AREA.fill(BLACK)
        video.rect(0, AREA.y, AREA.width, 1, SLATE)
        self.buttons = []
        right = AREA.right
        for prompt, key in reversed(list(zip(self._status.prompts, self._captions, strict=True))):
            width = max(_NARROWEST_BUTTON, TEXT.width(prompt.words) + 12, SMALL.width(key) + 12)
            right -= width
            box = Box(right, AREA.y, width, AREA.height)
            self.buttons.append((box, prompt))
            _paint_button(Box(box.x, box.y + 3, width - 2, 27), prompt.words, key)
        lines = TEXT.wrap(self._status.message, right - 2 * _MARGIN)
        top = AREA.y + 1 + (AREA.height - TEXT.height * len(lines)) // 2
        for row, line in enumerate(lines):
            TEXT.draw(_MARGIN, top + row * TEXT.height, line, self._status.colour)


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
