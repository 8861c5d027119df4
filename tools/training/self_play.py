"""A batch of games that the network plays by itself, and what it learns from them.

It learns two things from each move: each line's chances, and the whole grid's value. Most of what
follows a move is the luck of the next card. So in training each line also says what a card for each
of its wants would be worth. That luck averages zero, and without it a game teaches far more.
"""

from typing import Any, NamedTuple

import numpy as np

from cabinet.cards.grid import SIDE
from cabinet.cards.outlook.inputs import HANDS, POINTS_PER_UNIT, USUAL_CHANCES, WANTS
from tools.training.compiling import compiled
from tools.training.network import Floats, Pass, Weights, Wiring
from tools.training.positions import CELLS, LINE_COUNT, Grids, Wirer, hands_held, move, offer
from tools.training.tables import SEEDED, packs

# The worth of each want: in a card that is turned over, and in one to be placed.
LUCK_OUTPUTS = 2 * len(WANTS)
# How much the chances count in learning, beside the value.
CHANCES_WEIGHT = 0.4
# A grid whose lines' scores have this variance, in units, counts half, so that no jackpot swamps
# a batch.
_HALVING_VARIANCE = 12
_CERTAIN = np.eye(HANDS, dtype=np.float32)


class Games(NamedTuple):
    """Each array has a line for each turn, and a column for each game."""

    # With the chosen cell as the only choice.
    positions: Any
    cards: Any
    # Each line's chances after the best move. A last line has the hands that were made.
    best: Any


def play(
    weights: Weights,
    wirer: Wirer,
    positions: Any,
    wobbles: Any,
    random: np.random.Generator,
    tidiness: float = 0,
) -> Games:
    """Each game has a wobble: the points by which its moves' values are blurred.

    `tidiness` is a bonus for giving each suit a column. Left alone, a new network collects pairs
    for a long time before it happens on flushes.
    """
    cards, history, best = packs(positions, random), [], []
    blurs = wobbles[:, None] * random.standard_normal((CELLS, len(positions), CELLS))
    for turn in range(CELLS):
        offer(positions, cards[turn])
        values, best_chances = forecast(weights, wirer, positions)
        if tidiness:
            suits = np.bitwise_count(cards[turn] - 1) % 4
            tidy = (np.arange(CELLS) % SIDE == suits[:, None]) & (positions["shown"] != 0)[:, None]
            values += tidiness * tidy
        cells = np.argmax(values + blurs[turn], axis=1)
        positions["choices"] = 1 << cells
        history.append(positions.copy())
        best.append(best_chances)
        move(positions, cells, cards[turn])
    return Games(np.array(history), cards, np.array([*best, _CERTAIN[hands_held(positions)]]))


def forecast(weights: Weights, wirer: Wirer, positions: Any) -> tuple[Any, Floats]:
    """The value of each cell in each game, and each line's chances after the best."""
    wiring, grids = wirer.wire(positions)
    return _weigh(positions, grids, _by_line(Pass(weights, wiring).chances, wiring, grids))


def _by_line(by_node: Floats, wiring: Wiring, grids: Grids) -> Floats:
    """The chances of every line of every grid, finished or not."""
    chances: Floats = _CERTAIN.take(grids.hands, axis=0)
    places = wiring.node_from_grid[:, 1] * LINE_COUNT + grids.node_line
    chances.reshape(-1, HANDS)[places] = by_node
    return chances


@compiled
def _weigh(positions: Any, grids: Grids, chances: Floats) -> tuple[Any, Floats]:
    values = np.full((len(positions), CELLS), -1e9)
    best, tops = np.zeros(len(positions), np.int64), np.full(len(positions), -1e9)
    for grid, game in enumerate(grids.position):
        prices, value = positions[game].prices, 0.0
        for line in range(LINE_COUNT):
            for hand in range(HANDS):
                value += chances[grid, line, hand] * prices[line, hand]
        values[game, grids.cell[grid]] = value
        if value > tops[game]:
            best[game], tops[game] = grid, value
    return values, chances[best]


def learn(weights: Weights, wirer: Wirer, games: Games, trace: float) -> tuple[Weights, Any]:
    """The slopes that move each forecast towards what came of it, and each score less its luck.

    The target is the forecast after the best next move, plus a share, `trace`, of later surprises.
    """
    wiring, grids = wirer.wire(games.positions.ravel())
    sums, grid, line = Pass(weights, wiring), wiring.node_from_grid[:, 1], grids.node_line
    prices = (games.positions["prices"] / POINTS_PER_UNIT).astype(np.float32)
    node_prices = prices.reshape(-1, LINE_COUNT, HANDS)[grid, line]

    def by_turn(by_node: Floats) -> Any:
        return np.bincount(grid, by_node, len(grids.cell)).reshape(CELLS, -1)

    shares = _shares(games, grid, grids.digest_wants[wiring.node_from_digest[:, 1]])
    shares *= (node_prices @ np.array(USUAL_CHANCES, np.float32))[:, None]
    luck = by_turn((sums.third @ weights["luck"] * shares).sum(axis=1))
    surprises = _by_line(sums.chances, wiring, grids).reshape(prices.shape) - games.best[1:]
    errors = (surprises * prices).sum(axis=(2, 3)) + luck
    for turn in reversed(range(CELLS - 1)):
        errors[turn] += trace * errors[turn + 1]
        surprises[turn] += trace * surprises[turn + 1]
    # What followed these moves was not chance.
    errors[: SEEDED - 1, -1] = surprises[: SEEDED - 1, -1] = 0

    above_mean = node_prices - (sums.chances * node_prices).sum(axis=1, keepdims=True)
    errors /= 1 + by_turn((sums.chances * above_mean**2).sum(axis=1)) / _HALVING_VARIANCE
    by_node = errors.ravel().astype(np.float32)[grid, None]
    in_chances = surprises.reshape(-1, LINE_COUNT, HANDS)[grid, line]
    in_sums = by_node * sums.chances * above_mean + CHANCES_WEIGHT * in_chances
    scores = (games.best[-1] * prices[0]).sum(axis=(1, 2)) - luck.sum(axis=0)
    return sums.slopes(in_sums, by_node * shares), POINTS_PER_UNIT * scores


def _shares(games: Games, grid: Any, wants: Any) -> Floats:
    """How much each want counts: whether its card came, less the chance of that."""
    shown, unseen = games.positions["shown"], games.positions["unseen"]
    turned = np.where(shown, 0, games.cards)
    next_shown = np.vstack([shown[1:], np.zeros_like(shown[:1])])
    shares = []
    for drawn, among in ((turned, unseen), (next_shown, unseen & ~turned)):
        card, pack = drawn.ravel()[grid, None], among.ravel()[grid, None]
        chance = np.bitwise_count(wants & pack) / np.bitwise_count(pack)
        shares.append(((wants & card != 0) - chance) * (card != 0))
    return np.hstack(shares, dtype=np.float32)
