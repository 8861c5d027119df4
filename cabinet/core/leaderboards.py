"""A cartridge's top twenties. Each revision of the rules has its own."""

from collections.abc import Sequence
from typing import NamedTuple

from cabinet.core.cartridge import Cartridge
from cabinet.core.results import Result, finding_top
from cabinet.core.thought import Thought


class Leaderboard(NamedTuple):
    table: str
    rules: int
    title: str
    top: list[Result]


def leaderboards(cartridge: Cartridge, results: Sequence[Result]) -> Thought[list[Leaderboard]]:
    """Those of the newest rules, then any of older rules that has a score."""
    boards = []
    for rules in reversed(cartridge.revisions):
        newest = rules is cartridge.rules
        for table, name in cartridge.tables.items():
            top = yield from finding_top(results, table, rules.revision)
            title = ": ".join(filter(None, (cartridge.title, name)))
            title += "" if newest else f" (rules {rules.revision})"
            if newest or top:
                boards.append(Leaderboard(table, rules.revision, title, top))
            yield
    return boards


def figure_words(cartridge: Cartridge, table: str, result: Result) -> str:
    """What a result is ranked by in that table."""
    if table in result.measures:
        return cartridge.measure_words.get(table, str)(result.measures[table])
    return cartridge.score_words(result.score)
