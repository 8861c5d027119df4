"""Careful use of the storage: trouble becomes a notice to the player, and never loses a file."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from cabinet.core.record import BadRecord, TooNew, check_format
from cabinet.core.storage import Storage
from cabinet.core.thought import Thought, conclude

T = TypeVar("T")

# The format of saves, results and settings. See docs/files.md.
FORMAT = 1
_NAMES_A_STEP = 200


class Damaged(ValueError):
    """A stored file that is cut off, empty or garbled."""


def as_line(fields: dict[str, Any]) -> bytes:
    return json.dumps(fields).encode() + b"\n"


def object_in(data: bytes) -> dict[str, Any]:
    try:
        fields = json.loads(data)
    except (ValueError, RecursionError):
        raise Damaged from None
    if not isinstance(fields, dict):
        raise Damaged
    return fields


def versioned_object_in(data: bytes) -> dict[str, Any]:
    fields = object_in(data)
    check_format(fields, FORMAT)
    return fields


def field(fields: dict[str, Any], name: str, kind: type[T]) -> T:
    value = fields.get(name)
    if type(value) is not kind:
        raise Damaged
    return value


class Vault:
    """What can't be saved waits in memory, is read from there, and is tried at each write."""

    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        # What the player has yet to be told.
        self.notices: list[str] = []
        self._failing = False
        self._left_alone: set[str] = set()
        # What each file should hold, or None for one that should be gone.
        self._waiting: dict[str, bytes | None] = {}

    @property
    def unsaved(self) -> bool:
        """Whether closing the cabinet now would lose something."""
        return bool(self._waiting) and any(data is not None for data in self._waiting.values())

    def is_waiting(self, name: str) -> bool:
        return name in self._waiting

    def names(self, folder: str, game: str = "") -> list[str]:
        return sorted(conclude(self.listing(folder, game)))

    def listing(self, folder: str, game: str = "") -> Thought[set[str]]:
        beginning, found = f"{folder}/{game}." if game else f"{folder}/", set()
        try:
            for count, name in enumerate(self.storage.scan(folder), 1):
                if name.startswith(beginning):
                    found.add(name)
                if count % _NAMES_A_STEP == 0:
                    yield
        except OSError as error:
            self._leave_alone(folder, f"can't be read ({_cause(error)})")
        found.update(name for name in self._waiting if name.startswith(beginning))
        found -= self._left_alone | {name for name, data in self._waiting.items() if data is None}
        return found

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
        try:
            data = self.storage.read(name)
            aside = self.storage.spare_name(f"damaged/{name.rpartition('/')[2]}", data)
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
        if name in self._left_alone:
            return False
        self._waiting[name] = data
        self.catch_up()
        return name not in self._waiting

    def append(self, name: str, line: bytes) -> bool:
        """If this fails, part of the line may have got in, and the file must be stored whole."""
        if (waiting := self._waiting.get(name)) is not None:
            self.store(name, waiting + line)
            return True
        self.catch_up()
        try:
            self.storage.append(name, line)
        except OSError:
            return False
        return True

    def jot(self, name: str, data: bytes) -> None:
        """Store a small file that may change on every frame, or leave it for the next write."""
        try:
            self.storage.jot(name, data)
            self._waiting.pop(name, None)
        except OSError:
            self._waiting[name] = data

    def remove(self, name: str) -> None:
        self._waiting[name] = None
        self.catch_up()

    def move(self, name: str, new_name: str) -> None:
        """A file that is there already is kept."""
        data = self.load(name, bytes)
        if data is not None and (self.size(new_name) is not None or self.store(new_name, data)):
            self.remove(name)

    def catch_up(self) -> None:
        if not self._waiting:
            return
        with self.saving():
            failures = []
            # Removals come first, to make room.
            for name, data in sorted(self._waiting.items(), key=lambda each: each[1] is not None):
                try:
                    self.storage.remove(name) if data is None else self.storage.write(name, data)
                    del self._waiting[name]
                except OSError as error:
                    failures.append(error)
            if failures:
                raise failures[0]

    @contextmanager
    def saving(self) -> Iterator[None]:
        """Play goes on if what is inside fails. The player is told once in a run of failures."""
        try:
            yield
        except OSError as error:
            if not self._failing:
                self.notices.append(f"The cabinet can't save ({_cause(error)}). You can play on.")
            self._failing = True
        else:
            self._failing = False

    def _leave_alone(self, name: str, why: str) -> None:
        if name not in self._left_alone:
            self._left_alone.add(name)
            self.notices.append(f"{name} {why}, so it is left alone.")


def _cause(error: OSError) -> str:
    return (error.strerror or str(error)).lower()
