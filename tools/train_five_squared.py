"""Train the Five Squared coach from a seed: python -m tools.train_five_squared

The network plays itself and learns by temporal differences. Its packs come from NumPy's generator,
so it never trains on a numbered deal. The defaults give the game's own weights, in about three and
a half minutes on one core. The same seed gives the same file on the same kind of processor; another
kind may round differently.
"""

import argparse
import gzip
import struct
from pathlib import Path
from typing import Any

import numpy as np

from cabinet.cartridges.five_squared.coach.network import FRACTION_BITS, OWN, SECOND, WEIGHTS_FILE
from cabinet.cartridges.five_squared.coach.network_inputs import SHAPE_ROWS
from tools.training.compiling import compiled, lean
from tools.training.network import Floats, Layers, Weights, blank_layers, blank_weights
from tools.training.self_play import learn

GAMES = 144_000
GAMES_PER_UPDATE = 16
# The learning rate climbs over the first updates, and then falls evenly to nothing.
TOP_RATE, WARM_UP = 0.002, 100
WEIGHT_DECAY = 0.02
# Early values are poor, so at first a step learns mostly from how its game really went on.
FIRST_TRACE, LAST_TRACE = 0.75, 0.35
# The points by which a move's value is blurred. One game in each update is played carelessly, so
# that the coach can also judge the grids that a beginner makes.
WOBBLE, CARELESS_WOBBLE = 1.5, 40.0
REPORTS = 20


def train(seed: int, games: int) -> Floats:
    random = np.random.default_rng(seed)
    (flat_weights, weights), (flat_slopes, slopes) = blank_weights(), blank_weights()
    momentum, spread = np.zeros_like(flat_weights), np.zeros_like(flat_weights)
    layers, blame = blank_layers(), blank_layers()
    scatter(weights, random)
    updates, scores = games // GAMES_PER_UPDATE, []
    for update in range(1, updates + 1):
        progress = update / updates
        trace = FIRST_TRACE + (LAST_TRACE - FIRST_TRACE) * progress
        scores.append(practise(weights, slopes, layers, blame, trace, random))
        rate = TOP_RATE * min(update / WARM_UP, 1 - progress)
        adam(flat_weights, flat_slopes, momentum, spread, rate, update)
        if update * REPORTS % updates < REPORTS:
            print(f"{update * GAMES_PER_UPDATE:>9,} games: mean {np.mean(scores):.1f}", flush=True)
            scores.clear()
    return flat_weights


@compiled
def practise(
    weights: Weights, slopes: Weights, layers: Layers, blame: Layers, trace: float, random: Any
) -> float:
    """Play the games of one update, and give the mean score of the careful ones."""
    learn(weights, slopes, layers, blame, CARELESS_WOBBLE, trace, random)
    points = 0
    for _ in range(GAMES_PER_UPDATE - 1):
        points += learn(weights, slopes, layers, blame, WOBBLE, trace, random)
    return points / (GAMES_PER_UPDATE - 1)


def scatter(weights: Weights, random: np.random.Generator) -> None:
    """Most rows of features start at nought, so one that is seldom met does no harm."""
    heard, own = np.split(weights.messages, [OWN * SECOND], axis=1)
    for table, deviation in (
        (weights.lines[SHAPE_ROWS], 0.2),
        (heard, 0.04),
        (own, 0.16),
        (weights.third, 0.2),
        (weights.worth, 0.1),
    ):
        table[:] = random.normal(0, deviation, table.shape)


@lean
def adam(
    weights: Floats, slopes: Floats, momentum: Floats, spread: Floats, rate: float, update: int
) -> None:
    """One step of Adam with decoupled weight decay, which uses up the slopes."""
    unbias = 1 / (1 - 0.999**update)
    for place in range(len(weights)):
        # The tiny terms keep both averages clear of subnormal numbers, which are slow.
        momentum[place] = 0.9 * momentum[place] + 0.1 * slopes[place] + 1e-20
        spread[place] = 0.999 * spread[place] + 0.001 * slopes[place] ** 2 + 1e-20
        step = momentum[place] / (np.sqrt(spread[place] * unbias) + 0.01)
        weights[place] -= rate * (step + WEIGHT_DECAY * weights[place])
        slopes[place] = 0


def packed(weights: Floats) -> bytes:
    whole = np.rint(weights * (1 << FRACTION_BITS)).astype(np.int64)
    return gzip.compress(struct.pack(f"<{len(whole)}h", *whole), mtime=0)


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the Five Squared coach.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", type=int, default=GAMES)
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE)
    arguments = parser.parse_args()
    if arguments.games < GAMES_PER_UPDATE or arguments.seed < 0:
        parser.error(f"--games must be {GAMES_PER_UPDATE} or more, and --seed 0 or more")
    if arguments.out.is_dir() or not arguments.out.parent.is_dir():
        parser.error(f"--out must be a file in a folder that exists, not {arguments.out}")
    size = arguments.out.write_bytes(packed(train(arguments.seed, arguments.games)))
    print(f"Wrote {size:,} bytes to {arguments.out}")


if __name__ == "__main__":
    main()
