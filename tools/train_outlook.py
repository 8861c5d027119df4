"""Train the network of cabinet/cards/outlook from a seed: python -m tools.train_outlook

The network plays itself and learns by temporal differences: first at any prices, and then at Five
Squared alone, for that game's own weights. Its packs come from NumPy's generator, so it never
trains on a numbered deal. Set OPENBLAS_NUM_THREADS=1. Another kind of processor may round
differently.
"""

import argparse
import gzip
from pathlib import Path
from time import process_time

import numpy as np

from cabinet.cards.outlook.inputs import SHAPE_ROWS
from cabinet.cards.outlook.network import ANY_PRICES, FRACTION_BITS, TABLES, THIRD
from cabinet.cartridges.five_squared.coach.advice import WEIGHTS_FILE
from tools.training.network import Weights
from tools.training.optimiser import Optimiser
from tools.training.positions import CELLS, Wirer
from tools.training.self_play import LUCK_OUTPUTS, learn, play
from tools.training.tables import mixed_openings, plain_openings

GAMES, PLAIN_GAMES = 208_000, 176_000
# The points by which a move's value is blurred, in each game of an update. One is played
# carelessly, so that the coach can also judge the grids that a beginner makes.
WOBBLES = np.array([40.0, *[2.0] * 15])
# The learning rate climbs over the first updates, and in the second half falls evenly to nothing.
TOP_RATE, PLAIN_TOP_RATE, WARM_UP = 0.001, 0.0006, 50
WEIGHT_DECAY = 0.01
# Early values are poor, so at first a step learns mostly from how its game really went on.
FIRST_TRACE, LAST_TRACE = 0.8, 0.5
TIDINESS, TIDY_UPDATES = 60, 400
REPORTS = 20


def train(weights: Weights, games: int, random: np.random.Generator, plain: bool) -> None:
    wirer = Wirer(CELLS * len(WOBBLES))
    optimisers = {name: Optimiser(table) for name, table in weights.items()}
    updates, scores = games // len(WOBBLES), []
    for update in range(1, updates + 1):
        progress = max(2 * update / updates - 1, 0)
        tidiness = 0 if plain else TIDINESS * max(1 - update / TIDY_UPDATES, 0)
        positions = plain_openings(len(WOBBLES)) if plain else mixed_openings(len(WOBBLES), random)
        played = play(weights, wirer, positions, WOBBLES, random, tidiness)
        trace = LAST_TRACE if plain else FIRST_TRACE + (LAST_TRACE - FIRST_TRACE) * progress
        slopes, less_luck = learn(weights, wirer, played, trace)
        rate = (PLAIN_TOP_RATE if plain else TOP_RATE) * min(update / WARM_UP, 1 - progress)
        for name, optimiser in optimisers.items():
            optimiser.step(slopes[name], rate, WEIGHT_DECAY)
        # The first game is the careless one, and the last is seeded.
        scores.append(less_luck[1:-1].mean())
        if update * REPORTS % updates < REPORTS:
            played_so_far = f"{update * len(WOBBLES):>9,} games, {process_time():.0f} s"
            print(f"{played_so_far}: mean {np.mean(scores):.1f}", flush=True)
            scores.clear()


def scattered(random: np.random.Generator) -> Weights:
    """Most rows of features start at zero, so one that is seldom met does no harm."""
    shapes = TABLES | {"luck": (THIRD, LUCK_OUTPUTS)}
    weights = {name: np.zeros(shape, np.float32) for name, shape in shapes.items()}
    for table, deviation in (
        (weights["lines"][SHAPE_ROWS], 0.3),
        (weights["prices"], 0.05),
        (weights["messages"], 0.07),
        (weights["own"], 0.14),
        (weights["heard"], 0.04),
        (weights["grid"], 0.02),
        (weights["third"], 0.17),
        (weights["hands"], 0.1),
    ):
        table[:] = random.normal(0, deviation, table.shape)
    return weights


def packed(weights: Weights) -> bytes:
    """The outputs that only training needs are left out."""
    numbers = np.concatenate([weights[name].ravel() for name in TABLES])
    whole = np.rint(numbers * (1 << FRACTION_BITS)).astype("<i2", casting="unsafe")
    return gzip.compress(whole.tobytes(), mtime=0)


def unpacked(file: Path) -> Weights:
    numbers = np.frombuffer(gzip.decompress(file.read_bytes()), "<i2").astype(np.float32)
    numbers /= 1 << FRACTION_BITS
    ends = np.cumsum([rows * width for rows, width in TABLES.values()])
    tables = zip(TABLES, np.split(numbers, ends[:-1]), strict=True)
    return {name: table.reshape(TABLES[name]) for name, table in tables}


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the network that tells a line's chances.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", type=int, default=GAMES, help="at any prices")
    parser.add_argument("--plain-games", type=int, default=PLAIN_GAMES, help="of Five Squared")
    parser.add_argument(
        "--out", type=Path, help="a folder, so as to leave the game's weights alone"
    )
    arguments = parser.parse_args()
    if min(arguments.games, arguments.plain_games) < len(WOBBLES) or arguments.seed < 0:
        parser.error(f"each number of games must be {len(WOBBLES)} or more, and --seed 0 or more")
    if arguments.out and not arguments.out.is_dir():
        parser.error(f"--out must be a folder that exists, not {arguments.out}")
    random = np.random.default_rng(arguments.seed)
    weights = scattered(random)
    for games, file in ((arguments.games, ANY_PRICES), (arguments.plain_games, WEIGHTS_FILE)):
        train(weights, games, random, plain=file == WEIGHTS_FILE)
        written = arguments.out / file.name if arguments.out else file
        print(f"Wrote {written.write_bytes(packed(weights)):,} bytes to {written}", flush=True)


if __name__ == "__main__":
    main()
