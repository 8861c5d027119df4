"""Five Squared played at speed on sets of bits, and what the network learns from each game."""

from typing import Any, NamedTuple

import numpy as np

from cabinet.cards.card import FULL_PACK
from cabinet.cards.hands import HAND_OF_MATCHES, Hand
from cabinet.cartridges.five_squared.coach.network import POINTS_PER_UNIT
from cabinet.cartridges.five_squared.coach.network_inputs import (
    FACE_DOWN,
    FACE_UP,
    ROYAL,
    RUNS,
    TURNING,
    describe,
    flips_row,
    matched,
    ranks_with,
    shared_suit,
)
from cabinet.cartridges.five_squared.rules.grid import DIAGONAL, FLIPS, LINES, POINTS, SIDE
from tools.training.compiling import compiled, lean
from tools.training.network import (
    LINE,
    LINE_COUNT,
    SLOTS,
    Layers,
    Step,
    Weights,
    add_slopes,
    keep,
    take_in,
    worth,
)

_CELLS, _PACK = SIDE * SIDE, len(FULL_PACK)
_DIAGONAL = sum(1 << cell for cell in DIAGONAL)
_LINES = tuple(sum(1 << cell for cell in line) for line in LINES)
_FLIPS = tuple(FLIPS.values())
_MATCH_POINTS = tuple(POINTS[hand] for hand in HAND_OF_MATCHES.values())
_STRAIGHT, _FLUSH = POINTS[Hand.STRAIGHT], POINTS[Hand.FLUSH]
_STRAIGHT_FLUSH, _ROYAL_FLUSH = POINTS[Hand.STRAIGHT_FLUSH], POINTS[Hand.ROYAL_FLUSH]


class Position(NamedTuple):
    # The face-up cards of each line.
    cards: Any
    free: int
    face_down: int
    unseen: int
    flips: int
    points: int


@lean
def points_of(cards: int) -> int:
    if cards.bit_count() < SIDE or matched(cards):
        return _MATCH_POINTS[matched(cards)]
    ranks = ranks_with(cards, 1)
    if not shared_suit(cards):
        return _STRAIGHT if ranks in RUNS else 0
    return _ROYAL_FLUSH if ranks == ROYAL else _STRAIGHT_FLUSH if ranks in RUNS else _FLUSH


@lean
def gain(position: Position, cell: int, card: int) -> tuple[int, int]:
    """The points and the flips that a card, or a set of none, earns in a cell."""
    points = flips = 0
    for line in (cell // SIDE, SIDE + cell % SIDE):
        cards = position.cards[line]
        points += points_of(cards | card) - points_of(cards)
        flips += _FLIPS[(cards & ranks_with(card, 1) * 15).bit_count()]
    return points, flips


@lean
def survey(weights: Weights, layers: Layers, lines: Any, position: Position, shown: int) -> None:
    """Fill each line's slots: as it stands, and with the card shown or else with its flip."""
    unseen, cards_left = position.unseen & ~shown, position.free.bit_count() - bool(shown)
    for line, cards in enumerate(position.cards):
        diagonal = FACE_DOWN if position.face_down & _LINES[line] else FACE_UP
        if cards.bit_count() < SIDE:
            keep(lines, line, describe(cards, diagonal, unseen, cards_left))
            take_in(weights, layers, lines, line)
        open_cells = _LINES[line] & (position.free if shown else position.face_down)
        if open_cells and (cards | shown).bit_count() < SIDE:
            moved = describe(cards | shown, diagonal if shown else TURNING, unseen, cards_left)
            keep(lines, LINE_COUNT + line, moved)
            take_in(weights, layers, lines, LINE_COUNT + line)
    layers.linked[:] = False


@compiled
def step_to(position: Position, cell: int, shown: int, lines: Any, slots: Any) -> Step:
    count = 0
    for line, cards in enumerate(position.cards):
        touched = _LINES[line] >> cell & 1
        slots[count] = line + LINE_COUNT * touched
        count += (cards | shown * touched).bit_count() < SIDE
    points, flips = gain(position, cell, shown)
    face_down = position.face_down.bit_count()
    row = flips_row(min(position.flips + flips, face_down), face_down)
    return Step(lines, slots[:count], position.free & ~(1 << cell), row, position.points + points)


@compiled
def with_card(position: Position, cell: int, card: int) -> Position:
    points, flips = gain(position, cell, card)
    cards, face_down = position.cards.copy(), position.face_down & ~(1 << cell)
    cards[cell // SIDE] |= card
    cards[SIDE + cell % SIDE] |= card
    flips = min(max(position.flips - 1, 0) + flips, face_down.bit_count())
    free, unseen = position.free & ~(1 << cell), position.unseen & ~card
    return Position(cards, free, face_down, unseen, flips, position.points + points)


@compiled
def play(
    weights: Weights, layers: Layers, wobble: float, random: Any
) -> tuple[list[tuple[Step, float, float]], int]:
    """A game in which each move's value is blurred by `wobble` points, and its score.

    With each step come the final scores expected after it, and after the best move instead.
    """
    free, unseen = (1 << _CELLS) - 1 - _DIAGONAL, (1 << _PACK) - 1
    position = Position(np.zeros(LINE_COUNT, np.int64), free, _DIAGONAL, unseen, 0, 0)
    lines, slots = np.zeros(SLOTS, LINE), np.zeros(LINE_COUNT, np.int64)
    steps = []
    # No one can tell which unseen card lies where, so a flip just takes the next of the pack.
    for card in random.permutation(_PACK)[:_CELLS]:
        shown = 1 << card if position.free and not position.flips else 0
        survey(weights, layers, lines, position, shown)
        best, top, chosen, expected = -1e9, -1e9, 0, 0.0
        for cell in range(_CELLS):
            if (position.free if shown else position.face_down) >> cell & 1:
                step = step_to(position, cell, shown, lines, slots)
                value = step.points + POINTS_PER_UNIT * worth(weights, layers, step)
                best, blurred = max(best, value), value + wobble * random.standard_normal()
                if blurred > top:
                    top, chosen, expected = blurred, cell, value
        steps.append((step_to(position, chosen, shown, lines.copy(), slots.copy()), expected, best))
        position = with_card(position, chosen, 1 << card)
    return steps, position.points


@compiled
def learn(
    weights: Weights,
    slopes: Weights,
    layers: Layers,
    blame: Layers,
    wobble: float,
    trace: float,
    random: Any,
) -> int:
    """Play a game, and add the slopes that move each step's value towards what came of it.

    The target is the value of the best next move, plus a share, `trace`, of later surprises.
    """
    steps, score = play(weights, layers, wobble, random)
    target = float(score)
    for step, expected, best in steps[::-1]:
        for slot in step.slots:
            take_in(weights, layers, step.lines, slot)
        layers.linked[:] = False
        error = worth(weights, layers, step) - (target - step.points) / POINTS_PER_UNIT
        add_slopes(weights, slopes, layers, blame, step, error)
        target = best + trace * (target - expected)
    return score
