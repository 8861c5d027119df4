"""The cursor, and what choosing a spot does: on a grid at once, and in the shop in two steps."""

from collections.abc import Callable, Sequence
from math import dist
from typing import NamedTuple

from cabinet.cards.grid import CELL_NAMES, LINE_LABELS, SIDE
from cabinet.cartridges.after_hours.rules import placing, shop
from cabinet.cartridges.after_hours.rules.line import Held
from cabinet.cartridges.after_hours.rules.state import Phase, View
from cabinet.cartridges.after_hours.screen.layout import (
    CHIP,
    CORNER,
    Plan,
    Spot,
    Zone,
    room_for,
    spots_of,
)
from cabinet.cartridges.after_hours.screen.signs import buttons_of
from cabinet.core.table import Table
from cabinet.hardware import sound
from cabinet.hardware.actions import STEPS, Action
from cabinet.hardware.controls import Pointer
from cabinet.ui import layout
from cabinet.ui.menu import step_among
from cabinet.ui.pointer import Gesture, Grip


class Picked(NamedTuple):
    """An offer, or a chip on a line."""

    spot: Spot
    slot: int = 0

    def held(self, view: View) -> Held | None:
        if self.spot.kind is Zone.RACK:
            return dict(enumerate(view.racks[self.spot.number])).get(self.slot)
        chip = view.offers[self.spot.number] if self.spot.kind is Zone.OFFER else None
        return Held.new(chip) if chip else None

    def move_to(self, spot: Spot) -> str | None:
        number = self.spot.number
        if self.spot.kind is Zone.OFFER:
            return shop.buy(number, spot.number) if spot.kind is Zone.RACK else None
        if spot.kind is Zone.RACK and spot != self.spot:
            return shop.shift(number, self.slot, spot.number)
        return shop.sell(number, self.slot) if spot == CORNER else None


def picked_at(room: Plan, view: View, spot: Spot, pointer: Pointer) -> Picked | None:
    """On a rack, it is the chip nearest to the pointer."""
    if spot.kind is not Zone.RACK:
        return Picked(spot) if Picked(spot).held(view) else None
    corner = pointer.x - CHIP // 2, pointer.y - CHIP // 2
    slots = range(len(view.racks[spot.number]))
    slot = min(slots, key=lambda each: dist(room.chip_at(spot.number, each), corner), default=None)
    return None if slot is None else Picked(spot, slot)


def move_on(view: View, spot: Spot) -> str | None:
    """The move that a spot makes by itself."""
    if spot.kind is Zone.BUTTON:
        return buttons_of(view)[spot.number].move
    if spot.kind is Zone.CELL:
        return (placing.flip if view.flips else placing.place)(spot.number)
    return "pocket" if spot == CORNER and view.flips else None


def path_of(view: View, move: str) -> tuple[Picked | None, Spot | None]:
    """How a person makes a move: what they pick, and then what they choose."""
    moves = [button.move for button in buttons_of(view)]
    if move in moves:
        return None, Spot(Zone.BUTTON, moves.index(move))
    match move.split():
        case ["place" | "flip", cell]:
            return None, Spot(Zone.CELL, CELL_NAMES.index(cell))
        case ["buy", offer, line]:
            return Picked(Spot(Zone.OFFER, int(offer) - 1)), _rack(line)
        case ["move" | "sell", line, slot, *to]:
            return Picked(_rack(line), int(slot) - 1), _rack(to[0]) if to else CORNER
    return None, CORNER if move == "pocket" else None


def _rack(label: str) -> Spot:
    return Spot(Zone.RACK, LINE_LABELS.index(label))


def first_spot(view: View, near: int = 0) -> Spot:
    """Where the cursor goes when it must: an offer, or the nearest cell that can be chosen."""
    if view.phase is Phase.SHOP:
        return Spot(Zone.OFFER, next((n for n, chip in enumerate(view.offers) if chip), 0))
    cells = view.face_down if view.flips else view.free
    cell = min(cells, key=lambda each: dist(divmod(each, SIDE), divmod(near, SIDE)), default=near)
    return Spot(Zone.CELL, cell)


def _room() -> Plan:
    return room_for(layout.now())


class Steering:
    def __init__(self, table: Table[View], attempt: Callable[[str], bool]) -> None:
        self._table, self._attempt = table, attempt
        self.cursor = first_spot(table.view)
        # Whether the cursor shows. A finger leaves none behind it.
        self.pointing = not layout.now().upright
        self.picked: Picked | None = None
        self.dragged: tuple[int, int] | None = None
        self._grip: Grip[Spot] = Grip()

    def let_go(self) -> None:
        self._grip.let_go()
        self.dragged = None

    def on_action(self, action: Action) -> None:
        if action in STEPS:
            spots = spots_of(self._table.view.phase is Phase.SHOP)
            boxes = [_room().box_of(spot) for spot in spots]
            self._point_at(spots[step_among(boxes, spots.index(self.cursor), *STEPS[action])])
        elif action is Action.CONFIRM:
            self.pointing = True
            self._choose(self.cursor, Picked(self.cursor), jump=True)
        elif action is Action.CANCEL:
            self.picked = None

    def go_to_next_cell(self, advised: Sequence[Spot]) -> None:
        """Or to the coach's choice, if that is on show."""
        view, here = self._table.view, self.cursor.number if self.cursor.kind is Zone.CELL else -1
        cell = min(view.free, key=lambda each: (each - here - 1) % len(view.grid))
        self._point_at(advised[0] if advised else Spot(Zone.CELL, cell))

    def _point_at(self, spot: Spot) -> None:
        self.cursor, self.pointing = spot, True
        sound.play("move")

    def on_pointer(self, pointer: Pointer) -> None:
        view, room = self._table.view, _room()
        in_shop, covered = view.phase is Phase.SHOP, self._is_sheet_over(pointer)
        spot = next((each for each in spots_of(in_shop) if room.box_of(each).holds(pointer)), None)
        if pointer.pressed:
            can_drag = bool(in_shop and spot and picked_at(room, view, spot, pointer))
            self._grip.take(None if covered else spot, pointer, can_drag)
            self.picked = self.picked if spot else None
        gesture, start = self._grip.follow(pointer), self._grip.held
        # A tap that slides a little stays where it began.
        spot = start if start and not self._grip.wandered else spot
        if pointer.pressed or pointer.held or not covered:
            self.cursor, self.pointing = spot or self.cursor, spot is not None and not covered
        if start is None or gesture is None:
            return
        nearest = picked_at(room, view, start, self._grip.start) if in_shop else None
        if gesture in (Gesture.LIFT, Gesture.DRAG):
            self.dragged = (pointer.x, pointer.y) if self._grip.wandered else None
            self.picked = nearest if self.dragged else self.picked
            return
        self.let_go()
        if gesture is Gesture.DROP:
            self.picked, move = None, nearest and spot and nearest.move_to(spot)
            if move:
                self._attempt(move)
        elif gesture is Gesture.CLICK and spot and self._may_release_on(start, spot):
            self._choose(spot, nearest, jump=False)
        if layout.now().upright and (in_shop or self.cursor.kind not in (Zone.RACK, Zone.CORNER)):
            self.pointing = False

    def _may_release_on(self, start: Spot, spot: Spot) -> bool:
        """A finger may slide from cell to cell, or from the card in hand, to see what each adds."""
        return spot == start or (spot.kind is Zone.CELL and start.kind in (Zone.CELL, Zone.CORNER))

    def _is_sheet_over(self, pointer: Pointer) -> bool:
        """Upright, a line's sum covers the grid. A tap there only puts it away."""
        on_rack = self.pointing and self.cursor.kind is Zone.RACK
        on_grid = self._table.view.phase is Phase.GRID and _room().grid.holds(pointer)
        return pointer.pressed and on_rack and on_grid and _room().sheet.holds(pointer)

    def _choose(self, spot: Spot, pointed: Picked | None, jump: bool) -> None:
        view, before = self._table.view, self.picked
        if move := (before and before.move_to(spot)) or move_on(view, spot):
            self._attempt(move)
        elif view.phase is Phase.SHOP:
            # Choosing a line again goes on to its next chip.
            again = before and before.spot == spot
            if again and before:
                is_rack = spot.kind is Zone.RACK
                pointed = Picked(spot, before.slot + 1) if is_rack else None
            self.pick(pointed if pointed and pointed.held(view) else None, jump)
            sound.play("lift" if self.picked else "back")

    def pick(self, picked: Picked | None, jump: bool) -> None:
        """With `jump`, the cursor goes from an offer to the lines."""
        self.picked = picked
        if jump and picked:
            self.cursor = Spot(Zone.RACK, picked.spot.number)
