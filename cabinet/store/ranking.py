"""The top twenties. Each revision of a game's rules has its own."""

import json
from collections.abc import Iterable, Sequence
from functools import cache
from heapq import nsmallest
from pathlib import Path
from typing import NamedTuple

from cabinet.core.cartridge import Cartridge
from cabinet.core.game import Game
from cabinet.core.record import BadRecord, TooNew
from cabinet.core.thought import Thought
from cabinet.store.result import Result, seal_of
from cabinet.store.store import Store

TOP = 20
# In a cartridge's assets: the coach's own scores.
COACH_SCORES = "coach-scores.json"


class Leaderboard(NamedTuple):
    table: str
    rules: int
    title: str
    top: list[Result]


def top_of(results: Iterable[Result], table: str, rules: int) -> list[Result]:
    """Best first. Of equal scores, the earlier stands higher."""
    ranked = (
        each
        for each in results
        if (each.table == table or table in each.measures) and each.rules == rules and each.may_rank
    )
    return nsmallest(TOP, ranked, key=lambda each: each.measures.get(table, -each.score))


def leaderboards(cartridge: Cartridge, results: Sequence[Result]) -> list[Leaderboard]:
    """Those of the newest rules, then any of older rules that has a score."""
    boards = []
    for rules in reversed(cartridge.revisions):
        newest = rules is cartridge.rules
        for table, name in cartridge.tables.items():
            top = top_of(results, table, rules.revision)
            title = ": ".join(filter(None, (cartridge.title, name)))
            title += "" if newest else f" (rules {rules.revision})"
            if newest or top:
                boards.append(Leaderboard(table, rules.revision, title, top))
    return boards


def placed_files(cartridge: Cartridge, results: Sequence[Result]) -> set[str]:
    return {result.file for board in leaderboards(cartridge, results) for result in board.top}


def figure_words(cartridge: Cartridge, table: str, result: Result) -> str:
    """What a result is ranked by in that table."""
    if table in result.measures:
        return cartridge.measure_words.get(table, str)(result.measures[table])
    return cartridge.score_words(result.score)


def coach_top(cartridge: Cartridge, table: str) -> list[Result]:
    """These stand until a player has a score. They have no file: the coach plays them again."""
    return top_of(
        _coach_games(cartridge.folder / "assets" / COACH_SCORES), table, cartridge.rules.revision
    )


@cache
def _coach_games(file: Path) -> list[Result]:
    games = json.loads(file.read_bytes()) if file.is_file() else []
    return [Result(player="", name="The coach", finished="", hands={}, **each) for each in games]


def checked_top(
    store: Store, cartridge: Cartridge, table: str, rules: int
) -> Thought[list[Result]]:
    """The top twenty, after setting aside any score that its own moves do not give."""
    checked: set[str] = set()
    while True:
        top = top_of((yield from store.results.reading(cartridge.game)), table, rules)
        whole = True
        for result in top:
            yield
            if result.file not in checked and not (yield from _check(store, cartridge, result)):
                whole = False
            checked.add(result.file)
        if whole:
            return top


def _check(store: Store, cartridge: Cartridge, result: Result) -> Thought[bool]:
    """A game is replayed once, and then sealed."""
    loaded = store.results.load(result.file)
    if loaded is None or result.seal == seal_of(result, loaded[1]):
        return loaded is not None
    try:
        game = yield from Game.rebuilt(cartridge, loaded[1])
        outcome = game.outcome()
        sound = game.over and (outcome.score, outcome.measures) == (result.score, result.measures)
    except TooNew:
        return True
    except BadRecord:
        sound = False
    if sound:
        store.results.change(result, lambda old: old._replace(seal=seal_of(result, loaded[1])))
    else:
        store.files.set_aside(result.file)
    return sound
