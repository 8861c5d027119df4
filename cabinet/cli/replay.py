"""`cabinet replay`."""

import json
from argparse import Namespace

from cabinet.cli.games import read_game


def run(arguments: Namespace) -> None:
    duel, game = read_game(arguments.file)
    if arguments.json:
        print(json.dumps(game.report()))
        return
    from cabinet.cli.play import open_cabinet
    from cabinet.features.friends.opening import watch_record

    open_cabinet(arguments, lambda services: watch_record(services, game, duel))
