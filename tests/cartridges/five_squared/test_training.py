"""The trainer, with its own copy of the rules and of the network, agrees with the game."""

import gzip

import numpy as np
import pytest

from cabinet.cards.card import Card, spell
from cabinet.cards.grid import CELL_NAMES, DIAGONAL
from cabinet.cartridges.five_squared.coach import FiveSquaredCoach, network
from cabinet.core.thought import conclude
from tests.cartridges.five_squared.games import new_game
from tools.training.positions import Wirer
from tools.training.self_play import play


def shipped_weights():
    numbers = np.frombuffer(gzip.decompress(network.WEIGHTS_FILE.read_bytes()), "<i2")
    ends = np.cumsum([rows * width for rows, width in network.TABLES.values()])
    tables = np.split(numbers.astype(np.float32) / 2**network.FRACTION_BITS, ends[:-1])
    shapes = network.TABLES.items()
    return {name: table.reshape(shape) for (name, shape), table in zip(shapes, tables, strict=True)}


def test_the_trainers_games_replay_with_the_same_values_and_scores():
    games = play(shipped_weights(), Wirer(4), np.array([0, 0, 40, 400]), np.random.default_rng(1))
    coach = FiveSquaredCoach()
    for positions, bits, best in zip(*(each.T for each in games), strict=True):
        cells = [int(each).bit_length() - 1 for each in positions["choices"]]
        cards = {
            cell: Card(int(bit).bit_length() - 1) for cell, bit in zip(cells, bits, strict=True)
        }
        order = [*DIAGONAL, *(cell for cell in cells if cell not in DIAGONAL)]
        game = new_game({"stack": spell(map(cards.get, order))})
        for cell, value in zip(cells, best, strict=False):
            if not game.over:
                advice = conclude(coach.advise(game.view()))
                assert advice.exact or advice.expected == pytest.approx(value, abs=1.5)
                game.play(f"{'flip' if cell in DIAGONAL else 'place'} {CELL_NAMES[cell]}")
        assert game.outcome().score == best[-1]
