"""The small neural network that tells each unfinished line's chance of ending as each hand.

1. The rows that describe a line and its prices are added up.
2. Each two lines have a link: one's ear, the other's voice, and the rows for what both want.
3. A line adds up its links, those through a free cell apart from the rest, and weighs them with
   its own sum, the links of the whole grid and the flips owed.
4. One more layer gives a number for each hand, and a softmax turns those into chances.

Each layer's sums are cut off at zero. `python -m tools.train_outlook` learns the weights.
"""

import gzip
from collections.abc import Generator, Sequence
from itertools import compress
from math import exp, log
from operator import mul
from pathlib import Path
from struct import Struct, unpack
from typing import NamedTuple

from cabinet.cards.outlook.inputs import (
    FLIPS_ROWS,
    HANDS,
    LINE_ROWS,
    LINK_ROWS,
    OPEN,
    PRICE_ROWS,
    USUAL_CHANCES,
    LineInputs,
    shared_row,
)

FIRST, LINK, SECOND, THIRD = 96, 32, 64, 48
# A line has an ear and a voice for lines that it crosses at a free cell, and another two.
MESSAGES = 4
# The links of the whole grid are scaled down to about those of one line.
GRID_SHIFT = 3
FIRST_GUESS = tuple(map(log, USUAL_CHANCES))

# A file of weights is gzipped. It has the tables of `Network` in turn, with these numbers of rows
# and columns, as little-endian 16-bit numbers with FRACTION_BITS after the point.
ANY_PRICES = Path(__file__).with_name("any-prices.weights")
TABLES = {
    "lines": (LINE_ROWS, FIRST),
    "prices": (PRICE_ROWS, FIRST),
    "messages": (FIRST, MESSAGES * LINK),
    "own": (FIRST, SECOND),
    "direct": (FIRST, HANDS),
    "links": (LINK_ROWS, LINK),
    "heard": (2 * LINK, SECOND),
    "grid": (2 * LINK, SECOND),
    "flips": (FLIPS_ROWS, SECOND),
    "third": (SECOND, THIRD),
    "hands": (THIRD, HANDS),
}
# The rows of these are added, where those of the others are multiplied.
LOOKED_UP = ("lines", "links", "flips")
FRACTION_BITS = 11

_PRODUCT_SCALE = 0.5 ** (2 * FRACTION_BITS)
_LANE_BITS = 32


class PackedVectors:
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
        """Bring a sum of products to the scale of one factor, with zero for a negative."""
        raised = packed + self._signs
        signs = raised & self._signs
        return (raised & signs - (signs >> _LANE_BITS - 1) & self._whole_parts) >> FRACTION_BITS

    def unpack(self, packed: int) -> tuple[int, ...]:
        """No number may be negative."""
        return self._struct.unpack(packed.to_bytes(self._struct.size, "little"))

    def signed(self, packed: int) -> tuple[int, ...]:
        return self.unpack(packed + self._signs ^ self._signs)

    def positive(self, packed: int) -> tuple[int, ...]:
        return self.unpack(self.cut_off(packed))


_FIRST, _LINK, _HEARD, _SECOND, _THIRD, _HANDS = map(
    PackedVectors, (FIRST, LINK, 2 * LINK, SECOND, THIRD, HANDS)
)


class Digest(NamedTuple):
    """What the network makes of one line by itself."""

    messages: list[int]
    own: int
    direct: int
    # Each want that it has, and the cards for it.
    wants: list[tuple[int, int]]
    possible: list[int]


class Network(NamedTuple):
    lines: list[int]
    prices: list[int]
    messages: list[int]
    own: list[int]
    direct: list[int]
    links: list[int]
    heard: list[int]
    grid: list[int]
    flips: list[int]
    third: list[int]
    hands: list[int]

    def digest(self, line: LineInputs, size: int, price_changes: Sequence[float]) -> Digest:
        possible = [hand for hand in range(HANDS) if line.possible >> hand & 1]
        total = sum(map(self.lines.__getitem__, line.rows))
        for hand in possible:
            change = round(price_changes[hand] * (1 << FRACTION_BITS))
            total += change * self.prices[size * HANDS + hand]
        first = _FIRST.positive(total)
        return Digest(
            _LINK.split(_product(first, self.messages), MESSAGES),
            _product(first, self.own),
            _product(first, self.direct),
            [(want, cards) for want, cards in enumerate(line.wants) if cards],
            possible,
        )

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

    def chances(self, line: Digest, links: int, surroundings: int) -> list[float]:
        second = _product(_HEARD.unpack(links), self.heard) + line.own + surroundings
        third = _product(_SECOND.positive(second), self.third)
        sums = _HANDS.signed(_product(_THIRD.positive(third), self.hands) + line.direct)
        odds = [0.0] * HANDS
        for hand in line.possible:
            odds[hand] = exp(sums[hand] * _PRODUCT_SCALE + FIRST_GUESS[hand])
        total = sum(odds)
        return [each / total for each in odds]


_loaded: dict[Path, Network] = {}


def load_network(weights: Path) -> Generator[None, None, Network]:
    """A file is read once, with pauses."""
    if weights not in _loaded:
        tables: dict[str, list[int]] = {name: [] for name in TABLES}
        with gzip.open(weights) as file:
            yield
            for name, (count, width) in TABLES.items():
                vectors = PackedVectors(width)
                # Rows that are added are brought to the scale of a product.
                shift = FRACTION_BITS if name in LOOKED_UP else 0
                for _ in range(count):
                    row = unpack(f"<{width}h", file.read(2 * width))
                    tables[name].append(vectors.pack(row) << shift)
                    yield
        _loaded[weights] = Network(**tables)
    return _loaded[weights]


def _product(vector: Sequence[int], rows: Sequence[int]) -> int:
    # Most units are at zero, so they are skipped.
    product: int = sum(map(mul, filter(None, vector), compress(rows, vector)))
    return product
