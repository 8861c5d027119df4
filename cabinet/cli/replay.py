"""`cabinet replay`."""

import json
from argparse import Namespace
from pathlib import Path

from cabinet.cartridges import replay
from cabinet.cli.arguments import BadInput
from cabinet.core.game import Game
from cabinet.core.record import BadRecord
from cabinet.hardware.storage import read_record_file


def read_game(file: Path) -> Game:
    try:
        return replay(read_record_file(file))
    except BadRecord as error:
        raise BadInput(f"{file}: {error}") from None


def run(arguments: Namespace) -> None:
    game = read_game(arguments.file)
    if arguments.json:
        print(json.dumps(game.report()))
        return
    from cabinet.cli.play import open_cabinet
    from cabinet.shell.launch import watching

    open_cabinet(arguments, watching(game))
