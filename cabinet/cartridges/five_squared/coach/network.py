"""The small neural network that tells what the unfinished lines will yet add to the score.

1. The rows that describe a line are added up.
2. Each two lines have a link: one's ear, the other's voice, and the rows for what both want.
3. A line adds up its links, those through a free cell apart from the rest, and weighs them with
   its own sum, the links of the whole grid and the flips owed.
4. One more layer turns that into the line's worth.

Each layer's sums are cut off at nought. `python -m tools.train_five_squared` learns the weights.
"""

import gzip
from collections.abc import Sequence
from itertools import compress
from operator import mul
from pathlib import Path
from struct import Struct, unpack
from typing import NamedTuple

from cabinet.cartridges.five_squared.coach.network_inputs import (
    FLIPS_ROWS,
    LINE_ROWS,
    LINK_ROWS,
    OPEN,
    Line,
    shared_row,
)
from cabinet.core.thought import Thought

FIRST, LINK, SECOND, THIRD = 96, 32, 64, 32
# A line has an ear and a voice for lines that it crosses at a free cell, and another two.
MESSAGES = 4
# The links of the whole grid are scaled down to about those of one line.
GRID_SHIFT = 3
POINTS_PER_UNIT = 100

# The file is gzipped. It has the tables of `Network` in turn, with these numbers of rows and
# columns, as little-endian 16-bit numbers with FRACTION_BITS after the point.
WEIGHTS_FILE = Path(__file__).resolve().parents[1] / "assets" / "coach.weights"
TABLES = {
    "lines": (LINE_ROWS, FIRST),
    "messages": (FIRST, MESSAGES * LINK),
    "own": (FIRST, SECOND),
    "links": (LINK_ROWS, LINK),
    "heard": (2 * LINK, SECOND),
    "grid": (2 * LINK, SECOND),
    "flips": (FLIPS_ROWS, SECOND),
    "third": (SECOND, THIRD),
    "worth": (1, THIRD),
}
# The rows of these are added, where those of the others are multiplied.
LOOKED_UP = ("lines", "links", "flips")
FRACTION_BITS = 11

_LANE_BITS = 32


class Lanes:
    """Vectors packed into one long number each, which Python adds and scales in one step."""

    def __init__(self, width: int) -> None:
        self._struct = Struct(f"<{width}i")
        ones = int.from_bytes(self._struct.pack(*[1] * width), "little")
        self._signs = ones << _LANE_BITS - 1
        self._whole_parts = self._signs - (ones << FRACTION_BITS)

    def pack(self, numbers: Sequence[int]) -> int:
        return (int.from_bytes(self._struct.pack(*numbers), "little") ^ self._signs) - self._signs

    def split(self, packed: int, parts: int) -> list[int]:
        """The vectors of this width that make up a longer one."""
        bits, vectors = 8 * self._struct.size, []
        for _ in range(parts):
            vectors.append((packed + self._signs & (1 << bits) - 1) - self._signs)
            packed = packed - vectors[-1] >> bits
        return vectors

    def cut_off(self, packed: int) -> int:
        """Bring a sum of products to the scale of one factor, with nought for a negative."""
        raised = packed + self._signs
        signs = raised & self._signs
        return (raised & signs - (signs >> _LANE_BITS - 1) & self._whole_parts) >> FRACTION_BITS

    def unpack(self, packed: int) -> tuple[int, ...]:
        """No number may be negative."""
        return self._struct.unpack(packed.to_bytes(self._struct.size, "little"))

    def positive(self, packed: int) -> tuple[int, ...]:
        return self.unpack(self.cut_off(packed))


_FIRST, _LINK, _HEARD, _SECOND, _THIRD = map(Lanes, (FIRST, LINK, 2 * LINK, SECOND, THIRD))


class Digest(NamedTuple):
    """What the network makes of one line by itself."""

    messages: list[int]
    own: int
    # Each want that it has, and the cards for it.
    wants: list[tuple[int, int]]


class Network(NamedTuple):
    lines: list[int]
    messages: list[int]
    own: list[int]
    links: list[int]
    heard: list[int]
    grid: list[int]
    flips: list[int]
    third: list[int]
    worth: tuple[int, ...]

    def digest(self, line: Line) -> Digest:
        first = _FIRST.positive(sum(map(self.lines.__getitem__, line.rows)))
        messages = _LINK.split(_product(first, self.messages), MESSAGES)
        wants = [(want, cards) for want, cards in enumerate(line.wants) if cards]
        return Digest(messages, _product(first, self.own), wants)

    def link(self, line: Digest, other: Digest, lie: int) -> int:
        """What one line hears of another."""
        links, apart = self.links, lie != OPEN
        total = line.messages[2 * apart] + other.messages[2 * apart + 1] + links[lie]
        for want, cards in line.wants:
            for other_want, other_cards in other.wants:
                if shared := cards & other_cards:
                    total += links[shared_row(lie, want, other_want, shared)]
        return _LINK.cut_off(total) << apart * LINK * _LANE_BITS

    def surroundings(self, all_links: int, flips_row: int) -> int:
        scaled = [each >> GRID_SHIFT for each in _HEARD.unpack(all_links)]
        return _product(scaled, self.grid) + self.flips[flips_row]

    def worth_of(self, line: Digest, links: int, surroundings: int) -> int:
        """A line's worth, for `as_points`."""
        second = _product(_HEARD.unpack(links), self.heard) + line.own + surroundings
        third = _product(_SECOND.positive(second), self.third)
        worth: int = sum(map(mul, _THIRD.positive(third), self.worth))
        return worth


def as_points(worth: int) -> float:
    return worth * POINTS_PER_UNIT / (1 << 2 * FRACTION_BITS)


def load_network() -> Thought[Network]:
    tables: dict[str, list[int]] = {}
    with gzip.open(WEIGHTS_FILE) as file:
        yield
        for name, (count, width) in list(TABLES.items())[:-1]:
            lanes, tables[name] = Lanes(width), []
            # Rows that are added are brought to the scale of a product.
            shift = FRACTION_BITS if name in LOOKED_UP else 0
            for _ in range(count):
                tables[name].append(lanes.pack(unpack(f"<{width}h", file.read(2 * width))) << shift)
                yield
        return Network(**tables, worth=unpack(f"<{THIRD}h", file.read()))


def _product(vector: Sequence[int], rows: Sequence[int]) -> int:
    # Most units are at nought, so they are skipped.
    product: int = sum(map(mul, filter(None, vector), compress(rows, vector)))
    return product
