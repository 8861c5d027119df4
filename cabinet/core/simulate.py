"""Simulated players, and whole games played by them."""

from functools import partial
from typing import Any

from cabinet.cards.luck import Luck
from cabinet.core.cartridge import Cartridge
from cabinet.core.coach import Coach, Player
from cabinet.core.game import Game
from cabinet.core.rules import ViewT
from cabinet.core.thought import Thought, at_once

MOST_MOVES = 20_000
SLIPS_AMONG = 6
# How often each slips.
SLIP_RATES = {"novice": 0.6, "regular": 0.25}


def player_names(cartridge: Cartridge) -> list[str]:
    return list(dict.fromkeys(["random", *cartridge.players, "expert"]))


def play_out(game: Game, player_name: str = "expert") -> Thought[Game]:
    """Play a game to its end, or to the cut-off, with one of `player_names`."""

    players: dict[str, Player[Any]] = {"random": partial(any_move, game), **game.cartridge.players}
    while not game.over and len(game.moves) < MOST_MOVES:
        game.play((yield from game.next_move(players.get(player_name))))
        yield
    return game


def any_move(game: Game, view: object, luck: Luck) -> Thought[str]:
    return at_once(luck.pick(game.rules.legal_moves(game.state)))


def slipping(coach: Coach[ViewT], rate: float) -> Player[ViewT]:
    """On this share of moves, it picks at random among the six best."""

    def play(view: ViewT, luck: Luck) -> Thought[str]:
        choices = (yield from coach.advise(view)).choices
        return luck.pick(choices[: SLIPS_AMONG if luck.chance(rate) else 1]).move

    return play


def slipping_players(coach: Coach[ViewT]) -> dict[str, Player[ViewT]]:
    return {name: slipping(coach, rate) for name, rate in SLIP_RATES.items()}
