"""The coach's network in floating point, with the slopes that it learns by.

cabinet/cartridges/five_squared/coach/network.py describes the layers.
"""

from inspect import getmembers, isfunction
from typing import Any, NamedTuple

import numpy as np
from numba.extending import register_jitable
from numpy.typing import NDArray

from cabinet.cartridges.five_squared.coach import network_inputs
from cabinet.cartridges.five_squared.coach.network import (
    FIRST,
    MESSAGES,
    OWN,
    SECOND,
    TABLES,
    THIRD,
)
from cabinet.cartridges.five_squared.coach.network_inputs import Line, link, relation
from cabinet.cartridges.five_squared.rules.grid import LINES
from tools.training.compiling import lean

for _, function in getmembers(network_inputs, isfunction):
    register_jitable(function)

Floats = NDArray[np.float32]
LINE_COUNT = len(LINES)
# Each line has two slots: as it stands, and as a move would leave it.
SLOTS = 2 * LINE_COUNT

_ROWS_OF_A_LINE = len(network_inputs.describe(0, 0, 0, 0).rows)
# A `Line` as a record, since an array of them is quicker than a list.
LINE = np.dtype([*((name, "i8") for name in Line._fields[:-1]), ("rows", "i8", _ROWS_OF_A_LINE)])


class Weights(NamedTuple):
    lines: Floats
    messages: Floats
    links: Floats
    third: Floats
    worth: Floats


class Layers(NamedTuple):
    """The sums in each layer: by slot as far as the links, and then by line."""

    first: Floats
    messages: Floats
    # The same numbers, with each kind of message apart.
    by_kind: Floats
    links: Floats
    linked: NDArray[np.bool_]
    second: Floats
    third: Floats


class Step(NamedTuple):
    """How things stand just after a move, before the next card shows."""

    lines: Any
    # Those of the unfinished lines.
    slots: NDArray[np.int64]
    free: int
    flips_row: int
    points: int


def aligned(*shape: int) -> Floats:
    """Noughts that start on a cache line, where the processor reads them fastest."""
    size = int(np.prod(shape))
    room = np.zeros(size + 16, np.float32)
    return room[-room.ctypes.data % 64 // 4 :][:size].reshape(shape)


def blank_weights() -> tuple[Floats, Weights]:
    """The same noughts, in one run and as tables."""
    ends = np.cumsum([rows * width for rows, width in TABLES])
    flat = aligned(ends[-1])
    return flat, Weights(*map(np.reshape, np.split(flat, ends[:-1]), TABLES))


def blank_layers() -> Layers:
    messages = aligned(SLOTS, MESSAGES * SECOND)
    return Layers(
        aligned(SLOTS, FIRST),
        messages,
        messages.reshape(SLOTS, MESSAGES, SECOND),
        aligned(SLOTS * SLOTS, SECOND),
        np.zeros(SLOTS * SLOTS, np.bool_),
        aligned(LINE_COUNT, SECOND),
        aligned(LINE_COUNT, THIRD),
    )


@lean
def keep(lines: Any, slot: int, line: Line) -> None:
    kept = lines[slot]
    kept.size, kept.shape, kept.blind = line.size, line.shape, line.blind
    kept.matches, kept.set_matches = line.matches, line.set_matches
    kept.suited, kept.draws = line.suited, line.draws
    for place, row in enumerate(line.rows):
        kept.rows[place] = row


@lean
def take_in(weights: Weights, layers: Layers, lines: Any, slot: int) -> None:
    first = layers.first[slot]
    first[:] = 0
    for row in lines[slot].rows:
        _add(first, weights.lines[row])
    _keep_where_positive(first, first)
    _multiply(first, weights.messages, layers.messages[slot])


@lean
def worth(weights: Weights, layers: Layers, step: Step) -> float:
    """What the unfinished lines will yet add to the score."""
    result = 0.0
    for place, slot in enumerate(step.slots):
        second, third = layers.second[place], layers.third[place]
        second[:] = 0
        _add(second, weights.links[step.flips_row])
        _add(second, layers.by_kind[slot, OWN])
        for other in step.slots:
            if other == slot:
                continue
            pair = slot * SLOTS + other
            heard = layers.links[pair]
            if not layers.linked[pair]:
                lie = relation(slot % LINE_COUNT, other % LINE_COUNT, step.free)
                heard[:] = 0
                _add(heard, layers.by_kind[other, lie])
                for row in link(step.lines[slot], step.lines[other], lie):
                    if row:
                        _add(heard, weights.links[row])
                layers.linked[pair] = True
            _add(second, heard)
        _keep_where_positive(second, second)
        _multiply(second, weights.third, third)
        _keep_where_positive(third, third)
        result += _dot(third, weights.worth[0])
    return result


@lean
def add_slopes(
    weights: Weights, slopes: Weights, layers: Layers, blame: Layers, step: Step, error: float
) -> None:
    """Pass an error in the last `worth` back through the layers."""
    blame.messages[:] = 0
    for place, slot in enumerate(step.slots):
        second, third = blame.second[place], blame.third[place]
        _add(slopes.worth[0], layers.third[place], error)
        third[:] = 0
        _add(third, weights.worth[0], error)
        _keep_where_positive(third, layers.third[place])
        _pass_back(third, weights.third, slopes.third, layers.second[place], second)
        _add(slopes.links[step.flips_row], second)
        _add(blame.by_kind[slot, OWN], second)
        for other in step.slots:
            if other != slot:
                lie = relation(slot % LINE_COUNT, other % LINE_COUNT, step.free)
                _add(blame.by_kind[other, lie], second)
                for row in link(step.lines[slot], step.lines[other], lie):
                    if row:
                        _add(slopes.links[row], second)
    for slot in step.slots:
        first, messages = blame.first[slot], blame.messages[slot]
        _pass_back(messages, weights.messages, slopes.messages, layers.first[slot], first)
        for row in step.lines[slot].rows:
            _add(slopes.lines[row], first)


@lean
def _multiply(units: Floats, table: Floats, product: Floats) -> None:
    product[:] = 0
    for unit, strength in enumerate(units):
        if strength > 0:
            _add(product, table[unit], strength)


@lean
def _pass_back(errors: Floats, table: Floats, slopes: Floats, units: Floats, blame: Floats) -> None:
    """Share the errors in a product of `_multiply` between the table's slopes and the units."""
    blame[:] = 0
    for unit, strength in enumerate(units):
        if strength > 0:
            _add(slopes[unit], errors, strength)
            blame[unit] = _dot(errors, table[unit])


# NumPy's own operators would allocate an array at each step, so these three are loops.
@lean
def _add(total: Floats, vector: Floats, times: float = 1.0) -> None:
    for place in range(len(total)):
        total[place] += vector[place] * np.float32(times)


@lean
def _dot(one: Floats, other: Floats) -> float:
    total = np.float32(0)
    for place in range(len(one)):
        total += one[place] * other[place]
    return float(total)


@lean
def _keep_where_positive(vector: Floats, test: Floats) -> None:
    for place in range(len(vector)):
        vector[place] = vector[place] if test[place] > 0 else np.float32(0)
