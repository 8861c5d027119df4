"""The cursor, and what choosing a spot does: on a grid at once, and in the shop in two steps."""

from math import dist
from typing import NamedTuple

from cabinet.cards.grid import CELL_NAMES, LINE_LABELS, SIDE
from cabinet.cartridges.after_hours.rules import placing, shop
from cabinet.cartridges.after_hours.rules.line import Held
from cabinet.cartridges.after_hours.rules.state import Phase, View
from cabinet.cartridges.after_hours.screen.layout import CHIP, CORNER, Kind, Room, Spot
from cabinet.cartridges.after_hours.screen.signs import buttons_of
from cabinet.hardware.controls import Pointer


class Picked(NamedTuple):
    """An offer, or a chip on a line."""

    spot: Spot
    slot: int = 0

    def held(self, view: View) -> Held | None:
        if self.spot.kind is Kind.RACK:
            return dict(enumerate(view.racks[self.spot.number])).get(self.slot)
        chip = view.offers[self.spot.number] if self.spot.kind is Kind.OFFER else None
        return Held.new(chip) if chip else None

    def move_to(self, spot: Spot) -> str | None:
        number = self.spot.number
        if self.spot.kind is Kind.OFFER:
            return shop.buy(number, spot.number) if spot.kind is Kind.RACK else None
        if spot.kind is Kind.RACK and spot != self.spot:
            return shop.shift(number, self.slot, spot.number)
        return shop.sell(number, self.slot) if spot == CORNER else None


def picked_at(room: Room, view: View, spot: Spot, pointer: Pointer) -> Picked | None:
    """On a rack, it is the chip nearest to the pointer."""
    if spot.kind is not Kind.RACK:
        return Picked(spot) if Picked(spot).held(view) else None
    corner = pointer.x - CHIP // 2, pointer.y - CHIP // 2
    slots = range(len(view.racks[spot.number]))
    slot = min(slots, key=lambda each: dist(room.chip_at(spot.number, each), corner), default=None)
    return None if slot is None else Picked(spot, slot)


def move_on(view: View, spot: Spot) -> str | None:
    """The move that a spot makes by itself."""
    if spot.kind is Kind.BUTTON:
        return buttons_of(view)[spot.number].move
    if spot.kind is Kind.CELL:
        return (placing.flip if view.flips else placing.place)(spot.number)
    return "pocket" if spot == CORNER and view.flips else None


def path_of(view: View, move: str) -> tuple[Picked | None, Spot | None]:
    """How a person makes a move: what they pick, and then what they choose."""
    moves = [button.move for button in buttons_of(view)]
    if move in moves:
        return None, Spot(Kind.BUTTON, moves.index(move))
    match move.split():
        case ["place" | "flip", cell]:
            return None, Spot(Kind.CELL, CELL_NAMES.index(cell))
        case ["buy", offer, line]:
            return Picked(Spot(Kind.OFFER, int(offer) - 1)), _rack(line)
        case ["move" | "sell", line, slot, *to]:
            return Picked(_rack(line), int(slot) - 1), _rack(to[0]) if to else CORNER
    return None, CORNER if move == "pocket" else None


def _rack(label: str) -> Spot:
    return Spot(Kind.RACK, LINE_LABELS.index(label))


def first_spot(view: View, near: int = 0) -> Spot:
    """Where the cursor goes when it must: an offer, or the nearest cell that can be chosen."""
    if view.phase is Phase.SHOP:
        return Spot(Kind.OFFER, next((n for n, chip in enumerate(view.offers) if chip), 0))
    cells = view.face_down if view.flips else view.free
    cell = min(cells, key=lambda each: dist(divmod(each, SIDE), divmod(near, SIDE)), default=near)
    return Spot(Kind.CELL, cell)
