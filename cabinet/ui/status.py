"""The status line at the foot of every screen: what to do now, and the buttons for it."""

from collections.abc import Mapping
from typing import NamedTuple

from cabinet.hardware import video
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import BLACK, BLUE, BROWN, GOLD, SILVER, SLATE, WHITE
from cabinet.hardware.controls import Controls, Pointer
from cabinet.hardware.text import BOLD, SMALL, TEXT
from cabinet.ui import layout
from cabinet.ui.box import Box
from cabinet.ui.paint_cache import PaintCache

# What the wide picture leaves for a scene.
STAGE = layout.WIDE.stage

_MARGIN = 6
_NARROWEST_BUTTON = 42
# Upright, the buttons have a row of their own, and are this wide if they all fit.
_ROW_HEIGHT, _ROOMY_BUTTON, _MAIN_BUTTON = 46, 70, 130


class Prompt(NamedTuple):
    """A button on the status line. It names its key, and a click or tap on it is that action."""

    action: Action
    words: str


Buttons = tuple[tuple[Box, Prompt], ...]


class Status(NamedTuple):
    # It has two lines, of about 50 characters beside five prompts, or upright.
    message: str
    prompts: tuple[Prompt, ...] = ()
    colour: int = WHITE


def fits_upright(message: str) -> bool:
    return len(TEXT.wrap(message, layout.SHORTEST.width - 2 * _MARGIN)) <= 2


class StatusLine:
    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        # The buttons that the player has been shown.
        self.buttons: Buttons = ()
        self._line = PaintCache()
        self._shown: object = None

    def action_at(self, pointer: Pointer) -> Action | None:
        return next((prompt.action for box, prompt in self.buttons if box.holds(pointer)), None)

    def draw(self, status: Status) -> None:
        area = layout.now().status
        if layout.now().upright:
            # A long message grows upwards, over the stage.
            lines = TEXT.wrap(status.message, area.width - 2 * _MARGIN)
            more = TEXT.height * max(0, len(lines) - 2)
            area = Box(0, area.y - more, area.width, area.height + more)
        self._line.draw(area, _paint, area, status, self._controls.captions)

    def on_drawn(self, status: Status) -> None:
        shown = status.prompts, self._controls.captions, layout.now()
        if shown != self._shown:
            self._shown, self.buttons = shown, _laid_out(*shown[:2])


def _laid_out(prompts: tuple[Prompt, ...], captions: Mapping[Action, str]) -> Buttons:
    """From the right, so that a prompt which comes and goes on the left moves no other."""
    area = layout.now().status
    widths = [
        max(_NARROWEST_BUTTON, TEXT.width(words) + 12, SMALL.width(captions.get(action, "")) + 12)
        for action, words in prompts
    ]
    if layout.now().upright:
        area = Box(0, area.bottom - _ROW_HEIGHT, area.width, _ROW_HEIGHT)
        widths = _for_fingers(prompts, area.width)
    return tuple(
        (Box(area.right - sum(widths[place:]), area.y, widths[place], area.height), prompt)
        for place, prompt in enumerate(prompts)
    )


def _for_fingers(prompts: tuple[Prompt, ...], room: int) -> list[int]:
    """The widths of the buttons. The game's next step takes the largest."""
    widths = [max(layout.FINGER, BOLD.width(words) + 10) for _, words in prompts]
    for place in reversed(range(len(prompts))):
        widths[place] += max(0, min(_ROOMY_BUTTON - widths[place], room - sum(widths)))
    for place, prompt in enumerate(prompts):
        if prompt.action is Action.NEXT:
            widths[place] += max(0, min(_MAIN_BUTTON - widths[place], room - sum(widths)))
    return widths


def _paint(area: Box, status: Status, captions: Mapping[Action, str]) -> None:
    area.fill(BLACK)
    video.rect(0, area.y, area.width, 1, SLATE)
    buttons, upright = _laid_out(status.prompts, captions), layout.now().upright
    for box, (action, words) in buttons:
        key = captions.get(action, "")
        if upright:
            _paint_large_button(box.inset(1), words, key, action is Action.NEXT)
        else:
            _paint_button(Box(box.x, box.y + 3, box.width - 2, 27), words, key)
    if upright:
        area = area._replace(height=area.height - _ROW_HEIGHT)
    elif buttons:
        area = area._replace(width=buttons[0][0].x)
    lines = TEXT.wrap(status.message, area.width - 2 * _MARGIN)
    top = area.y + 1 + (area.height - TEXT.height * len(lines)) // 2
    for row, line in enumerate(lines):
        TEXT.draw(_MARGIN, top + row * TEXT.height, line, status.colour)


def _paint_large_button(box: Box, words: str, key: str, main: bool) -> None:
    x, y = box.centre
    box.fill(WHITE if main else SILVER, corner=3)
    box.inset(1).fill(BROWN if main else BLACK, corner=2)
    box.inset(1)._replace(height=box.height - 5).fill(GOLD if main else BLUE, corner=2)
    SMALL.draw(x, y - 16, key, BLACK if main else GOLD, "centre")
    BOLD.draw(x, y - (4 if key else 9), words, BLACK if main else WHITE, "centre")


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
