"""The coach's network in floating point, for many grids at once, and the slopes that it learns by.

cabinet/cards/outlook/network.py describes the layers.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cabinet.cards.outlook.inputs import HANDS
from cabinet.cards.outlook.network import FIRST_GUESS, GRID_SHIFT, LINK, MESSAGES
from tools.training.compiling import LANES, add_lanes, lean

Floats = NDArray[np.float32]
Weights = dict[str, Floats]
_GRID_SCALE = np.float32(0.5**GRID_SHIFT)


class Wiring(NamedTuple):
    """Which rows are added to which. Each list of wires has a line for each: to, and from.

    A digest is a line as the network first sees it, and a node is such a line in one grid.
    """

    digests: int
    links: int
    # These two have a line for each digest.
    price_changes: Floats
    possible: Any
    digest_from_lines: Any
    link_from_messages: Any
    link_from_links: Any
    # A node has two rows, for the links through free cells and for the others.
    node_from_links: Any
    node_from_digest: Any
    node_from_grid: Any
    grid_from_flips: Any


class Pass:
    """The network's sums for some grids. `chances` has a line for each node."""

    def __init__(self, weights: Weights, wiring: Wiring) -> None:
        self._weights, self._wiring = weights, wiring
        nodes, grids = len(wiring.node_from_grid), len(wiring.grid_from_flips)
        first = wiring.price_changes @ weights["prices"]
        self.first = _cut_off(_add(first, weights["lines"], wiring.digest_from_lines))
        messages = (self.first @ weights["messages"]).reshape(-1, LINK)
        links = summed(wiring.links, messages, wiring.link_from_messages)
        self.links = _cut_off(_add(links, weights["links"], wiring.link_from_links))
        self.heard = summed(2 * nodes, self.links, wiring.node_from_links).reshape(nodes, 2 * LINK)
        self.pooled = summed(grids, self.heard, wiring.node_from_grid, back=True) * _GRID_SCALE
        around = _add(self.pooled @ weights["grid"], weights["flips"], wiring.grid_from_flips)
        second = _add(self.heard @ weights["heard"], around, wiring.node_from_grid)
        self.second = _cut_off(_add(second, self.first @ weights["own"], wiring.node_from_digest))
        self.third = _cut_off(self.second @ weights["third"])
        self.chances = self.third @ weights["hands"]
        direct = self.first @ weights["direct"]
        _softmax(self.chances, direct, wiring.possible, wiring.node_from_digest)

    def slopes(self, errors: Floats, luck_errors: Floats) -> Weights:
        """Pass back errors in the sums before the softmax, and in `third @ luck`."""
        weights, wiring = self._weights, self._wiring

        def back(rows: int, blame: Floats, wires: Any) -> Floats:
            return summed(rows, blame, wires, back=True)

        third = (errors @ weights["hands"].T + luck_errors @ weights["luck"].T) * (self.third > 0)
        second = third @ weights["third"].T * (self.second > 0)
        around = back(len(self.pooled), second, wiring.node_from_grid)
        pooled = around @ weights["grid"].T * _GRID_SCALE
        heard = _add(second @ weights["heard"].T, pooled, wiring.node_from_grid)
        links = back(wiring.links, heard.reshape(-1, LINK), wiring.node_from_links)
        links *= self.links > 0
        messages = back(MESSAGES * wiring.digests, links, wiring.link_from_messages)
        messages = messages.reshape(wiring.digests, -1)
        own = back(wiring.digests, second, wiring.node_from_digest)
        direct = np.zeros((wiring.digests, HANDS), np.float32)
        np.add.at(direct, wiring.node_from_digest[:, 1], errors)
        first = messages @ weights["messages"].T + own @ weights["own"].T
        first = (first + direct @ weights["direct"].T) * (self.first > 0)
        return {
            "lines": back(len(weights["lines"]), first, wiring.digest_from_lines),
            "prices": wiring.price_changes.T @ first,
            "direct": self.first.T @ direct,
            "messages": self.first.T @ messages,
            "own": self.first.T @ own,
            "links": back(len(weights["links"]), links, wiring.link_from_links),
            "heard": self.heard.T @ second,
            "grid": self.pooled.T @ around,
            "flips": back(len(weights["flips"]), around, wiring.grid_from_flips),
            "third": self.second.T @ third,
            "hands": self.third.T @ errors,
            "luck": self.third.T @ luck_errors,
        }


def summed(rows: int, table: Floats, wires: Any, back: bool = False) -> Floats:
    return _add(np.zeros((rows, table.shape[1]), np.float32), table, wires, back)


def _add(totals: Floats, table: Floats, wires: Any, back: bool = False) -> Floats:
    _adder(table.shape[1])(totals, table, wires, int(back))
    return totals


@cache
def _adder(width: int) -> Callable[[Floats, Floats, Any, int], None]:
    """With the width fixed, a row takes a few instructions and no loop."""

    @lean
    def add(totals: Floats, table: Floats, wires: Any, back: int) -> None:
        for wire in range(len(wires)):
            to, source = wires[wire, back] * width, wires[wire, 1 - back] * width
            for lane in range(0, width, LANES):
                add_lanes(totals, to + lane, table, source + lane)

    return add


@lean
def _softmax(sums: Floats, direct: Floats, possible: Any, node_from_digest: Any) -> None:
    for node in range(len(sums)):
        digest, total = node_from_digest[node, 1], np.float32(0)
        for hand in range(HANDS):
            odds = np.float32(0)
            if possible[digest] >> hand & 1:
                power = sums[node, hand] + direct[digest, hand] + FIRST_GUESS[hand]
                odds = np.exp(np.float32(min(max(power, -40), 40)))
            sums[node, hand] = odds
            total += odds
        for hand in range(HANDS):
            sums[node, hand] /= total


@lean
def _cut_off(sums: Floats) -> Floats:
    numbers = sums.flat
    for place in range(sums.size):
        numbers[place] = max(numbers[place], np.float32(0))
    return sums
