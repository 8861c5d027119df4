"""Train the Five Squared coach from a seed: python -m tools.train_five_squared

The network plays itself and learns by temporal differences. Its packs come from NumPy's generator,
so it never trains on a numbered deal. The defaults give the game's own weights, in about half an
hour on one core, with OPENBLAS_NUM_THREADS=1. Another kind of processor may round differently.
"""

import argparse
import gzip
from pathlib import Path

import numpy as np

from cabinet.cartridges.five_squared.coach.network import FRACTION_BITS, TABLES, WEIGHTS_FILE
from cabinet.cartridges.five_squared.coach.network_inputs import SHAPE_ROWS
from tools.training.network import Weights
from tools.training.optimiser import Optimiser
from tools.training.positions import CELLS, Wirer
from tools.training.self_play import OUTPUTS, learn, play

GAMES = 540_000
# The points by which a move's value is blurred, in each game of an update. One is played
# carelessly, so that the coach can also judge the grids that a beginner makes.
WOBBLES = np.array([40.0, *[2.0] * 15])
# The learning rate climbs over the first updates, and in the second half falls evenly to nothing.
TOP_RATE, WARM_UP = 0.0006, 50
WEIGHT_DECAY = 0.01
# Early values are poor, so at first a step learns mostly from how its game really went on.
FIRST_TRACE, LAST_TRACE = 0.88, 0.55
TIDINESS, TIDY_UPDATES = 60, 400
REPORTS = 20


def train(seed: int, games: int) -> Weights:
    random = np.random.default_rng(seed)
    weights, wirer = scattered(random), Wirer(CELLS * len(WOBBLES))
    optimisers = {name: Optimiser(table) for name, table in weights.items()}
    updates, scores = games // len(WOBBLES), []
    for update in range(1, updates + 1):
        progress = max(2 * update / updates - 1, 0)
        played = play(weights, wirer, WOBBLES, random, TIDINESS * max(1 - update / TIDY_UPDATES, 0))
        trace = FIRST_TRACE + (LAST_TRACE - FIRST_TRACE) * progress
        slopes, less_luck = learn(weights, wirer, played, trace)
        rate = TOP_RATE * min(update / WARM_UP, 1 - progress)
        for name, optimiser in optimisers.items():
            optimiser.step(slopes[name], rate, WEIGHT_DECAY)
        # The first game is the careless one, and the last is seeded.
        scores.append(less_luck[1:-1].mean())
        if update * REPORTS % updates < REPORTS:
            print(f"{update * len(WOBBLES):>9,} games: mean {np.mean(scores):.1f}", flush=True)
            scores.clear()
    return weights


def scattered(random: np.random.Generator) -> Weights:
    """Most rows of features start at nought, so one that is seldom met does no harm."""
    shapes = TABLES | {"worth": (OUTPUTS, TABLES["worth"][1])}
    weights = {name: np.zeros(shape, np.float32) for name, shape in shapes.items()}
    for table, deviation in (
        (weights["lines"][SHAPE_ROWS], 0.3),
        (weights["messages"], 0.07),
        (weights["own"], 0.14),
        (weights["heard"], 0.04),
        (weights["grid"], 0.02),
        (weights["third"], 0.17),
        (weights["worth"][0], 0.1),
    ):
        table[:] = random.normal(0, deviation, table.shape)
    return weights


def packed(weights: Weights) -> bytes:
    """The outputs that only training needs are left out."""
    numbers = np.concatenate([weights[name][:rows].ravel() for name, (rows, _) in TABLES.items()])
    whole = np.rint(numbers * (1 << FRACTION_BITS)).astype("<i2", casting="unsafe")
    return gzip.compress(whole.tobytes(), mtime=0)


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the Five Squared coach.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", type=int, default=GAMES)
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE)
    arguments = parser.parse_args()
    if arguments.games < len(WOBBLES) or arguments.seed < 0:
        parser.error(f"--games must be {len(WOBBLES)} or more, and --seed 0 or more")
    if arguments.out.is_dir() or not arguments.out.parent.is_dir():
        parser.error(f"--out must be a file in a folder that exists, not {arguments.out}")
    size = arguments.out.write_bytes(packed(train(arguments.seed, arguments.games)))
    print(f"Wrote {size:,} bytes to {arguments.out}")


if __name__ == "__main__":
    main()
