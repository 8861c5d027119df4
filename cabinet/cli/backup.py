"""`cabinet backup` and `cabinet restore`."""

from argparse import Namespace
from io import BytesIO
from pathlib import Path

from cabinet.cli.arguments import BadInput
from cabinet.cli.terminal import opened_store, with_progress
from cabinet.core.wording import counted, printable
from cabinet.hardware.storage import FolderStorage
from cabinet.store.backup import BadBackup, backing_up, merging, opened, overlay, restoring
from cabinet.store.store import Store


def run_backup(arguments: Namespace) -> None:
    file: Path = arguments.file.absolute()
    packed, note = BytesIO(), ""
    with opened_store() as store:
        try:
            source, note = _with_older_backup(store, file)
            unread = with_progress(source, backing_up(source, packed))
            FolderStorage(file.parent).write(file.name, packed.getvalue())
        except BadBackup as error:
            raise BadInput(f"{file} is left alone, as {error}") from None
        except OSError as error:
            raise BadInput(f"{file} can't be written: {str(error.strerror).lower()}") from None
    note += f" Left out, as unreadable: {counted(unread, 'file')}." * bool(unread)
    print(printable(f"Wrote {file} ({-(-packed.tell() // 1000):,} KB).{note}"))


def _with_older_backup(store: Store, file: Path) -> tuple[Store, str]:
    """Writing over a backup loses none of its games. Raises `BadBackup` for any other file."""
    if not (file.is_file() and file.stat().st_size):
        return store, ""
    both = Store(overlay(store.files.storage))
    with opened(file) as older:
        if not older.is_labelled:
            raise BadBackup("it is not a cabinet's backup")
        kept = with_progress(both, merging(both, older))
    if kept.left_out:
        raise BadBackup("it has files that are damaged or from a newer version")
    games = kept.results + kept.saves
    return both, f" It keeps {counted(games, 'game')} that only the older backup had." * bool(games)


def run_restore(arguments: Namespace) -> None:
    with opened_store() as store:
        try:
            restored = with_progress(store, restoring(store, arguments.file))
        except BadBackup as error:
            raise BadInput(f"{arguments.file} can't be restored: {error}") from None
    print(restored.words)
