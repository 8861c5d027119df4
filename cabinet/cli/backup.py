"""`cabinet backup`."""

from argparse import Namespace
from pathlib import Path

from cabinet.cli.arguments import BadInput
from cabinet.cli.home import opened_vault
from cabinet.core.backup import ZIP_MARK, backing_up
from cabinet.core.names import printable
from cabinet.core.thought import conclude
from cabinet.hardware.storage import FolderStorage


def run(arguments: Namespace) -> None:
    file: Path = arguments.file.absolute()
    with opened_vault() as vault:
        data = conclude(backing_up(vault))
    try:
        if file.exists() and file.stat().st_size:
            with file.open("rb") as old:
                if old.read(len(ZIP_MARK)) != ZIP_MARK:
                    raise BadInput(
                        f"{file} is not a backup, so it is left alone: choose another name"
                    )
        FolderStorage(file.parent).write(file.name, data)
    except OSError as error:
        raise BadInput(f"{file} can't be written: {str(error.strerror).lower()}") from None
    print(printable(f"Wrote {file} ({-(-len(data) // 1000):,} KB)."))
