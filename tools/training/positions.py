"""Five Squared on sets of bits, at speed, and the wiring that shows its grids to the network."""

from inspect import getmembers, isfunction
from typing import Any

import numpy as np
from numba.extending import register_jitable

from cabinet.cards.card import FULL_PACK
from cabinet.cards.grid import DIAGONAL, FLIPS, LINES, POINTS, SIDE
from cabinet.cards.hands import HAND_OF_MATCHES, Hand
from cabinet.cartridges.five_squared.coach import network_inputs
from cabinet.cartridges.five_squared.coach.network import MESSAGES
from cabinet.cartridges.five_squared.coach.network_inputs import (
    FACE_DOWN,
    FACE_UP,
    OPEN,
    ROYAL,
    RUNS,
    TURNING,
    WANTS,
    describe,
    flips_row,
    matched,
    ranks_with,
    relation,
    shared_row,
    shared_suit,
)
from tools.training.compiling import compiled, lean
from tools.training.network import Wiring

for _, function in getmembers(network_inputs, isfunction):
    register_jitable(function)

CELLS, PACK = SIDE * SIDE, len(FULL_PACK)
_LINE_COUNT, _WANTS = len(LINES), len(WANTS)
_DIAGONAL = sum(1 << cell for cell in DIAGONAL)
_LINES = tuple(sum(1 << cell for cell in line) for line in LINES)
_FLIPS = tuple(FLIPS.values())
_MATCH_POINTS = tuple(POINTS[hand] for hand in HAND_OF_MATCHES.values())
_STRAIGHT, _FLUSH = POINTS[Hand.STRAIGHT], POINTS[Hand.FLUSH]
_STRAIGHT_FLUSH, _ROYAL_FLUSH = POINTS[Hand.STRAIGHT_FLUSH], POINTS[Hand.ROYAL_FLUSH]

# `cards` are the face-up cards of each line. `shown` is the card to place, or none before a flip,
# and `choices` are the cells to be weighed.
_NUMBERS = ("free", "face_down", "unseen", "flips", "points", "shown", "choices")
POSITION = np.dtype([("cards", "i8", _LINE_COUNT), *((name, "i8") for name in _NUMBERS)])

# Each line has two slots: as it stands, and as a move would leave it.
_SLOTS = 2 * _LINE_COUNT
_ROWS, _MESSAGES, _SHARED, _HEARD, _OWN, _GRID, _OWED = range(7)
# No position needs more wires in any one list.
_MOST_WIRES = _SLOTS * _SLOTS * (1 + _WANTS * _WANTS)


def openings(count: int) -> Any:
    positions = np.zeros(count, POSITION)
    positions["face_down"], positions["free"] = _DIAGONAL, (1 << CELLS) - 1 - _DIAGONAL
    positions["unseen"] = (1 << PACK) - 1
    return positions


@lean
def points_of(cards: int) -> int:
    if cards.bit_count() < SIDE or matched(cards):
        return _MATCH_POINTS[matched(cards)]
    ranks = ranks_with(cards, 1)
    if not shared_suit(cards):
        return _STRAIGHT if ranks in RUNS else 0
    return _ROYAL_FLUSH if ranks == ROYAL else _STRAIGHT_FLUSH if ranks in RUNS else _FLUSH


@lean
def gain(position: Any, cell: int, card: int) -> tuple[int, int]:
    """The points and the flips that a card, or a set of none, earns in a cell."""
    points = flips = 0
    for line in (cell // SIDE, SIDE + cell % SIDE):
        cards = position.cards[line]
        points += points_of(cards | card) - points_of(cards)
        flips += _FLIPS[(cards & ranks_with(card, 1) * 15).bit_count()]
    return points, flips


@lean
def offer(positions: Any, cards: Any) -> None:
    """No one can tell which unseen card lies where, so a flip too takes the next of the pack."""
    for game, position in enumerate(positions):
        placing = position.free and not position.flips
        position.shown = cards[game] if placing else 0
        position.choices = position.free if placing else position.face_down
        position.unseen &= ~position.shown


@lean
def move(positions: Any, cells: Any, cards: Any) -> None:
    for game, position in enumerate(positions):
        cell, card = cells[game], cards[game]
        points, flips = gain(position, cell, card)
        position.cards[cell // SIDE] |= card
        position.cards[SIDE + cell % SIDE] |= card
        position.free &= ~(1 << cell)
        position.face_down &= ~(1 << cell)
        position.unseen &= ~card
        position.flips = min(max(position.flips - 1, 0) + flips, position.face_down.bit_count())
        position.points += points


class Wirer:
    """It keeps its room from one batch to the next, so only the latest wiring holds."""

    def __init__(self, most_positions: int) -> None:
        self._wires = np.zeros((_OWED + 1, most_positions * _MOST_WIRES, 2), np.int32)

    def wire(self, positions: Any) -> tuple[Wiring, Any, Any]:
        """Also each grid's position, cell and points, and the wants of each digest."""
        counts, links, grids, wants = _wire(positions, self._wires)
        lists = (wires[:count] for wires, count in zip(self._wires, counts, strict=True))
        return Wiring(len(wants), links, *lists), grids, wants


@compiled
def _wire(positions: Any, wires: Any) -> tuple[Any, int, Any, Any]:
    counts = np.zeros(len(wires), np.int64)
    grids = np.empty((len(positions) * CELLS, 3), np.int64)
    wants = np.empty((len(positions) * _SLOTS, _WANTS), np.int64)
    digest_of, link_of = np.empty(_SLOTS, np.int64), np.empty((_SLOTS, _SLOTS), np.int64)
    unfinished = np.empty(_LINE_COUNT, np.int64)
    digests = links = 0

    def join(kind: int, to: int, source: int) -> None:
        wires[kind, counts[kind], 0], wires[kind, counts[kind], 1] = to, source
        counts[kind] += 1

    for number, position in enumerate(positions):
        digest_of[:], link_of[:] = -1, -1
        shown, face_down = position.shown, position.face_down
        cards_left = position.free.bit_count() - bool(shown)
        for cell in range(CELLS):
            if not position.choices >> cell & 1:
                continue
            grid, count = counts[_OWED], 0
            points, flips = gain(position, cell, shown)
            grids[grid, 0], grids[grid, 1], grids[grid, 2] = number, cell, position.points + points
            join(_OWED, grid, flips_row(position.flips + flips, face_down.bit_count()))
            for line in range(_LINE_COUNT):
                moved = _LINES[line] >> cell & 1
                slot, cards = line + _LINE_COUNT * moved, position.cards[line] | shown * moved
                if cards.bit_count() == SIDE:
                    continue
                unfinished[count], count = slot, count + 1
                if digest_of[slot] < 0:
                    blind = FACE_DOWN if face_down & _LINES[line] else FACE_UP
                    diagonal = TURNING if moved and not shown else blind
                    described = describe(cards, diagonal, position.unseen, cards_left)
                    for row in described.rows:
                        join(_ROWS, digests, row)
                    for want, wanted in enumerate(described.wants):
                        wants[digests, want] = wanted
                    digest_of[slot], digests = digests, digests + 1
            free = position.free & ~(1 << cell)
            for place in range(count):
                slot, node = unfinished[place], counts[_OWN]
                join(_OWN, node, digest_of[slot])
                join(_GRID, node, grid)
                for other_place in range(count):
                    other = unfinished[other_place]
                    if other == slot:
                        continue
                    if link_of[slot, other] < 0:
                        lie = relation(slot % _LINE_COUNT, other % _LINE_COUNT, free, face_down)
                        ear, voice, apart = digest_of[slot], digest_of[other], int(lie != OPEN)
                        join(_MESSAGES, links, ear * MESSAGES + 2 * apart)
                        join(_MESSAGES, links, voice * MESSAGES + 2 * apart + 1)
                        counts[_SHARED] = _share(
                            wires[_SHARED], counts[_SHARED], links, lie, wants[ear], wants[voice]
                        )
                        link_of[slot, other], links = 2 * links + apart, links + 1
                    link = link_of[slot, other]
                    join(_HEARD, 2 * node + (link & 1), link >> 1)
    return counts, links, grids[: counts[_OWED]], wants[:digests]


@lean
def _share(wires: Any, count: int, link: int, lie: int, wants: Any, others: Any) -> int:
    """Wire a link to its rows. A wire that is not wanted is written over, which spares a branch."""
    wires[count, 0], wires[count, 1] = link, lie
    count += 1
    for want in range(_WANTS):
        if wants[want]:
            for other in range(_WANTS):
                shared = wants[want] & others[other]
                wires[count, 0], wires[count, 1] = link, shared_row(lie, want, other, shared)
                count += shared != 0
    return count
