"""`cabinet challenges`."""

import json
from argparse import Namespace

from cabinet.cartridges import GAMES, load
from cabinet.cli.columns import columns
from cabinet.cli.home import opened_store, with_progress
from cabinet.core.challenges import MOST_STARS, challenges_of
from cabinet.core.thought import conclude
from cabinet.features.challenges.progress import judging


def run(arguments: Namespace) -> None:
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
