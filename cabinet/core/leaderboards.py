"""A cartridge's top twenties. Each revision of the rules has its own."""

from typing import NamedTuple

from cabinet.core.cartridge import Cartridge
from cabinet.core.results import Results


class Leaderboard(NamedTuple):
    table: str
    rules: int
    title: str


def leaderboards(cartridge: Cartridge, results: Results) -> list[Leaderboard]:
    """Those of the newest rules, then any of older rules that has a score."""
    boards = []
    for rules in reversed(cartridge.revisions):
        newest = rules is cartridge.rules
        for table, name in cartridge.tables.items():
            if newest or results.top(cartridge.game, table, rules.revision):
                title = ": ".join(filter(None, (cartridge.title, name)))
                title += "" if newest else f" (rules {rules.revision})"
                boards.append(Leaderboard(table, rules.revision, title))
    return boards
