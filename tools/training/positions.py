"""Grids on sets of bits, at speed, and the wiring that shows them to the network."""

from inspect import getmembers, isfunction
from typing import Any, NamedTuple

import numpy as np
from numba.extending import register_jitable

from cabinet.cards.card import FULL_PACK
from cabinet.cards.grid import FLIPS, LINES, SIDE
from cabinet.cards.hands import Hand
from cabinet.cards.outlook import inputs
from cabinet.cards.outlook.inputs import (
    FACE_DOWN,
    FACE_UP,
    HANDS,
    MATCHED_HANDS,
    OPEN,
    PRICE_ROWS,
    ROYAL,
    RUNS,
    TURNING,
    WANTS,
    describe,
    flips_row,
    matched,
    price_change,
    ranks_with,
    relation,
    shared_row,
    shared_suit,
)
from cabinet.cards.outlook.network import MESSAGES
from tools.training.compiling import compiled, lean
from tools.training.network import Wiring

for _, function in getmembers(inputs, isfunction):
    if function.__module__ == inputs.__name__:
        register_jitable(function)

CELLS, PACK = SIDE * SIDE, len(FULL_PACK)
LINE_COUNT, _WANTS = len(LINES), len(WANTS)
_LINES = tuple(sum(1 << cell for cell in line) for line in LINES)
_FLIPS = tuple(FLIPS.values())
_STRAIGHT, _FLUSH = int(Hand.STRAIGHT), int(Hand.FLUSH)
_STRAIGHT_FLUSH, _ROYAL_FLUSH = int(Hand.STRAIGHT_FLUSH), int(Hand.ROYAL_FLUSH)

# `cards` are the face-up cards of each line. `shown` is the card to place, or none before a flip,
# and `choices` are the cells to be weighed.
_NUMBERS = ("free", "face_down", "unseen", "flips", "shown", "choices")
POSITION = np.dtype(
    [
        ("cards", "i8", LINE_COUNT),
        ("prices", "f8", (LINE_COUNT, HANDS)),
        *((name, "i8") for name in _NUMBERS),
    ]
)

# Each line has two slots: as it stands, and as a move would leave it.
_SLOTS = 2 * LINE_COUNT
_ROWS, _MESSAGES, _SHARED, _HEARD, _OWN, _GRID, _OWED = range(7)
# No position needs more wires in any one list.
_MOST_WIRES = _SLOTS * _SLOTS * (1 + _WANTS * _WANTS)


class Grids(NamedTuple):
    """The grid that each choice would leave."""

    position: Any
    cell: Any
    # The hand that each line holds so far.
    hands: Any
    node_line: Any
    # The unseen cards that each digest wants.
    digest_wants: Any


@lean
def hand_of(cards: int) -> int:
    if cards.bit_count() < SIDE or matched(cards):
        return MATCHED_HANDS[matched(cards)]
    ranks = ranks_with(cards, 1)
    if not shared_suit(cards):
        return _STRAIGHT if ranks in RUNS else 0
    return _ROYAL_FLUSH if ranks == ROYAL else _STRAIGHT_FLUSH if ranks in RUNS else _FLUSH


@lean
def flips_earned(position: Any, cell: int, card: int) -> int:
    """By a card, or a set of none."""
    flips = 0
    for line in (cell // SIDE, SIDE + cell % SIDE):
        flips += _FLIPS[(position.cards[line] & ranks_with(card, 1) * 15).bit_count()]
    return flips


@compiled
def hands_held(positions: Any) -> Any:
    hands = np.empty((len(positions), LINE_COUNT), np.int64)
    for game, position in enumerate(positions):
        for line in range(LINE_COUNT):
            hands[game, line] = hand_of(position.cards[line])
    return hands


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
        flips = flips_earned(position, cell, card)
        position.cards[cell // SIDE] |= card
        position.cards[SIDE + cell % SIDE] |= card
        position.free &= ~(1 << cell)
        position.face_down &= ~(1 << cell)
        position.unseen &= ~card
        position.flips = min(max(position.flips - 1, 0) + flips, position.face_down.bit_count())


class Wirer:
    """It keeps its room from one batch to the next, so only the latest wiring holds."""

    def __init__(self, most_positions: int) -> None:
        self._wires = np.zeros((_OWED + 1, most_positions * _MOST_WIRES, 2), np.int32)

    def wire(self, positions: Any) -> tuple[Wiring, Grids]:
        counts, links, changes, possible, grids = _wire(positions, self._wires)
        lists = (wires[:count] for wires, count in zip(self._wires, counts, strict=True))
        return Wiring(len(possible), links, changes, possible, *lists), grids


@compiled
def _wire(positions: Any, wires: Any) -> tuple[Any, int, Any, Any, Grids]:
    counts = np.zeros(len(wires), np.int64)
    most_grids, most_digests = 0, len(positions) * _SLOTS
    for position in positions:
        most_grids += position.choices.bit_count()
    of_position, cells = np.empty(most_grids, np.int64), np.empty(most_grids, np.int64)
    hands = np.empty((most_grids, LINE_COUNT), np.int64)
    node_line = np.empty(most_grids * LINE_COUNT, np.int64)
    wants, possible = np.empty((most_digests, _WANTS), np.int64), np.empty(most_digests, np.int64)
    changes = np.empty((most_digests, PRICE_ROWS), np.float32)
    hand_in = np.empty(_SLOTS, np.int64)
    digest_of, link_of = np.empty(_SLOTS, np.int64), np.empty((_SLOTS, _SLOTS), np.int64)
    unfinished = np.empty(LINE_COUNT, np.int64)
    digests = links = 0

    def join(kind: int, to: int, source: int) -> None:
        wires[kind, counts[kind], 0], wires[kind, counts[kind], 1] = to, source
        counts[kind] += 1

    for number, position in enumerate(positions):
        digest_of[:], link_of[:], hand_in[:] = -1, -1, -1
        shown, face_down = position.shown, position.face_down
        cards_left, hidden = position.free.bit_count() - bool(shown), face_down.bit_count()
        for cell in range(CELLS):
            if not position.choices >> cell & 1:
                continue
            grid, count = counts[_OWED], 0
            of_position[grid], cells[grid] = number, cell
            flips = position.flips + flips_earned(position, cell, shown)
            join(_OWED, grid, flips_row(flips, hidden))
            for line in range(LINE_COUNT):
                moved = _LINES[line] >> cell & 1
                slot, cards = line + LINE_COUNT * moved, position.cards[line] | shown * moved
                if hand_in[slot] < 0:
                    hand_in[slot] = hand_of(cards)
                hands[grid, line] = hand_in[slot]
                if cards.bit_count() == SIDE:
                    continue
                unfinished[count], count = slot, count + 1
                if digest_of[slot] < 0:
                    blind = FACE_DOWN if face_down & _LINES[line] else FACE_UP
                    diagonal = TURNING if moved and not shown else blind
                    described = describe(cards, diagonal, position.unseen, cards_left, hidden)
                    for row in described.rows:
                        join(_ROWS, digests, row)
                    for want, wanted in enumerate(described.wants):
                        wants[digests, want] = wanted
                    possible[digests], changes[digests] = described.possible, 0
                    for hand in range(HANDS):
                        if described.possible >> hand & 1:
                            change = price_change(position.prices[line], hand_in[slot], hand)
                            changes[digests, cards.bit_count() * HANDS + hand] = change
                    digest_of[slot], digests = digests, digests + 1
            free = position.free & ~(1 << cell)
            for place in range(count):
                slot, node = unfinished[place], counts[_OWN]
                node_line[node] = slot % LINE_COUNT
                join(_OWN, node, digest_of[slot])
                join(_GRID, node, grid)
                for other_place in range(count):
                    other = unfinished[other_place]
                    if other == slot:
                        continue
                    if link_of[slot, other] < 0:
                        lie = relation(slot % LINE_COUNT, other % LINE_COUNT, free, face_down)
                        ear, voice, apart = digest_of[slot], digest_of[other], int(lie != OPEN)
                        join(_MESSAGES, links, ear * MESSAGES + 2 * apart)
                        join(_MESSAGES, links, voice * MESSAGES + 2 * apart + 1)
                        counts[_SHARED] = _share(
                            wires[_SHARED], counts[_SHARED], links, lie, wants[ear], wants[voice]
                        )
                        link_of[slot, other], links = 2 * links + apart, links + 1
                    link = link_of[slot, other]
                    join(_HEARD, 2 * node + (link & 1), link >> 1)
    grids = Grids(of_position, cells, hands, node_line[: counts[_OWN]], wants[:digests])
    return counts, links, changes[:digests], possible[:digests], grids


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
