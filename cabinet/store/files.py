"""Careful use of the storage: trouble becomes a notice to the player, and never loses a file."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from cabinet.core.record import BadRecord, TooNew
from cabinet.store.collections import DAMAGED, Collection
from cabinet.store.fields import Damaged
from cabinet.store.storage import Storage

T = TypeVar("T")


class Files:
    """What can't be saved waits in memory, is read from there, and is tried again later."""

    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        # What the player has yet to be told.
        self.notices: list[str] = []
        # Why the last write failed, until everything is saved again.
        self.failure = ""
        # The files that could not be read, whether damaged or from a newer version.
        self.unread: set[str] = set()
        # How far a long job has got, from 0 to 1.
        self.progress: float | None = None
        self._left_alone: set[str] = set()
        # What each file should hold, or None for one that should be gone.
        self._waiting: dict[str, bytes | None] = {}

    @property
    def unsaved(self) -> bool:
        """Whether closing the cabinet now would lose something."""
        return any(data is not None for data in self._waiting.values())

    def is_waiting(self, name: str) -> bool:
        return name in self._waiting

    def names(self, collection: Collection, game: str = "") -> list[str]:
        beginning = f"{collection.folder}/{game}." if game else f"{collection.folder}/"
        try:
            stored = self.storage.names(collection.folder)
        except OSError as error:
            self._leave_alone(collection.folder, f"can't be read ({_cause(error)})")
            stored = []
        found = {name for name in (*stored, *self._waiting) if name.startswith(beginning)}
        found -= {name for name, data in self._waiting.items() if data is None}
        return sorted(name for name in found if name.endswith(collection.ending))

    def going_through(self, items: Sequence[T]) -> Iterator[T]:
        """The same items, with `progress` kept up to date."""
        try:
            for done, item in enumerate(items):
                self.progress = done / len(items)
                yield item
        finally:
            self.progress = None

    def read(self, name: str) -> bytes:
        data = self._waiting[name] if name in self._waiting else self.storage.read(name)
        if data is None:
            raise FileNotFoundError(name)
        return data

    def size(self, name: str, if_unknown: int | None = None) -> int | None:
        """None if there is no such file."""
        if name in self._waiting:
            return None if (data := self._waiting[name]) is None else len(data)
        try:
            return self.storage.size(name)
        except OSError:
            return if_unknown

    def has(self, name: str) -> bool:
        return self.size(name) is not None

    def load(self, name: str, parse: Callable[[bytes], T]) -> T | None:
        """A file's contents, or None if it is missing, damaged or from a newer cabinet."""
        try:
            return parse(self.read(name))
        except FileNotFoundError:
            pass
        except OSError as error:
            self._leave_alone(name, f"can't be read ({_cause(error)})")
        except TooNew:
            self._leave_alone(name, "comes from a newer version of the cabinet")
        except (Damaged, BadRecord):
            self.set_aside(name)
        return None

    def set_aside(self, name: str, whole_part: bytes | None = None) -> None:
        """Move a damaged file out of the way, leaving in its place any part that is whole."""
        self.unread.add(name)
        try:
            data = self.storage.read(name)
            aside = self.storage.spare_name(f"{DAMAGED}/{name.rpartition('/')[2]}", data)
            self.storage.write(aside, data)
            if whole_part is None:
                self.storage.remove(name)
            else:
                self.storage.write(name, whole_part)
        except OSError:
            self._leave_alone(name, "is damaged")
            return
        kept = "" if whole_part is None else " All that could be read of it is still in use."
        self.notices.append(f"{name} was damaged, and is set aside in the folder damaged.{kept}")

    def store(self, name: str, data: bytes) -> bool:
        """Says whether it is saved."""
        return name not in self._left_alone and self._change(name, data)

    def remove(self, name: str) -> None:
        self._change(name, None)

    def append(self, name: str, line: bytes) -> bool:
        """If this fails, part of the line may have got in, and the file must be stored whole."""
        if (waiting := self._waiting.get(name)) is not None:
            self.store(name, waiting + line)
            return True
        try:
            self.storage.append(name, line)
        except OSError:
            return False
        self.catch_up()
        return True

    def jot(self, name: str, data: bytes) -> None:
        """Store a small file that may change on every frame, or leave it for later."""
        try:
            self.storage.jot(name, data)
            self._waiting.pop(name, None)
        except OSError:
            self._waiting[name] = data

    def catch_up(self) -> None:
        """It stops at the first failure, so that a full disk costs one try and not thousands."""
        while self._waiting and self._attempt(next(iter(self._waiting))):
            pass
        if not self._waiting:
            self.failure = ""

    def _change(self, name: str, data: bytes | None) -> bool:
        self._waiting[name] = data
        if done := self._attempt(name):
            self.catch_up()
        return done

    def _attempt(self, name: str) -> bool:
        data = self._waiting.pop(name)
        try:
            self.storage.remove(name) if data is None else self.storage.write(name, data)
        except OSError as error:
            # It goes to the back of the queue, where it holds up nothing else.
            self._waiting[name] = data
            if not self.failure:
                self.notices.append(f"The cabinet can't save ({_cause(error)}). You can play on.")
            self.failure = _cause(error)
            return False
        return True

    def _leave_alone(self, name: str, why: str) -> None:
        self.unread.add(name)
        if name not in self._left_alone:
            self._left_alone.add(name)
            self.notices.append(f"{name} {why}, so it is left alone.")


def _cause(error: OSError) -> str:
    return (error.strerror or str(error)).lower()
