"""Where everything is, and the six colours that After Hours adds to the shared ten.

The shop uses the same places as a grid, with its offers over the cells.
"""

from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from cabinet.cards.grid import CELLS, SIDE
from cabinet.cartridges.after_hours.rules.line import Family
from cabinet.cartridges.after_hours.rules.terms import NightTerms
from cabinet.hardware.colours import GOLD, OWN, SILVER, SKIN
from cabinet.ui.box import Box
from cabinet.ui.layout import FINGER, Layout

NIGHT, PLUM, VIOLET, PINK, CYAN, LIME = OWN
OWN_RGB = (0x140A30, 0x2C1858, 0x8058E8, 0xFF50B4, 0x40E8F4, 0x98F058)
FAMILY_COLOURS = {
    Family.ADD: CYAN,
    Family.MULTIPLY: PINK,
    Family.BEND: VIOLET,
    Family.CROSS: SKIN,
    Family.GROW: LIME,
    Family.SECRET: SILVER,
    Family.EARN: GOLD,
}
CHIP = 26
BUTTONS = 4
_HOST_HEIGHT = 100


class Zone(Enum):
    CELL = auto()
    OFFER = auto()
    RACK = auto()
    # It holds the card in hand on a grid, and takes the chips that are sold in the shop.
    CORNER = auto()
    BUTTON = auto()


class Spot(NamedTuple):
    kind: Zone
    number: int = 0


CORNER = Spot(Zone.CORNER)


class Plan(NamedTuple):
    stage: Box
    cells: tuple[Box, ...]
    # In the order of LINES: beside the rows, then under the columns.
    racks: tuple[Box, ...]
    meter: Box
    buttons: tuple[Box, ...]
    info: Box
    # Where a line's whole sum is shown.
    sheet: Box
    # These have no height where there is no room for them.
    logo: Box
    host: Box

    @property
    def grid(self) -> Box:
        first, last = self.cells[0], self.cells[-1]
        return Box(first.x, first.y, last.right - first.x, last.bottom - first.y)

    @property
    def corner(self) -> Box:
        row, column = self.racks[0], self.racks[-1]
        return Box(row.x, column.y, row.width, column.height)

    def box_of(self, spot: Spot) -> Box:
        if spot.kind is Zone.OFFER:
            x, y, width, height = self.grid
            top, each = y - 12, (height + 12) // NightTerms().offers
            return Box(x - 12, top + spot.number * each, width + 12, each)
        boxes = {Zone.CELL: self.cells, Zone.RACK: self.racks, Zone.BUTTON: self.buttons}
        return boxes[spot.kind][spot.number] if spot.kind in boxes else self.corner

    def chip_at(self, line: int, slot: int) -> tuple[int, int]:
        """The top left of a chip: in a triangle where there is room, and else in a row."""
        box = self.racks[line]
        x, y = box.centre[0], box.centre[1] - 7
        if box.height < 64:
            return x - CHIP // 2 + (slot - 1) * (box.width - CHIP - 2) // 2, y - CHIP // 2
        return ((x - CHIP, y - 24), (x, y - 24), (x - CHIP // 2, y - 2))[slot]


def spots_of(shop: bool) -> tuple[Spot, ...]:
    middle = (Zone.OFFER, NightTerms().offers) if shop else (Zone.CELL, len(CELLS))
    kinds = middle, (Zone.RACK, 2 * SIDE), (Zone.CORNER, 1), (Zone.BUTTON, BUTTONS)
    return tuple(Spot(kind, number) for kind, count in kinds for number in range(count))


@cache
def room_for(layout: Layout) -> Plan:
    stage = layout.stage
    if not layout.upright:
        return Plan(
            stage,
            *_board(Box(16, 16, 62, 70), 66, 78),
            meter=Box(400, 36, 236, 78),
            buttons=_buttons(Box(400, 118, 236, 48)),
            info=Box(400, 170, 236, 170),
            sheet=Box(400, 170, 236, 274),
            logo=Box(400, 2, 236, 32),
            host=Box(400, 344, 236, _HOST_HEIGHT),
        )
    # Height goes first to the cards, and then to the host.
    spare = stage.height - 482
    height = min(60, 48 + spare // SIDE)
    spare -= SIDE * (height - 48)
    cells, racks = _board(Box(13, 66, 56, height), 65, 66)
    buttons = _buttons(Box(1, racks[-1].bottom + 2, 358, FINGER))
    host = Box(2, 0, 356, _HOST_HEIGHT * (spare > _HOST_HEIGHT))
    info = Box(2, buttons[0].bottom + 2, 356, 0)
    info = info._replace(height=stage.bottom - info.y - 1 - host.height - 2 * bool(host.height))
    return Plan(
        stage,
        cells,
        racks,
        meter=Box(2, 1, 356, 51),
        buttons=buttons,
        info=info,
        sheet=Box(2, 54, cells[-1].right - 2, cells[-1].bottom - 54),
        logo=Box(0, 0, 0, 0),
        host=host._replace(y=info.bottom + 2),
    )


def _board(first: Box, beside: int, under: int) -> tuple[tuple[Box, ...], tuple[Box, ...]]:
    cells = tuple(
        first.moved(cell % SIDE * first.width, cell // SIDE * first.height)
        for cell in CELLS.values()
    )
    rows = [Box(box.right + 1, box.y, beside, box.height) for box in cells[SIDE - 1 :: SIDE]]
    columns = [Box(box.x, box.bottom + 1, box.width, under) for box in cells[-SIDE:]]
    return cells, (*rows, *columns)


def _buttons(row: Box) -> tuple[Box, ...]:
    width = row.width // BUTTONS
    return tuple(Box(row.x + n * width, row.y, width, row.height) for n in range(BUTTONS))
