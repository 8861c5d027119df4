"""The player's data, for a command that opens no window."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic
from typing import TypeVar

from cabinet.core.names import printable
from cabinet.core.thought import Thought, conclude
from cabinet.hardware.storage import FolderStorage, data_folder
from cabinet.store.store import Store

T = TypeVar("T")

_BAR = 40


@contextmanager
def opened_store() -> Iterator[Store]:
    """Its notices go to standard error."""
    store = Store(FolderStorage(data_folder()))
    yield store
    store.flush()
    for notice in store.files.notices:
        print(f"cabinet: {printable(notice)}", file=sys.stderr)


def with_progress(store: Store, thought: Thought[T]) -> T:
    """After a second's wait, a terminal gets a progress bar."""
    next_bar, is_shown = monotonic() + 1, False

    def watching() -> Thought[T]:
        nonlocal next_bar, is_shown
        while True:
            try:
                yield next(thought)
            except StopIteration as finished:
                answer: T = finished.value
                return answer
            if monotonic() > next_bar and sys.stderr and sys.stderr.isatty():
                done = "#" * round(_BAR * (store.files.progress or 0))
                print(f"\r[{done:{_BAR}}]", end="", file=sys.stderr, flush=True)
                next_bar, is_shown = monotonic() + 0.1, True

    try:
        return conclude(watching())
    finally:
        if is_shown:
            print(f"\r{'':{_BAR + 2}}\r", end="", file=sys.stderr)
