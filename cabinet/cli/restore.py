"""`cabinet restore`."""

from argparse import Namespace

from cabinet.cartridges import GAMES
from cabinet.cli.arguments import BadInput
from cabinet.cli.home import opened_vault
from cabinet.core.backup import BadBackup, restoring
from cabinet.core.record import BadRecord
from cabinet.core.thought import conclude
from cabinet.hardware.storage import read_file


def run(arguments: Namespace) -> None:
    with opened_vault() as vault:
        try:
            words = conclude(restoring(vault, read_file(arguments.file), GAMES))
        except (BadBackup, BadRecord) as error:
            raise BadInput(f"{arguments.file}: {error}") from None
    if vault.unsaved:
        raise BadInput("not all of the backup could be written: make room, and restore it again")
    print(words)
