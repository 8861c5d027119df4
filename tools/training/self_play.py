"""A batch of games that the network plays by itself, and what it learns from them.

Most of what follows a move is the luck of the next card. So in training each line also says what a
card for each of its wants would be worth. That luck averages nought, and with it taken out, a game
teaches far more.
"""

from typing import Any, NamedTuple

import numpy as np

from cabinet.cards.grid import SIDE
from cabinet.cartridges.five_squared.coach.network import POINTS_PER_UNIT
from cabinet.cartridges.five_squared.coach.network_inputs import RUNS, WANTS
from tools.training.network import Floats, Pass, Weights
from tools.training.positions import CELLS, PACK, Wirer, move, offer, openings

# A line's worth, and that of each want: in a card that is turned over, and in one to be placed.
OUTPUTS = 1 + 2 * len(WANTS)


# Straight flushes are rare, so the last game of a batch opens with this many cards of one.
_SEEDED = 3


class Games(NamedTuple):
    """Each array has a line for each turn, and a column for each game."""

    # With the chosen cell as the only choice.
    positions: Any
    cards: Any
    # The final score expected after the best move. A last line has the real one.
    best: Any


def play(
    weights: Weights, wirer: Wirer, wobbles: Any, random: np.random.Generator, tidiness: float = 0
) -> Games:
    """A game for each wobble: the points by which its moves' values are blurred.

    `tidiness` is a bonus for giving each suit a column. Left alone, a new network collects pairs
    for a long time before it happens on flushes.
    """
    count = len(wobbles)
    cards = _packs(count, random)
    positions, history, best = openings(count), [], []
    for turn in range(CELLS):
        offer(positions, cards[turn])
        wiring, grids, _ = wirer.wire(positions)
        worths = Pass(weights, wiring).third @ weights["worth"][0]
        to_come = np.bincount(wiring.node_from_grid[:, 1], worths, len(grids))
        values = np.full((count, CELLS), -np.inf)
        values[grids[:, 0], grids[:, 1]] = grids[:, 2] + POINTS_PER_UNIT * to_come
        suits = np.bitwise_count(cards[turn] - 1) % 4
        tidy = (np.arange(CELLS) % SIDE == suits[:, None]) & (positions["shown"] != 0)[:, None]
        blur = wobbles[:, None] * random.standard_normal(values.shape)
        cells = np.argmax(values + blur + tidiness * tidy, axis=1)
        positions["choices"] = 1 << cells
        history.append(positions.copy())
        best.append(values.max(axis=1))
        move(positions, cells, cards[turn])
    return Games(np.array(history), cards, np.array([*best, positions["points"]]))


def _packs(count: int, random: np.random.Generator) -> Any:
    order = random.random((count, PACK))
    run = random.choice(RUNS) << random.integers(4)
    order[
        -1, random.choice(np.flatnonzero(run >> np.arange(PACK) & 1), _SEEDED, replace=False)
    ] -= 1
    return 1 << np.argsort(order)[:, :CELLS].T.copy()


def learn(weights: Weights, wirer: Wirer, games: Games, trace: float) -> tuple[Weights, Any]:
    """The slopes that move each value towards what came of it, and each score less its luck.

    The target is the value of the best next move, plus a share, `trace`, of later surprises.
    """
    wiring, grids, wants = wirer.wire(games.positions.ravel())
    sums, grid = Pass(weights, wiring), wiring.node_from_grid[:, 1]
    shares = _shares(games, grid, wants[wiring.node_from_digest[:, 1]])
    outputs = POINTS_PER_UNIT * (sums.third @ weights["worth"].T) * shares

    def by_turn(by_node: Floats) -> Any:
        return np.bincount(grid, by_node, len(grids)).reshape(CELLS, -1)

    values = grids[:, 2].reshape(CELLS, -1) + by_turn(outputs[:, 0])
    luck = by_turn(outputs[:, 1:].sum(axis=1))
    errors = values + luck - games.best[1:]
    for turn in reversed(range(CELLS - 1)):
        errors[turn] += trace * errors[turn + 1]
    # What followed these moves was not chance.
    errors[: _SEEDED - 1, -1] = 0
    by_node = (errors.ravel() / POINTS_PER_UNIT).astype(np.float32)[grid, None]
    return sums.slopes(by_node * shares), games.best[-1] - luck.sum(axis=0)


def _shares(games: Games, grid: Any, wants: Any) -> Floats:
    """How much each output counts: for a want, whether its card came, less the chance of that."""
    shown, unseen = games.positions["shown"], games.positions["unseen"]
    turned = np.where(shown, 0, games.cards)
    next_shown = np.vstack([shown[1:], np.zeros_like(shown[:1])])
    shares = [np.ones((len(grid), 1))]
    for drawn, among in ((turned, unseen), (next_shown, unseen & ~turned)):
        card, pack = drawn.ravel()[grid, None], among.ravel()[grid, None]
        chance = np.bitwise_count(wants & pack) / np.bitwise_count(pack)
        shares.append(((wants & card != 0) - chance) * (card != 0))
    return np.hstack(shares, dtype=np.float32)
