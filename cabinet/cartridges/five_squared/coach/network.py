"""The small neural network that tells what the unfinished lines will yet add to the score.

1. The rows that describe a line are added up.
2. From that sum come the line's messages: one for each way another line may lie, and its own.
3. Each line adds its own message, those that it hears, and the rows that link it to the others.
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
    LINE_ROWS,
    LINK_ROWS,
    RELATIONS,
    Line,
    link,
)
from cabinet.core.thought import Thought

FIRST, SECOND, THIRD = 64, 32, 32
OWN = len(RELATIONS)
MESSAGES = OWN + 1
POINTS_PER_UNIT = 100

# The file is gzipped. It has the tables of `Network` in turn, with these numbers of rows and
# columns, as little-endian 16-bit numbers with FRACTION_BITS after the point.
WEIGHTS_FILE = Path(__file__).resolve().parents[1] / "assets" / "coach.weights"
TABLES = (
    (LINE_ROWS, FIRST),
    (FIRST, MESSAGES * SECOND),
    (LINK_ROWS, SECOND),
    (SECOND, THIRD),
    (1, THIRD),
)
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

    def positive(self, packed: int) -> tuple[int, ...]:
        """Unpack a sum of products, at the scale of one factor and with nought for a negative."""
        raised = packed + self._signs
        signs = raised & self._signs
        kept = raised & signs - (signs >> _LANE_BITS - 1) & self._whole_parts
        return self._struct.unpack((kept >> FRACTION_BITS).to_bytes(self._struct.size, "little"))


class Network(NamedTuple):
    lines: list[int]
    messages: list[int]
    links: list[int]
    third: list[int]
    worth: tuple[int, ...]
    lanes: tuple[Lanes, Lanes, Lanes]

    def messages_of(self, line: Line) -> list[int]:
        first = self.lanes[0].positive(sum(map(self.lines.__getitem__, line.rows)))
        return self.lanes[1].split(_product(first, self.messages), MESSAGES)

    def link_between(self, line: Line, other: Line, lie: int) -> int:
        return sum(map(self.links.__getitem__, filter(None, link(line, other, lie))))

    def worth_of(self, second: int) -> int:
        """A line's worth, for `as_points`, from the sum of all that it hears."""
        third = _product(self.lanes[1].positive(second), self.third)
        worth: int = sum(map(mul, self.lanes[2].positive(third), self.worth))
        return worth


def as_points(worth: int) -> float:
    return worth * POINTS_PER_UNIT / (1 << 2 * FRACTION_BITS)


def load_network() -> Thought[Network]:
    tables: list[list[int]] = []
    with gzip.open(WEIGHTS_FILE) as file:
        yield
        for count, width in TABLES[:-1]:
            lanes = Lanes(width)
            tables.append([])
            # Rows that are added, and not multiplied, are brought to the scale of a product.
            shift = FRACTION_BITS if count in (LINE_ROWS, LINK_ROWS) else 0
            for _ in range(count):
                tables[-1].append(lanes.pack(unpack(f"<{width}h", file.read(2 * width))) << shift)
                yield
        worth = unpack(f"<{THIRD}h", file.read())
    lines, messages, links, third = tables
    return Network(
        lines, messages, links, third, worth, (Lanes(FIRST), Lanes(SECOND), Lanes(THIRD))
    )


def _product(vector: Sequence[int], rows: Sequence[int]) -> int:
    # Most units are at nought, so they are skipped.
    product: int = sum(map(mul, filter(None, vector), compress(rows, vector)))
    return product
