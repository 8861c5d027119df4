"""`cabinet replay`."""

import json
from argparse import Namespace

from cabinet.cartridges import replay
from cabinet.cli.arguments import BadInput
from cabinet.core.record import BadRecord
from cabinet.hardware.storage import read_record_file


def run(arguments: Namespace) -> None:
    try:
        game = replay(read_record_file(arguments.file))
    except BadRecord as error:
        raise BadInput(f"{arguments.file}: {error}") from None
    if arguments.json:
        print(json.dumps(game.report()))
        return
    from cabinet.cli.play import open_cabinet
    from cabinet.shell.launch import watching

    open_cabinet(arguments, watching(game))
