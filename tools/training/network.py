"""The coach's network in floating point, with the slopes that it learns by.

cabinet/cartridges/five_squared/network.py describes the layers.
"""

from inspect import getmembers, isfunction
from typing import Any, NamedTuple

import numpy as np
from numba.extending import register_jitable
from numpy.typing import NDArray

from cabinet.cartridges.five_squared import features
from cabinet.cartridges.five_squared.features import Line, link, relation
from cabinet.cartridges.five_squared.grid import LINES
from cabinet.cartridges.five_squared.network import FIRST, MESSAGES, OWN, SECOND, TABLES, THIRD
from tools.training.vectors import add_to, lean, reader, total, where_positive, write

for _, function in getmembers(features, isfunction):
    register_jitable(function)

Floats = NDArray[np.float32]
LINE_COUNT = len(LINES)
# Each line has two slots: as it stands, and as a move would leave it.
SLOTS = 2 * LINE_COUNT

_ROWS_OF_A_LINE = len(features.describe(0, 0, 0, 0).rows)
# A `Line` as a record, since an array of them is quicker than a list.
LINE = np.dtype([*((name, "i8") for name in Line._fields[:-1]), ("rows", "i8", _ROWS_OF_A_LINE)])

read_first, read_second, read_third = reader(FIRST), reader(SECOND), reader(THIRD)
read_messages = reader(MESSAGES * SECOND)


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
    """Noughts that start on a cache line, which vectors read twice as fast."""
    size = int(np.prod(shape))
    room = np.zeros(size + 16, np.float32)
    return room[-room.ctypes.data % 64 // 4 :][:size].reshape(shape)


def blank_weights() -> tuple[Floats, Weights]:
    """The same noughts, in one run and as tables."""
    ends = np.cumsum([rows * width for rows, width in TABLES])
    flat = aligned(ends[-1])
    return flat, Weights(*map(np.reshape, np.split(flat, ends[:-1]), TABLES))


def blank_layers() -> Layers:
    return Layers(
        aligned(SLOTS, FIRST),
        aligned(SLOTS, MESSAGES * SECOND),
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
    first = read_first(weights.lines, 0)
    for row in lines[slot].rows:
        first += read_first(weights.lines, row)
    write(layers.first, slot, where_positive(first, first))
    messages = read_messages(weights.messages, 0) * layers.first[slot, 0]
    for unit in range(1, FIRST):
        messages += read_messages(weights.messages, unit) * layers.first[slot, unit]
    write(layers.messages, slot, messages)


@lean
def worth(weights: Weights, layers: Layers, step: Step) -> float:
    """What the unfinished lines will yet add to the score."""
    lines, slots, free, flips_row = step[:4]
    for place, slot in enumerate(slots):
        second = read_second(weights.links, flips_row)
        second += read_second(layers.messages, slot * MESSAGES + OWN)
        for other in slots:
            if other == slot:
                continue
            pair = slot * SLOTS + other
            if not layers.linked[pair]:
                lie = relation(slot % LINE_COUNT, other % LINE_COUNT, free)
                heard = read_second(layers.messages, other * MESSAGES + lie)
                for row in link(lines[slot], lines[other], lie):
                    heard += read_second(weights.links, row)
                write(layers.links, pair, heard)
                layers.linked[pair] = True
            second += read_second(layers.links, pair)
        write(layers.second, place, where_positive(second, second))
    result = 0.0
    for place in range(len(slots)):
        third = read_third(weights.third, 0) * layers.second[place, 0]
        for unit in range(1, SECOND):
            third += read_third(weights.third, unit) * layers.second[place, unit]
        third = where_positive(third, third)
        write(layers.third, place, third)
        result += total(third * read_third(weights.worth, 0))
    return result


@lean
def add_slopes(
    weights: Weights, slopes: Weights, layers: Layers, blame: Layers, step: Step, error: float
) -> None:
    """Pass an error in the last `worth` back through the layers."""
    lines, slots, free, flips_row = step[:4]
    blame.messages[:] = 0
    for place, slot in enumerate(slots):
        active = read_third(layers.third, place)
        add_to(slopes.worth, 0, active * error)
        third = where_positive(active, read_third(weights.worth, 0) * error)
        for unit in range(SECOND):
            add_to(slopes.third, unit, third * layers.second[place, unit])
            blame.second[place, unit] = total(third * read_third(weights.third, unit))
        second = where_positive(read_second(layers.second, place), read_second(blame.second, place))
        add_to(slopes.links, flips_row, second)
        write(blame.messages, slot * MESSAGES + OWN, second)
        for other in slots:
            if other != slot:
                lie = relation(slot % LINE_COUNT, other % LINE_COUNT, free)
                message = other * MESSAGES + lie
                add_to(blame.messages, message, second)
                for row in link(lines[slot], lines[other], lie):
                    if row:
                        add_to(slopes.links, row, second)
    for slot in slots:
        messages = read_messages(blame.messages, slot)
        for unit in range(FIRST):
            strength = layers.first[slot, unit]
            if strength > 0:
                add_to(slopes.messages, unit, messages * strength)
                blame.first[slot, unit] = total(messages * read_messages(weights.messages, unit))
        first = where_positive(read_first(layers.first, slot), read_first(blame.first, slot))
        for row in lines[slot].rows:
            add_to(slopes.lines, row, first)
