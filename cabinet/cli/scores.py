"""`cabinet scores` and `cabinet challenges`."""

import json
from argparse import Namespace
from collections.abc import Sequence

from cabinet.cartridges import GAMES, load
from cabinet.cli.terminal import columns, opened_store, with_progress
from cabinet.core.cartridge import Cartridge
from cabinet.core.challenges import MOST_STARS, challenges_of
from cabinet.core.thought import conclude
from cabinet.features.challenges.progress import judging
from cabinet.store.ranking import Leaderboard, checked_top, figure_words, leaderboards
from cabinet.store.result import Result


def run_scores(arguments: Namespace) -> None:
    with opened_store() as store:
        for cartridge in map(load, GAMES if arguments.game is None else [arguments.game]):
            for board in leaderboards(
                cartridge, with_progress(store, store.results.reading(cartridge.game))
            ):
                top = conclude(checked_top(store, cartridge, board.table, board.rules))
                (_print_json if arguments.json else _print_table)(cartridge, board, top)


def _print_json(cartridge: Cartridge, board: Leaderboard, top: Sequence[Result]) -> None:
    for place, result in enumerate(top, 1):
        entry = {
            "name": result.name,
            "score": result.score,
            "date": result.date,
            "deal": result.deal,
            "rules": result.rules,
            "measure": result.measures.get(board.table),
        }
        print(json.dumps({"game": cartridge.game, "table": board.table, "place": place, **entry}))


def _print_table(cartridge: Cartridge, board: Leaderboard, top: Sequence[Result]) -> None:
    print(board.title)
    rows = [("", "name", "score", "date", "deal")]
    for place, result in enumerate(top, 1):
        score = figure_words(cartridge, board.table, result)
        rows.append((f"{place:2}.", result.shown_name, score, result.date, str(result.deal)))
    print(*(columns(rows, left={1, 3}) if top else ["No scores yet."]), "", sep="\n")


def run_challenges(arguments: Namespace) -> None:
    challenges = [each for game in GAMES for each in challenges_of(load(game))]
    with opened_store() as store:
        player = store.last_player()
        played = [
            each for game in GAMES for each in with_progress(store, store.own_results(game, player))
        ]
        progress = conclude(judging(challenges, played, store.results))
    listed = [
        {
            "id": each.id,
            "game": each.cartridge.game,
            "title": each.title,
            "goal": each.goal,
            "stars": progress.stars(each),
        }
        for each in challenges
    ]
    if arguments.json:
        print(*map(json.dumps, listed), sep="\n")
        return
    rows = [
        (each.cartridge.title, each.title, str(progress.stars(each)), each.sign)
        for each in challenges
    ]
    print(*columns([("game", "challenge", "stars", "goal"), *rows], left={0, 1, 3}), sep="\n")
    print(f"{progress.total(challenges)} of {MOST_STARS * len(challenges)} stars")
