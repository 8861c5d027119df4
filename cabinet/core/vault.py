"""Careful use of the storage: trouble becomes a notice to the player, and never loses a file."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from cabinet.core.record import BadRecord, TooNew, check_format, decode
from cabinet.core.storage import Storage

T = TypeVar("T")

# The format of saves, results and settings. See docs/files.md.
FORMAT = 1


class Damaged(ValueError):
    """A stored file that is cut off, empty or garbled."""


def as_line(fields: dict[str, Any]) -> bytes:
    return json.dumps(fields).encode() + b"\n"


def object_in(data: bytes) -> dict[str, Any]:
    try:
        fields = json.loads(decode(data))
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
    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        # What the player has yet to be told.
        self.notices: list[str] = []
        self._failing = False
        self._left_alone: set[str] = set()

    def names(self, folder: str, game: str) -> list[str]:
        try:
            names = self.storage.names(folder)
        except OSError as error:
            self._leave_alone(folder, f"can't be read ({_cause(error)})")
            return []
        ours = (name for name in names if name.startswith(f"{folder}/{game}."))
        return [name for name in ours if name not in self._left_alone]

    def load(self, name: str, parse: Callable[[bytes], T]) -> T | None:
        """A file's contents, or None if it is missing, damaged or from a newer cabinet."""
        try:
            return parse(self.storage.read(name))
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
        with self.saving():
            self.storage.write(name, data)
        return not self._failing

    def remove(self, name: str) -> None:
        with self.saving():
            self.storage.remove(name)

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
