"""The games that the network trains on: their prices, packs and hidden cards."""

from typing import Any

import numpy as np

from cabinet.cards.card import SHORT_PACK
from cabinet.cards.grid import DIAGONAL, SIDE
from cabinet.cards.outlook.inputs import HANDS, ROYAL, RUNS, USUAL_PRICES, usual_worth
from tools.training.positions import CELLS, LINE_COUNT, PACK, POSITION

# Poker Squares, in the order of `Hand`.
CLASSIC_PRICES = (0, 2, 5, 10, 15, 20, 25, 50, 75, 100)
# Straight flushes are rare, so the last game of a batch opens with this many cards of one.
SEEDED = 3

_DIAGONAL = sum(1 << cell for cell in DIAGONAL)
_WHOLE_PACK, _SHORT_PACK = (1 << PACK) - 1, sum(1 << card for card in SHORT_PACK)


def plain_openings(count: int) -> Any:
    """Games of Five Squared."""
    positions = np.zeros(count, POSITION)
    positions["face_down"], positions["free"] = _DIAGONAL, (1 << CELLS) - 1 - _DIAGONAL
    positions["unseen"], positions["prices"] = _WHOLE_PACK, USUAL_PRICES
    return positions


def at_usual_scale(prices: Any) -> Any:
    return prices / np.mean([usual_worth(line) for line in prices.tolist()])


def mixed_openings(count: int, random: np.random.Generator) -> Any:
    positions = plain_openings(count)
    for game in range(count):
        position, kind = positions[game], random.random()
        if kind < 0.15:
            position["prices"], position["face_down"] = CLASSIC_PRICES, 0
        elif kind < 0.88:
            position["prices"] = _random_prices(random)
            position["face_down"] *= random.random() < 0.8
            if game < count - 1 and random.random() < 0.15:
                position["unseen"] = _SHORT_PACK
        position["prices"] = at_usual_scale(position["prices"])
    positions["free"] = (1 << CELLS) - 1 - positions["face_down"]
    return positions


def _random_prices(random: np.random.Generator) -> Any:
    """Some lines pay more than the rest: for every hand, for one or two, or both."""
    prices = np.tile(np.array(USUAL_PRICES, float), (LINE_COUNT, 1))
    if random.random() < 0.12:
        prices *= random.lognormal(0, 0.5, HANDS)
    lines = random.permutation(LINE_COUNT)
    if random.random() < 0.15:
        prices[lines[:3]] *= 3
        return prices
    strength = random.random()
    for line in lines[: random.integers(1, 7)]:
        hands = random.integers(HANDS - 2, size=random.integers(1, 3))
        if random.random() < 0.35:
            prices[line, random.integers(2) :] += random.uniform(0, 400) * strength
        if random.random() < 0.3:
            prices[line, hands] += random.uniform(100, 300)
        if random.random() < 0.45:
            prices[line, hands] *= random.uniform(2, 4 + 5 * strength)
        if random.random() < 0.6:
            prices[line] *= 30 ** (strength * random.random())
    if random.random() < 0.08:
        prices[:, 1] = 0
    if random.random() < 0.08:
        prices[SIDE:] /= 2
    return prices


def packs(positions: Any, random: np.random.Generator) -> Any:
    """The card of each turn, in each game."""
    order = random.random((len(positions), PACK))
    order += positions["unseen"][:, None] >> np.arange(PACK) & 1 == 0
    run = (ROYAL if random.random() < 0.3 else random.choice(RUNS)) << random.integers(4)
    order[-1, random.choice(np.flatnonzero(run >> np.arange(PACK) & 1), SEEDED, replace=False)] -= 1
    return 1 << np.argsort(order)[:, :CELLS].T.copy()
