"""Where everything is, and the six colours that Crosshand adds to the shared ten."""

from functools import cache
from typing import NamedTuple

from cabinet.cards.grid import CELLS, SIDE
from cabinet.hardware.colours import OWN
from cabinet.ui.box import Box
from cabinet.ui.layout import Layout

SHADE, PAPER, TINT, MARKER, ROSE, MINT = OWN
OWN_RGB = (0x8C8470, 0xECE4CC, 0xD8D0B8, 0xFCE458, 0xF4B0A4, 0xB8E0B0)

_NOTE_HEIGHT, _MASTHEAD_HEIGHT = 53, 34


class Sheet(NamedTuple):
    stage: Box
    # It has no height where there is no room for it.
    masthead: Box
    cells: tuple[Box, ...]
    # In the order of LINES: beside the rows, then under the columns.
    clues: tuple[Box, ...]
    tray: Box
    slots: tuple[Box, ...]
    note: Box

    @property
    def grid(self) -> Box:
        first, last = self.cells[0], self.cells[-1]
        return Box(first.x, first.y, last.right - first.x, last.bottom - first.y)

    @property
    def spots(self) -> tuple[Box, ...]:
        """The places where a card can be: the cells, and then the tray's slots."""
        return self.cells + self.slots


@cache
def page_for(layout: Layout, cards: int) -> Sheet:
    stage = layout.stage
    if not layout.upright:
        cells, clues = _board(Box(20, 20, 62, 76), 66, 42)
        tray = Box(404, 82, 230, 244)
        slots = _slots(tray, cards, 4, 56, 60)
        return Sheet(
            stage, Box(404, 6, 230, 52), cells, clues, tray, slots, Box(404, 332, 230, 110)
        )
    across = 6 if cards > 8 else 4 if cards > 6 else cards
    rows = -(-cards // across)
    # Height goes first to the cards, then to the masthead, and then to the note.
    room = stage.height - _NOTE_HEIGHT - 14 - 35 - 8
    height = min(66, room // (SIDE + rows))
    spare = room - height * (SIDE + rows)
    top = _MASTHEAD_HEIGHT if spare >= _MASTHEAD_HEIGHT else 0
    cells, clues = _board(Box(13, top + 14, 56, height), 64, 35)
    tray = Box(3, clues[-1].bottom + 2, 354, rows * height + 4)
    note = Box(3, tray.bottom + 2, 354, stage.bottom - tray.bottom - 3)
    slots = _slots(tray, cards, across, 58, height)
    return Sheet(stage, Box(3, 3, 354, max(0, top - 3)), cells, clues, tray, slots, note)


def _board(first: Box, beside: int, under: int) -> tuple[tuple[Box, ...], tuple[Box, ...]]:
    cells = tuple(
        first.moved(cell % SIDE * first.width, cell // SIDE * first.height)
        for cell in CELLS.values()
    )
    rows = [Box(box.right + 2, box.y, beside, box.height) for box in cells[SIDE - 1 :: SIDE]]
    columns = [Box(box.x, box.bottom + 2, box.width, under - 2) for box in cells[-SIDE:]]
    return cells, (*rows, *columns)


def _slots(tray: Box, cards: int, across: int, width: int, height: int) -> tuple[Box, ...]:
    left = tray.centre[0] - across * width // 2
    top = tray.centre[1] - -(-cards // across) * height // 2
    return tuple(
        Box(left + slot % across * width, top + slot // across * height, width, height)
        for slot in range(cards)
    )
