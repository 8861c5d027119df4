"""`cabinet replay`."""

import json
from argparse import Namespace

from cabinet.cli.games import read_game


def run(arguments: Namespace) -> None:
    _, game = read_game(arguments.file)
    if arguments.json:
        print(json.dumps(game.report()))
        return
    from cabinet.cli.play import open_cabinet
    from cabinet.shell.history.replay import watch_record

    open_cabinet(arguments, lambda services: watch_record(services, game))
