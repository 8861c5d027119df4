"""What the commands that open no window share: the player's data, a progress bar and tables."""

import sys
from collections.abc import Container, Iterator, Sequence
from contextlib import contextmanager
from time import monotonic
from typing import TypeVar
from unicodedata import combining, east_asian_width

from cabinet.core.thought import Thought, conclude
from cabinet.core.wording import printable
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


def columns(rows: Sequence[Sequence[str]], left: Container[int] = ()) -> list[str]:
    """Line cells up on the right, or on the left in the columns named.

    >>> columns([("李", "5"), ("Zoë", "120")], left={0})
    ['李     5', 'Zoë  120']
    """
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        gaps = (" " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True))
        cells = enumerate(zip(row, gaps, strict=True))
        padded = (cell + gap if place in left else gap + cell for place, (cell, gap) in cells)
        lines.append("  ".join(padded).rstrip())
    return lines


def _width(text: str) -> int:
    return sum(2 if east_asian_width(each) in "WF" else not combining(each) for each in text)
