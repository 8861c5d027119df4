"""`cabinet challenges`."""

import json
from argparse import Namespace

from cabinet.cartridges import GAMES, load
from cabinet.cli.columns import columns
from cabinet.cli.home import opened_vault
from cabinet.core.challenges import MOST_STARS, challenges_of
from cabinet.core.owners import owned_by
from cabinet.core.progress import judging
from cabinet.core.results import Results
from cabinet.core.settings_file import SettingsFile
from cabinet.core.thought import conclude


def run(arguments: Namespace) -> None:
    challenges = [each for game in GAMES for each in challenges_of(load(game))]
    with opened_vault() as vault:
        results, player = Results(vault), SettingsFile(vault).open({}).name
        played = [each for game in GAMES for each in owned_by(player, results.of(game))]
        progress = conclude(judging(challenges, played, results, {}))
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
