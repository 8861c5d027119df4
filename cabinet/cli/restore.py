"""`cabinet restore`."""

from argparse import Namespace

from cabinet.cli.arguments import BadInput
from cabinet.cli.home import opened_store, with_progress
from cabinet.store.backup import BadBackup, restoring


def run(arguments: Namespace) -> None:
    with opened_store() as store:
        try:
            restored = with_progress(store, restoring(store, arguments.file))
        except BadBackup as error:
            raise BadInput(f"{arguments.file} can't be restored: {error}") from None
    print(restored.words)
