"""One file for each part of the machine: what it shows, its events and its moves."""

from cabinet.cartridges.poker_mania.rules.game import MOVES, PokerMania
from cabinet.cartridges.poker_mania.rules.money import Reason, money_words, pounds
from cabinet.cartridges.poker_mania.rules.moves import Move, Verb, play_move, read_move
from cabinet.cartridges.poker_mania.rules.offer import terms_of, title_of
from cabinet.cartridges.poker_mania.rules.state import SLOTS, SUB_GAMES, Phase, State, View
from cabinet.cartridges.poker_mania.rules.sub_game import Terms
from cabinet.cartridges.poker_mania.rules.tuning import Tuning

__all__ = [
    "MOVES", "SLOTS", "SUB_GAMES", "Move", "Phase", "PokerMania", "Reason", "State", "Terms",
    "Tuning", "Verb", "View", "money_words", "play_move", "pounds", "read_move", "terms_of",
    "title_of",
]  # fmt: skip
