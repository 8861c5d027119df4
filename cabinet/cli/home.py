"""The player's data, for a command that opens no window."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from cabinet.core.names import printable
from cabinet.core.vault import Vault
from cabinet.hardware.storage import FolderStorage, data_folder


@contextmanager
def opened_vault() -> Iterator[Vault]:
    """Its notices go to standard error."""
    vault = Vault(FolderStorage(data_folder()))
    yield vault
    for notice in vault.notices:
        print(f"cabinet: {printable(notice)}", file=sys.stderr)
