"""The trainer, with its own copy of the rules and of the network, agrees with the game."""

import numpy as np
import pytest

from cabinet.cards.card import FULL_PACK
from cabinet.cards.grid import flips_earned, line_hands, with_card
from cabinet.cards.outlook import network
from cabinet.cards.outlook.forecast import Position, after_each_move, is_counted
from cabinet.core.thought import conclude
from tools.train_outlook import unpacked
from tools.training.positions import Wirer
from tools.training.self_play import play
from tools.training.tables import mixed_openings


def members(bits, things):
    return tuple(thing for thing in things if int(bits) >> thing & 1)


def test_the_trainers_games_replay_with_the_same_chances_and_hands():
    random, wobbles = np.random.default_rng(1), np.array([0, 40, 400] * 5)
    starts = mixed_openings(len(wobbles), random)
    games = play(unpacked(network.ANY_PRICES), Wirer(len(wobbles)), starts, wobbles, random)
    for game in range(len(wobbles)):
        grid, flips = (None,) * 25, 0
        for turn, given in enumerate(games.positions[:, game]):
            (card,) = members(games.cards[turn, game], FULL_PACK)
            (cell,), shown = members(given["choices"], range(25)), card if given["shown"] else None
            face_down = members(given["face_down"], range(25))
            unseen, prices = members(given["unseen"], FULL_PACK), given["prices"].tolist()
            position = Position(grid, face_down, unseen, prices, flips)
            if not is_counted(position, shown):
                best = max(
                    each.value for each in conclude(after_each_move(position, shown)).values()
                )
                value = (games.best[turn, game] * given["prices"]).sum()
                assert best == pytest.approx(value, rel=0.003)
            flips = max(flips - 1, 0) + flips_earned(grid, cell, card)
            flips, grid = min(flips, len(face_down) - (not shown)), with_card(grid, cell, card)
        assert list(line_hands(grid)) == games.best[-1, game].argmax(axis=1).tolist()
