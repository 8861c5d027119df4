"""`cabinet share`."""

import json
from argparse import Namespace

from cabinet.cli.arguments import BadInput
from cabinet.cli.games import read_game
from cabinet.core.names import LONGEST_NAME, tidy_name
from cabinet.core.record import BadRecord
from cabinet.core.thought import conclude
from cabinet.features.duels.code import TooLong, encoding


def run(arguments: Namespace) -> None:
    duel, game = read_game(arguments.file)
    if arguments.name is not None and tidy_name(arguments.name) != duel.name:
        duel = duel._replace(name=tidy_name(arguments.name), sender="")
    if len(duel.name) > LONGEST_NAME:
        raise BadInput(f"a name has {LONGEST_NAME} letters at most, not {len(duel.name)}")
    try:
        code = conclude(encoding(duel, game))
    except BadRecord as error:
        raise BadInput(f"{error}{': send its file' * isinstance(error, TooLong)}") from None
    print(json.dumps({"code": code, "name": duel.name}) if arguments.json else code)
