"""One file for each part of the machine: what it shows, its events and its moves."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cabinet.cartridges.poker_mania.rules.game import MOVES, PokerMania
    from cabinet.cartridges.poker_mania.rules.money import Reason, money_words, pounds
    from cabinet.cartridges.poker_mania.rules.moves import Move, Verb, play_move, read_move
    from cabinet.cartridges.poker_mania.rules.offer import terms_of, title_of
    from cabinet.cartridges.poker_mania.rules.state import SLOTS, SUB_GAMES, Phase, State, View
    from cabinet.cartridges.poker_mania.rules.sub_game import Terms
    from cabinet.cartridges.poker_mania.rules.tuning import Tuning
else:

    def __getattr__(name: str) -> object:
        """Imported all at once, the parts would cost the title a frame."""
        for part in ("money", "tuning", "state", "moves", "sub_game", "offer", "game"):
            if name in __all__ and hasattr(module := import_module(f".{part}", __name__), name):
                return getattr(module, name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


__all__ = [
    "MOVES", "SLOTS", "SUB_GAMES", "Move", "Phase", "PokerMania", "Reason", "State", "Terms",
    "Tuning", "Verb", "View", "money_words", "play_move", "pounds", "read_move", "terms_of",
    "title_of",
]  # fmt: skip
